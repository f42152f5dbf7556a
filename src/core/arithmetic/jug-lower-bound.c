/* docs/mathematics.md proves each bound. */
#include "core/arithmetic/jug-lower-bound.h"

JugRates
jug_rates_for_bound (const JugPuzzle *puzzle)
{
  JugRates rates = jug_rates_of (puzzle, JUG_OUTSIDE);

  for (guint kind = JUG_MOVE_FILL; kind <= JUG_MOVE_EMPTY; kind++)
    {
      rates.price[kind] = MIN (rates.price[kind], rates.price[JUG_MOVE_POUR]);
      rates.water[kind] = 0;
    }
  return rates;
}

/* The water that the goal lacks comes from the tap, and empty jugs must begin with a fill. */
JugScore
jug_bound_plainly (const JugPuzzle *puzzle)
{
  JugRates rates = jug_rates_of (puzzle, JUG_OUTSIDE);
  JugAmount water = jug_state_get_total (&puzzle->start);
  JugAmount needed = puzzle->goal.kind == JUG_GOAL_STATE ? jug_state_get_total (&puzzle->goal.state)
                                                         : puzzle->goal.amount;
  JugAmount drawn = needed - MIN (needed, water);
  JugAmount first = G_MAXUINT64;
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (puzzle, &puzzle->start, moves);
  JugSignedWide cost = (JugSignedWide) drawn * rates.water[JUG_MOVE_FILL];

  if (drawn > 0)
    cost += rates.price[JUG_MOVE_FILL];
  for (guint i = 0; i < count; i++)
    first = MIN (first, jug_move_get_cost (puzzle, moves[i],
                                           jug_move_get_amount (puzzle, &puzzle->start, moves[i])));
  return (JugScore){ MAX (cost, first), 1 };
}

/* With no cost of its own, a bound holds for the moves of every solution, whatever that costs. */
static JugScore
raise_bound (JugScore bound, JugScore other, const JugRates *rates)
{
  if (jug_rates_are_flat (rates))
    return (JugScore){ MAX (bound.cost, other.cost), MAX (bound.moves, other.moves) };
  return jug_score_is_less (bound, other) ? other : bound;
}

JugScore
jug_bound_by_recipe (const JugPuzzle *puzzle, JugRecipe recipe, JugLattice *lattice, JugScore bound)
{
  JugRates rates = jug_rates_for_bound (puzzle);
  gboolean proved;
  JugScore least;

  if (jug_lattice_is_spent (lattice))
    return bound;
  least = jug_recipe_find (&recipe, puzzle, &rates, lattice, &proved);
  return proved ? raise_bound (bound, least, &rates) : bound;
}

/* The recipe for the goal's levels in the jugs @holders, as bits, taken together. */
static JugRecipe
make_recipe (const JugPuzzle *puzzle, guint holders)
{
  JugRecipe recipe = { 0 };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (holders >> j & 1)
      {
        recipe.role[j] = JUG_ROLE_HOLDER;
        recipe.part.level[j] = puzzle->goal.state.level[j];
        recipe.target += recipe.part.level[j];
      }
  return recipe;
}

/* No pour serves two of the @named jugs, so the fewest that each needs add up. */
static JugScore
count_pours (const JugPuzzle *puzzle, JugLattice *lattice, guint named)
{
  const JugRates only_pours = { .price[JUG_MOVE_POUR] = 1 };
  JugSignedWide pours = 0;

  for (guint j = 0; j < puzzle->n_jugs && !jug_lattice_is_spent (lattice); j++)
    if (named >> j & 1)
      {
        JugRecipe recipe = make_recipe (puzzle, 1U << j);
        gboolean proved;
        JugScore least = jug_recipe_find (&recipe, puzzle, &only_pours, lattice, &proved);

        pours += proved ? least.cost : 0;
      }
  return (JugScore){ pours * jug_rates_for_bound (puzzle).price[JUG_MOVE_POUR], pours };
}

JugScore
jug_bound_state (const JugPuzzle *puzzle, JugLattice *lattice, JugScore bound, JugScore enough)
{
  JugRates rates = jug_rates_for_bound (puzzle);
  guint named = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0 && !(puzzle->goal.wild >> j & 1))
      named |= 1U << j;
  bound = jug_bound_by_recipe (puzzle, make_recipe (puzzle, named), lattice, bound);
  if (jug_score_is_less (bound, enough))
    bound = raise_bound (bound, count_pours (puzzle, lattice, named), &rates);
  for (guint set = (named - 1) & named; set != 0 && jug_score_is_less (bound, enough);
       set = (set - 1) & named)
    bound = jug_bound_by_recipe (puzzle, make_recipe (puzzle, set), lattice, bound);
  return bound;
}
