#include "core/analysis/jug-tally.h"

#define MOST_REPLAYED 2000 /* moves */

/* A full jug that the tap has never filled was poured full. It counts as taken away only where the
 * goal is about one jug, and not while it holds the target. */
static void
settle (JugTally *self, const JugPuzzle *puzzle)
{
  self->left = 0;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount level = self->state.level[j];

      self->waiting[j] = level == puzzle->capacity[j] && level > puzzle->start.level[j]
                         && self->added[j] == 0 && puzzle->goal.kind == JUG_GOAL_ANY
                         && level != puzzle->goal.amount;
      self->left += self->waiting[j] ? 0 : level;
    }
}

void
jug_tally_apply (JugTally *self, const JugPuzzle *puzzle, const JugStep *step)
{
  JugMove move = step->move;

  if (move.from == JUG_OUTSIDE && step->amount == puzzle->capacity[move.to])
    self->added[move.to]++;
  else if (move.from == JUG_OUTSIDE)
    self->topped_up += step->amount;
  else if (move.to == JUG_OUTSIDE && step->amount == puzzle->capacity[move.from])
    self->emptied[move.from]++;
  else if (move.to == JUG_OUTSIDE)
    self->spilt += step->amount;
  self->state = step->after;
  settle (self, puzzle);
}

GArray *
jug_list_tallies (const JugSolution *path)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (path);
  guint64 length = jug_solution_get_length (path);
  JugTally tally = { .start = jug_state_get_total (&puzzle->start), .state = puzzle->start };
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof tally);

  if (length > MOST_REPLAYED)
    return NULL;
  settle (&tally, puzzle);
  g_array_append_val (tallies, tally);
  for (guint64 n = 1; n <= length; n++)
    {
      JugStep step = jug_solution_get_step (path, n);

      jug_tally_apply (&tally, puzzle, &step);
      if (MAX (tally.topped_up, tally.spilt) > G_MAXINT64)
        return NULL;
      g_array_append_val (tallies, tally);
    }
  return g_steal_pointer (&tallies);
}

JugTally
jug_tally_get (const JugSolution *path, const GArray *tallies, guint64 n)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (path);
  JugCombination sum = { 0 };
  JugTally tally = { 0 };
  JugLedger ledger;

  if (tallies != NULL)
    return g_array_index (tallies, JugTally, n);
  tally.state = jug_solution_get_state (path, n);
  jug_solution_get_ledger (path, n, &ledger);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    jug_combination_add (&sum, &ledger.jug[j]);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      tally.added[j] = MAX (sum.capacity[j], 0);
      tally.emptied[j] = MAX (-sum.capacity[j], 0);
      tally.start += sum.start[j] * puzzle->start.level[j]; /* it is in one line at most */
    }
  settle (&tally, puzzle);
  return tally;
}
