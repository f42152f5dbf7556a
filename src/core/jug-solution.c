#include "core/jug-solution.h"

struct _JugSolution
{
  JugPuzzle puzzle;
  const JugSolutionKind *kind;
  gpointer data;
  guint64 length;
  mpz_t cost;
};

JugSolution *
jug_solution_new (const JugPuzzle *puzzle, const JugSolutionKind *kind, gpointer data,
                  guint64 length, const mpz_t cost)
{
  JugSolution *self = g_atomic_rc_box_new0 (JugSolution);

  self->puzzle = *puzzle;
  self->kind = kind;
  self->data = data;
  self->length = length;
  mpz_init_set (self->cost, cost);
  return self;
}

void
jug_solution_set_goal (JugSolution *self, const JugGoal *goal)
{
  self->puzzle.goal = *goal;
}

JugSolution *
jug_solution_ref (JugSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
solution_clear (gpointer memory)
{
  JugSolution *self = memory;

  self->kind->free (self->data);
  mpz_clear (self->cost);
}

void
jug_solution_unref (JugSolution *self)
{
  g_atomic_rc_box_release_full (self, solution_clear);
}

const JugPuzzle *
jug_solution_get_puzzle (const JugSolution *self)
{
  return &self->puzzle;
}

guint64
jug_solution_get_length (const JugSolution *self)
{
  return self->length;
}

mpz_srcptr
jug_solution_get_cost (const JugSolution *self)
{
  return self->cost;
}

int
jug_solution_compare (const JugSolution *a, const JugSolution *b)
{
  int order = mpz_cmp (a->cost, b->cost);

  return order != 0 ? order : (a->length > b->length) - (a->length < b->length);
}

JugState
jug_solution_get_state (const JugSolution *self, guint64 n)
{
  JugState state = { 0 };

  g_return_val_if_fail (n <= self->length, state);
  self->kind->locate (self->data, &self->puzzle, n, &state, NULL);
  return state;
}

void
jug_solution_get_ledger (const JugSolution *self, guint64 n, JugLedger *ledger)
{
  JugState state = { 0 };

  *ledger = (JugLedger){ 0 };
  g_return_if_fail (n <= self->length);
  self->kind->locate (self->data, &self->puzzle, n, &state, ledger);
}

JugStep
jug_solution_get_step (const JugSolution *self, guint64 n)
{
  JugState before;

  g_return_val_if_fail (n >= 1 && n <= self->length, (JugStep){ 0 });
  before = jug_solution_get_state (self, n - 1);
  return jug_move_apply (&self->puzzle, &before,
                         self->kind->get_move (self->data, &self->puzzle, n));
}

/* A listed solution replays from the checkpoint before the move asked for. Ledgers are sixteen
 * times the size of states and asked for less, so they are kept further apart. */
enum
{
  STATE_STRIDE = 32,
  LEDGER_STRIDE = 1024,
};

typedef struct
{
  JugMove *moves;
  JugState *states;
  JugLedger *ledgers;
} List;

static void
list_locate (gconstpointer data, const JugPuzzle *puzzle, guint64 n, JugState *state,
             JugLedger *ledger)
{
  const List *list = data;
  guint64 done = n - n % (ledger != NULL ? LEDGER_STRIDE : STATE_STRIDE);

  *state = list->states[done / STATE_STRIDE];
  if (ledger != NULL)
    *ledger = list->ledgers[done / LEDGER_STRIDE];
  for (; done < n; done++)
    {
      JugStep step = jug_move_apply (puzzle, state, list->moves[done]);

      *state = step.after;
      if (ledger != NULL)
        jug_ledger_apply (ledger, &step);
    }
}

static JugMove
list_get_move (gconstpointer data, const JugPuzzle *puzzle, guint64 n)
{
  return ((const List *) data)->moves[n - 1];
}

static void
list_free (gpointer data)
{
  List *list = data;

  g_free (list->moves);
  g_free (list->states);
  g_free (list->ledgers);
  g_free (list);
}

JugSolution *
jug_solution_new_from_moves (const JugPuzzle *puzzle, const JugMove *moves, gsize count)
{
  static const JugSolutionKind kind = { list_locate, list_get_move, list_free };
  List *list = g_new (List, 1);
  JugStep step = { .after = puzzle->start };
  g_auto (JugInteger) cost;
  JugLedger ledger;

  mpz_init (cost);
  list->moves = g_memdup2 (moves, count * sizeof *moves);
  list->states = g_new (JugState, count / STATE_STRIDE + 1);
  list->ledgers = g_new (JugLedger, count / LEDGER_STRIDE + 1);
  jug_ledger_init (&ledger, puzzle);
  for (gsize n = 0;; n++)
    {
      if (n % STATE_STRIDE == 0)
        list->states[n / STATE_STRIDE] = step.after;
      if (n % LEDGER_STRIDE == 0)
        list->ledgers[n / LEDGER_STRIDE] = ledger;
      if (n == count)
        break;
      step = jug_move_apply (puzzle, &step.after, moves[n]);
      g_assert (step.amount > 0);
      jug_ledger_apply (&ledger, &step);
      mpz_add_ui (cost, cost, jug_move_get_cost (puzzle, step.move, step.amount));
    }
  return jug_solution_new (puzzle, &kind, list, count, cost);
}
