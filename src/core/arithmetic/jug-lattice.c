/* The points that would beat the best so far fill a convex body. Each step finds a gauge that
 * takes few whole values on that body and tries each in turn, one dimension down. A body with no
 * lattice point in it is always thin in some such direction, however long it is in others, so long
 * runs of ties cost nothing. */
#include "core/arithmetic/jug-lattice.h"

#include "core/arithmetic/jug-plan.h"
#include "core/arithmetic/jug-reduction.h"

#define PATIENCE 8

/* Points that look short only because the shares are too low, before the search gives up. */
#define MAX_FALSE_HOPES 12

struct _JugLattice
{
  const JugPuzzle *puzzle;
  JugSolveOptions options;
  JugAmount gcd;
  guint64 work;
  JugTableau plane;
  JugTableau slice[JUG_MAX_JUGS]; /* by dimension */

  /* The search under way. */
  const JugLatticeQuery *query;
  JugScore *best;
  JugPieces pieces[JUG_MAX_JUGS];
  mpz_t limit; /* the greatest length that would still beat the best */
  mpz_t scratch;
  guint false_hopes;
};

/* A score as one number, in the same order. */
static void
set_length (mpz_t length, JugScore score)
{
  jug_integer_set_wide (length, ABS (score.cost));
  mpz_mul_2exp (length, length, 64);
  if (score.cost < 0)
    mpz_neg (length, length);
  (score.moves < 0 ? mpz_sub_ui : mpz_add_ui) (length, length, ABS (score.moves));
}

static void
aim_below (JugLattice *self, JugScore score)
{
  set_length (self->limit, score);
  mpz_sub_ui (self->limit, self->limit, 1);
}

static void
consider_point (JugLattice *self, JugTableau *tableau)
{
  gint64 x[JUG_MAX_JUGS] = { 0 };
  JugScore before = *self->best;

  if (jug_tableau_get_point (tableau, x, self->scratch))
    self->query->judge (x, self->query->data);
  else if (self->query->exact) /* a point with fewer terms is shorter still */
    mpz_sub_ui (self->limit, self->scratch, 1);

  if (jug_score_is_less (*self->best, before))
    aim_below (self, *self->best);
  else if (!self->query->exact)
    self->false_hopes++;
}

gboolean
jug_lattice_is_spent (const JugLattice *self)
{
  return self->work >= self->options.work || g_cancellable_is_cancelled (self->options.cancellable);
}

static gboolean
may_go_on (JugLattice *self)
{
  if (self->options.progress != NULL)
    atomic_store_explicit (self->options.progress, self->work, memory_order_relaxed);
  return self->false_hopes < MAX_FALSE_HOPES
         && !(jug_score_exists (*self->best) && jug_lattice_is_spent (self));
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
enter_slice (const JugLattice *self, Branching *branching, JugTableau *tableau)
{
  jug_reduce_by_edges (tableau, self->limit);
  start_branching (branching, tableau);
  branching->slack = jug_tableau_get_slack (tableau, self->limit);
  branching->tried = 0;
  branching->patience = PATIENCE;
}

/* Tries the next value of the gauge in dimension @k, and returns the dimension to go on with. */
static guint
take_step (JugLattice *self, Branching *branching, guint k)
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
  self->work++;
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

static gboolean
branch_and_bound (JugLattice *self)
{
  Branching branching[JUG_MAX_JUGS];
  guint top = self->plane.dimension;
  guint k = top;

  for (guint i = 0; i < JUG_MAX_JUGS; i++)
    mpz_inits (branching[i].next[0], branching[i].next[1], NULL);
  enter_slice (self, &branching[top], &self->slice[top]);
  while (k <= top && may_go_on (self))
    k = take_step (self, branching, k);
  for (guint i = 0; i < JUG_MAX_JUGS; i++)
    mpz_clears (branching[i].next[0], branching[i].next[1], NULL);
  return k > top;
}

/* Sets the pieces, and leaves in scratch the length with every jug at its low. With no best yet,
 * the limit is the steepest slope for 2^62 terms: the shortest point never has half as many. */
static void
set_pieces (JugLattice *self)
{
  JugScore base = jug_score_subtract ((JugScore){ 0 }, self->query->discount);

  mpz_set_ui (self->limit, 0);
  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    if (self->puzzle->capacity[j] > 0)
      {
        const JugShare *share = &self->query->share[j];
        JugPieces *pieces = &self->pieces[j];

        base = jug_score_add (base, share->at_low);
        pieces->low = share->low;
        for (guint i = 0; i < 3; i++)
          {
            set_length (pieces->slope[i], share->slope[i]);
            if (i > 0)
              mpz_sub (pieces->bend[i - 1], pieces->slope[i], pieces->slope[i - 1]);
            if (mpz_cmpabs (pieces->slope[i], self->limit) > 0)
              mpz_abs (self->limit, pieces->slope[i]);
          }
      }
  mpz_mul_2exp (self->limit, self->limit, 62);
  set_length (self->scratch, base);
}

gboolean
jug_lattice_search (JugLattice *self, const JugLatticeQuery *query, JugScore *best)
{
  JugTableau *top = &self->slice[self->plane.dimension];

  if (query->target % (gint64) self->gcd != 0)
    return TRUE;
  self->query = query;
  self->best = best;
  self->false_hopes = 0;
  if (!may_go_on (self))
    return FALSE;

  self->work++;
  set_pieces (self);
  if (jug_score_exists (*best))
    aim_below (self, *best);
  jug_tableau_copy (top, &self->plane);
  return !jug_tableau_start (top, query->target / (gint64) self->gcd, self->pieces, self->scratch,
                             self->limit)
         || branch_and_bound (self);
}

static void
for_each_own_number (JugLattice *self, void (*function) (mpz_ptr))
{
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    for (guint i = 0; i < 3; i++)
      {
        function (self->pieces[j].slope[i]);
        if (i < 2)
          function (self->pieces[j].bend[i]);
      }
  function (self->limit);
  function (self->scratch);
}

JugLattice *
jug_lattice_new (const JugPuzzle *puzzle, const JugSolveOptions *options)
{
  guint jugs[JUG_MAX_JUGS];
  guint n = jug_list_usable (puzzle, jugs);
  JugLattice *self;

  g_return_val_if_fail (n >= 2, NULL);
  self = g_new0 (JugLattice, 1);
  self->puzzle = puzzle;
  self->options = *options;
  self->gcd = jug_puzzle_get_gcd (puzzle);
  for_each_own_number (self, mpz_init);
  jug_tableau_init (&self->plane, n);
  for (guint k = 0; k < n; k++)
    jug_tableau_init (&self->slice[k], n);
  jug_tableau_set_plane (&self->plane, puzzle);
  jug_reduce_evenly (&self->plane);
  return self;
}

void
jug_lattice_free (JugLattice *self)
{
  for (guint k = 0; k < self->plane.n_jugs; k++)
    jug_tableau_clear (&self->slice[k]);
  jug_tableau_clear (&self->plane);
  for_each_own_number (self, mpz_clear);
  g_free (self);
}

guint64
jug_lattice_get_work (const JugLattice *self)
{
  return self->work;
}
