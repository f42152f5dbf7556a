#include "views/why-not/jug-why-not-words.h"

#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define MOST_STATES_READ 40

char *
jug_why_not_say_claim (const JugWhyNot *self)
{
  g_autofree char *target = jug_puzzle_amount_to_string (&self->puzzle, self->target);
  g_autofree char *goal = jug_puzzle_goal_to_string (&self->puzzle);
  gboolean total = self->jug == JUG_OUTSIDE;

  if (self->reason == JUG_REASON_GCD)
    return g_strdup_printf (total ? _ ("A total of %s lies between the marks")
                                  : _ ("%s lies between the marks"),
                            target);
  if (self->reason == JUG_REASON_CAPACITY)
    return g_strdup_printf (_ ("%s does not fit"), target);
  if (self->reason == JUG_REASON_INTERIOR)
    return g_strdup_printf (_ ("No move can end at %s"), goal);
  if (self->puzzle.goal.kind == JUG_GOAL_STATE)
    return g_strdup_printf (_ ("The jugs never reach %s"), goal);
  return g_strdup_printf (total ? _ ("The total is never %s") : _ ("No jug ever holds %s"), goal);
}

static char *
say_set (const JugSpace *space, guint32 shown)
{
  guint32 size = jug_space_get_size (space);
  g_autofree char *count = jug_say_count (size);

  if (!jug_space_is_complete (space))
    return g_strdup (_ ("The first states in reach; the rest are too many to show"));
  if (size == 1)
    return g_strdup (_ ("No move can be made from the start"));
  if (shown < size)
    return g_strdup_printf (ngettext ("Part of the %s state that no move can leave",
                                      "Part of the %s states that no move can leave", size),
                            count);
  return g_strdup_printf (ngettext ("Every move stays within this %s state",
                                    "Every move stays among these %s states", size),
                          count);
}

char *
jug_why_not_say_heading (const JugWhyNot *self, guint32 shown)
{
  if (self->space != NULL)
    return say_set (self->space, shown);
  if (self->n_examples == 0)
    return NULL;
  return g_strdup (self->reason == JUG_REASON_GCD ? _ ("Every move goes from mark to mark")
                                                  : _ ("Every move leaves a jug empty or full"));
}

char *
jug_why_not_say_note (const JugWhyNot *self, guint jug)
{
  JugAmount capacity = self->puzzle.capacity[jug];
  g_autofree char *divisor = NULL;
  g_autofree char *count = NULL;

  if (self->reason == JUG_REASON_INTERIOR && capacity > 0)
    return g_strdup (C_ ("jug", "partly full"));
  if (self->reason != JUG_REASON_GCD || capacity == 0)
    return NULL;
  divisor = jug_puzzle_amount_to_string (&self->puzzle, self->divisor);
  count = jug_say_count (capacity / self->divisor);
  return g_strdup_printf (
      ngettext ("%1$s mark of %2$s", "%1$s marks of %2$s", jug_plural (capacity / self->divisor)),
      count, divisor);
}

char *
jug_why_not_say_lesson (const JugWhyNot *self, const JugStep *step)
{
  guint stopper = jug_step_get_stopper (step);
  guint64 marks = step->amount / self->divisor;
  g_autofree char *count = jug_say_count (marks);

  if (self->reason == JUG_REASON_INTERIOR)
    return g_strdup_printf (stopper == step->move.from ? _ ("%s ends empty") : _ ("%s ends full"),
                            jug_name (stopper));
  switch (jug_move_get_kind (step->move))
    {
    case JUG_MOVE_FILL:
      return g_strdup_printf (ngettext ("up %s mark", "up %s marks", jug_plural (marks)), count);
    case JUG_MOVE_EMPTY:
      return g_strdup_printf (ngettext ("down %s mark", "down %s marks", jug_plural (marks)),
                              count);
    default:
      return g_strdup_printf (ngettext ("%s mark across", "%s marks across", jug_plural (marks)),
                              count);
    }
}

char *
jug_why_not_say_excess (const JugWhyNot *self)
{
  g_autofree char *excess = jug_puzzle_amount_to_string (&self->puzzle, self->target - self->room);

  return g_strdup_printf (_ ("%s too much"), excess);
}

char *
jug_why_not_say_caption (const JugWhyNot *self, const JugOutcome *outcome)
{
  if (self->jug == JUG_OUTSIDE || self->marks[self->jug] == NULL)
    return jug_say_verdict (outcome);
  return g_strdup (_ ("The marks show every level in these states. The target passes the gcd "
                      "test, but under these rules that alone does not decide."));
}

char *
jug_why_not_describe (const JugWhyNot *self, const JugOutcome *outcome)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint32 size = self->space != NULL ? MIN (jug_space_get_size (self->space), MOST_STATES_READ) : 0;
  char *heading = jug_why_not_say_heading (self, size);

  g_ptr_array_add (lines, jug_why_not_say_claim (self));
  g_ptr_array_add (lines, jug_say_verdict (outcome));
  if (heading != NULL)
    g_ptr_array_add (lines, heading);
  for (guint i = 0; i < self->n_examples; i++)
    {
      g_autofree char *step = jug_say_step (&self->puzzle, &self->example[i]);
      g_autofree char *lesson = jug_why_not_say_lesson (self, &self->example[i]);

      g_ptr_array_add (lines, g_strdup_printf ("%s: %s", step, lesson));
    }
  for (guint32 i = 0; i < size; i++)
    {
      JugState state = jug_space_get_state (self->space, i);

      g_ptr_array_add (lines, jug_puzzle_state_to_string (&self->puzzle, &state));
    }
  return g_strjoinv ("\n", (char **) lines->pdata);
}
