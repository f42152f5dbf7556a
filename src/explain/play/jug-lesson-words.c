#include "explain/play/jug-lesson-words.h"

#include "core/arithmetic/jug-coins.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define MOST_SCOOPS 12 /* in a row */

/* "4", "4 in total", "4 in a vat" or "(4, 4, 0)". */
static char *
say_goal (const JugPuzzle *puzzle)
{
  g_autofree char *goal = puzzle->goal.kind == JUG_GOAL_STATE ? jug_puzzle_goal_to_string (puzzle)
                                                              : jug_say_wanted (puzzle);

  /* Translators: a goal, as in "Can you get exactly %s?". */
  return puzzle->goal.kind == JUG_GOAL_TOTAL ? g_strdup_printf (_ ("%s in total"), goal)
                                             : g_steal_pointer (&goal);
}

char *
jug_say_challenge (const JugPuzzle *puzzle)
{
  g_autofree char *goal = say_goal (puzzle);

  if (puzzle->goal.kind == JUG_GOAL_STATE)
    /* Translators: %s is the level of each jug, such as "(4, 4, 0)". */
    return g_strdup_printf (_ ("Can you end with the levels %s?"), goal);
  return g_strdup_printf (_ ("Can you get exactly %s?"), goal);
}

char *
jug_name_fact (const JugFact *fact)
{
  static const char *const names[JUG_N_FACTS] = {
    [JUG_FACT_SOLVE] = N_ ("A solution, by pouring"),
    [JUG_FACT_POSSIBLE] = N_ ("Whether it can be done: yes or no"),
    [JUG_FACT_MOVES] = N_ ("The fewest moves"),
    [JUG_FACT_GCD] = N_ ("The biggest scoop (the gcd)"),
    [JUG_FACT_SMALLEST] = N_ ("The smallest amount that can be made"),
    [JUG_FACT_GAP] = N_ ("The largest amount that cannot be made"),
  };
  const char *jug = jug_puzzle_get_name (&fact->puzzle, fact->jug);
  guint count = (guint) fact->count;

  if (fact->kind == JUG_FACT_REST)
    return g_strdup_printf (ngettext ("What is left after %1$u jugful of %2$s",
                                      "What is left after %1$u jugfuls of %2$s", count),
                            count, jug);
  if (fact->kind == JUG_FACT_JUGFULS && count == 1)
    return g_strdup_printf (_ ("The jugfuls of %s that leave the target"), jug);
  if (fact->kind == JUG_FACT_JUGFULS)
    return g_strdup_printf (_ ("The jugfuls of %1$s that leave the target %2$u times"), jug, count);
  if (fact->kind == JUG_FACT_STATE)
    return g_strdup_printf (_ ("Where the dot is after pouring %s"), jug);
  if (fact->kind == JUG_FACT_LAYER)
    return g_strdup_printf (
        ngettext ("The new results after %u move", "The new results after %u moves", count), count);
  return g_strdup (_ (names[fact->kind]));
}

static char *
say_jugfuls_question (const JugFact *fact, const char *from, const char *to)
{
  g_autofree char *goal = jug_puzzle_goal_to_string (&fact->puzzle);

  if (fact->count == 1)
    return g_strdup_printf (_ ("Pour full jugs of %1$s into %2$s, emptying %2$s whenever it is "
                               "full. How many jugfuls does it take to leave %3$s?"),
                            from, to, goal);
  return g_strdup_printf (_ ("Pour full jugs of %1$s into %2$s, emptying %2$s whenever it is full. "
                             "After how many jugfuls has %3$s been left %4$u times?"),
                          from, to, goal, (guint) fact->count);
}

char *
jug_say_question (const JugFact *fact)
{
  const char *from = jug_puzzle_get_name (&fact->puzzle, fact->jug);
  const char *to = jug_puzzle_get_name (&fact->puzzle, !fact->jug);
  g_autofree char *goal = say_goal (&fact->puzzle);
  guint count = (guint) fact->count;

  switch (fact->kind)
    {
    case JUG_FACT_POSSIBLE:
      return g_strdup_printf (_ ("Is it possible to get %s?"), goal);
    case JUG_FACT_MOVES:
      return g_strdup_printf (_ ("How few moves are enough to get %s?"), goal);
    case JUG_FACT_GCD:
      return g_strdup (_ ("What is the biggest scoop that fills each jug exactly?"));
    case JUG_FACT_SMALLEST:
      return g_strdup (_ ("What is the smallest amount that these jugs can measure?"));
    case JUG_FACT_GAP:
      return g_strdup (_ ("What is the largest amount that these jugs can never make?"));
    case JUG_FACT_REST:
      return g_strdup_printf (ngettext ("Pour %1$u full jug of %2$s into %3$s, emptying %3$s "
                                        "whenever it is full. How much is left?",
                                        "Pour %1$u full jugs of %2$s into %3$s, emptying %3$s "
                                        "whenever it is full. How much is left?",
                                        count),
                              count, from, to);
    case JUG_FACT_JUGFULS:
      return say_jugfuls_question (fact, from, to);
    case JUG_FACT_STATE:
      return g_strdup_printf (_ ("Where will the dot be after pouring %1$s into %2$s?"), from, to);
    case JUG_FACT_LAYER:
      return g_strdup_printf (
          ngettext ("How many new results can you reach in %u move?",
                    "How many new results can you reach in %u moves, and no fewer?", count),
          count);
    default:
      return jug_say_challenge (&fact->puzzle);
    }
}

char *
jug_say_page_question (const JugLessonPage *page)
{
  return page->question != NULL ? g_strdup (page->question) : jug_say_question (&page->fact);
}

char *
jug_say_reply (const JugFact *fact, const JugReply *reply)
{
  switch (fact->reply)
    {
    case JUG_REPLY_YES_NO:
      return g_strdup (reply->number > 0 ? _ ("Yes") : _ ("No"));
    case JUG_REPLY_AMOUNT:
      return jug_puzzle_amount_to_string (&fact->puzzle, reply->number);
    case JUG_REPLY_COUNT:
      return jug_say_count (reply->number);
    case JUG_REPLY_STATE:
      return jug_puzzle_state_to_string (&fact->puzzle, &reply->state);
    default:
      return NULL;
    }
}

char *
jug_say_answer (const JugFact *fact)
{
  g_autofree char *answer = jug_say_reply (fact, &fact->answer);

  if (fact->reply == JUG_REPLY_YES_NO)
    return g_strdup (fact->answer.number > 0 ? _ ("The answer is yes.") : _ ("The answer is no."));
  return answer != NULL ? g_strdup_printf (_ ("The answer is %s."), answer) : NULL;
}

char *
jug_say_right (const JugFact *fact)
{
  g_autofree char *answer = jug_say_answer (fact);

  return g_strdup_printf (_ ("Right! %s"), answer);
}

static char *
say_wrong_state (const JugFact *fact, const JugState *state, const char *given)
{
  const JugPuzzle *puzzle = &fact->puzzle;
  g_autofree char *first = jug_puzzle_amount_to_string (puzzle, state->level[0]);
  g_autofree char *second = jug_puzzle_amount_to_string (puzzle, state->level[1]);

  if (state->level[0] > puzzle->capacity[0] || state->level[1] > puzzle->capacity[1])
    return g_strdup_printf (_ ("%s does not fit in the jugs."), given);
  return g_strdup_printf (_ ("Your dot means %1$s in %2$s and %3$s in %4$s, as the jugs now show."),
                          first, jug_puzzle_get_name (&fact->puzzle, 0), second,
                          jug_puzzle_get_name (&fact->puzzle, 1));
}

static char *
say_wrong_jugfuls (const JugFact *fact, guint64 count)
{
  const JugAmount *capacity = fact->puzzle.capacity;
  JugAmount left = (JugAmount) ((JugWide) count * capacity[fact->jug] % capacity[!fact->jug]);
  g_autofree char *given = jug_say_count (count);
  g_autofree char *rest = jug_puzzle_amount_to_string (&fact->puzzle, left);
  g_autofree char *goal = jug_puzzle_goal_to_string (&fact->puzzle);

  if (left != fact->puzzle.goal.amount)
    return g_strdup_printf (ngettext ("%1$s jugful leaves %2$s, not %3$s.",
                                      "%1$s jugfuls leave %2$s, not %3$s.", jug_plural (count)),
                            given, rest, goal);
  return g_strdup_printf (count > fact->answer.number
                              ? _ ("That does leave %s, but the number we want is smaller.")
                              : _ ("That does leave %s, but the number we want is bigger."),
                          goal);
}

static char *
say_wrong_gap (const JugFact *fact, JugAmount amount, const char *given)
{
  g_autoptr (JugCoins) coins = jug_coins_new (&fact->puzzle);

  return g_strdup_printf (jug_coins_can_pay (coins, amount)
                              ? _ ("%s can be made with whole jugfuls.")
                              : _ ("%s cannot be made, but there is a bigger impossible amount."),
                          given);
}

static char *
say_wrong_amount (const JugFact *fact, JugAmount amount, const char *given)
{
  JugAmount answer = fact->answer.number;

  if (fact->kind == JUG_FACT_REST)
    return g_strdup_printf (amount > answer ? _ ("With %s left, there would be too much water.")
                                            : _ ("With %s left, some water would be missing."),
                            given);
  if (amount == 0)
    return g_strdup (_ ("The answer is more than 0."));
  if (fact->kind == JUG_FACT_GAP)
    return say_wrong_gap (fact, amount, given);
  if (amount > jug_puzzle_get_largest (&fact->puzzle))
    return g_strdup_printf (_ ("%s does not fit in the jugs."), given);
  if (fact->kind == JUG_FACT_GCD)
    return g_strdup_printf (answer % amount == 0
                                ? _ ("A scoop of %s fits, but a bigger one does too.")
                                : _ ("A scoop of %s leaves a gap, marked in red."),
                            given);
  return g_strdup_printf (amount % answer == 0 ? _ ("%s can be made, but so can less.")
                                               : _ ("%s cannot be made, as the picture shows."),
                          given);
}

char *
jug_say_mistake (const JugFact *fact, const JugReply *reply)
{
  g_autofree char *given = jug_say_reply (fact, reply);
  gboolean over = reply->number > fact->answer.number;

  if (fact->reply == JUG_REPLY_AMOUNT)
    return say_wrong_amount (fact, reply->number, given);
  switch (fact->kind)
    {
    case JUG_FACT_POSSIBLE:
      return g_strdup (over ? _ ("The water never stops on the target.")
                            : _ ("Do not give up yet. Watch this start, and carry on from there."));
    case JUG_FACT_MOVES:
      return g_strdup_printf (over ? _ ("It can be done in fewer than %s.")
                                   : _ ("Even the best way is not finished after %s."),
                              given);
    case JUG_FACT_JUGFULS:
      return say_wrong_jugfuls (fact, reply->number);
    case JUG_FACT_STATE:
      return say_wrong_state (fact, &reply->state, given);
    default:
      return g_strdup_printf (_ ("It is not %s. Count the boxes in the last column."), given);
    }
}

char *
jug_keep_sums_whole (const char *text)
{
  static const char pattern[] = "(?<=[×+−=]) (?=[−0-9(])|(?<=[0-9)xy]) (?=[×+−=])"
                                "|(?<=[0-9],) (?=−?[0-9]+\\))| (?=[0-9]+[?.]$)";
  g_autoptr (GRegex) spaces = g_regex_new (pattern, 0, 0, NULL);

  return text != NULL ? g_regex_replace_literal (spaces, text, -1, 0, "\u00a0", 0, NULL) : NULL;
}

char *
jug_say_explanation (const JugLessonPage *page)
{
  g_autofree char *answer = jug_say_reply (&page->fact, &page->fact.answer);
  GString *text;

  if (page->explanation == NULL)
    return NULL;
  text = g_string_new (page->explanation);
  if (answer != NULL)
    g_string_replace (text, "{answer}", answer, 0);
  return g_string_free (text, FALSE);
}

static char *
say_times (const JugPuzzle *puzzle, guint64 count, JugAmount size)
{
  g_autofree char *times = jug_say_count (count);
  g_autofree char *product = jug_say_product (puzzle, times, size);
  g_autofree char *total = jug_say_brief_amount (puzzle, count * size);

  return count == 1 ? g_steal_pointer (&total) : g_strconcat (product, " = ", total, NULL);
}

JugJugfulsWords
jug_say_jugfuls (const JugPuzzle *puzzle, const gint64 *work)
{
  JugAmount size = puzzle->capacity[work[JUG_JUGFULS_JUG]];
  JugAmount other = puzzle->capacity[!work[JUG_JUGFULS_JUG]];
  guint64 count = work[JUG_JUGFULS_COUNT];
  gint64 guess = work[JUG_JUGFULS_GUESS];
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  g_autofree char *scoop = jug_say_brief_amount (puzzle, gcd);
  g_autofree char *poured = say_times (puzzle, count, size);
  g_autofree char *taken = say_times (puzzle, count * size / other, other);
  g_autofree char *left =
      jug_say_brief_amount (puzzle, guess > 0 ? (JugAmount) guess - 1 : count * size % other);

  return (JugJugfulsWords){
    g_strdup_printf (_ ("From the tap: %s"), poured),
    g_strdup_printf (_ ("Poured away: %s"), count * size < other ? "0" : taken),
    g_strdup_printf (guess > 0 ? _ ("Your answer: %s") : _ ("Left: %s"), left),
    guess == 0 && gcd > 1 && count * size / gcd <= MOST_SCOOPS
        ? g_strdup_printf (_ ("Grey: the same water in scoops of %s"), scoop)
        : NULL,
  };
}

void
jug_jugfuls_words_clear (JugJugfulsWords *self)
{
  g_free (self->poured);
  g_free (self->taken);
  g_free (self->left);
  g_free (self->scoops);
}
