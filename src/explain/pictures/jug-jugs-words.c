#include "explain/pictures/jug-jugs-words.h"

#include "core/jug-unit.h"
#include "explain/jug-words.h"
#include "explain/play/jug-lesson-words.h"

#include <glib/gi18n-lib.h>

#define LONGEST_LIST 32 /* characters of a heading */

/* A pour cannot be measured, so it is told by why it stops. */
static char *
say_step (const JugPuzzle *puzzle, JugStep step)
{
  JugMove move = step.move;

  if (move.from == JUG_OUTSIDE || move.to == JUG_OUTSIDE)
    return jug_say_step (puzzle, &step);
  return g_strdup_printf (step.after.level[move.to] == puzzle->capacity[move.to]
                              /* Translators: both are jugs, such as "A". */
                              ? _ ("Pour %1$s into %2$s until %2$s is full")
                              : _ ("Pour %1$s into %2$s until %1$s is empty"),
                          jug_puzzle_get_name (puzzle, move.from),
                          jug_puzzle_get_name (puzzle, move.to));
}

static char *
say_levels_wanted (const JugPuzzle *puzzle)
{
  g_auto (GStrv) items = g_new0 (char *, JUG_MAX_JUGS + 1);
  g_autofree char *list = NULL;
  guint count = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *level = jug_puzzle_amount_to_string (puzzle, puzzle->goal.state.level[j]);

      if (!(puzzle->goal.wild >> j & 1))
        /* Translators: an amount and a jug, in the list of "End with %s". */
        items[count++] =
            g_strdup_printf (_ ("%1$s in %2$s"), level, jug_puzzle_get_name (puzzle, j));
    }
  list = jug_say_list ((const char *const *) items);
  if (count == 0 || g_utf8_strlen (list, -1) > LONGEST_LIST)
    return g_strdup (_ ("End with each jug at its target"));
  /* Translators: %s is a list, such as "4 in A and 0 in B". */
  return g_strdup_printf (_ ("End with %s"), list);
}

static gboolean
is_challenge (const JugScene *scene)
{
  return scene->playing && scene->puzzle.goal.kind != JUG_GOAL_NONE;
}

char *
jug_say_jugs_heading (const JugScene *scene, guint64 latest)
{
  JugPuzzle puzzle = jug_make_brief_puzzle (&scene->puzzle);
  const JugGoal *goal = &puzzle.goal;
  g_autofree char *target = jug_say_wanted (&puzzle);

  if (latest > 0)
    return say_step (&puzzle, jug_solution_get_step (scene->path, latest));
  if (is_challenge (scene) && goal->kind != JUG_GOAL_STATE)
    return jug_say_challenge (&puzzle);
  if (!jug_puzzle_has_plain_goal (&puzzle))
    /* Translators: %s is a goal, such as "3 in a vat". */
    return g_strdup_printf (_ ("Get %s"), target);
  if (goal->kind == JUG_GOAL_ANY)
    return g_strdup_printf (_ ("Measure %s in one jug"), target);
  if (goal->kind == JUG_GOAL_TOTAL)
    return g_strdup_printf (_ ("Measure %s in total"), target);
  return goal->kind == JUG_GOAL_STATE ? say_levels_wanted (&puzzle)
                                      : g_strdup (_ ("Which amounts can you make?"));
}

static char *
say_reached (const JugPuzzle *puzzle, const JugState *state)
{
  g_autofree char *amount = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);

  if (puzzle->goal.kind == JUG_GOAL_TOTAL)
    return g_strdup_printf (_ ("The jugs hold %s together: that is the goal."), amount);
  for (guint j = 0; j < puzzle->n_jugs && puzzle->goal.kind == JUG_GOAL_ANY; j++)
    if (state->level[j] == puzzle->goal.amount && jug_puzzle_takes_target (puzzle, j)
        && puzzle->goal.holders < 2)
      return g_strdup_printf (_ ("%1$s holds %2$s: that is the goal."),
                              jug_puzzle_get_name (puzzle, j), amount);
  return g_strdup (_ ("That is the goal."));
}

char *
jug_say_jugs_note (const JugScene *scene, guint64 position)
{
  JugPuzzle puzzle = jug_make_brief_puzzle (&scene->puzzle);
  JugState state = jug_solution_get_state (scene->path, position);
  g_autofree char *total = jug_puzzle_amount_to_string (&puzzle, jug_state_get_total (&state));

  if (jug_puzzle_is_goal (&puzzle, &state))
    return say_reached (&puzzle, &state);
  if (position > 0 && puzzle.goal.kind == JUG_GOAL_TOTAL)
    return g_strdup_printf (_ ("The jugs hold %s together."), total);
  puzzle.start = (JugState){ 0 }; /* the picture shows these */
  puzzle.vats = 0;
  return position == 0 ? jug_say_rules (&puzzle) : g_strdup ("");
}

char *
jug_say_jugs (const JugScene *scene, guint64 position)
{
  JugState state = jug_solution_get_state (scene->path, position);
  g_autofree char *heading = position > 0 || scene->puzzle.goal.kind == JUG_GOAL_NONE
                                 ? jug_say_jugs_heading (scene, position)
                                 : jug_say_puzzle (&scene->puzzle);
  g_autofree char *levels = jug_say_state (&scene->puzzle, &state);
  g_autofree char *note = jug_say_jugs_note (scene, position);
  g_autofree char *challenge = jug_say_challenge (&scene->puzzle);
  /* Translators: a move, and then what the jugs hold. */
  g_autofree char *both = g_strdup_printf (C_ ("two sentences", "%1$s. %2$s."), heading, levels);

  if (position == 0 && is_challenge (scene))
    return JUG_SAY_ALL (challenge, both, *note != '\0' ? note : NULL);
  return JUG_SAY_ALL (both, *note != '\0' ? note : NULL);
}

char *
jug_say_size (const JugPuzzle *puzzle, guint jug, gboolean under_level)
{
  g_autofree char *number = jug_say_brief_amount (puzzle, puzzle->capacity[jug]);
  g_autofree char *size = jug_unit_attach (number, under_level ? "" : puzzle->unit_name);

  if (jug_puzzle_is_vat (puzzle, jug))
    return g_strdup (C_ ("vessel with no limit", "vat"));
  if (*puzzle->unit_name != '\0' && !under_level)
    return g_steal_pointer (&size);
  /* Translators: a jug's capacity, under its level where there is little room: "2", then "of 3". */
  return under_level ? g_strdup_printf (C_ ("under a level", "of %s"), size)
                     /* Translators: a jug's capacity, after its letter. */
                     : g_strdup_printf (_ ("size %s"), size);
}

char *
jug_say_target (const JugPuzzle *puzzle, JugAmount amount)
{
  JugPuzzle brief = jug_make_brief_puzzle (puzzle);
  g_autofree char *target = jug_puzzle_amount_to_string (&brief, amount);

  /* Translators: on a small label; %s is an amount of water. */
  return g_strdup_printf (_ ("target %s"), target);
}

const char *
jug_say_row (const JugAmounts *amounts, gboolean lit)
{
  gboolean total = amounts->puzzle->goal.kind == JUG_GOAL_TOTAL;

  if (amounts->puzzle->vats != 0 && amounts->puzzle->goal.kind == JUG_GOAL_ANY)
    return lit && amounts->made_at != NULL ? _ ("blue = in a vat so far") : _ ("amounts in a vat");
  if (lit && amounts->made_at != NULL)
    /* Translators: under a row of numbers, in very little room. */
    return total ? _ ("blue = totals so far") : _ ("blue = made so far");
  if (total)
    return _ ("totals in the jugs");
  return lit || amounts->puzzle->goal.kind != JUG_GOAL_ANY || amounts->puzzle->goal.holders > 1
             ? _ ("amounts in one jug")
             : _ ("boxed = can be made");
}

char *
jug_say_made_amounts (const JugAmounts *amounts, guint64 position)
{
  const JugInReach *reach = amounts->reach;
  g_autofree char *divisor = NULL;

  if (position >= amounts->all_made_at)
    return g_strdup (_ ("Every possible amount has been made!"));
  if (position > 0 || reach == NULL || amounts->n_possible == amounts->room
      || (reach->space != NULL && !jug_space_is_complete (reach->space)))
    return g_strdup ("");
  if (amounts->n_possible == 0 || amounts->n_possible < amounts->room / reach->divisor)
    return g_strdup (_ ("Crossed-out amounts can never be made."));
  divisor = jug_say_brief_quantity (amounts->puzzle, reach->divisor);
  return g_strdup_printf (_ ("Only multiples of %s are possible."), divisor);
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
