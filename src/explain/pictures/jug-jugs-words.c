#include "explain/pictures/jug-jugs-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_say_jugs_heading (const JugScene *scene, guint64 latest)
{
  const JugGoal *goal = &scene->puzzle.goal;
  g_autofree char *target = jug_puzzle_amount_to_string (&scene->puzzle, goal->amount);

  if (latest > 0)
    {
      JugStep step = jug_solution_get_step (scene->path, latest);

      return jug_say_step (&scene->puzzle, &step);
    }
  if (goal->kind == JUG_GOAL_ANY)
    return g_strdup_printf (_ ("Measure %s in one jug"), target);
  if (goal->kind == JUG_GOAL_TOTAL)
    return g_strdup_printf (_ ("Measure %s in total"), target);
  return g_strdup (goal->kind == JUG_GOAL_STATE ? _ ("Meet every target at once")
                                                : _ ("Which amounts can you make?"));
}

static char *
say_reached (const JugPuzzle *puzzle, const JugState *state)
{
  g_autofree char *amount = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);

  if (puzzle->goal.kind == JUG_GOAL_TOTAL)
    return g_strdup_printf (_ ("The jugs hold %s together: that is the goal."), amount);
  for (guint j = 0; j < puzzle->n_jugs && puzzle->goal.kind == JUG_GOAL_ANY; j++)
    if (state->level[j] == puzzle->goal.amount)
      return g_strdup_printf (_ ("%1$s holds %2$s: that is the goal."), jug_name (j), amount);
  return g_strdup (_ ("That is the goal."));
}

char *
jug_say_jugs_note (const JugScene *scene, guint64 position)
{
  JugPuzzle puzzle = scene->puzzle;
  JugState state = jug_solution_get_state (scene->path, position);
  g_autofree char *total = jug_puzzle_amount_to_string (&puzzle, jug_state_get_total (&state));

  if (jug_puzzle_is_goal (&puzzle, &state))
    return say_reached (&puzzle, &state);
  if (position > 0 && puzzle.goal.kind == JUG_GOAL_TOTAL)
    return g_strdup_printf (_ ("The jugs hold %s together."), total);
  puzzle.start = (JugState){ 0 }; /* the picture shows it */
  return position == 0 ? jug_say_rules (&puzzle) : g_strdup ("");
}

char *
jug_say_jugs (const JugScene *scene, guint64 position)
{
  JugState state = jug_solution_get_state (scene->path, position);
  g_autofree char *heading =
      position > 0 ? jug_say_jugs_heading (scene, position) : jug_say_puzzle (&scene->puzzle);
  g_autofree char *levels = jug_say_state (&scene->puzzle, &state);
  g_autofree char *note = jug_say_jugs_note (scene, position);
  /* Translators: a move, and then what the jugs hold. */
  g_autofree char *both = g_strdup_printf (C_ ("two sentences", "%1$s. %2$s."), heading, levels);

  return JUG_SAY_ALL (both, *note != '\0' ? note : NULL);
}

char *
jug_say_size (const JugPuzzle *puzzle, guint jug, gboolean under_level)
{
  g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[jug]);

  /* Translators: a jug's capacity, under its level where there is little room: "2", then "of 3". */
  return under_level ? g_strdup_printf (C_ ("under a level", "of %s"), size)
                     /* Translators: a jug's capacity, after its letter. */
                     : g_strdup_printf (_ ("size %s"), size);
}

char *
jug_say_target (const JugPuzzle *puzzle, JugAmount amount)
{
  g_autofree char *target = jug_puzzle_amount_to_string (puzzle, amount);

  /* Translators: on a small label; %s is an amount of water. */
  return g_strdup_printf (_ ("target %s"), target);
}

char *
jug_say_possible_amounts (const JugAmounts *amounts)
{
  const JugInReach *reach = amounts->reach;
  g_autofree char *divisor = NULL;
  g_autofree char *room = jug_say_brief_amount (amounts->puzzle, amounts->room);

  if (reach == NULL || (reach->space != NULL && !jug_space_is_complete (reach->space)))
    return NULL;
  if (amounts->n_possible == 0)
    return g_strdup (_ ("None is possible."));
  if (amounts->n_possible == amounts->room && amounts->puzzle->unit == 1)
    return g_strdup_printf (_ ("All up to %s are possible."), room);
  if (amounts->n_possible < amounts->room / reach->divisor)
    return g_strdup (_ ("Only those in boxes are possible."));
  divisor = jug_say_brief_amount (amounts->puzzle, reach->divisor);
  return g_strdup_printf (_ ("Only multiples of %s are possible."), divisor);
}

char *
jug_say_made_amounts (const JugAmounts *amounts, guint64 position)
{
  g_autofree char *possible = jug_say_possible_amounts (amounts);

  if (position >= amounts->all_made_at)
    return g_strdup (_ ("Every possible amount has been made!"));
  if (amounts->made_at == NULL)
    return JUG_SAY_ALL (_ ("Amounts near the target."), possible);
  return JUG_SAY_ALL (amounts->puzzle->goal.kind == JUG_GOAL_TOTAL
                          ? _ ("Totals made so far are blue.")
                          : _ ("Amounts made so far are blue."),
                      possible);
}

char *
jug_say_about_amount (const JugAmounts *amounts, JugAmount amount)
{
  g_autofree char *text = jug_puzzle_amount_to_string (amounts->puzzle, amount);
  JugPossibility possibility = jug_amounts_judge (amounts, amount);

  if (possibility == JUG_AMOUNT_UNKNOWN)
    return g_steal_pointer (&text);
  return g_strdup_printf (
      possibility == JUG_AMOUNT_POSSIBLE ? _ ("%s can be made") : _ ("%s cannot be made"), text);
}
