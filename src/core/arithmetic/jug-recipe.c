/* docs/mathematics.md derives the shares, and proves both bounds. */
#include "core/arithmetic/jug-recipe.h"

static gboolean
starts_partly_full (const JugPuzzle *puzzle, guint jug)
{
  return puzzle->start.level[jug] > 0 && puzzle->start.level[jug] < puzzle->capacity[jug];
}

/* What @jug's turns cost, with its starting water @used or not. */
static JugScore
score_turns (const JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates, guint jug,
             int used, JugSignedWide x)
{
  JugRole role = self->role[jug];
  JugSignedWide capacity = puzzle->capacity[jug];
  JugSignedWide start = puzzle->start.level[jug];
  JugSignedWide turns = x + used - (role == JUG_ROLE_HOLDER); /* as a source */
  JugSignedWide count[] = { MAX (x, 0), MAX (-turns, 0), MAX (MAX (turns, -x), 0) };
  JugSignedWide water[] = { x > 0 ? x * capacity - !used * start : 0, 0,
                            MAX (self->part.level[jug] - used * start - x * capacity, 0) };
  JugSignedWide end = x < 0 ? capacity : start * (turns == 0);

  if (role == JUG_ROLE_FULL)
    {
      count[JUG_MOVE_FILL] += end < capacity;
      water[JUG_MOVE_FILL] += capacity - end;
    }
  count[JUG_MOVE_EMPTY] += role == JUG_ROLE_EMPTY && end > 0;
  return jug_rates_score (rates, count, water);
}

/* A jug that starts empty or full has the same terms either way, and takes the cheaper. */
static JugScore
score_jug (const JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates, guint jug,
           JugSignedWide x)
{
  JugScore unused;
  JugScore used;

  if (starts_partly_full (puzzle, jug))
    return score_turns (self, puzzle, rates, jug, (int) (self->used >> jug & 1), x);
  if (puzzle->capacity[jug] == 0)
    return (JugScore){ 0 };
  unused = score_turns (self, puzzle, rates, jug, FALSE, x);
  used = score_turns (self, puzzle, rates, jug, TRUE, x - (puzzle->start.level[jug] > 0));
  return jug_score_is_less (used, unused) ? used : unused;
}

static JugRecipe
with_holder (const JugRecipe *self, guint holder)
{
  JugRecipe recipe = *self;

  recipe.one_of = 0;
  recipe.role[holder] = JUG_ROLE_HOLDER;
  recipe.part.level[holder] = self->target;
  return recipe;
}

/* How much less @jug's share is at @x if it is made the holder. */
static JugScore
get_saving (const JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates, guint jug,
            gint64 x)
{
  JugRecipe held = with_holder (self, jug);

  return jug_score_subtract (score_jug (self, puzzle, rates, jug, x),
                             score_jug (&held, puzzle, rates, jug, x));
}

JugRecipe
jug_recipe_for_some_jug (const JugPuzzle *puzzle)
{
  JugRecipe self = { .target = puzzle->goal.amount };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] >= MAX (self.target, 1))
      self.one_of |= 1U << j;
  return self;
}

JugScore
jug_recipe_settle (JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates)
{
  JugScore score = { 0 };
  JugScore most = { 0 };
  int holder = -1;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugScore saving;

      score = jug_score_add (score, score_jug (self, puzzle, rates, j, self->x[j]));
      if (!(self->one_of >> j & 1))
        continue;
      saving = get_saving (self, puzzle, rates, j, self->x[j]);
      if (holder < 0 || jug_score_is_less (most, saving))
        {
          holder = (int) j;
          most = saving;
        }
    }
  if (holder >= 0)
    *self = with_holder (self, holder);
  return jug_score_subtract (score, most);
}

/* Every share bends only from −1 to 0, or only from 0 to 1. */
static JugShare
get_share (const JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates, guint jug)
{
  JugScore value[5];
  JugScore slope[4];
  int low;

  for (int i = 0; i < 5; i++)
    value[i] = score_jug (self, puzzle, rates, jug, i - 2);
  for (int i = 0; i < 4; i++)
    slope[i] = jug_score_subtract (value[i + 1], value[i]);
  low = jug_score_is_less (slope[2], slope[3]) ? 0 : -1;
  return (JugShare){ low, value[low + 2], { slope[low + 1], slope[low + 2], slope[low + 3] } };
}

typedef struct
{
  const JugPuzzle *puzzle;
  const JugRates *rates;
  JugLattice *lattice;
  JugRecipe trial;
  JugScore *best;
  gboolean exact; /* the judge goes by the recipe's own score */
  void (*judge) (const JugRecipe *recipe, gpointer data);
  gpointer data;
  JugRecipe found;
} Finder;

static void
show_point (const gint64 *x, gpointer data)
{
  Finder *self = data;

  memcpy (self->trial.x, x, sizeof self->trial.x);
  self->judge (&self->trial, self->data);
}

/* Until a holder is chosen, every jug is charged as a free one, less the most that any could save.
 */
static gboolean
search_shares (Finder *self, const JugRecipe *recipe)
{
  const JugPuzzle *puzzle = self->puzzle;
  JugLatticeQuery query = { .target = (gint64) recipe->target,
                            .exact = self->exact && recipe->one_of == 0,
                            .judge = show_point,
                            .data = self };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      query.share[j] = get_share (recipe, puzzle, self->rates, j);
      query.target -= (gint64) ((recipe->used >> j & 1) * puzzle->start.level[j]);
      for (int x = -1; x <= 1 && recipe->one_of >> j & 1; x++)
        {
          JugScore saving = get_saving (recipe, puzzle, self->rates, j, x);

          if (jug_score_is_less (query.discount, saving))
            query.discount = saving;
        }
    }
  return jug_lattice_search (self->lattice, &query, self->best);
}

/* One pass with the best case for the holder usually settles it. Only an exact score can cut
 * through a run of ties, and that takes a pass for each holder. */
static gboolean
search_holders (Finder *self)
{
  gboolean proved = self->trial.one_of != 0;

  if (search_shares (self, &self->trial))
    return TRUE;
  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    if (self->trial.one_of >> j & 1)
      {
        JugRecipe held = with_holder (&self->trial, j);

        proved &= search_shares (self, &held);
      }
  return proved;
}

static gboolean
search_used (Finder *self)
{
  gboolean proved = TRUE;
  guint usable = 0;

  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    usable |= (guint) starts_partly_full (self->puzzle, j) << j;
  self->trial.used = 0;
  do
    {
      if (jug_score_exists (*self->best) && jug_lattice_is_spent (self->lattice))
        return FALSE;
      proved &= search_holders (self);
      self->trial.used = (self->trial.used - usable) & usable;
    }
  while (self->trial.used != 0);
  return proved;
}

static void
keep_if_best (const JugRecipe *recipe, gpointer data)
{
  Finder *self = data;
  JugRecipe settled = *recipe;
  JugScore score = jug_recipe_settle (&settled, self->puzzle, self->rates);

  if (jug_score_is_less (score, *self->best))
    {
      *self->best = score;
      self->found = settled;
    }
}

JugScore
jug_recipe_find (JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates,
                 JugLattice *lattice, gboolean *proved)
{
  static const JugRates only_moves = { 0 }; /* whole steps of 1, which prune more */
  JugScore best = JUG_NO_SCORE;
  Finder finder = { .puzzle = puzzle,
                    .rates = jug_rates_are_flat (rates) ? &only_moves : rates,
                    .lattice = lattice,
                    .trial = *self,
                    .best = &best,
                    .exact = TRUE,
                    .judge = keep_if_best,
                    .data = &finder };

  *proved = search_used (&finder);
  g_assert (jug_score_exists (best));
  *self = finder.found;
  return jug_recipe_settle (self, puzzle, rates);
}

void
jug_recipe_offer (const JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates,
                  JugLattice *lattice, JugScore *best,
                  void (*judge) (const JugRecipe *recipe, gpointer data), gpointer data)
{
  search_used (&(Finder){ puzzle, rates, lattice, *self, best, FALSE, judge, data });
}

/* Jugs waiting to give water or to take it, and how much each. */
typedef struct
{
  guint jug[JUG_MAX_JUGS + 1];
  JugWide water[JUG_MAX_JUGS + 1];
  guint head;
  guint tail;
} Queue;

static void
enqueue (Queue *queue, guint jug, JugSignedWide water)
{
  if (water <= 0)
    return;
  queue->jug[queue->tail] = jug;
  queue->water[queue->tail++] = water;
}

/* The holder is the last source or the last sink. Its whole turns as a sink come first. */
static void
form_queues (const JugRecipe *self, const JugPuzzle *puzzle, Queue *sources, Queue *sinks)
{
  JugSignedWide gives[JUG_MAX_JUGS];

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      gives[j] = (JugSignedWide) self->x[j] * puzzle->capacity[j]
                 + (self->used >> j & 1 ? puzzle->start.level[j] : 0);
      if (self->role[j] == JUG_ROLE_HOLDER && gives[j] < 0)
        {
          enqueue (sinks, j, -gives[j]);
          gives[j] = 0;
        }
    }
  for (int last = FALSE; last <= TRUE; last++)
    for (guint j = 0; j < puzzle->n_jugs; j++)
      if ((self->role[j] == JUG_ROLE_HOLDER) == last)
        {
          enqueue (sources, j, gives[j] - self->part.level[j]);
          enqueue (sinks, j, self->part.level[j] - gives[j]);
        }
}

static void
pour_queues (const JugRecipe *self, JugPlan *plan, Queue *sources, Queue *sinks)
{
  guint ready = self->used; /* the jugs with no unwanted water in them */

  while (sources->head < sources->tail && sinks->head < sinks->tail)
    {
      guint source = sources->jug[sources->head];
      guint sink = sinks->jug[sinks->head];
      JugWide water = MIN (sources->water[sources->head], sinks->water[sinks->head]);

      if (!(ready >> sink & 1))
        jug_plan_move (plan, sink, JUG_OUTSIDE);
      if (!(ready >> source & 1))
        jug_plan_move (plan, JUG_OUTSIDE, source);
      ready |= 1U << source | 1U << sink;
      jug_plan_pour (plan, source, sink, water);
      sources->water[sources->head] -= water;
      sources->head += sources->water[sources->head] == 0;
      sinks->water[sinks->head] -= water;
      sinks->head += sinks->water[sinks->head] == 0;
      if (self->role[sink] == JUG_ROLE_HOLDER && sinks->head < sinks->tail
          && plan->state.level[sink] == plan->puzzle->capacity[sink])
        jug_plan_move (plan, sink, JUG_OUTSIDE);
    }
}

void
jug_recipe_play (const JugRecipe *self, JugPlan *plan)
{
  const JugPuzzle *puzzle = plan->puzzle;
  Queue sources = { 0 };
  Queue sinks = { 0 };

  form_queues (self, puzzle, &sources, &sinks);
  pour_queues (self, plan, &sources, &sinks);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount level = self->role[j] == JUG_ROLE_FULL ? puzzle->capacity[j] : self->part.level[j];

      if (self->role[j] != JUG_ROLE_FREE && level == 0)
        jug_plan_move (plan, j, JUG_OUTSIDE);
      else if (self->role[j] != JUG_ROLE_FREE && level == puzzle->capacity[j])
        jug_plan_move (plan, JUG_OUTSIDE, j);
    }
}
