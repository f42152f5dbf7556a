#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

gulong
jug_plural (guint64 count)
{
  return count > 1000000 ? count % 1000000 + 1000000 : count;
}

static guint64
magnitude (gint64 value)
{
  return value < 0 ? -(guint64) value : (guint64) value;
}

char *
jug_say_integer (gint64 value)
{
  return g_strdup_printf ("%s%" PRIu64, value < 0 ? "−" : "", magnitude (value));
}

char *
jug_say_count (guint64 count)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%" PRIu64, count);
  for (gssize at = (gssize) text->len - 3; count >= 10000 && at > 0; at -= 3)
    g_string_insert_unichar (text, at, 0x00A0);
  return g_string_free (text, FALSE);
}

char *
jug_say_moves (guint64 count)
{
  g_autofree char *number = jug_say_count (count);

  return g_strdup_printf (ngettext ("%s move", "%s moves", jug_plural (count)), number);
}

char *
jug_say_position (guint64 position, guint64 length)
{
  return g_strdup_printf (_ ("Move %1$" PRIu64 " of %2$" PRIu64), position, length);
}

char *
jug_say_list (const char *const *items)
{
  char *text = g_strdup (items[0] != NULL ? items[0] : "");

  for (guint i = 1; items[0] != NULL && items[i] != NULL; i++)
    {
      g_autofree char *head = text;

      text = g_strdup_printf (items[i + 1] != NULL ? C_ ("middle of a list", "%1$s, %2$s")
                                                   : C_ ("end of a list", "%1$s and %2$s"),
                              head, items[i]);
    }
  return text;
}

char *
jug_say_amounts (const JugPuzzle *puzzle, const JugAmount *amounts, guint count)
{
  g_auto (GStrv) items = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    items[i] = jug_puzzle_amount_to_string (puzzle, amounts[i]);
  return jug_say_list ((const char *const *) items);
}

char *
jug_say_sentences (const char *const *sentences)
{
  char *text = g_strdup ("");

  for (; *sentences != NULL; sentences++)
    {
      g_autofree char *head = text;

      text = *head != '\0' ? g_strdup_printf (C_ ("two sentences", "%1$s %2$s"), head, *sentences)
                           : g_strdup (*sentences);
    }
  return text;
}

static char *
say_goal_state (const JugPuzzle *puzzle)
{
  g_auto (GStrv) items = g_new0 (char *, JUG_MAX_JUGS + 1);
  guint count = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!(puzzle->goal.wild >> j & 1))
      {
        g_autofree char *level = jug_puzzle_amount_to_string (puzzle, puzzle->goal.state.level[j]);

        /* Translators: an amount and a jug, as in "4 in B". */
        items[count++] =
            g_strdup_printf (C_ ("goal", "%1$s in %2$s"), level, jug_puzzle_get_name (puzzle, j));
      }
  return count > 0 ? jug_say_list ((const char *const *) items)
                   : g_strdup (C_ ("goal", "anything"));
}

char *
jug_say_wanted (const JugPuzzle *puzzle)
{
  g_autofree char *amount = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);
  guint n = puzzle->goal.holders;

  if (jug_puzzle_has_plain_goal (puzzle))
    return g_steal_pointer (&amount);
  if (n < 2)
    /* Translators: in these three, the first is an amount. They are goals, as in "Get %s". */
    return g_strdup_printf (_ ("%s in a vat"), amount);
  return g_strdup_printf (
      puzzle->vats != 0 ? ngettext ("%1$s in %2$u vat at once", "%1$s in %2$u vats at once", n)
                        : ngettext ("%1$s in %2$u jug at once", "%1$s in %2$u jugs at once", n),
      amount, n);
}

/* "3 and 5", or "3 (small) and 5 (big)". */
static char *
say_capacities (const JugPuzzle *puzzle)
{
  g_auto (GStrv) items = g_new0 (char *, JUG_MAX_JUGS + 1);
  guint count = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!jug_puzzle_is_vat (puzzle, j))
      {
        g_autofree char *size = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[j]);

        items[count++] =
            *puzzle->name[j] == '\0'
                ? g_steal_pointer (&size)
                : g_strdup_printf (C_ ("capacity and name", "%1$s (%2$s)"), size, puzzle->name[j]);
      }
  return jug_say_list ((const char *const *) items);
}

char *
jug_say_puzzle (const JugPuzzle *puzzle)
{
  g_autofree char *jugs = say_capacities (puzzle);
  g_autofree char *goal =
      puzzle->goal.kind == JUG_GOAL_STATE ? say_goal_state (puzzle) : jug_say_wanted (puzzle);
  guint n = puzzle->n_jugs - __builtin_popcount (puzzle->vats);

  if (!jug_puzzle_has_plain_goal (puzzle))
    /* Translators: %1$s is a goal, such as "3 in a vat". */
    return g_strdup_printf (
        ngettext ("With a jug of %2$s, get %1$s", "With jugs of %2$s, get %1$s", n), goal, jugs);
  if (puzzle->goal.kind == JUG_GOAL_TOTAL && puzzle->vats != 0)
    return g_strdup_printf (ngettext ("With a jug of %2$s, hold %1$s in total, vats included",
                                      "With jugs of %2$s, hold %1$s in total, vats included", n),
                            goal, jugs);
  switch (puzzle->goal.kind)
    {
    case JUG_GOAL_ANY:
      return g_strdup_printf (
          ngettext ("Measure %1$s with a jug of %2$s", "Measure %1$s with jugs of %2$s", n), goal,
          jugs);
    case JUG_GOAL_TOTAL:
      return g_strdup_printf (
          ngettext ("Hold %1$s in total in a jug of %2$s", "Hold %1$s in total in jugs of %2$s", n),
          goal, jugs);
    case JUG_GOAL_STATE:
      return g_strdup_printf (
          ngettext ("Get %1$s with a jug of %2$s", "Get %1$s with jugs of %2$s", n), goal, jugs);
    default:
      return g_strdup_printf (ngettext ("A jug of %s", "Jugs of %s", n), jugs);
    }
}

static char *
say_cost (const JugPuzzle *puzzle)
{
  g_auto (GStrv) prices = g_new0 (char *, JUG_N_MOVE_KINDS + 1);

  if (puzzle->cost.kind == JUG_COST_TAP)
    return g_strdup (_ ("Draw the least water from the tap."));
  if (puzzle->cost.kind == JUG_COST_POURED)
    return g_strdup (_ ("Pour the least water between jugs."));
  if (puzzle->cost.kind == JUG_COST_MOVED)
    return g_strdup (_ ("Move the least water in all."));
  for (guint kind = 0; kind < JUG_N_MOVE_KINDS; kind++)
    {
      g_auto (JugInteger) price;

      mpz_init_set_ui (price, puzzle->cost.price[kind]);
      prices[kind] = jug_puzzle_cost_to_string (puzzle, price);
    }
  return g_strdup_printf (_ ("A fill costs %1$s, an empty %2$s and a pour %3$s."), prices[0],
                          prices[1], prices[2]);
}

static char *
say_vats (const JugPuzzle *puzzle)
{
  const char *names[JUG_MAX_JUGS + 1] = { NULL };
  g_autofree char *list = NULL;
  guint count = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (jug_puzzle_is_vat (puzzle, j))
      names[count++] = jug_puzzle_get_name (puzzle, j);
  list = jug_say_list (names);
  /* Translators: %s is like "C" or "C and D". */
  return g_strdup_printf (ngettext ("The vat, %s, never fills, and only takes water from jugs.",
                                    "The vats, %s, never fill, and only take water from jugs.",
                                    count),
                          list);
}

char *
jug_say_unsuited (const JugPuzzle *puzzle)
{
  if (jug_puzzle_has_basic_rules (puzzle))
    return NULL;
  return g_strdup (_ ("This picture is not for puzzles with a vat, whole jugs or a target in "
                      "several jugs."));
}

char *
jug_say_rules (const JugPuzzle *puzzle)
{
  g_auto (GStrv) sentences = g_new0 (char *, 6);
  guint count = 0;

  if (puzzle->vats != 0)
    sentences[count++] = say_vats (puzzle);
  if (jug_state_get_total (&puzzle->start) > 0)
    {
      g_autofree char *start = jug_puzzle_state_to_string (puzzle, &puzzle->start);

      sentences[count++] = g_strdup_printf (_ ("Start from %s."), start);
    }
  if (!puzzle->tap && !puzzle->drain)
    sentences[count++] = g_strdup (_ ("No tap and no drain."));
  else if (!puzzle->tap || !puzzle->drain)
    sentences[count++] = g_strdup (puzzle->tap ? _ ("No drain.") : _ ("No tap."));
  if (puzzle->whole_jugs)
    sentences[count++] = g_strdup (_ ("No pouring from jug to jug."));
  if (!jug_puzzle_counts_moves (puzzle))
    sentences[count] = say_cost (puzzle);
  return jug_say_sentences ((const char *const *) sentences);
}

static char *
say_move (const JugPuzzle *puzzle, JugMove move, const char *(*name) (const JugPuzzle *, guint))
{
  switch (jug_move_get_kind (move))
    {
    case JUG_MOVE_FILL:
      return g_strdup_printf (_ ("Fill %s"), name (puzzle, move.to));
    case JUG_MOVE_EMPTY:
      return g_strdup_printf (_ ("Empty %s"), name (puzzle, move.from));
    default:
      return g_strdup_printf (_ ("Pour %1$s → %2$s"), name (puzzle, move.from),
                              name (puzzle, move.to));
    }
}

char *
jug_say_move (const JugPuzzle *puzzle, JugMove move)
{
  return say_move (puzzle, move, jug_puzzle_get_name);
}

char *
jug_say_brief_move (const JugPuzzle *puzzle, JugMove move)
{
  return say_move (puzzle, move, jug_get_brief_name);
}

char *
jug_say_jug (const JugPuzzle *puzzle, guint jug)
{
  if (*puzzle->name[jug] != '\0')
    return g_strdup (puzzle->name[jug]);
  return g_strdup_printf (jug_puzzle_is_vat (puzzle, jug) ? _ ("Vat %s") : _ ("Jug %s"),
                          jug_letter (jug));
}

char *
jug_say_step (const JugPuzzle *puzzle, const JugStep *step)
{
  g_autofree char *amount = jug_puzzle_amount_to_string (puzzle, step->amount);
  JugMove move = step->move;

  switch (jug_move_get_kind (move))
    {
    case JUG_MOVE_FILL:
      /* Translators: %1$s is a jug, such as "A"; %2$s is an amount, such as "2.5". */
      return g_strdup_printf (_ ("Fill %1$s with %2$s from the tap"),
                              jug_puzzle_get_name (puzzle, move.to), amount);
    case JUG_MOVE_EMPTY:
      /* Translators: %1$s is an amount; %2$s is a jug. */
      return g_strdup_printf (_ ("Empty %1$s from %2$s into the drain"), amount,
                              jug_puzzle_get_name (puzzle, move.from));
    default:
      /* Translators: %1$s is an amount; %2$s and %3$s are jugs. */
      return g_strdup_printf (_ ("Pour %1$s from %2$s into %3$s"), amount,
                              jug_puzzle_get_name (puzzle, move.from),
                              jug_puzzle_get_name (puzzle, move.to));
    }
}

char *
jug_say_state (const JugPuzzle *puzzle, const JugState *state)
{
  g_auto (GStrv) items = g_new0 (char *, JUG_MAX_JUGS + 1);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *level = jug_puzzle_amount_to_string (puzzle, state->level[j]);
      g_autofree char *capacity = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[j]);

      /* Translators: a jug, its level and, unless it is a vat, its capacity. */
      items[j] = g_strdup_printf (jug_puzzle_is_vat (puzzle, j) ? _ ("%1$s holds %2$s")
                                                                : _ ("%1$s holds %2$s of %3$s"),
                                  jug_puzzle_get_name (puzzle, j), level, capacity);
    }
  return jug_say_list ((const char *const *) items);
}
