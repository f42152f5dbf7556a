#include "export/jug-room.h"

#include "core/search/jug-space.h"

#define MAX_STATES 20000

/* The cheapest way known to a state and, of those, the shortest. */
typedef struct
{
  JugWide cost;
  guint moves;
  gboolean reached;
  gboolean improved; /* since its own moves were last tried */
} Route;

static void
try_moves (const JugPuzzle *puzzle, const JugSpace *space, Route *routes, guint32 index)
{
  JugState state = jug_space_get_state (space, index);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (puzzle, &state, moves);

  routes[index].improved = FALSE;
  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (puzzle, &state, moves[i]);
      Route *old = &routes[jug_space_find (space, &step.after)];
      Route new = { routes[index].cost + jug_move_get_cost (puzzle, moves[i], step.amount),
                    routes[index].moves + 1, TRUE, TRUE };

      if (!old->reached || new.cost < old->cost || (new.cost == old->cost &&new.moves < old->moves))
        *old = new;
    }
}

/* Bellman and Ford's method: after n sweeps, every best route of n moves is known. The states are
 * in breadth-first order, so one sweep is enough when moves are counted. */
guint
jug_room_count_moves (const JugPuzzle *puzzle, GCancellable *cancellable)
{
  g_autoptr (JugSpace) space = jug_space_new (puzzle, MAX_STATES, cancellable);
  g_autofree Route *routes = NULL;

  if (space == NULL || !jug_space_is_complete (space))
    return JUG_ROOM_UNBOUNDED;
  routes = g_new0 (Route, jug_space_get_size (space));
  routes[0] = (Route){ .reached = TRUE, .improved = TRUE };
  for (guint sweep = 0; sweep <= JUG_ROOM_MAX_MOVES + 1; sweep++)
    {
      gboolean settled = TRUE;
      guint most = 0;

      for (guint32 i = 0; i < jug_space_get_size (space); i++)
        {
          settled &= !routes[i].improved;
          most = MAX (most, routes[i].moves);
          if (routes[i].improved)
            try_moves (puzzle, space, routes, i);
        }
      if (settled || g_cancellable_is_cancelled (cancellable))
        return most <= JUG_ROOM_MAX_MOVES ? most : JUG_ROOM_UNBOUNDED;
    }
  return JUG_ROOM_UNBOUNDED;
}
