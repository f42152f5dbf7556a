/* The points that would beat the best so far fill a convex body. Each step finds a gauge that
 * takes few whole values on that body and tries each in turn, one dimension down. A body with no
 * lattice point in it is always thin in some such direction, however long it is in others, so long
 * runs of ties cost nothing. */
#include "core/arithmetic/jug-lattice.h"

#include "core/arithmetic/jug-plan.h"
#include "core/arithmetic/jug-reduction.h"

#define DEFAULT_WORK 500000 /* a few seconds */
#define PATIENCE 8

/* Keeps every identity found playable. The shortest never takes half of this. */
#define MAX_LENGTH (G_MAXINT64 - JUG_MAX_JUGS)

/* Points that look short only because no holder has been chosen, before one is. */
#define MAX_FALSE_HOPES 12

typedef struct
{
  const JugPuzzle *puzzle;
  JugSolveOptions options;
  JugLatticePoint *best;
  guint64 limit; /* the greatest length that would still beat it */
  guint false_hopes;
  gboolean stopped;
  JugTableau plane;
  JugTableau slice[JUG_MAX_JUGS]; /* by dimension */
} Search;

static void
consider_point (Search *self, JugTableau *tableau)
{
  gint64 x[JUG_MAX_JUGS] = { 0 };
  JugWide length;

  jug_tableau_get_point (tableau, x);
  length = jug_identity_length (self->puzzle, x, NULL);
  if (length > self->limit)
    {
      self->false_hopes++;
      return;
    }
  memcpy (self->best->x, x, sizeof x);
  self->best->length = length;
  self->limit = MAX (length, 1) - 1;
}

static gboolean
may_go_on (Search *self)
{
  if (self->options.progress != NULL)
    atomic_store_explicit (self->options.progress, self->best->work, memory_order_relaxed);
  self->stopped |= (self->best->work >= self->options.work && self->limit < MAX_LENGTH)
                   || g_cancellable_is_cancelled (self->options.cancellable);
  return !self->stopped && self->false_hopes < MAX_FALSE_HOPES;
}

/* Where the search of one slice has got to. The least length is convex in the gauge, so it goes
 * outwards from the shortest point, and each side ends at its first value that is too long. */
typedef struct
{
  mpz_t next[2]; /* below and above */
  gboolean open[2];
  guint side;
  double slack;     /* when the gauge was chosen */
  guint64 tried;    /* values, of this gauge and earlier ones */
  guint64 patience; /* how many before the choice of gauge is doubted */
} Branching;

static void
start_branching (Branching *self, const JugTableau *tableau)
{
  guint k = tableau->dimension;

  mpz_fdiv_qr (self->next[0], self->next[1], tableau->entry[k - 1][k], tableau->denominator);
  mpz_mul_2exp (self->next[1], self->next[1], 1);
  self->side = mpz_cmp (self->next[1], tableau->denominator) > 0;
  mpz_add_ui (self->next[1], self->next[0], 1);
  self->open[0] = self->open[1] = TRUE;
}

static void
enter_slice (const Search *self, Branching *branching, JugTableau *tableau)
{
  jug_reduce_by_edges (tableau, self->limit);
  start_branching (branching, tableau);
  branching->slack = jug_tableau_get_slack (tableau, self->limit);
  branching->tried = 0;
  branching->patience = PATIENCE;
}

/* Tries the next value of the gauge in dimension @k, and returns the dimension to go on with. */
static guint
take_step (Search *self, Branching *branching, guint k)
{
  Branching *here = &branching[k];
  JugTableau *tableau = &self->slice[k];
  JugTableau *child = &self->slice[k - 1];
  double slack = jug_tableau_get_slack (tableau, self->limit);
  guint side;

  if (slack < 0 || !(here->open[0] || here->open[1]))
    return k + 1;

  /* A much smaller body has a different shape. */
  if (slack < here->slack / 2)
    {
      if (jug_reduce_by_edges (tableau, self->limit))
        start_branching (here, tableau);
      here->slack = slack;
    }
  if (++here->tried > here->patience && k > 1)
    {
      if (jug_reduce_by_chords (tableau, self->limit, child))
        start_branching (here, tableau);
      here->patience *= 2;
    }

  side = here->open[here->side] ? here->side : !here->side;
  here->side = !side;
  self->best->work++;
  jug_tableau_copy (child, tableau);
  here->open[side] = jug_tableau_slice (child, here->next[side], self->limit);
  if (side == 1)
    mpz_add_ui (here->next[side], here->next[side], 1);
  else
    mpz_sub_ui (here->next[side], here->next[side], 1);
  if (!here->open[side])
    return k;
  if (k == 1)
    {
      consider_point (self, child);
      return k;
    }
  enter_slice (self, &branching[k - 1], child);
  return k - 1;
}

/* Returns whether it saw every point that is short enough with this @holder. */
static gboolean
search_for_holder (Search *self, guint holder)
{
  Branching branching[JUG_MAX_JUGS];
  guint top = self->plane.dimension;
  guint k = top;

  self->false_hopes = 0;
  jug_tableau_copy (&self->slice[top], &self->plane);
  if (!jug_tableau_start (&self->slice[top], holder, self->limit))
    return TRUE;

  for (guint i = 0; i < JUG_MAX_JUGS; i++)
    mpz_inits (branching[i].next[0], branching[i].next[1], NULL);
  enter_slice (self, &branching[top], &self->slice[top]);
  while (k <= top && may_go_on (self))
    k = take_step (self, branching, k);
  for (guint i = 0; i < JUG_MAX_JUGS; i++)
    mpz_clears (branching[i].next[0], branching[i].next[1], NULL);
  return k > top;
}

gboolean
jug_lattice_find_shortest (const JugPuzzle *puzzle, const JugSolveOptions *options,
                           JugLatticePoint *best, GError **error)
{
  guint jugs[JUG_MAX_JUGS];
  guint n = jug_list_usable (puzzle, jugs);
  g_autofree Search *self = NULL;

  g_return_val_if_fail (n >= 2, FALSE);
  self = g_new0 (Search, 1);
  self->puzzle = puzzle;
  self->best = best;
  self->limit = MAX_LENGTH;
  if (options != NULL)
    self->options = *options;
  if (self->options.work == 0)
    self->options.work = DEFAULT_WORK;
  *best = (JugLatticePoint){ 0 };

  jug_tableau_init (&self->plane, n);
  for (guint k = 0; k < n; k++)
    jug_tableau_init (&self->slice[k], n);
  jug_tableau_set_plane (&self->plane, puzzle);
  jug_reduce_evenly (&self->plane);

  /* One pass with the best case for the holder usually settles it. Only an exact length can cut
   * through a run of ties, and that takes a pass for each holder. */
  if (!search_for_holder (self, JUG_ANY_HOLDER))
    for (guint i = 0; i < n && !self->stopped; i++)
      if (puzzle->capacity[jugs[i]] >= puzzle->goal.amount)
        search_for_holder (self, jugs[i]);
  best->proved = !self->stopped;

  jug_tableau_clear (&self->plane);
  for (guint k = 0; k < n; k++)
    jug_tableau_clear (&self->slice[k]);
  return !g_cancellable_set_error_if_cancelled (self->options.cancellable, error);
}
