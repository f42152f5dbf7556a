#include "explain/pictures/jug-euclid-captions.h"

#include "core/arithmetic/jug-plan.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define THINNEST 100 /* lengths of a rectangle for each width */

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
  const char *const captions[] = {
    /* Translators: in these, %1$s is the gcd and %2$s the target. */
    [JUG_GCD_NO_TARGET] =
        _ ("%s is the jugs’ greatest common divisor: the biggest number that goes into them all."),
    [JUG_GCD_MAKES] =
        _ ("Full jugs hold whole scoops, so pouring can only leave whole scoops.\n%2$s passes that "
           "test. %1$s is called the greatest common divisor."),
    [JUG_GCD_RULES_OUT] =
        _ ("Full jugs hold whole scoops, so pouring can only leave whole scoops.\n%2$s is "
           "impossible. %1$s is called the greatest common divisor."),
    [JUG_GCD_TOO_BIG] = _ ("%1$s is called the greatest common divisor.\n%2$s is a whole number of "
                           "scoops, but it is too much to fit."),
  };
  g_autofree char *scoop = jug_say_brief_quantity (&steps->puzzle, steps->gcd.amount);

  return (JugStepWords){ g_strdup_printf (_ ("The biggest scoop that fills each jug exactly is %s"),
                                          scoop),
                         g_strdup_printf (captions[steps->meaning], GCD, AMOUNT (steps->target)) };
}

static char *
say_guess_result (const JugEuclidSteps *steps)
{
  if (steps->guess == steps->gcd.amount)
    return g_strdup (_ ("Yes, that is the biggest!\nStep forward to find it without guessing."));
  if (steps->gcd.amount % steps->guess == 0)
    return g_strdup (_ ("Nothing is left over, but a bigger scoop works too."));
  return g_strdup (_ ("This scoop leaves some over, so it does not work.\nGuess again, or step "
                      "forward to use Euclid’s method."));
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
      division->left.amount > 0 ? _ ("That leaves %3$s over. The scoop we want goes into %1$s and "
                                     "%2$s, so it goes into this gap too.")
      : division->n_jugs < steps->n_jugs
          ? _ ("Nothing is left over, so these jugs are done. The next jug is still to come.")
          : _ ("Nothing is left over! So this is the biggest scoop that fills them all."),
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
    names[j] = jug_get_brief_name (&steps->puzzle, steps->jugs[j].id);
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
    g_strdup (_ ("What are the biggest equal square tiles that cover this exactly?")),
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
  g_autofree char *empty = g_strdup_printf (
      ngettext ("When the %1$s-jug is full, empty it. That leaves %2$s.",
                "Empty the %1$s-jug whenever it is full, %3$s times in all. That leaves %2$s.",
                empties),
      AMOUNT (row->x > 0 ? steps->table.b : steps->table.a), GCD, COUNT (empties));
  g_autofree char *both = JUG_SAY_ALL (fill, empty);
  const char *heading = _ ("How to pour %s, starting with empty jugs");
  const char *format = "%s";

  if (steps->meaning == JUG_GCD_RULES_OUT)
    format =
        _ ("%1$s\nEvery sum of these jugs is a multiple of %2$s, so none makes the target, %3$s.");
  else if (steps->meaning == JUG_GCD_MAKES && steps->target > steps->gcd.amount)
    format = _ ("%1$s\nThe Bézout tab does the same for the target, %3$s, a multiple of %2$s.");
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
  const char *const reasons[] = { _ ("The sum so far"), _ ("Replace the highlighted leftover"),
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
                                "%2$s.\nStep forward to write each leftover with the jugs.")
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
  JugPuzzle brief = jug_make_brief_puzzle (&steps->puzzle);
  g_autofree char *size = jug_say_brief_quantity (&brief, length.amount);
  g_autofree char *jug = length.id < JUG_MAX_JUGS ? jug_say_jug (&brief, length.id) : NULL;
  /* Translators: a jug, such as "Jug A", and how much it holds. */
  g_autofree char *name = jug != NULL
                              ? g_strdup_printf (C_ ("jug and size", "%1$s: %2$s"), jug, size)
                              : g_strdup (size);

  return g_strdup_printf (zoomed ? _ ("%s (zoomed in)") : "%s", name);
}

char *
jug_say_in_scoops (const JugEuclidSteps *steps, JugLength length, JugAmount scoop)
{
  g_autofree char *amount = jug_say_length (steps, length, FALSE);
  g_autofree char *thing =
      g_strdup_printf (length.id < JUG_MAX_JUGS ? "%s" : _ ("Target: %s"), amount);
  g_autofree char *name = g_strconcat (length.amount % scoop == 0 ? "✓ " : "", thing, NULL);
  gulong n = jug_plural (length.amount / scoop);

  /* Translators: in these two, %1$s is like "Jug A: 6". */
  return g_strdup_printf (length.amount % scoop == 0
                              ? ngettext ("%1$s is %2$s scoop", "%1$s is %2$s scoops", n)
                              : ngettext ("%1$s is %2$s scoop and %3$s left over",
                                          "%1$s is %2$s scoops and %3$s left over", n),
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

char *
jug_say_why_no_scoop (const JugScene *scene)
{
  guint jugs[JUG_MAX_JUGS];

  if (!scene->puzzle.tap && !scene->puzzle.drain)
    return g_strdup (_ ("Euclid’s pictures need a tap or a drain."));
  if (jug_list_usable (&scene->puzzle, jugs) >= 2)
    return NULL;
  return g_strdup (_ ("Euclid’s algorithm compares two capacities, so it needs two jugs that can "
                      "hold water."));
}

char *
jug_say_why_no_squares (const JugScene *scene)
{
  guint jugs[JUG_MAX_JUGS];

  if (!scene->puzzle.tap && !scene->puzzle.drain)
    return jug_say_why_no_scoop (scene);
  if (jug_list_usable (&scene->puzzle, jugs) != 2)
    return g_strdup (_ ("A rectangle needs exactly two jugs that can hold water."));
  if (jug_puzzle_get_largest (&scene->puzzle)
          / MIN (scene->puzzle.capacity[jugs[0]], scene->puzzle.capacity[jugs[1]])
      > THINNEST)
    return g_strdup (_ ("These jugs make a rectangle too thin to draw."));
  return NULL;
}

char *
jug_say_why_no_gcd_sum (const JugScene *scene)
{
  if (jug_gcd_has_sum (&scene->puzzle))
    return NULL;
  if (!jug_puzzle_has_basic_rules (&scene->puzzle))
    return jug_say_unsuited (&scene->puzzle);
  return g_strdup (_ ("This picture needs a tap, a drain and two jugs under a million, of which "
                      "neither is a multiple of the other."));
}
