#include "explain/pictures/jug-bezout-words.h"

#include "core/arithmetic/jug-plan.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_say_part_size (const JugPuzzle *puzzle, guint64 times, JugAmount amount, gboolean worded)
{
  g_autofree char *digits = jug_say_integer ((gint64) times);
  g_autofree char *count = jug_say_brief_number (digits);
  g_autofree char *size = jug_say_brief_amount (puzzle, amount);
  /* Translators: a count, then a capacity. */
  const char *format = ngettext ("%1$s jugful of %2$s", "%1$s jugfuls of %2$s", jug_plural (times));

  return times > 0 ? g_strdup_printf (worded ? format : "%s × %s", count, size) : g_strdup (size);
}

char *
jug_say_part (JugPartKind kind, guint jug, const char *size)
{
  static const char *const labels[] = {
    /* Translators: labels on a bar of water. The first %s is like "4" or "2 × 5"; %2$s is a jug. */
    [JUG_PART_START] = N_ ("%s at the start"),  [JUG_PART_ADDED] = N_ ("%s from the tap"),
    [JUG_PART_TOPPED_UP] = N_ ("%s topped up"), [JUG_PART_SPILT] = N_ ("%s emptied"),
    [JUG_PART_EMPTIED] = N_ ("%s poured off"),  [JUG_PART_HELD] = N_ ("%1$s left in %2$s"),
    [JUG_PART_LEFT] = N_ ("%s left"),           [JUG_PART_TARGET] = N_ ("target %s"),
  };

  return g_strdup_printf (_ (labels[kind]), size, jug_name (jug));
}

char *
jug_say_jugful (guint jug, gboolean waiting)
{
  /* Translators: short labels inside a jugful of water. %s is a jug. */
  return waiting ? g_strdup_printf (_ ("still in %s"), jug_name (jug)) : g_strdup (_ ("emptied"));
}

/* Whole jugfuls of each jug, then an @odd amount; or "0" if nothing has been written @since. */
static void
add_terms (JugEquation *sum, const JugTally *tally, int sign, JugAmount odd, guint since)
{
  for (guint j = 0; j < sum->puzzle->n_jugs; j++)
    {
      guint64 times = sign > 0 ? tally->added[j] : jug_tally_get_taken (tally, j);

      if (times > 0)
        jug_equation_add_term (sum, sign * (gint64) times, sum->puzzle->capacity[j], j);
    }
  if (odd == 0 && sum->parts->len > since)
    return;
  if (sum->parts->len > 0)
    jug_equation_add_text (sum, sign > 0 ? "+" : "−", JUG_ROLE_PLAIN);
  jug_equation_add_amount (sum, odd, JUG_ROLE_PLAIN);
}

JugEquation *
jug_write_tally (const JugPuzzle *puzzle, const JugTally *tally, gboolean brief)
{
  JugEquation *sum = jug_equation_new (puzzle, brief);

  if (tally->start > 0)
    jug_equation_add_amount (sum, tally->start, JUG_ROLE_PLAIN);
  add_terms (sum, tally, 1, tally->topped_up, 0);
  add_terms (sum, tally, -1, tally->spilt, sum->parts->len);
  jug_equation_add_text (sum, "=", JUG_ROLE_PLAIN);
  jug_equation_add_amount (sum, tally->left,
                           tally->left == puzzle->goal.amount ? JUG_ROLE_GOAL : JUG_ROLE_CURRENT);
  return sum;
}

char *
jug_say_no_strips (const JugScene *scene)
{
  const JugPuzzle *puzzle = &scene->puzzle;

  if (puzzle->tap && puzzle->drain && jug_puzzle_get_largest (puzzle) > 0
      && puzzle->goal.kind != JUG_GOAL_STATE)
    return NULL;
  return g_strdup (_ ("This picture needs jugs, a tap, a drain and one target amount."));
}

char *
jug_say_no_sum_line (const JugScene *scene)
{
  guint jugs[JUG_MAX_JUGS];

  if (jug_sum_applies (&scene->puzzle) && jug_list_usable (&scene->puzzle, jugs) == 2)
    return NULL;
  return g_strdup (_ ("This picture needs two jugs, one target amount and the usual rules."));
}

static GStrv
take_pair (char *heading, char *caption)
{
  return g_memdup2 ((char *[]){ heading, caption, NULL }, 3 * sizeof heading);
}

static char *
say_move (const JugPuzzle *puzzle, JugStep step, JugTally tally)
{
  guint from = step.move.from;
  guint to = step.move.to;
  g_autofree char *moved = jug_say_brief_amount (puzzle, step.amount);
  g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[to % JUG_OUTSIDE]);

  if (from == JUG_OUTSIDE)
    /* Translators: here and in the next three, %1$s is a jug and %2$s an amount. */
    return g_strdup_printf (_ ("Filling %1$s from the tap adds %2$s."), jug_name (to), moved);
  if (to == JUG_OUTSIDE)
    return g_strdup_printf (tally.waiting[from]
                                ? _ ("%1$s is emptied. Its %2$s was already counted.")
                                : _ ("Emptying %1$s takes away %2$s."),
                            jug_name (from), moved);
  jug_tally_apply (&tally, puzzle, &step);
  if (tally.waiting[to])
    return g_strdup_printf (_ ("Pouring until %1$s is full takes away a whole %2$s.\n"
                               "It counts even before %1$s is emptied."),
                            jug_name (to), size);
  /* Translators: a jug, an amount and another jug. */
  return g_strdup_printf (_ ("%1$s pours %2$s into %3$s. No water is added or lost."),
                          jug_name (from), moved, jug_name (to));
}

GStrv
jug_say_strips (const JugSolution *path, const GArray *tallies, guint64 n)
{
  return take_pair (g_strdup (_ ("Water in − poured off = water left")),
                    n == 0
                        ? g_strdup (_ ("The top strip will show the water that comes in.\n"
                                       "The bottom strip will show where it goes."))
                        : say_move (jug_solution_get_puzzle (path), jug_solution_get_step (path, n),
                                    jug_tally_get (path, tallies, n - 1)));
}

GStrv
jug_say_own_sum (const JugPuzzle *puzzle, const JugTally *tally, gboolean pourable)
{
  g_autofree char *target = jug_say_brief_amount (puzzle, puzzle->goal.amount);
  const char *caption = _ ("Add jugfuls and pour them off with the buttons.");

  if (pourable)
    caption = _ ("Yes! A sum like this is called a Bézout identity.");
  else if (tally->left > 0 && tally->left == puzzle->goal.amount)
    caption = _ ("The sum works, but the jugs are too small to hold that much.");
  return take_pair (g_strdup_printf (_ ("Can you leave exactly %s?"), target), g_strdup (caption));
}

GStrv
jug_say_missed_sum (const JugPuzzle *puzzle, JugAmount piece)
{
  g_autofree char *target = jug_say_brief_amount (puzzle, puzzle->goal.amount);
  g_autofree char *size = jug_say_brief_amount (puzzle, piece);

  if (piece == 0)
    return take_pair (
        g_strdup_printf (_ ("Jugfuls can add up to %s"), target),
        g_strdup (_ ("The sum works, but the jugs are too small to hold that much.")));
  /* Translators: the gcd, as in "made of 2s"; %2$s is the target. */
  return take_pair (g_strdup_printf (_ ("Every jugful is made of %ss"), size),
                    g_strdup_printf (_ ("Whatever you pour, what is left is made of %1$ss.\n"
                                        "%2$s is not, so it is impossible."),
                                     size, target));
}

JugEquation *
jug_write_sum_line (const JugPuzzle *puzzle, const JugSumLine *line)
{
  JugEquation *equation = jug_equation_new (puzzle, FALSE);

  for (guint axis = 0; axis < 2; axis++)
    {
      guint jug = line->jug[axis];
      g_autofree char *size = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[jug]);
      g_autofree char *term = g_strdup_printf (strchr (size, '/') != NULL ? "(%s)%c" : "%s%c",
                                               g_str_equal (size, "1") ? "" : size, "xy"[axis]);

      jug_equation_add_text (equation, term, jug);
      jug_equation_add_text (equation, axis == 0 ? "+" : "=", JUG_ROLE_PLAIN);
    }
  jug_equation_add_amount (equation, puzzle->goal.amount, JUG_ROLE_GOAL);
  return equation;
}

static char *
say_formula (const JugSumLine *line, guint axis)
{
  g_autofree char *origin = jug_say_integer (line->origin[axis]);
  g_autofree char *step = jug_say_integer (ABS (line->step[axis]));
  const char *times = g_str_equal (step, "1") ? "" : step;

  if (line->origin[axis] == 0)
    return g_strdup_printf (axis == 0 ? "x = %sk" : "y = −%sk", times);
  return g_strdup_printf (axis == 0 ? "x = %s + %sk" : "y = %s − %sk", origin, times);
}

GStrv
jug_say_sum_line (const JugPuzzle *puzzle, const JugSumLine *line)
{
  g_autofree char *target = jug_say_brief_amount (puzzle, puzzle->goal.amount);
  g_autofree char *gcd = jug_say_brief_amount (puzzle, jug_puzzle_get_gcd (puzzle));
  GStrv words = g_new0 (char *, 6);

  if (line->rest > 0)
    words[0] = g_strdup_printf (_ ("No point on the line has integer x and y: whole jugfuls only "
                                   "make multiples of %1$s, and %2$s is not one."),
                                gcd, target);
  else
    words[0] = g_strdup_printf (_ ("Each dot is a way to make %s; minus means poured off.\n"
                                   "Every integer k gives another."),
                                target);
  for (guint axis = 0; axis < 2; axis++)
    {
      g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[line->jug[axis]]);

      /* Translators: the title of an axis: "x" or "y", then a capacity. */
      words[1 + axis] = g_strdup_printf (_ ("%1$s = jugfuls of %2$s"), axis == 0 ? "x" : "y", size);
      words[3 + axis] = line->rest == 0 ? say_formula (line, axis) : NULL;
    }
  return words;
}

char *
jug_say_sum_point (const JugPuzzle *puzzle, const JugSumLine *line, int k)
{
  JugCombination times = jug_sum_line_get_times (line, k);
  g_autoptr (JugSolution) solution = jug_sum_pour (puzzle, times.capacity);
  g_autofree char *sum = jug_say_combination (puzzle, puzzle->goal.amount, &times);
  g_autofree char *moves = NULL;

  if (solution == NULL)
    return g_steal_pointer (&sum);
  moves = jug_say_moves (jug_solution_get_length (solution));
  /* Translators: an equation, then a count such as "6 moves". */
  return g_strdup_printf (_ ("%1$s, poured in %2$s"), sum, moves);
}
