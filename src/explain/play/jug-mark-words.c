#include "explain/play/jug-mark-words.h"

#include "explain/jug-words.h"
#include "explain/play/jug-lesson-words.h"
#include "explain/play/jug-play-words.h"

#include <glib/gi18n-lib.h>

static gboolean
counts_moves (const JugMarker *marker)
{
  return jug_puzzle_counts_moves (&marker->page->fact.puzzle);
}

static char *
say_cost (const JugMarker *marker, const JugPupilMark *mark)
{
  g_auto (JugInteger) cost;

  mpz_init (cost);
  jug_integer_set_wide (cost, mark->cost);
  return jug_puzzle_cost_to_string (&marker->page->fact.puzzle, cost);
}

/* NULL unless it is proved. */
static char *
say_least (const JugMarker *marker)
{
  const JugSolution *best = jug_marker_get_best (marker);

  if (best == NULL)
    return NULL;
  return counts_moves (marker)
             ? jug_say_count (jug_solution_get_length (best))
             : jug_puzzle_cost_to_string (&marker->page->fact.puzzle, jug_solution_get_cost (best));
}

static char *
say_result (const JugMarker *marker, const JugPupilMark *mark)
{
  g_autofree char *cost = NULL;

  switch (mark->kind)
    {
    case JUG_MARKED_BEST:
    case JUG_MARKED_SOLVED:
      cost = say_cost (marker, mark);
      return counts_moves (marker) ? jug_say_moves (mark->moves)
                                   : g_strdup_printf (C_ ("mark", "Cost %s"), cost);
    case JUG_MARKED_UNFINISHED:
      return g_strdup (C_ ("mark", "Unfinished"));
    case JUG_MARKED_ILLEGAL:
      return g_strdup_printf (C_ ("mark", "Move %u"), mark->wrong_move);
    case JUG_MARKED_RIGHT:
    case JUG_MARKED_WRONG:
      return jug_say_reply (&marker->page->fact, &mark->reply);
    case JUG_MARKED_UNREADABLE:
      return g_strdup (C_ ("mark", "Unreadable"));
    default:
      return g_strdup (C_ ("mark", "Impossible"));
    }
}

char *
jug_say_mark (const JugMarker *marker, const JugPupilMark *mark)
{
  static const char *const signs[] = {
    [JUG_MARKED_UNREADABLE] = "?",
    [JUG_MARKED_BEST] = "★",
    [JUG_MARKED_SOLVED] = "✓",
    [JUG_MARKED_UNFINISHED] = "…",
    [JUG_MARKED_ILLEGAL] = "✗",
    [JUG_MARKED_RIGHTLY_IMPOSSIBLE] = "✓",
    [JUG_MARKED_WRONGLY_IMPOSSIBLE] = "✗",
    [JUG_MARKED_UNCHECKED] = "?",
    [JUG_MARKED_RIGHT] = "✓",
    [JUG_MARKED_WRONG] = "✗",
  };
  g_autofree char *result = signs[mark->kind] != NULL ? say_result (marker, mark) : NULL;

  return result != NULL ? g_strjoin (" ", signs[mark->kind], result, NULL) : g_strdup ("–");
}

char *
jug_say_mark_detail (const JugMarker *marker, const JugPupilMark *mark)
{
  if (mark->kind == JUG_MARKED_ILLEGAL)
    /* Translators: this goes under "Move 3". */
    return g_strdup (C_ ("mark", "not allowed"));
  if (mark->wrong_move > 0)
    return g_strdup_printf (C_ ("mark", "detour at move %u"), mark->wrong_move);
  if (mark->kind == JUG_MARKED_UNFINISHED)
    return jug_say_moves (mark->moves);
  if (mark->kind == JUG_MARKED_WRONGLY_IMPOSSIBLE)
    return g_strdup (C_ ("mark", "it can be done"));
  if (mark->kind == JUG_MARKED_WRONG)
    return g_strdup (C_ ("mark", "first reply"));
  return g_strdup (mark->kind == JUG_MARKED_MISSING || mark->kind == JUG_MARKED_UNCHECKED
                       ? jug_name_mark (mark)
                       : "");
}

const char *
jug_name_mark (const JugPupilMark *mark)
{
  static const char *const names[] = {
    [JUG_MARKED_MISSING] = NC_ ("mark", "not in the file"),
    [JUG_MARKED_NOT_TRIED] = NC_ ("mark", "not tried"),
    [JUG_MARKED_UNREADABLE] = NC_ ("mark", "unreadable"),
    [JUG_MARKED_BEST] = NC_ ("mark", "solved"),
    [JUG_MARKED_SOLVED] = NC_ ("mark", "solved"),
    [JUG_MARKED_UNFINISHED] = NC_ ("mark", "unfinished"),
    [JUG_MARKED_ILLEGAL] = NC_ ("mark", "illegal move"),
    [JUG_MARKED_RIGHTLY_IMPOSSIBLE] = NC_ ("mark", "rightly called impossible"),
    [JUG_MARKED_WRONGLY_IMPOSSIBLE] = NC_ ("mark", "wrongly called impossible"),
    [JUG_MARKED_UNCHECKED] = NC_ ("mark", "not checked"),
    [JUG_MARKED_RIGHT] = NC_ ("mark", "right"),
    [JUG_MARKED_WRONG] = NC_ ("mark", "wrong"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "mark", names[mark->kind]);
}

static char *
say_moves_made (const JugMarker *marker, const JugPupilMark *mark)
{
  g_autofree char *cost = say_cost (marker, mark);

  if (mark->kind == JUG_MARKED_UNFINISHED)
    return g_strdup_printf (
        ngettext ("Unfinished after %u move.", "Unfinished after %u moves.", mark->moves),
        mark->moves);
  if (!counts_moves (marker))
    return g_strdup_printf (_ ("Solved at a cost of %s."), cost);
  return g_strdup_printf (ngettext ("Solved in %u move.", "Solved in %u moves.", mark->moves),
                          mark->moves);
}

static char *
explain_moves (const JugMarker *marker, const JugPupilMark *mark)
{
  g_autofree char *made = say_moves_made (marker, mark);
  g_autofree char *least = mark->kind == JUG_MARKED_SOLVED ? say_least (marker) : NULL;
  g_autofree char *best =
      least != NULL ? g_strdup_printf (
          counts_moves (marker) ? _ ("The fewest is %s.") : _ ("The least cost is %s."), least)
                    : NULL;
  g_autofree char *waste =
      mark->wrong_move > 0
          ? g_strdup_printf (_ ("The first wasted move was move %u."), mark->wrong_move)
          : NULL;

  if (mark->kind == JUG_MARKED_BEST)
    return JUG_SAY_ALL (made, counts_moves (marker) ? _ ("No solution is shorter.")
                                                    : _ ("No solution is cheaper."));
  return best != NULL ? JUG_SAY_ALL (made, best, waste) : JUG_SAY_ALL (made, waste);
}

static char *
explain_illegal (const JugMarker *marker, const JugPupilMark *mark)
{
  g_autofree char *move = g_strdup_printf (_ ("Move %u is not allowed."), mark->wrong_move);
  g_autofree char *fault = jug_say_fault (&marker->page->fact.puzzle, mark->fault);

  return JUG_SAY_ALL (move, fault);
}

static char *
explain_reply (const JugFact *fact, const JugPupilMark *mark)
{
  gboolean right = mark->kind == JUG_MARKED_RIGHT;
  g_autofree char *reply = jug_say_reply (fact, &mark->reply);
  g_autofree char *answer = right ? NULL : jug_say_answer (fact);
  g_autofree char *verdict = g_strdup_printf (right ? _ ("The first reply, “%s”, is right.")
                                                    : _ ("The first reply, “%s”, is wrong."),
                                              reply);

  return JUG_SAY_ALL (verdict, answer);
}

char *
jug_explain_mark (const JugMarker *marker, const JugPupilMark *mark)
{
  switch (mark->kind)
    {
    case JUG_MARKED_MISSING:
      return g_strdup (_ ("The hand-in does not have this puzzle."));
    case JUG_MARKED_NOT_TRIED:
      return g_strdup (_ ("Not tried."));
    case JUG_MARKED_UNREADABLE:
      return JUG_SAY_ALL (_ ("The attempt cannot be read."), mark->cause);
    case JUG_MARKED_ILLEGAL:
      return explain_illegal (marker, mark);
    case JUG_MARKED_RIGHTLY_IMPOSSIBLE:
      return g_strdup (_ ("Rightly called impossible."));
    case JUG_MARKED_WRONGLY_IMPOSSIBLE:
      return g_strdup (_ ("Called impossible, but it can be done."));
    case JUG_MARKED_UNCHECKED:
      return g_strdup (_ ("Called impossible, but the puzzle is too large to check that."));
    case JUG_MARKED_RIGHT:
    case JUG_MARKED_WRONG:
      return explain_reply (&marker->page->fact, mark);
    default:
      return explain_moves (marker, mark);
    }
}

char *
jug_name_marked_page (const JugMarker *marker)
{
  const JugLessonPage *page = marker->page;

  if (*page->title != '\0')
    return g_strdup (page->title);
  return marker->best != NULL ? jug_say_puzzle (&page->fact.puzzle) : jug_say_page_question (page);
}

char *
jug_say_standard (const JugMarker *marker)
{
  const JugFact *fact = &marker->page->fact;
  g_autofree char *value =
      marker->best != NULL ? say_least (marker) : jug_say_reply (fact, &fact->answer);

  if (marker->best != NULL && value == NULL)
    return g_strdup (marker->best->kind == JUG_OUTCOME_IMPOSSIBLE ? C_ ("mark", "impossible") : "");
  return g_strdup_printf (marker->best == NULL    ? C_ ("mark", "answer: %s")
                          : counts_moves (marker) ? C_ ("mark", "fewest: %s")
                                                  : C_ ("mark", "least cost: %s"),
                          value);
}

char *
jug_say_score (guint right, guint total)
{
  return g_strdup_printf (_ ("%1$u of %2$u right"), right, total);
}

char *
jug_say_unmarked (const JugUnmarked *unmarked)
{
  return g_strdup_printf (C_ ("file and reason", "%1$s: %2$s"), unmarked->file, unmarked->reason);
}
