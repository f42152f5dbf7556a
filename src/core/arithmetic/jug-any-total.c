/* The recipe for a total says how often each jug is filled or emptied, but not where the water
 * ends. An ending chooses that: one holder, with every other jug empty or full. Two of the empty
 * ones may keep their last turns for a closing walk, which leaves water in them at no extra cost.
 */
#include "core/arithmetic/jug-any-total.h"

#define MOST_TRIES 4096 /* closing walks times sets of full jugs, for each pair */

typedef struct
{
  JugRecipe recipe;
  guint source;
  guint sink;
  guint64 rounds; /* of the closing walk */
} Ending;

typedef struct
{
  const JugPuzzle *puzzle;
  JugRates rates;
  JugScore score;
  Ending best;
} Endings;

JugRecipe
jug_recipe_for_total (const JugPuzzle *puzzle)
{
  JugRecipe recipe = { .target = puzzle->goal.amount };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    recipe.role[j] = JUG_ROLE_HOLDER;
  return recipe;
}

/* Tries each of the jugs @open as the holder of what those in @full leave of the target. */
static void
try_holders (Endings *self, const Ending *base, guint full, guint open, JugScore walk)
{
  const JugPuzzle *puzzle = self->puzzle;
  JugAmount rest = base->recipe.target;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    rest -= (full >> j & 1) * puzzle->capacity[j]; /* too much wraps round, and fits nowhere */
  for (guint holder = 0; holder < puzzle->n_jugs; holder++)
    if (open >> holder & 1 && rest <= puzzle->capacity[holder])
      {
        Ending ending = *base;
        JugScore score;

        for (guint j = 0; j < puzzle->n_jugs; j++)
          {
            ending.recipe.role[j] = full >> j & 1 ? JUG_ROLE_FULL : JUG_ROLE_EMPTY;
            ending.recipe.x[j] -= full >> j & 1;
          }
        ending.recipe.role[holder] = JUG_ROLE_HOLDER;
        ending.recipe.target = ending.recipe.part.level[holder] = rest;
        score = jug_score_add (walk, jug_recipe_settle (&ending.recipe, puzzle, &self->rates));
        if (jug_score_is_less (score, self->score))
          {
            self->score = score;
            self->best = ending;
          }
      }
}

/* The jugs in @walking end the recipe empty. */
static void
try_endings (Endings *self, const Ending *base, guint walking, JugScore walk)
{
  guint open = 0;
  guint full = 0;

  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    if (self->puzzle->capacity[j] > 0 && !(walking >> j & 1))
      open |= 1U << j;
  do
    {
      try_holders (self, base, full, open & ~full, walk);
      full = (full - open) & open;
    }
  while (full != 0);
}

static void
try_without_walk (const JugRecipe *recipe, gpointer data)
{
  try_endings (data, &(Ending){ *recipe }, 0, (JugScore){ 0 });
}

/* Stops at the score of @least. */
static void
try_closing_walks (Endings *self, const JugRecipe *recipe, guint source, guint sink, JugScore least)
{
  JugWalk walk = jug_walk_make (self->puzzle, source, sink, &(JugState){ 0 });
  guint64 most = MOST_TRIES >> self->puzzle->n_jugs;
  Ending ending = { *recipe, source, sink };
  JugAmount water = 0;

  while (ending.rounds++ < most && jug_score_is_less (least, self->score))
    {
      gboolean fills = water < walk.b;

      water += fills ? walk.a : -walk.b;
      ending.recipe.x[fills ? source : sink] += fills ? -1 : 1;
      if (ending.recipe.x[source] < -1 || ending.recipe.x[sink] > 0)
        return;
      ending.recipe.target = recipe->target - water;
      if (water <= recipe->target)
        try_endings (self, &ending, 1U << source | 1U << sink,
                     jug_walk_score (&walk, 2 * ending.rounds, &self->rates));
    }
}

void
jug_plan_any_total (JugPlan *plan, const JugRecipe *found, JugLattice *lattice)
{
  const JugPuzzle *puzzle = plan->puzzle;
  Endings self = { puzzle, jug_rates_of (puzzle, JUG_OUTSIDE), JUG_NO_SCORE };
  JugRecipe recipe = *found;
  JugScore least;

  if (jug_rates_are_flat (&self.rates))
    self.rates = (JugRates){ 0 };
  least = jug_recipe_settle (&recipe, puzzle, &self.rates);
  try_without_walk (&recipe, &self);
  for (guint source = 0; source < puzzle->n_jugs; source++)
    for (guint sink = 0; sink < puzzle->n_jugs; sink++)
      if (recipe.x[source] > 0 && recipe.x[sink] < 0)
        try_closing_walks (&self, &recipe, source, sink, least);
  if (jug_score_is_less (least, self.score))
    jug_recipe_offer (&recipe, puzzle, &self.rates, lattice, &self.score, try_without_walk, &self);

  jug_recipe_play (&self.best.recipe, plan);
  if (self.best.rounds > 0)
    jug_plan_walk (plan, self.best.source, self.best.sink, 2 * (JugWide) self.best.rounds);
}
