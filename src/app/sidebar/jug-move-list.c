#include "app/sidebar/jug-move-list.h"

#include "explain/jug-words.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>
#include <inttypes.h>

static JugRow
get_row (gpointer path, guint64 position)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (path);
  JugStep step;

  if (position == 0)
    return (JugRow){ g_strdup (""), g_strdup (C_ ("state", "Start")),
                     jug_puzzle_state_to_string (puzzle, &puzzle->start) };
  step = jug_solution_get_step (path, position);
  return (JugRow){ g_strdup_printf ("%" PRIu64, position), jug_say_move (step.move),
                   jug_puzzle_state_to_string (puzzle, &step.after) };
}

static void
on_position_changed (JugLongList *pager, JugTimeline *timeline)
{
  jug_long_list_set_current (pager, jug_timeline_get_position (timeline));
}

static void
on_scene_changed (JugLongList *pager, JugSession *session)
{
  JugSolution *path = jug_session_get_scene (session)->path;
  guint64 length = jug_solution_get_length (path);

  if (path == g_object_get_data (G_OBJECT (pager), "path"))
    return;
  jug_long_list_set_rows (pager, length > 0 ? length + 1 : 0, get_row, path);
  g_object_set_data_full (G_OBJECT (pager), "path", jug_solution_ref (path),
                          (GDestroyNotify) jug_solution_unref);
  on_position_changed (pager, jug_session_get_timeline (session));
}

void
jug_move_list_attach (JugLongList *pager, JugSession *session)
{
  JugTimeline *timeline = jug_session_get_timeline (session);

  jug_listen (session, "changed", G_CALLBACK (on_scene_changed), pager);
  jug_listen (timeline, "changed", G_CALLBACK (on_position_changed), pager);
  jug_listen (pager, "activated", G_CALLBACK (jug_timeline_seek), timeline);
  on_scene_changed (pager, session);
}
