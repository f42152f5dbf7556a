#include "explain/pictures/jug-euclid-captions.h"

#include "explain/jug-words.h"
#include "explain/pictures/jug-euclid-sums.h"

#include <glib/gi18n-lib.h>

/* A rounded number is short enough to pass by value, and lasts to the end of its expression. */
typedef struct
{
  char text[32];
} Brief;

static Brief
make_brief (const JugPuzzle *puzzle, JugAmount amount)
{
  g_autofree char *text = jug_say_brief_amount (puzzle, amount);
  Brief brief;

  g_strlcpy (brief.text, text, sizeof brief.text);
  return brief;
}

#define AMOUNT(amount) make_brief (&steps->puzzle, amount).text
#define COUNT(count) make_brief (&(JugPuzzle){ .unit = 1 }, count).text
#define GCD AMOUNT (steps->gcd.amount)

static char *
say_meaning (const JugEuclidSteps *steps)
{
  const char *const formats[] = {
    [JUG_GCD_NO_TARGET] = "",
    /* Translators: in these, %s is the target. */
    [JUG_GCD_MAKES] =
        jug_find_sum_obstacle (&steps->puzzle) == JUG_SUM_EXISTS
            ? _ ("%s is whole scoops and not too big, so it is possible. “Working Back” shows how.")
            : _ ("%s is whole scoops and not too big, so it is possible."),
    [JUG_GCD_RULES_OUT] = _ ("The jugs are whole scoops, so every pour is too: %s is impossible."),
    [JUG_GCD_TOO_BIG] = _ ("%s is a whole number of scoops, but it is too much to fit."),
    [JUG_GCD_NO_TAP] =
        _ ("%s is whole scoops, so it may be possible. With no tap, you must pour to find out."),
    [JUG_GCD_NO_DRAIN] =
        _ ("%s is whole scoops, so it may be possible. With no drain, you must pour to find out."),
    [JUG_GCD_ONLY_POURS] = _ ("%s is whole scoops, so it may be possible. With no tap or drain, "
                              "you must pour to find out."),
    [JUG_GCD_EVERY_LEVEL] =
        _ ("%s is whole scoops, but the goal needs every jug right at once. Pour to find out."),
    [JUG_GCD_ODD_START] =
        _ ("%s is not whole scoops, but nor is the starting water, so that proves nothing."),
  };

  return g_strdup_printf (formats[steps->meaning], AMOUNT (steps->target));
}

static JugStepWords
say_answer (const JugEuclidSteps *steps)
{
  g_autofree char *meaning = say_meaning (steps);
  /* Translators: %2$s is a sentence about the target, or nothing. */
  char *caption =
      g_strdup_printf (_ ("%1$s is the jugs’ greatest common divisor.\n%2$s"), GCD, meaning);
  const char *heading = _ ("The biggest scoop that fills each jug exactly is %s");

  return (JugStepWords){ g_strdup_printf (heading, GCD), g_strchomp (caption) };
}

static char *
say_guess_result (const JugEuclidSteps *steps)
{
  if (steps->guess == steps->gcd.amount)
    return g_strdup (_ ("Yes, that is the biggest!\nStep forward to find it without guessing."));
  if (steps->gcd.amount % steps->guess == 0)
    return g_strdup (_ ("Nothing is left over, but a bigger scoop works too."));
  return g_strdup (_ ("Nothing may be left over.\nGuess again, or step forward for the method of "
                      "Euclid, an ancient Greek."));
}

static char *
say_division (const JugEuclidSteps *steps, guint index)
{
  const JugDivision *division = &steps->division[index];
  /* Translators: in these, %1$s is the size of a scoop and %2$s an amount to fill with it. */
  const char *format =
      index == 0 ? _ ("Try the smaller jug as the scoop: pour scoops of %1$s into %2$s.\n%3$s")
      : index == division->first
          ? _ ("The scoop must fill the next jug too: pour scoops of %1$s into %2$s.\n%3$s")
          : _ ("Try the leftover as the scoop: pour scoops of %1$s into %2$s.\n%3$s");
  g_autofree char *result = g_strdup_printf (
      division->left.amount > 0
          ? _ ("Any scoop that fills both %1$s and %2$s must fill the leftover %3$s too.")
      : division->n_jugs < steps->n_jugs
          ? _ ("Nothing is left over, so these jugs are done. The next jug is still to come.")
          : _ (
              "Nothing is left over! This scoop fills every bar above too, and no bigger one can."),
      AMOUNT (division->whole.amount), AMOUNT (division->part.amount),
      AMOUNT (division->left.amount));

  return g_strdup_printf (format, AMOUNT (division->part.amount), AMOUNT (division->whole.amount),
                          result);
}

JugStepWords
jug_say_scoop_step (const JugEuclidSteps *steps, guint position)
{
  if (position > steps->n_divisions)
    return say_answer (steps);
  return (JugStepWords){
    g_strdup (_ ("What is the biggest scoop that fills each jug exactly?")),
    position == 0 ? say_guess_result (steps) : say_division (steps, position - 1),
  };
}

char *
jug_say_jugs_done (const JugEuclidSteps *steps, const JugDivision *division)
{
  const char *names[JUG_MAX_JUGS] = { NULL };
  g_autofree char *list = NULL;

  for (guint j = 0; j + 1 < division->n_jugs; j++)
    names[j] = jug_name (steps->jugs[j].id);
  list = jug_say_list (names);
  /* Translators: %1$s is a list of jugs, like "A and B". */
  return g_strdup_printf (_ ("%1$s are done: their biggest scoop is %2$s"), list,
                          AMOUNT (steps->division[division->first - 1].part.amount));
}

JugStepWords
jug_say_squares_step (const JugEuclidSteps *steps, guint position)
{
  const JugDivision *division = &steps->division[CLAMP (position, 1, steps->n_divisions) - 1];
  const char *format;

  if (position == 0)
    format = _ ("Its sides are jug sizes, so the biggest tile is the biggest scoop.\nStep forward "
                "to cut off squares.");
  else if (position > steps->n_divisions)
    format = _ ("Tiles of side %1$s cover every square, so they cover it all.\n%1$s is the jugs’ "
                "greatest common divisor.");
  else if (division->left.amount == 0)
    format = _ ("Squares of side %1$s fit with nothing left over!");
  else
    format = _ ("Cut off as many squares of side %1$s as fit.\nThe tile must also cover the piece "
                "left over, %1$s by %2$s.");
  return (JugStepWords){
    g_strdup (_ ("What is the biggest square tile that covers this rectangle exactly?")),
    g_strdup_printf (format, AMOUNT (division->part.amount), AMOUNT (division->left.amount)),
  };
}

/* What to do with the jugs to make @scoops times the gcd, after the sentence @before. */
static char *
say_pouring (const JugEuclidSteps *steps, const char *before, JugAmount scoops)
{
  const JugEuclidRow *row = jug_euclid_get_gcd_row (&steps->table);
  guint64 fills = scoops * MAX (row->x, row->y);
  guint64 empties = scoops * -MIN (row->x, row->y);
  /* Translators: in these two, %1$s is a jug's capacity. */
  g_autofree char *fill = g_strdup_printf (
      ngettext ("Fill the %1$s-jug once, pouring it into the other.",
                "Fill the %1$s-jug %2$s times, pouring it into the other.", jug_plural (fills)),
      AMOUNT (row->x > 0 ? steps->table.a : steps->table.b), COUNT (fills));
  g_autofree char *empty = g_strdup_printf (
      ngettext ("Empty the full %1$s-jug once, and %2$s is left.",
                "Empty the full %1$s-jug %3$s times, and %2$s is left.", jug_plural (empties)),
      AMOUNT (row->x > 0 ? steps->table.b : steps->table.a), AMOUNT (scoops * row->remainder),
      COUNT (empties));
  g_autofree char *both = JUG_SAY_ALL (fill, empty);

  return g_strjoin ("\n", before, both, NULL);
}

static char *
say_back_caption (const JugEuclidSteps *steps, guint position)
{
  guint last = steps->n_leftovers - 1;

  if (position < last)
    return g_strdup_printf (
        _ ("%s is a leftover, not one of the jugs.\nStep forward to swap it, using the list."),
        AMOUNT (steps->division[last - position].part.amount));
  if (position == last)
    return g_strdup (_ ("Now the sum uses only jugs. It is called Bézout’s identity.\nPlus means "
                        "fill a jug, and minus means empty one."));
  if (steps->meaning == JUG_GCD_RULES_OUT)
    return say_meaning (steps);
  return say_pouring (steps, _ ("This works from empty jugs, though there may be a quicker way."),
                      jug_working_has_target (steps) ? steps->target / steps->gcd.amount : 1);
}

JugStepWords
jug_say_back_step (const JugEuclidSteps *steps, guint position)
{
  gboolean target = position == steps->n_leftovers && jug_working_has_target (steps);

  return (JugStepWords){
    g_strdup_printf (target
                         ? _ ("Can jugs of %1$s and %2$s measure the target, %3$s?")
                         : _ ("How can jugs of %1$s and %2$s measure their biggest scoop, %3$s?"),
                     AMOUNT (steps->jugs[0].amount), AMOUNT (steps->jugs[1].amount),
                     AMOUNT (target ? steps->target : steps->gcd.amount)),
    say_back_caption (steps, position),
  };
}

static char *
say_table_caption (const JugEuclidSteps *steps, guint position)
{
  guint row = CLAMP (position, 1, steps->n_leftovers) + 1;
  g_autoptr (JugEquation) equation = jug_write_row_sum (steps, row);
  g_autofree char *sum = jug_equation_to_string (equation, NULL, NULL);
  /* Translators: in these, %s and %3$s are a sum, like "1 = 2 × 3 − 5". */
  g_autofree char *last =
      g_strdup_printf (_ ("The last row says %s. Plus means fill, and minus means empty."), sum);

  if (position == 0)
    return g_strdup_printf (
        _ ("The top row says that %1$s is one jug of %1$s and no jugs of %2$s.\nStep forward "
           "to count the jugs in each leftover."),
        AMOUNT (steps->table.a), AMOUNT (steps->table.b));
  if (position > steps->n_leftovers)
    return say_pouring (steps, last, 1);
  return g_strdup_printf (
      _ ("Taking scoops of %1$s from %2$s gives the next leftover. Do the same "
         "in the other columns.\nThe new row says %3$s: a negative count is jugs taken away."),
      AMOUNT (steps->table.row[row - 1].remainder), AMOUNT (steps->table.row[row - 2].remainder),
      sum);
}

JugStepWords
jug_say_table_step (const JugEuclidSteps *steps, guint position)
{
  return (JugStepWords){
    g_strdup_printf (_ ("How many of each jug make the biggest scoop, %s?"), GCD),
    say_table_caption (steps, position),
  };
}

GStrv
jug_say_table_headings (const JugEuclidSteps *steps)
{
  char *headings[] = { g_strdup (_ ("Amount")),
                       g_strdup_printf (_ ("Jugs of %s"), AMOUNT (steps->table.a)),
                       g_strdup_printf (_ ("Jugs of %s"), AMOUNT (steps->table.b)), NULL };

  return g_memdup2 (headings, sizeof headings);
}

char *
jug_say_sum_obstacle (JugSumObstacle obstacle)
{
  const char *const reasons[] = {
    [JUG_SUM_NEEDS_TWO_JUGS] = _ ("This picture is for exactly two jugs that can hold water."),
    [JUG_SUM_NEEDS_TAP_AND_DRAIN] =
        _ ("A sum of full jugs can only be poured with a tap and a drain."),
    [JUG_SUM_IS_ONE_JUG] = _ ("One jug is itself the biggest scoop, so there is no sum to find."),
    [JUG_SUM_TOO_LONG] = _ ("These numbers make sums too long to show."),
  };

  return g_strdup (reasons[obstacle]);
}

char *
jug_say_length (const JugEuclidSteps *steps, JugLength length, gboolean zoomed)
{
  /* Translators: a jug's letter, and how much it holds. */
  g_autofree char *name =
      length.id < JUG_MAX_JUGS
          ? g_strdup_printf (_ ("Jug %1$s: %2$s"), jug_name (length.id), AMOUNT (length.amount))
          : g_strdup (AMOUNT (length.amount));

  return g_strdup_printf (zoomed ? _ ("%s (zoomed in)") : "%s", name);
}

char *
jug_say_in_scoops (const JugEuclidSteps *steps, JugLength length, JugAmount scoop)
{
  g_autofree char *name = length.id < JUG_MAX_JUGS
                              ? jug_say_length (steps, length, FALSE)
                              : g_strdup_printf (_ ("Target: %s"), AMOUNT (length.amount));
  gulong n = jug_plural (length.amount / scoop);

  /* Translators: in these two, %1$s is like "Jug A: 6". */
  return g_strdup_printf (length.amount % scoop == 0
                              ? ngettext ("%1$s = %2$s scoop", "%1$s = %2$s scoops", n)
                              : ngettext ("%1$s = %2$s scoop and %3$s left over",
                                          "%1$s = %2$s scoops and %3$s left over", n),
                          name, COUNT (length.amount / scoop), AMOUNT (length.amount % scoop));
}

char *
jug_say_left_over (const JugEuclidSteps *steps, JugAmount amount)
{
  return g_strdup_printf (_ ("%s left over"), AMOUNT (amount));
}

char *
jug_say_guess (const JugEuclidSteps *steps)
{
  return g_strdup_printf (_ ("Try a scoop of %s"), AMOUNT (steps->guess));
}
