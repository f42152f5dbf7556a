#include "core/solve/jug-fewer-jugs.h"

#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-search.h"

/* In states expanded. */
#define WORK_IN_ALL 600000
#define WORK_FOR_ONE 60000

/* Gives every jug outside @kept, as bits, a capacity of 0. Returns whether a solution of that is
 * one of the whole puzzle too, and there is one. */
static gboolean
keep_only (JugPuzzle *puzzle, guint kept)
{
  JugGoal *goal = &puzzle->goal;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount level = puzzle->start.level[j];

      if (kept >> j & 1)
        {
          if (puzzle->capacity[j] == 0)
            return FALSE;
          continue;
        }
      if (goal->kind == JUG_GOAL_STATE && !(goal->wild >> j & 1) && goal->state.level[j] != level)
        return FALSE;
      if (goal->kind == JUG_GOAL_TOTAL)
        goal->amount -= level; /* too much wraps round, and does not fit */
      puzzle->capacity[j] = puzzle->start.level[j] = goal->state.level[j] = 0;
    }
  return !jug_puzzle_is_goal (puzzle, &puzzle->start)
         && jug_decide (puzzle).reason == JUG_REASON_NONE;
}

static JugSolution *
replay_in (const JugPuzzle *puzzle, const JugSolution *solution)
{
  guint64 length = jug_solution_get_length (solution);
  g_autofree JugMove *moves = g_new (JugMove, length);

  for (guint64 n = 0; n < length; n++)
    moves[n] = jug_solution_get_step (solution, n + 1).move;
  return jug_solution_new_from_moves (puzzle, moves, length);
}

void
jug_search_fewer_jugs (const JugPuzzle *puzzle, const JugSolveOptions *options,
                       void (*found) (JugSolution *solution, gpointer data), gpointer data)
{
  JugSolveOptions brief = *options;
  guint64 work = 0;

  if (!jug_puzzle_uses_only (puzzle, JUG_FEATURE_START | JUG_BASIC_GOALS | JUG_EVERY_COST))
    return;
  brief.work = WORK_FOR_ONE;
  for (int size = 2; size < (int) puzzle->n_jugs; size++)
    for (guint kept = 0; kept < 1U << puzzle->n_jugs && work < WORK_IN_ALL; kept++)
      {
        g_autoptr (JugOutcome) outcome = NULL;
        g_autoptr (JugSolution) solution = NULL;
        JugPuzzle part = *puzzle;

        if (__builtin_popcount (kept) != size || !keep_only (&part, kept))
          continue;
        outcome = jug_search_run (&jug_dijkstra_search, &part, &brief, NULL);
        if (outcome == NULL)
          return;
        work += outcome->effort.expanded;
        if (outcome->solution == NULL)
          continue;
        solution = replay_in (puzzle, outcome->solution);
        found (solution, data);
      }
}
