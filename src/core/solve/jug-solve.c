#include "core/solve/jug-solve.h"

#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-backward.h"
#include "core/search/jug-estimate.h"
#include "core/search/jug-search.h"

#include <glib/gi18n-lib.h>

#define BRIEF_MOVES (1U << 21)

static const JugMethod methods[] = {
  { "auto", N_ ("Automatic"), N_ ("Uses the fastest method that proves its solution best.") },
  { "bezout", N_ ("Bézout’s identity"),
    N_ ("Writes the target as a sum of capacities, added and taken away, and turns the cheapest "
        "sum into moves, with no search of states.") },
  { "bfs", N_ ("Breadth-first search"),
    N_ ("Tries every state one move from the start, then two, and so on, which proves that its "
        "solution has the fewest moves."),
    &jug_breadth_first_search },
  { "dfs", N_ ("Depth-first search"),
    N_ ("Follows one line of moves as far as it goes before trying another, so its solution may be "
        "far from the best."),
    &jug_depth_first_search },
  { "iddfs", N_ ("Iterative deepening"),
    N_ ("Repeats depth-first search, allowing more moves each time, which proves that its solution "
        "has the fewest moves."),
    &jug_deepening_search },
  { "bidirectional", N_ ("Bidirectional search"),
    N_ ("Searches forwards from the start and backwards from the goal until the two meet, which "
        "proves that its solution has the fewest moves."),
    &jug_bidirectional_search },
  { "astar", N_ ("A* search"),
    N_ ("Guesses the moves still to come, about two for each capacity that must be added to or "
        "taken from the levels to make the target, and goes on from the most promising state. The "
        "guess is never too high, which proves that its solution costs the least."),
    &jug_astar_search },
  { "dijkstra", N_ ("Dijkstra’s method"),
    N_ ("Always goes on from the state that was cheapest to reach, which proves that its solution "
        "costs the least."),
    &jug_dijkstra_search },
};

const JugMethod *
jug_method_get (guint index)
{
  return index < G_N_ELEMENTS (methods) ? &methods[index] : NULL;
}

const JugMethod *
jug_method_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    if (g_strcmp0 (methods[i].id, id) == 0)
      return &methods[i];
  return NULL;
}

static const JugMethod *
choose_first (const JugPuzzle *puzzle)
{
  if (jug_bezout_applies (puzzle, NULL))
    return jug_method_find ("bezout");
  return jug_method_find (jug_search_has_equal_prices (puzzle) ? "bfs" : "dijkstra");
}

/* A search that is slower for each state but sees far fewer of a large puzzle's, or NULL. */
static const JugMethod *
choose_second (const JugPuzzle *puzzle)
{
  guint jugs = 0;
  guint wild = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0)
      {
        jugs++;
        wild += puzzle->goal.wild >> j & 1;
      }
  if (jugs < 3 || puzzle->cost.kind != JUG_COST_PRICES)
    return NULL;
  if (puzzle->goal.kind == JUG_GOAL_STATE && wild + 1 < jugs)
    return jugs > 3 && wild < 2 && jug_search_has_equal_prices (puzzle)
                   && jug_backward_applies (puzzle)
               ? jug_method_find ("bidirectional")
               : NULL;
  return puzzle->tap && puzzle->drain && jug_estimate_applies (puzzle) ? jug_method_find ("astar")
                                                                       : NULL;
}

/* Gives the search in @options a few milliseconds, then leaves the method that ran there. */
static JugOutcome *
search_automatically (const JugPuzzle *puzzle, JugSolveOptions *options, GError **error)
{
  const JugMethod *second = choose_second (puzzle);
  JugSolveOptions brief = *options;

  brief.work = BRIEF_MOVES / (puzzle->n_jugs * (puzzle->n_jugs + 1));
  if (!jug_search_has_equal_prices (puzzle))
    brief.work /= 8;
  if (second != NULL && (options->work == 0 || options->work > brief.work))
    {
      JugOutcome *outcome = jug_search_run (brief.method->search, puzzle, &brief, error);

      if (outcome == NULL || outcome->kind != JUG_OUTCOME_LIMIT)
        return outcome;
      jug_outcome_unref (outcome);
      options->method = second;
    }
  return jug_search_run (options->method->search, puzzle, options, error);
}

JugOutcome *
jug_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  gint64 began = g_get_monotonic_time ();
  JugSolveOptions run = options != NULL ? *options : (JugSolveOptions){ 0 };
  gboolean automatic = run.method == NULL || run.method == jug_method_get (0);
  JugVerdict verdict = jug_decide (puzzle);
  JugOutcome *outcome;

  if (g_cancellable_set_error_if_cancelled (run.cancellable, error))
    return NULL;
  if (automatic)
    run.method = choose_first (puzzle);
  else if (run.method->search == NULL && !jug_bezout_applies (puzzle, error))
    return NULL;

  if (verdict.decided && verdict.reason != JUG_REASON_NONE)
    outcome = jug_outcome_new_unsolved (puzzle, verdict.reason);
  else if (run.method->search == NULL)
    outcome = jug_bezout_solve (puzzle, &run, error);
  else if (automatic)
    outcome = search_automatically (puzzle, &run, error);
  else
    outcome = jug_search_run (run.method->search, puzzle, &run, error);
  if (outcome != NULL)
    {
      outcome->method = run.method;
      outcome->effort.microseconds = g_get_monotonic_time () - began;
    }
  return outcome;
}
