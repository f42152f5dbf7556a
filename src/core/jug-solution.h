/* A sequence of moves from a puzzle's start. It may be 10^18 moves long, so it is something to
 * ask for move n, not an array. It never changes, and threads share it without locks. A student's
 * unfinished attempt is one too: nothing here requires the last state to be a goal. */
#pragma once

#include "core/jug-ledger.h"

typedef struct _JugSolution JugSolution;

/* How a kind of solution answers. Each call takes time independent of @n. */
typedef struct
{
  /* The state after @n moves and, unless @ledger is NULL, the ledger. 0 ≤ n ≤ length. */
  void (*locate) (gconstpointer data, const JugPuzzle *puzzle, guint64 n, JugState *state,
                  JugLedger *ledger);
  /* Move @n, counted from 1. */
  JugMove (*get_move) (gconstpointer data, const JugPuzzle *puzzle, guint64 n);
  GDestroyNotify free;
} JugSolutionKind;

/* Takes @data. @cost is in units of the puzzle's cost. */
JugSolution *jug_solution_new (const JugPuzzle *puzzle, const JugSolutionKind *kind, gpointer data,
                               guint64 length, const mpz_t cost);

/* Copies @moves, each of which must be legal in turn. Time and memory O(@count). */
JugSolution *jug_solution_new_from_moves (const JugPuzzle *puzzle, const JugMove *moves,
                                          gsize count);

/* Only while @self is new, and not yet shared. */
void jug_solution_set_goal (JugSolution *self, const JugGoal *goal);

JugSolution *jug_solution_ref (JugSolution *self);
void jug_solution_unref (JugSolution *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugSolution, jug_solution_unref)

const JugPuzzle *jug_solution_get_puzzle (const JugSolution *self);
guint64 jug_solution_get_length (const JugSolution *self);
mpz_srcptr jug_solution_get_cost (const JugSolution *self);

/* By cost and then by moves: negative if @a is the better, and 0 if they are as good. */
int jug_solution_compare (const JugSolution *a, const JugSolution *b);

/* After @n moves, for 0 ≤ n ≤ length. */
JugState jug_solution_get_state (const JugSolution *self, guint64 n);
void jug_solution_get_ledger (const JugSolution *self, guint64 n, JugLedger *ledger);

/* Move @n, for 1 ≤ n ≤ length. */
JugStep jug_solution_get_step (const JugSolution *self, guint64 n);
