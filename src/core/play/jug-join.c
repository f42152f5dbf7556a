#include "core/play/jug-join.h"

typedef struct
{
  JugSolution *head;
  JugSolution *tail;
  guint64 count;
  guint64 skip;
  gboolean restarted; /* the tail's ledger speaks of its own starting levels */
  JugLedger seam;     /* those levels, in the head's terms */
} Join;

/* A ledger only ever adds one line to another and clears the first, so a starting level counts at
 * most once in all of them: substituting for it cannot overflow. */
static void
restate (JugCombination *line, const JugLedger *seam)
{
  JugCombination own = *line;

  memset (line->start, 0, sizeof line->start);
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    if (own.start[j] != 0)
      jug_combination_add (line, &seam->jug[j]);
}

static void
join_locate (gconstpointer data, const JugPuzzle *puzzle, guint64 n, JugState *state,
             JugLedger *ledger)
{
  const Join *join = data;
  gboolean in_tail = n > join->count;
  const JugSolution *part = in_tail ? join->tail : join->head;
  guint64 place = in_tail ? n - join->count + join->skip : n;

  *state = jug_solution_get_state (part, place);
  if (ledger == NULL)
    return;
  jug_solution_get_ledger (part, place, ledger);
  for (guint j = 0; j < puzzle->n_jugs && in_tail && join->restarted; j++)
    restate (&ledger->jug[j], &join->seam);
}

static JugMove
join_get_move (gconstpointer data, const JugPuzzle *puzzle, guint64 n)
{
  const Join *join = data;

  if (n <= join->count)
    return jug_solution_get_step (join->head, n).move;
  return jug_solution_get_step (join->tail, n - join->count + join->skip).move;
}

static void
join_free (gpointer data)
{
  Join *join = data;

  jug_solution_unref (join->head);
  jug_solution_unref (join->tail);
  g_free (join);
}

void
jug_solution_sum_cost (const JugSolution *solution, guint64 count, mpz_t cost)
{
  mpz_set_ui (cost, 0);
  for (guint64 n = 1; n <= count; n++)
    {
      JugStep step = jug_solution_get_step (solution, n);

      mpz_add_ui (cost, cost,
                  jug_move_get_cost (jug_solution_get_puzzle (solution), step.move, step.amount));
    }
}

JugSolution *
jug_solution_join (JugSolution *head, guint64 count, JugSolution *tail, guint64 skip)
{
  static const JugSolutionKind kind = { join_locate, join_get_move, join_free };
  const JugPuzzle *puzzle = jug_solution_get_puzzle (head);
  gboolean restarted = !jug_state_equal (&puzzle->start, &jug_solution_get_puzzle (tail)->start);
  JugState end = jug_solution_get_state (head, count);
  JugState start = jug_solution_get_state (tail, skip);
  g_auto (JugInteger) cost;
  g_auto (JugInteger) skipped;
  Join *join;

  mpz_inits (cost, skipped, NULL);
  g_return_val_if_fail (jug_state_equal (&end, &start) && (skip == 0 || !restarted), NULL);

  join = g_new (Join, 1);
  *join = (Join){ jug_solution_ref (head), jug_solution_ref (tail), count, skip, restarted };
  jug_solution_get_ledger (head, count, &join->seam);
  jug_solution_sum_cost (head, count, cost);
  jug_solution_sum_cost (tail, skip, skipped);
  mpz_add (cost, cost, jug_solution_get_cost (tail));
  mpz_sub (cost, cost, skipped);
  return jug_solution_new (puzzle, &kind, join, count + (jug_solution_get_length (tail) - skip),
                           cost);
}
