#include "explain/pictures/jug-bezout-words.h"

#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-plan.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_say_part_size (const JugPuzzle *puzzle, guint64 times, JugAmount amount)
{
  g_autofree char *digits = jug_say_integer ((gint64) times);
  g_autofree char *count = jug_say_brief_number (digits);
  g_autofree char *size = jug_say_brief_amount (puzzle, amount);

  return times > 0 ? g_strdup_printf ("%s × %s", count, size) : g_strdup (size);
}

char *
jug_say_part (const JugPuzzle *puzzle, JugPartKind kind, guint jug, const char *size)
{
  static const char *const labels[] = {
    /* Translators: labels on a bar of water. A size is like "4" or "2 × 5", and a jug like "A". */
    [JUG_PART_START] = N_ ("%s at the start"),  [JUG_PART_ADDED] = N_ ("%s from the tap"),
    [JUG_PART_TOPPED_UP] = N_ ("%s topped up"), [JUG_PART_SPILT] = N_ ("%s emptied"),
    [JUG_PART_EMPTIED] = N_ ("%s set aside"),   [JUG_PART_HELD] = N_ ("%1$s in %2$s"),
    [JUG_PART_LEFT] = N_ ("%s left"),           [JUG_PART_TARGET] = N_ ("Target: %s"),
    [JUG_PART_JUG] = N_ ("Jug %1$s: %2$s"),     [JUG_PART_ODD] = N_ ("%s left over"),
    [JUG_PART_GONE] = N_ ("emptied"),           [JUG_PART_WAITING] = N_ ("fills %s"),
    [JUG_PART_SHORT] = N_ ("%s short"),
  };

  if (kind == JUG_PART_LEFT && jug_coins_applies (puzzle))
    return g_strdup_printf (_ ("%s in all"), size);
  if (kind == JUG_PART_WAITING || kind == JUG_PART_JUG)
    return g_strdup_printf (_ (labels[kind]), jug_get_brief_name (puzzle, jug), size);
  return g_strdup_printf (_ (labels[kind]), size, jug_get_brief_name (puzzle, jug));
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
  add_terms (sum, tally, -1, tally->spilt, jug_coins_applies (puzzle) ? 0 : sum->parts->len);
  jug_equation_add_text (sum, "=", JUG_ROLE_PLAIN);
  jug_equation_add_amount (sum, tally->left,
                           tally->left == puzzle->goal.amount ? JUG_ROLE_GOAL : JUG_ROLE_CURRENT);
  return sum;
}

char *
jug_say_no_strips (const JugScene *scene)
{
  const JugPuzzle *puzzle = &scene->puzzle;

  if (jug_coins_applies (puzzle))
    return NULL;
  if (!jug_puzzle_has_basic_rules (puzzle))
    return jug_say_unsuited (puzzle);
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
  g_autofree char *moved = jug_say_brief_quantity (puzzle, step.amount);
  g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[to % JUG_OUTSIDE]);

  if (from == JUG_OUTSIDE)
    /* Translators: here and in the next three, %1$s is a jug and %2$s an amount. */
    return g_strdup_printf (_ ("Filling %1$s from the tap adds %2$s."),
                            jug_get_brief_name (puzzle, to), moved);
  if (to == JUG_OUTSIDE)
    return g_strdup_printf (tally.waiting[from]
                                ? _ ("%1$s is emptied. Its %2$s was already set aside.")
                                : _ ("Emptying %1$s takes away %2$s."),
                            jug_get_brief_name (puzzle, from), moved);
  jug_tally_apply (&tally, puzzle, &step);
  if (tally.waiting[to])
    return g_strdup_printf (_ ("%1$s has been poured full: one whole %2$s is measured out.\n"
                               "We set it aside and look at the rest."),
                            jug_get_brief_name (puzzle, to), size);
  /* Translators: a jug, an amount and another jug. */
  return g_strdup_printf (_ ("%1$s pours %2$s into %3$s. No water is added or lost."),
                          jug_get_brief_name (puzzle, from), moved,
                          jug_get_brief_name (puzzle, to));
}

GStrv
jug_say_strips (const JugSolution *path, const GArray *tallies, guint64 n)
{
  JugTally tally = jug_tally_get (path, tallies, n);

  if (jug_coins_applies (jug_solution_get_puzzle (path))
      && memcmp (tally.emptied, (guint64[JUG_MAX_JUGS]){ 0 }, sizeof tally.emptied) == 0)
    return take_pair (
        g_strdup (_ ("Whole jugfuls, added up")),
        g_strdup (_ ("Nothing comes back out of the vat, so the sum has no minus sign.")));
  return take_pair (g_strdup (_ ("Water in − set aside = the rest")),
                    n == 0
                        ? g_strdup (_ ("The sum will count the jugfuls as they are poured.\n"
                                       "Top strip: water in. Bottom strip: where it goes."))
                        : say_move (jug_solution_get_puzzle (path), jug_solution_get_step (path, n),
                                    jug_tally_get (path, tallies, n - 1)));
}

GStrv
jug_say_own_sum (const JugPuzzle *puzzle, const JugTally *tally, gboolean pourable)
{
  g_autofree char *target = jug_say_brief_quantity (puzzle, puzzle->goal.amount);
  const char *caption = _ ("Add jugfuls and take them away with the buttons.");

  if (jug_coins_applies (puzzle))
    return take_pair (
        g_strdup_printf (_ ("Can you add up to exactly %s?"), target),
        g_strdup (pourable ? _ ("Yes! That is a sum with no minus sign.")
                           : _ ("Add jugfuls with the buttons. No count can go below 0.")));
  if (pourable)
    caption = _ ("Yes! A sum like this is called a Bézout identity.");
  else if (tally->left > 0 && tally->left == puzzle->goal.amount)
    caption = _ ("The sum works, but the jugs are too small to hold that much.");
  return take_pair (g_strdup_printf (_ ("Can you leave exactly %s?"), target), g_strdup (caption));
}

GStrv
jug_say_missed_sum (const JugPuzzle *puzzle, JugAmount piece)
{
  g_autofree char *target = jug_say_brief_quantity (puzzle, puzzle->goal.amount);
  g_autofree char *size = jug_say_brief_amount (puzzle, piece);

  if (piece == 0)
    return take_pair (g_strdup (_ ("The target is too big")),
                      g_strdup_printf (_ ("The jugs are too small to hold %s."), target));
  /* Translators: the gcd, as in "made of 2s"; %2$s is the target. */
  return take_pair (
      g_strdup_printf (_ ("Every jugful is made of %ss"), size),
      g_strdup_printf (_ ("Adding and taking away %1$ss leaves a whole number of %1$ss.\n"
                          "So you can never make %2$s."),
                       size, target));
}

GStrv
jug_say_near_misses (const JugPuzzle *puzzle, const JugNearMisses *misses)
{
  g_autofree char *target = jug_say_brief_quantity (puzzle, puzzle->goal.amount);
  g_autofree char *size = jug_say_brief_amount (puzzle, puzzle->capacity[misses->jug]);
  g_autofree char *tries = g_strdup_printf (
      /* Translators: %s is the largest capacity. */
      _ ("The rows try 0, 1, 2… jugfuls of %s, and get as close as they can with smaller jugfuls."),
      size);
  const char *verdict =
      misses->whole ? _ ("Any more would be too much.") : _ ("Later rows fall short too.");

  return take_pair (g_strdup_printf (_ ("Adding jugfuls never makes exactly %s"), target),
                    misses->count > 0
                        ? JUG_SAY_ALL (tries, verdict)
                        : g_strdup (_ ("Every mix of jugfuls is too little or too much.")));
}

JugEquation *
jug_write_sum_line (const JugPuzzle *puzzle, const JugSumLine *line, const gint64 *point)
{
  JugEquation *equation = jug_equation_new (puzzle, FALSE);
  JugAmount sum = point != NULL ? 0 : puzzle->goal.amount;

  if (point != NULL)
    jug_equation_add_text (equation, _ ("So far:"), JUG_ROLE_CURRENT);
  for (guint axis = 0; axis < 2; axis++)
    {
      JugAmount capacity = puzzle->capacity[line->jug[axis]];
      gint64 times = point != NULL ? point[axis] : 0;
      g_autofree char *size = jug_puzzle_number_to_string (puzzle, capacity);
      g_autofree char *count = jug_say_integer (times);
      g_autofree char *term =
          point != NULL ? g_strdup_printf (times < 0 ? "%s × (%s)" : "%s × %s", size, count)
                        : jug_say_multiple (puzzle, capacity, axis == 0 ? "x" : "y");

      sum += (JugAmount) times * capacity; /* what wraps round comes back */
      jug_equation_add_text (equation, term, line->jug[axis]);
      jug_equation_add_text (equation, axis == 0 ? "+" : "=", JUG_ROLE_PLAIN);
    }
  jug_equation_add_amount (equation, sum,
                           sum == puzzle->goal.amount ? JUG_ROLE_GOAL : JUG_ROLE_CURRENT);
  return equation;
}

static char *
say_formula (const JugSumLine *line, guint axis)
{
  g_autofree char *origin = jug_say_integer (line->origin[axis]);
  g_autofree char *step = jug_say_integer (ABS (line->step[axis]));

  return g_strdup_printf (axis == 0 ? "x = %s + %sk" : "y = %s − %sk", origin,
                          g_str_equal (step, "1") ? "" : step);
}

GStrv
jug_say_sum_line (const JugPuzzle *puzzle, const JugSumLine *line, gboolean arrived)
{
  g_autofree char *target = jug_say_brief_amount (puzzle, puzzle->goal.amount);
  g_autofree char *gcd = jug_say_brief_amount (puzzle, jug_puzzle_get_gcd (puzzle));
  g_autofree char *x = say_formula (line, 0);
  g_autofree char *y = say_formula (line, 1);

  if (line->rest > 0)
    return take_pair (
        g_strdup_printf (_ ("Whole jugfuls are the grid’s crossings, and only make multiples "
                            "of %1$s. So the line for %2$s misses them all."),
                         gcd, target),
        NULL);
  if (line->coins)
    return take_pair (
        g_strdup_printf (
            line->last > 0
                ? _ ("Each mark on the line is a sum that makes %s. Jugfuls cannot be taken back "
                     "out of the vat, so only those in the green part can be poured.")
                : _ ("The green dots are whole jugfuls, and the line for %s misses them all. The "
                     "red crosses need a minus, but nothing comes out of a vat."),
            target),
        NULL);
  if (!arrived)
    return take_pair (g_strdup_printf (_ ("Each dot is a way to make %s. The ring counts jugfuls:\n"
                                          "+1 from the tap, −1 for a full jug set aside."),
                                       target),
                      NULL);
  return take_pair (
      g_strdup_printf (_ ("The water added and taken cancels: another way to make %s."), target),
      /* Translators: two formulas, such as "x = −2 + 5k". */
      g_strdup_printf (_ ("After k jumps from the star: %1$s, %2$s"), x, y));
}

char *
jug_say_sum_axis (const JugPuzzle *puzzle, const JugSumLine *line, guint axis)
{
  g_autofree char *size = jug_say_brief_quantity (puzzle, puzzle->capacity[line->jug[axis]]);

  /* Translators: the title of an axis: "x" or "y", then a capacity. */
  return g_strdup_printf (_ ("%1$s = jugfuls of %2$s"), axis == 0 ? "x" : "y", size);
}

char *
jug_say_sum_jump (const JugPuzzle *puzzle, const JugSumLine *line, guint axis)
{
  JugAmount capacity = puzzle->capacity[line->jug[axis]];
  guint64 times = ABS (line->step[axis]);
  g_autofree char *count = jug_say_count (times);
  g_autofree char *water = jug_say_brief_amount (puzzle, times * capacity);

  /* Translators: here and in the next, a count of jugfuls, and the water in them. */
  return g_strdup_printf (axis == 0 ? _ ("x up by %1$s:\n%2$s more water")
                                    : _ ("y down by %1$s:\n%2$s less water"),
                          count, water);
}

char *
jug_say_point_as_sum (const JugPuzzle *puzzle, const JugSumLine *line, gint64 k)
{
  g_autoptr (JugEquation) sum = jug_equation_new (puzzle, FALSE);
  g_autofree char *x = jug_say_integer (jug_sum_line_get (line, k, 0));
  g_autofree char *y = jug_say_integer (jug_sum_line_get (line, k, 1));
  g_autofree char *text = NULL;

  for (guint axis = 0; axis < 2; axis++)
    jug_equation_add_term (sum, jug_sum_line_get (line, k, axis), puzzle->capacity[line->jug[axis]],
                           line->jug[axis]);
  text = jug_equation_to_string (sum, NULL, NULL);
  return g_strdup_printf ("(%s, %s)\n%s", x, y, text);
}

char *
jug_say_payable_part (void)
{
  return g_strdup (_ ("Adding only:\nx ≥ 0 and y ≥ 0"));
}

char *
jug_say_sum_point (const JugPuzzle *puzzle, const JugSumLine *line, gint64 k)
{
  JugAmount amount = puzzle->goal.amount - line->rest + k * jug_puzzle_get_gcd (puzzle);
  guint64 count = jug_sum_line_count_moves (line, puzzle, k);
  g_autofree char *x = jug_say_integer (jug_sum_line_get (line, k, 0));
  g_autofree char *y = jug_say_integer (jug_sum_line_get (line, k, 1));
  g_autofree char *made = line->rest > 0 ? jug_say_brief_amount (puzzle, amount) : NULL;
  g_autofree char *target = jug_say_brief_amount (puzzle, puzzle->goal.amount);
  g_autofree char *note = made != NULL ? g_strdup_printf (_ ("makes %1$s, not %2$s"), made, target)
                                       : jug_say_moves (count);

  if (jug_sum_line_bars (line, k))
    return jug_say_point_as_sum (puzzle, line, k);
  return g_strdup_printf (made != NULL || count > 0 ? "(%s, %s)\n%s" : "(%s, %s)", x, y, note);
}
