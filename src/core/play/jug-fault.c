#include "core/play/jug-fault.h"

static JugFaultKind
find_fault (const JugPuzzle *puzzle, const JugState *state, JugMove move)
{
  gboolean to_vat = jug_puzzle_is_vat (puzzle, move.to);

  if (jug_move_get_amount (puzzle, state, move) > 0)
    return JUG_FAULT_NONE;
  if (move.from == move.to)
    return move.from == JUG_OUTSIDE ? JUG_FAULT_NO_JUG : JUG_FAULT_SAME_JUG;
  if (jug_puzzle_is_vat (puzzle, move.from))
    return JUG_FAULT_FROM_VAT;
  if (move.from == JUG_OUTSIDE && !puzzle->tap)
    return JUG_FAULT_NO_TAP;
  if (move.to == JUG_OUTSIDE && !puzzle->drain)
    return JUG_FAULT_NO_DRAIN;
  if (move.from == JUG_OUTSIDE && to_vat)
    return JUG_FAULT_TAP_TO_VAT;
  if (puzzle->whole_jugs && jug_move_get_kind (move) == JUG_MOVE_POUR && !to_vat)
    return JUG_FAULT_WHOLE_JUGS;
  if (move.from != JUG_OUTSIDE && state->level[move.from] == 0)
    return JUG_FAULT_SOURCE_EMPTY;
  return to_vat ? JUG_FAULT_VAT_LIMIT : JUG_FAULT_DESTINATION_FULL;
}

JugFault
jug_check_move (const JugPuzzle *puzzle, const JugState *state, JugMove move)
{
  return (JugFault){ find_fault (puzzle, state, move), move };
}

JugFault
jug_check_step (const JugPuzzle *puzzle, const JugState *before, const JugState *after)
{
  JugMove move = { JUG_OUTSIDE, JUG_OUTSIDE };
  guint n_changed = 0;
  JugFaultKind kind;

  if (jug_find_move (puzzle, before, after, &move))
    return (JugFault){ JUG_FAULT_NONE, move };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      if (!jug_puzzle_can_hold (puzzle, j, after->level[j]))
        return (JugFault){ JUG_FAULT_OVERFLOW, { JUG_OUTSIDE, j } };
      if (after->level[j] < before->level[j])
        move.from = j;
      if (after->level[j] > before->level[j])
        move.to = j;
      n_changed += after->level[j] != before->level[j];
    }
  if (n_changed == 0 || n_changed > 2
      || (n_changed == 2 && jug_state_get_total (before) != jug_state_get_total (after)))
    return (JugFault){ JUG_FAULT_NOT_ONE_MOVE, move };

  kind = find_fault (puzzle, before, move);
  return (JugFault){ kind != JUG_FAULT_NONE ? kind : JUG_FAULT_STOPPED_EARLY, move };
}
