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

static char *
say_meaning (const JugEuclidSteps *steps)
{
  const char *const formats[] = {
    [JUG_GCD_NO_TARGET] = "",
    /* Translators: in these five, %s is the target. */
    [JUG_GCD_MAKES] =
        _ ("Jugs can measure any whole number of scoops that fits, so %s is possible."),
    [JUG_GCD_RULES_OUT] = _ ("The jugs are whole scoops, so every pour is too: %s is impossible."),
    [JUG_GCD_TOO_BIG] = _ ("%s is a whole number of scoops, but it is too much to fit."),
    [JUG_GCD_NOT_ENOUGH] =
        _ ("%s is whole scoops, but here that does not prove the goal is possible."),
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

JugStepWords
jug_say_scoop_step (const JugEuclidSteps *steps, guint position)
{
  const JugDivision *division = &steps->division[MAX (position, 1) - 1];
  /* Translators: in these, %1$s is the size of a scoop and %2$s an amount to fill with it. */
  const char *format =
      position == 1       ? _ ("Start with the smaller jug: fill %2$s with scoops of %1$s.\n%3$s")
      : division->new_jug ? _ ("Now bring in the next jug: fill %2$s with scoops of %1$s.\n%3$s")
                          : _ ("Try the leftover: fill %2$s with scoops of %1$s.\n%3$s");
  g_autofree char *result = NULL;

  if (position > steps->n_divisions)
    return say_answer (steps);
  result = g_strdup_printf (
      division->left.amount == 0
          ? _ ("Nothing is left over! This scoop fills every bar above too, and no bigger one can.")
          : _ ("Any scoop that fills both %1$s and %2$s must fill the leftover %3$s too."),
      AMOUNT (division->whole.amount), AMOUNT (division->part.amount),
      AMOUNT (division->left.amount));
  return (JugStepWords){
    g_strdup (_ ("What is the biggest scoop that fills each jug exactly?")),
    position == 0 ? g_strdup (
        _ ("Nothing may be left over.\nGuess, or step forward to find it as Euclid did."))
                  : g_strdup_printf (format, AMOUNT (division->part.amount),
                                     AMOUNT (division->whole.amount), result),
  };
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
  else if (division->new_jug && position > 1)
    format = _ ("The last tile and the next jug make a new rectangle.\nCut off as many squares of "
                "side %1$s as fit.");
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

JugStepWords
jug_say_back_step (const JugEuclidSteps *steps, guint position)
{
  const char *caption =
      position + 1 == steps->n_swaps
          ? _ ("Now the sum uses only jugs.\nA sum like this is called Bézout’s identity.")
          : _ ("This sum still uses a leftover from finding the scoop.\nStep forward to swap it "
               "for the numbers that it came from.");

  return (JugStepWords){
    g_strdup_printf (_ ("How can adding and taking away full jugs make %s, the biggest scoop?"),
                     GCD),
    position == steps->n_swaps ? say_meaning (steps) : g_strdup (caption),
  };
}

JugStepWords
jug_say_table_step (const JugEuclidSteps *steps, guint position)
{
  const JugDivision *source = &steps->source[JUG_MAX_JUGS + position - 1];
  const char *format = position == 0 ? _ ("Each jug is 1 of itself and 0 of any other.\nStep "
                                          "forward to add a row for each leftover.")
                                     : _ ("In every column, work out (row for %1$s) − %2$s × (row "
                                          "for %3$s).\nA negative count means jugs taken away.");

  return (JugStepWords){
    g_strdup (_ ("How many of each jug make each leftover?")),
    g_strdup_printf (format, AMOUNT (source->whole.amount), COUNT (source->times),
                     AMOUNT (source->part.amount)),
  };
}

GStrv
jug_say_table_headings (const JugEuclidSteps *steps, gboolean is_short)
{
  GStrv headings = g_new0 (char *, steps->n_jugs + 3);

  headings[0] = g_strdup (_ ("Amount"));
  for (guint j = 0; j < steps->n_jugs; j++)
    headings[j + 1] = is_short ? g_strdup_printf (_ ("Jugs of %s"), AMOUNT (steps->jugs[j].amount))
                               : g_strdup_printf (_ ("Jug %s"), jug_name (steps->jugs[j].id));
  headings[steps->n_jugs + 1] = is_short ? g_strdup (_ ("As a sum")) : NULL;
  return headings;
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
