#include "explain/pictures/jug-euclid-captions.h"

#include "explain/jug-words.h"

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

static JugStepWords
say_answer (const JugEuclidSteps *steps)
{
  const char *const formats[] = {
    [JUG_GCD_NO_TARGET] = "",
    /* Translators: in these, %s is the target. */
    [JUG_GCD_MAKES] = _ ("Filling and emptying can add one scoop at a time, so %s is possible."),
    [JUG_GCD_RULES_OUT] = _ ("The jugs are whole scoops, so every pour is too: %s is impossible."),
    [JUG_GCD_TOO_BIG] = _ ("%s is a whole number of scoops, but it is too much to fit."),
    [JUG_GCD_NO_TAP] =
        _ ("%s is whole scoops, but with no tap that may not be enough. Pour to find out."),
    [JUG_GCD_NO_DRAIN] =
        _ ("%s is whole scoops, but with no drain that may not be enough. Pour to find out."),
    [JUG_GCD_EVERY_LEVEL] =
        _ ("%s is whole scoops, but every jug must be right at once. Pour to find out."),
    [JUG_GCD_ODD_START] =
        _ ("%s is not whole scoops, but nor is the starting water, so that proves nothing."),
  };
  g_autofree char *meaning = g_strdup_printf (formats[steps->meaning], AMOUNT (steps->target));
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
          : _ ("Nothing is left over! It fills every bar above too, and no bigger scoop can."),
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
  return g_strdup_printf (_ ("✓ %1$s are done: their biggest scoop is %2$s"), list,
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

/* How to pour the gcd's sum, and what that means for the target. */
static JugStepWords
say_pouring (const JugEuclidSteps *steps)
{
  const JugEuclidRow *row = jug_euclid_get_gcd_row (&steps->table);
  guint64 fills = MAX (row->x, row->y);
  guint64 empties = -MIN (row->x, row->y);
  /* Translators: in these two, %1$s is a jug's capacity. */
  g_autofree char *fill =
      g_strdup_printf (ngettext ("Fill the %1$s-jug once, pouring it into the other.",
                                 "Fill the %1$s-jug %2$s times, pouring it into the other.", fills),
                       AMOUNT (row->x > 0 ? steps->table.a : steps->table.b), COUNT (fills));
  g_autofree char *empty =
      g_strdup_printf (ngettext ("Empty the full %1$s-jug once, and %2$s is left.",
                                 "Empty the full %1$s-jug %3$s times, and %2$s is left.", empties),
                       AMOUNT (row->x > 0 ? steps->table.b : steps->table.a), GCD, COUNT (empties));
  g_autofree char *both = JUG_SAY_ALL (fill, empty);
  const char *heading = _ ("To measure %s, start empty: plus means fill, and minus means empty");
  const char *format = "%s";

  if (steps->meaning == JUG_GCD_RULES_OUT)
    format =
        _ ("%1$s\nEvery sum of these jugs is a multiple of %2$s, so none makes the target, %3$s.");
  else if (steps->meaning == JUG_GCD_MAKES && steps->target > steps->gcd.amount)
    format = _ ("%1$s\nEach repeat adds another %2$s, until you have the target, %3$s.");
  return (JugStepWords){ g_strdup_printf (heading, GCD),
                         g_strdup_printf (format, both, GCD, AMOUNT (steps->target)) };
}

JugStepWords
jug_say_back_step (const JugEuclidSteps *steps, guint position)
{
  const char *format =
      position + 1 < steps->n_leftovers
          ? _ ("%s is a leftover, not one of the jugs.\nStep forward to swap it, using the list.")
          : _ ("Now the sum uses only jugs. It is called Bézout’s identity.\nStep forward to see "
               "how to pour it.");

  if (position == steps->n_leftovers)
    return say_pouring (steps);
  return (JugStepWords){
    g_strdup_printf (_ ("How can jugs of %1$s and %2$s measure their biggest scoop, %3$s?"),
                     AMOUNT (steps->jugs[0].amount), AMOUNT (steps->jugs[1].amount), GCD),
    g_strdup_printf (format, AMOUNT (steps->table.row[steps->n_leftovers - position].remainder)),
  };
}

const char *
jug_get_working_reason (const JugEuclidSteps *steps, guint position, guint line)
{
  const char *const reasons[] = { _ ("The sum so far"), _ ("Swap in the lit leftover"),
                                  _ ("Open the brackets"), _ ("Collect like terms") };

  if (position == 0)
    return _ ("Start from the last leftover");
  return position < steps->n_leftovers ? reasons[line] : _ ("The biggest scoop");
}

JugStepWords
jug_say_table_step (const JugEuclidSteps *steps, guint position)
{
  const JugEuclidRow *rows = &steps->table.row[MAX (position, 1) - 1];
  const char *format = position == 0
                           ? _ ("The top row says that %1$s is one jug of %1$s and no jugs of "
                                "%2$s.\nStep forward to count the jugs in each leftover.")
                           : _ ("Take scoops of %2$s from %1$s, then do the same sum in the other "
                                "columns.\nA negative count means jugs taken away.");

  if (position > steps->n_leftovers)
    return say_pouring (steps);
  return (JugStepWords){
    g_strdup_printf (_ ("How many of each jug make the biggest scoop, %s?"), GCD),
    g_strdup_printf (format, AMOUNT (rows[0].remainder), AMOUNT (rows[1].remainder)),
  };
}

char *
jug_say_jugs_of (const JugEuclidSteps *steps, JugAmount capacity)
{
  return g_strdup_printf (_ ("Jugs of %s"), AMOUNT (capacity));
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
  g_autofree char *jug = jug_say_length (steps, length, FALSE);
  const char *format = length.amount % scoop == 0 ? "✓ %s" : "%s";
  g_autofree char *name =
      g_strdup_printf (length.id < JUG_MAX_JUGS ? format : _ ("Target: %s"), jug);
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
