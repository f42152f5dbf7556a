#include "explain/pictures/jug-graph-words.h"

#include "core/arithmetic/jug-verdict.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_say_goal_line (const JugPuzzle *puzzle, const JugPlaneLine *line)
{
  g_autofree char *level = NULL;

  if (line->jug == JUG_OUTSIDE)
    return g_strdup (C_ ("state", "Goal"));
  level = jug_say_brief_amount (puzzle, line->ends[0].level[line->jug]);
  /* Translators: a label of two short lines, with an amount and a jug. */
  return g_strdup_printf (_ ("Goal:\n%1$s in %2$s"), level, jug_name (line->jug));
}

char *
jug_say_axis (guint jug)
{
  return g_strdup_printf (_ ("Jug %s"), jug_name (jug));
}

char *
jug_say_why_no_table (const JugScene *scene)
{
  if (jug_state_plane_can_lean (&scene->puzzle))
    return NULL;
  return g_strdup (_ ("A billiard table needs two jugs of similar size, or three that share their "
                      "water with no tap or drain."));
}

static char *
say_why_no_route (const JugScene *scene)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  g_autofree char *divisor = jug_say_brief_amount (puzzle, jug_decide (puzzle).divisor);
  g_autofree char *goal = jug_say_brief_amount (puzzle, puzzle->goal.amount);

  if (scene->outcome->reason == JUG_REASON_CAPACITY)
    return g_strdup (_ ("The goal is more water than will fit."));
  if (scene->outcome->reason != JUG_REASON_GCD || puzzle->goal.kind == JUG_GOAL_STATE)
    return g_strdup (_ ("No choice of moves leads to the goal."));
  /* Translators: both are amounts, as in "multiples of 2, never on 9". */
  return g_strdup_printf (_ ("Moves only stop on multiples of %1$s, so never on %2$s."), divisor,
                          goal);
}

char *
jug_say_graph_heading (const JugScene *scene, const JugStatePlane *plane, gboolean billiard)
{
  if (jug_graph_has_no_route (scene))
    return g_strdup (_ ("No move ever stops on the goal"));
  if (plane == NULL)
    return g_strdup (_ ("Each move is a choice"));
  if (billiard)
    return g_strdup (_ ("Lean the grid, and the dot bounces"));
  if (plane->jug[JUG_PLANE_SUM] == JUG_OUTSIDE)
    return g_strdup (_ ("One dot shows the water in both jugs"));
  /* Translators: all three are jugs. */
  return g_strdup_printf (
      _ ("The dot shows %1$s and %2$s; %3$s has the rest"), jug_name (plane->jug[JUG_PLANE_ACROSS]),
      jug_name (plane->jug[JUG_PLANE_UP]), jug_name (plane->jug[JUG_PLANE_SUM]));
}

static char *
say_direction (const JugStatePlane *plane, JugMove move)
{
  guint across = plane->jug[JUG_PLANE_ACROSS];
  guint up = plane->jug[JUG_PLANE_UP];

  if (move.from != up && move.to != up)
    return g_strdup_printf (move.to == across ? _ ("%s gains water, so the dot goes right.")
                                              : _ ("%s loses water, so the dot goes left."),
                            jug_name (across));
  if (move.from != across && move.to != across)
    return g_strdup_printf (move.to == up ? _ ("%s gains water, so the dot goes up.")
                                          : _ ("%s loses water, so the dot goes down."),
                            jug_name (up));
  /* Translators: both are jugs, such as "A". */
  return g_strdup_printf (_ ("%1$s gains what %2$s loses, so the dot goes diagonally."),
                          jug_name (move.to), jug_name (move.from));
}

static char *
say_dot_move (const JugStatePlane *plane, JugStep step)
{
  JugMove move = step.move;
  gboolean full =
      move.to != JUG_OUTSIDE && step.after.level[move.to] == plane->puzzle->capacity[move.to];
  g_autofree char *direction = say_direction (plane, move);
  g_autofree char *stop = g_strdup_printf (full ? _ ("It cannot stop until %s is full.")
                                                : _ ("It cannot stop until %s is empty."),
                                           jug_name (full ? move.to : move.from));

  return g_strjoin ("\n", direction, stop, NULL);
}

static char *
say_bounce (const JugPlaneLine *side)
{
  if (side == NULL)
    return g_strdup (_ ("Each wall means that a jug is full or empty.\nLike a ball, a move goes on "
                        "until it hits a wall."));
  return g_strdup_printf (side->ends[0].level[side->jug] > 0
                              ? _ ("The ball hit the wall where %s is full.\nThe lean "
                                   "makes the two angles equal, as in a bounce.")
                              : _ ("The ball hit the wall where %s is empty.\nThe lean "
                                   "makes the two angles equal, as in a bounce."),
                          jug_name (side->jug));
}

char *
jug_say_plane_caption (const JugScene *scene, const JugStatePlane *plane, JugPlaneShown shown,
                       JugMoment now, gboolean exported)
{
  guint64 latest = jug_moment_get_latest (now);
  const char *note = !shown.route    ? _ ("Only the latest moves are drawn.")
                     : shown.tracks  ? _ ("Blue lines show every move, from circle to circle.")
                     : shown.circles ? _ ("Circles mark every place where a move can stop.")
                                     : NULL;
  g_autofree char *text = NULL;

  if (jug_graph_has_arrived (scene, now.move))
    text = g_strdup (_ ("The route has reached the goal."));
  else if (scene->playing && now.phase == 0 && !exported)
    return g_strdup (_ ("Each grey arrow is a move you can make.\nClick the circle at its tip."));
  else if (latest == 0 && jug_graph_has_no_route (scene))
    text = say_why_no_route (scene);
  else if (shown.billiard && shown.route)
    return say_bounce (jug_state_plane_find_bounce (plane, scene->path, now.move));
  else if (latest > 0 && shown.route)
    return say_dot_move (plane, jug_solution_get_step (scene->path, latest));
  else
    text = g_strdup (_ ("Each arrow is one move."));
  return g_strjoin ("\n", text, note, NULL);
}

char *
jug_say_route_caption (const JugScene *scene, guint64 position, gboolean whole, gboolean exported)
{
  const char *note = whole ? NULL : _ ("Only part of the route is drawn.");
  g_autofree char *why = jug_graph_has_no_route (scene) ? say_why_no_route (scene) : NULL;
  const char *text = why != NULL ? why : _ ("Each branch is a move you could make from here.");

  if (jug_graph_has_arrived (scene, position))
    text = _ ("The route has reached the goal.");
  else if (scene->playing && !exported)
    text = _ ("Click a move on the right to make it.");
  return g_strjoin ("\n", text, note, NULL);
}

char *
jug_say_route_stop (const JugScene *scene, guint64 position)
{
  return position == 0 ? g_strdup (C_ ("state", "Start"))
                       : jug_say_move (jug_solution_get_step (scene->path, position).move);
}

char *
jug_say_more_moves (guint count)
{
  return g_strdup_printf (ngettext ("and %u more", "and %u more", count), count);
}

char *
jug_say_graph (const JugScene *scene, guint64 position)
{
  JugState state = jug_solution_get_state (scene->path, position);
  g_autofree char *name = jug_puzzle_state_to_string (&scene->puzzle, &state);
  GString *text = g_string_new (NULL);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (&scene->puzzle, &state, moves);

  g_string_printf (text, _ ("The current state is %s."), name);
  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (&scene->puzzle, &state, moves[i]);
      g_autofree char *move = jug_say_move (moves[i]);
      g_autofree char *after = jug_puzzle_state_to_string (&scene->puzzle, &step.after);

      g_string_append_printf (text, "\n%s: %s", move, after);
    }
  return g_string_free (text, FALSE);
}
