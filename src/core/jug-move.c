#include "core/jug-move.h"

/* A vat takes all or nothing, and only from a jug. */
static JugAmount
get_amount_for_vat (const JugState *state, JugMove move)
{
  JugAmount supply = move.from != JUG_OUTSIDE ? state->level[move.from] : 0;

  return state->level[move.to] + supply <= JUG_MAX_AMOUNT ? supply : 0;
}

JugAmount
jug_move_get_amount (const JugPuzzle *puzzle, const JugState *state, JugMove move)
{
  JugAmount supply;
  JugAmount room;

  if (move.from == move.to || jug_puzzle_is_vat (puzzle, move.from))
    return 0;
  if (jug_puzzle_is_vat (puzzle, move.to))
    return get_amount_for_vat (state, move);
  if (puzzle->whole_jugs && jug_move_get_kind (move) == JUG_MOVE_POUR)
    return 0;
  if (move.from == JUG_OUTSIDE)
    supply = puzzle->tap ? G_MAXUINT64 : 0;
  else
    supply = state->level[move.from];
  if (move.to == JUG_OUTSIDE)
    room = puzzle->drain ? G_MAXUINT64 : 0;
  else
    room = puzzle->capacity[move.to] - state->level[move.to];
  return MIN (supply, room);
}

JugStep
jug_move_apply (const JugPuzzle *puzzle, const JugState *state, JugMove move)
{
  JugStep step = { move, jug_move_get_amount (puzzle, state, move), *state, *state };

  if (move.from != JUG_OUTSIDE)
    step.after.level[move.from] -= step.amount;
  if (move.to != JUG_OUTSIDE)
    step.after.level[move.to] += step.amount;
  return step;
}

JugAmount
jug_move_get_cost (const JugPuzzle *puzzle, JugMove move, JugAmount amount)
{
  JugMoveKind kind = jug_move_get_kind (move);

  if (puzzle->cost.kind == JUG_COST_PRICES)
    return puzzle->cost.price[kind];
  if (puzzle->cost.kind == JUG_COST_MOVED)
    return amount;
  return kind == (puzzle->cost.kind == JUG_COST_TAP ? JUG_MOVE_FILL : JUG_MOVE_POUR) ? amount : 0;
}

static guint
keep_if_legal (const JugPuzzle *puzzle, const JugState *state, JugMove move, JugMove *slot)
{
  if (jug_move_get_amount (puzzle, state, move) == 0)
    return 0;
  *slot = move;
  return 1;
}

guint
jug_list_moves (const JugPuzzle *puzzle, const JugState *state, JugMove moves[JUG_MAX_MOVES])
{
  guint count = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    count += keep_if_legal (puzzle, state, (JugMove){ JUG_OUTSIDE, j }, moves + count);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    count += keep_if_legal (puzzle, state, (JugMove){ j, JUG_OUTSIDE }, moves + count);
  for (guint i = 0; i < puzzle->n_jugs; i++)
    for (guint j = 0; j < puzzle->n_jugs; j++)
      count += keep_if_legal (puzzle, state, (JugMove){ i, j }, moves + count);
  return count;
}

gboolean
jug_find_move (const JugPuzzle *puzzle, const JugState *before, const JugState *after,
               JugMove *move)
{
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (puzzle, before, moves);

  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (puzzle, before, moves[i]);

      if (jug_state_equal (&step.after, after))
        {
          *move = moves[i];
          return TRUE;
        }
    }
  return FALSE;
}
