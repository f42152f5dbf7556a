#include "core/arithmetic/jug-score.h"

JugScore
jug_score_of (const JugSolution *solution)
{
  return (JugScore){ (JugSignedWide) jug_integer_get_wide (jug_solution_get_cost (solution)),
                     jug_solution_get_length (solution) };
}

JugRates
jug_rates_of (const JugPuzzle *puzzle, guint outside)
{
  guint jug = outside == 0;
  const JugMove moves[JUG_N_MOVE_KINDS] = { { outside, jug }, { jug, outside }, { 0, 1 } };
  JugRates self;

  for (guint kind = 0; kind < JUG_N_MOVE_KINDS; kind++)
    {
      self.price[kind] = jug_move_get_cost (puzzle, moves[kind], 0);
      self.water[kind] = jug_move_get_cost (puzzle, moves[kind], 1) - self.price[kind];
    }
  return self;
}

gboolean
jug_rates_are_flat (const JugRates *self)
{
  for (guint kind = 0; kind < JUG_N_MOVE_KINDS; kind++)
    if (self->price[kind] != self->price[0] || self->water[kind] > 0)
      return FALSE;
  return TRUE;
}

JugScore
jug_rates_score (const JugRates *self, const JugSignedWide count[JUG_N_MOVE_KINDS],
                 const JugSignedWide water[JUG_N_MOVE_KINDS])
{
  JugScore score = { 0 };

  for (guint kind = 0; kind < JUG_N_MOVE_KINDS; kind++)
    {
      score.cost += count[kind] * self->price[kind] + water[kind] * self->water[kind];
      score.moves += count[kind];
    }
  return score;
}
