#include "explain/pictures/jug-graph-words.h"

#include "core/arithmetic/jug-verdict.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define WIDEST_AXIS_TITLE 12 /* columns, without its brackets */

char *
jug_say_levels (const JugPuzzle *puzzle, const JugState *state, gboolean named)
{
  GString *text = g_string_new (NULL);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *level = jug_say_brief_amount (puzzle, state->level[j]);

      if (named)
        g_string_append_printf (text, "%s%s: %s", j > 0 ? "\u2002" : "", jug_letter (j), level);
      else
        g_string_append_printf (text, "%s%s", j > 0 ? ", " : "", level);
    }
  return g_string_free (text, FALSE);
}

char *
jug_say_third_jug (const JugStatePlane *plane, const JugState *state)
{
  const guint *jug = plane->jug;
  g_autofree char *total =
      jug_say_brief_amount (plane->puzzle, jug_state_get_total (&plane->puzzle->start));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s = %s − %s − %s", jug_letter (jug[JUG_PLANE_SUM]), total,
                   jug_letter (jug[0]), jug_letter (jug[1]));
  if (state != NULL)
    g_string_append_printf (text, " = %s", total);
  for (guint k = 0; state != NULL && k < JUG_PLANE_N_COORDINATES; k++)
    {
      g_autofree char *level = jug_say_brief_amount (plane->puzzle, state->level[jug[k]]);

      g_string_append_printf (text, " %s %s", k == JUG_PLANE_SUM ? "=" : "−", level);
    }
  return g_string_free (text, FALSE);
}

char *
jug_say_wall (const JugPuzzle *puzzle, const JugPlaneLine *side)
{
  /* Translators: a short label, with a jug. */
  return g_strdup_printf (side->ends[0].level[side->jug] > 0 ? _ ("%s full") : _ ("%s empty"),
                          jug_get_brief_name (puzzle, side->jug));
}

char *
jug_say_goal_line (const JugPuzzle *puzzle, const JugPlaneLine *line)
{
  g_autofree char *level = line->jug == JUG_OUTSIDE
                               ? jug_say_levels (puzzle, &line->ends[1], FALSE)
                               : jug_say_brief_amount (puzzle, line->ends[0].level[line->jug]);

  if (line->jug == JUG_OUTSIDE)
    return g_strjoin ("\n", C_ ("state", "Goal"), level, NULL);
  /* Translators: a label of two short lines, with an amount and a jug. */
  return g_strdup_printf (_ ("Goal:\n%1$s in %2$s"), level, jug_get_brief_name (puzzle, line->jug));
}

char *
jug_say_axis (const JugPuzzle *puzzle, guint jug, gboolean stacked)
{
  JugPuzzle brief = jug_make_brief_puzzle (puzzle);
  g_autofree char *name = jug_say_jug (&brief, jug);

  if (*puzzle->unit_name == '\0'
      || jug_count_columns (name) + jug_count_columns (puzzle->unit_name) > WIDEST_AXIS_TITLE)
    return g_steal_pointer (&name);
  if (stacked)
    return g_strdup_printf (C_ ("axis", "%1$s\n(%2$s)"), name, puzzle->unit_name);
  /* Translators: the title of an axis: a jug and a unit, as in "Jug A (litres)". */
  return g_strdup_printf (C_ ("axis", "%1$s (%2$s)"), name, puzzle->unit_name);
}

char *
jug_say_why_no_table (const JugScene *scene)
{
  if (jug_state_plane_can_lean (&scene->puzzle))
    return NULL;
  if (!jug_puzzle_has_basic_rules (&scene->puzzle))
    return jug_say_unsuited (&scene->puzzle);
  return g_strdup (_ ("A billiard table needs two jugs of similar size, or three that share their "
                      "water with no tap or drain."));
}

static char *
say_why_no_route (const JugScene *scene)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  g_autofree char *divisor = jug_say_brief_amount (puzzle, jug_decide (puzzle).divisor);
  g_autofree char *goal = jug_say_brief_quantity (puzzle, puzzle->goal.amount);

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
    return g_strdup (plane->bounces ? _ ("Let the ball bounce: it solves the puzzle")
                                    : _ ("Each move rolls the ball to a wall"));
  if (plane->jug[JUG_PLANE_SUM] == JUG_OUTSIDE)
    return g_strdup (_ ("One dot shows the water in both jugs"));
  /* Translators: all three are jugs. */
  return g_strdup_printf (_ ("The dot shows %1$s and %2$s; %3$s has the rest"),
                          jug_get_brief_name (plane->puzzle, plane->jug[JUG_PLANE_ACROSS]),
                          jug_get_brief_name (plane->puzzle, plane->jug[JUG_PLANE_UP]),
                          jug_get_brief_name (plane->puzzle, plane->jug[JUG_PLANE_SUM]));
}

static char *
say_direction (const JugStatePlane *plane, JugMove move)
{
  guint across = plane->jug[JUG_PLANE_ACROSS];
  guint up = plane->jug[JUG_PLANE_UP];

  if (move.from != up && move.to != up)
    return g_strdup_printf (move.to == across ? _ ("%s gains water, so the dot goes right.")
                                              : _ ("%s loses water, so the dot goes left."),
                            jug_get_brief_name (plane->puzzle, across));
  if (move.from != across && move.to != across)
    return g_strdup_printf (move.to == up ? _ ("%s gains water, so the dot goes up.")
                                          : _ ("%s loses water, so the dot goes down."),
                            jug_get_brief_name (plane->puzzle, up));
  /* Translators: both are jugs, such as "A". */
  return g_strdup_printf (_ ("%1$s gains what %2$s loses, so the dot goes diagonally."),
                          jug_get_brief_name (plane->puzzle, move.to),
                          jug_get_brief_name (plane->puzzle, move.from));
}

static char *
say_dot_move (const JugStatePlane *plane, JugStep step)
{
  JugMove move = step.move;
  gboolean full =
      move.to != JUG_OUTSIDE && step.after.level[move.to] == plane->puzzle->capacity[move.to];
  g_autofree char *direction = say_direction (plane, move);
  g_autofree char *stop =
      g_strdup_printf (full ? _ ("Jugs have no marks, so it can’t stop until %s is full.")
                            : _ ("Jugs have no marks, so it can’t stop until %s is empty."),
                       jug_get_brief_name (plane->puzzle, full ? move.to : move.from));

  return g_strjoin ("\n", direction, stop, NULL);
}

static char *
say_ball_move (const JugScene *scene, const JugStatePlane *plane, guint64 position)
{
  g_autofree char *next = NULL;

  if (jug_state_plane_find_bounce (plane, scene->path, position) == NULL)
    return g_strdup (_ ("Jugs have no marks, so the ball can’t stop part-way.\nIt rolls on until a "
                        "jug is full or empty."));
  next = jug_say_route_stop (scene->path, &scene->puzzle, position + 1);
  /* Translators: %s is a move, such as "Fill A". */
  return g_strdup_printf (_ ("The ball bounces off the wall at the same angle.\n"
                             "That gives the next move: %s."),
                          next);
}

static char *
say_missed (const JugScene *scene, const JugStatePlane *plane, JugPlaneShown shown)
{
  g_autofree char *why = say_why_no_route (scene);
  /* Translators: both are jugs, such as "A" and "B". */
  g_autofree char *loop = g_strdup_printf (
      _ ("Keep pouring %1$s into %2$s, emptying %2$s when full: you loop back."),
      jug_get_brief_name (plane->puzzle, 0), jug_get_brief_name (plane->puzzle, 1));

  if (plane->loop_length == 0)
    return g_strjoin ("\n", why,
                      shown.circles ? _ ("Circles mark every place you can reach.") : NULL, NULL);
  return g_strjoin ("\n",
                    shown.billiard ? _ ("The ball bounces round this loop, back to Start.") : loop,
                    why, NULL);
}

char *
jug_say_plane_caption (const JugScene *scene, const JugStatePlane *plane, JugPlaneShown shown,
                       JugMoment now, gboolean exported)
{
  guint64 latest = jug_moment_get_latest (now);
  const char *text = _ ("To win, stop on a star.");
  const char *note = shown.route ? NULL : _ ("Only the latest moves are drawn.");

  if (jug_graph_has_arrived (scene, now.move))
    text = _ ("The route has stopped on a star: that is the goal.");
  else if (scene->playing && now.phase == 0 && !exported)
    return g_strdup (_ ("Each grey arrow is a move you can make.\nClick the circle at its tip."));
  else if (latest == 0 && jug_graph_has_no_route (scene))
    return say_missed (scene, plane, shown);
  else if (latest > 0 && shown.route)
    return shown.billiard ? say_ball_move (scene, plane, now.move)
                          : say_dot_move (plane, jug_solution_get_step (scene->path, latest));
  else if (shown.route && jug_solution_get_length (scene->path) > 0)
    note = shown.billiard ? _ ("The grid leans so that the bounces are like a real ball’s.")
                          : _ ("The pale line is the route ahead.");
  return g_strjoin ("\n", text, note, NULL);
}

char *
jug_say_route_caption (const JugScene *scene, guint64 position, gboolean whole, gboolean exported)
{
  const char *note = whole ? NULL : _ ("Only part of the route is drawn.");
  g_autofree char *why = jug_graph_has_no_route (scene) ? say_why_no_route (scene) : NULL;
  const char *text = why != NULL ? why : _ ("Each branch is a move you could make from here.");

  if (jug_graph_has_arrived (scene, position))
    text = _ ("The route has stopped on a star: that is the goal.");
  else if (scene->playing && !exported)
    text = _ ("Click a move on the right to make it.");
  else if (position < jug_solution_get_length (scene->path))
    text = _ ("You could make any of these. The route takes the blue one.");
  if (whole && position == 0 && scene->puzzle.n_jugs > 2
      && jug_puzzle_has_basic_rules (&scene->puzzle))
    note = _ ("These levels need more than two axes, so here is a list.");
  return g_strjoin ("\n", text, note, NULL);
}

char *
jug_say_route_stop (const JugSolution *path, const JugPuzzle *names, guint64 position)
{
  return position == 0 ? g_strdup (C_ ("state", "Start"))
                       : jug_say_brief_move (names, jug_solution_get_step (path, position).move);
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
      g_autofree char *move = jug_say_move (&scene->puzzle, moves[i]);
      g_autofree char *after = jug_puzzle_state_to_string (&scene->puzzle, &step.after);

      g_string_append_printf (text, "\n%s: %s", move, after);
    }
  return g_string_free (text, FALSE);
}
