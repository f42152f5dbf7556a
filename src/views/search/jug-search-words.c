#include "views/search/jug-search-words.h"

#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED 3   /* states in a sentence */
#define MAX_SPOKEN 12 /* states of a frontier read aloud */

static const char *
say_estimate (const JugPuzzle *puzzle)
{
  if (jug_puzzle_counts_moves (puzzle))
    return _ ("Takes the state with the least f = g + h, and of equals the deepest. g is the moves "
              "made. h guesses the moves to come and is never too high: about two for each "
              "capacity that must still be added to or taken from the levels to make the target.");
  if (puzzle->cost.kind == JUG_COST_TAP)
    return _ ("Takes the state with the least f = g + h, and of equals the one that promises the "
              "fewest moves. g is the water drawn so far. h is the water that the goal needs and "
              "the jugs do not have, so it is never too high.");
  if (puzzle->cost.kind == JUG_COST_POURED)
    return _ (
        "Takes the state with the least f = g + h, and of equals the one that promises the fewest "
        "moves. g is the water poured so far. h is 0, as a pour may move very little.");
  return _ ("Takes the state with the least f = g + h, and of equals the one that promises the "
            "fewest moves. g is the cost so far. h guesses the cost to come and is never too high: "
            "about two cheap moves for each capacity that must still be added to or taken from the "
            "levels to make the target.");
}

static const char *
say_choice (const JugReplay *replay)
{
  switch (replay->kind)
    {
    case JUG_TRACE_QUEUE:
      return _ ("Takes the state that has waited longest, and stops as soon as it sees a goal.");
    case JUG_TRACE_TWO_QUEUES:
      return _ ("Searches from the start and back from the goals until the two meet. The side that "
                "has seen fewer states expands its whole queue next.");
    case JUG_TRACE_STACK:
      return _ ("Takes the state on top of the stack. New states go on top, the first found "
                "uppermost, and none goes on twice.");
    case JUG_TRACE_BOUNDED_STACK:
      return _ ("Searches depth first down to a bound, then starts again with a higher one. It "
                "skips a state that it knows a shorter way to.");
    case JUG_TRACE_HEAP:
      return _ ("Takes the state with the least cost so far, g, and of equals the one with the "
                "fewest moves, then the first seen.");
    default:
      return say_estimate (replay->puzzle);
    }
}

char *
jug_say_search_rule (const JugReplay *replay)
{
  return JUG_SAY_ALL (say_choice (replay),
                      replay->puzzle->tap || replay->puzzle->drain
                          ? _ ("Moves are tried in order: fills, empties, then pours.")
                          : _ ("Pours are tried in order: A → B first, then by letter."));
}

char *
jug_say_replay_limit (const JugReplay *replay)
{
  g_autofree char *count = NULL;

  if (jug_replay_is_whole (replay))
    return NULL;
  count = jug_say_count (replay->expansions);
  return g_strdup_printf (ngettext ("This search is long, so the replay stops after %s expansion.",
                                    "This search is long, so the replay stops after %s expansions.",
                                    replay->expansions),
                          count);
}

static char *
say_result (const JugReplay *replay)
{
  const JugSolution *solution = jug_replay_get_solution (replay);
  g_autofree char *count = jug_say_count (replay->expansions);
  gulong plural = jug_plural (replay->expansions);

  if (solution != NULL)
    {
      g_autofree char *moves = jug_say_moves (jug_solution_get_length (solution));
      g_autofree char *verdict = jug_say_verdict (replay->trial.outcome);

      /* Translators: %2$s is a length, such as "6 moves"; %3$s is a sentence on whether it is best.
       */
      return g_strdup_printf (
          ngettext ("After %1$s expansion, the search has a solution of %2$s. %3$s",
                    "After %1$s expansions, the search has a solution of %2$s. %3$s", plural),
          count, moves, verdict);
    }
  if (!jug_replay_is_whole (replay))
    return jug_say_replay_limit (replay);
  if (replay->kind == JUG_TRACE_BOUNDED_STACK)
    return g_strdup (
        _ ("A higher bound found no new state, and no goal, so the puzzle is impossible."));
  if (replay->kind == JUG_TRACE_TWO_QUEUES)
    return g_strdup (
        _ ("One side ran out of states before the two met, so the puzzle is impossible."));
  return g_strdup (
      _ ("No state is left waiting and none was a goal, so the puzzle is impossible."));
}

static char *
say_roots (JugCue cue)
{
  const JugPuzzle *puzzle = cue.replay->puzzle;
  const JugTraceStep *step = jug_cue_get_step (cue);
  guint32 goals = step->n_added - (cue.step == 0);
  g_autofree char *start = jug_puzzle_state_to_string (puzzle, &puzzle->start);
  g_autofree char *count = jug_say_count (goals);
  g_autofree char *bound = jug_say_moves (step->bound);

  if (cue.step > 0 && cue.replay->kind == JUG_TRACE_BOUNDED_STACK)
    /* Translators: %2$s is a length, such as "6 moves". */
    return g_strdup_printf (
        _ ("That round found no goal. The search starts again from %1$s, with a bound of %2$s."),
        start, bound);
  if (cue.step > 0)
    return g_strdup_printf (ngettext ("The backward side begins, from %s goal.",
                                      "The backward side begins, from %s goals.", goals),
                            count);
  if (goals > 0)
    return g_strdup_printf (
        ngettext ("The start, %1$s, waits in one queue, and %2$s goal in the other.",
                  "The start, %1$s, waits in one queue, and %2$s goals in the other.", goals),
        start, count);
  return g_strdup_printf (
      _ ("Only the start, %s, is waiting. To expand a state is to try every move from it."), start);
}

/* The states that the step added afresh or, with @better, by a better way; NULL if there are none.
 */
static char *
say_added (JugCue cue, gboolean better)
{
  const JugTraceStep *step = jug_cue_get_step (cue);
  g_auto (GStrv) names = g_new0 (char *, MAX_NAMED + 1);
  g_autofree char *number = NULL;
  guint32 count = 0;

  for (guint32 i = 0; i < step->n_added; i++)
    {
      const JugTraceEntry *entry = jug_trace_get_entry (cue.replay->trace, step->first_added + i);

      if ((entry->replaces != JUG_NO_ENTRY) == better && count++ < MAX_NAMED)
        names[count - 1] = jug_puzzle_state_to_string (cue.replay->puzzle, &entry->state);
    }
  if (count <= MAX_NAMED)
    return count > 0 ? jug_say_list ((const char *const *) names) : NULL;
  number = jug_say_count (count);
  return g_strdup_printf (ngettext ("%s state", "%s states", count), number);
}

static char *
say_finds (JugCue cue, const char *name)
{
  g_autofree char *fresh = say_added (cue, FALSE);
  g_autofree char *better = say_added (cue, TRUE);

  /* Translators: in these, the first is a state, such as "(3, 0)"; the others are lists of states,
   * or counts such as "12 states". */
  if (jug_cue_get_taken (cue)->backward && fresh != NULL)
    return g_strdup_printf (_ ("Working back from %1$s finds %2$s, one move before it."), name,
                            fresh);
  if (fresh != NULL && better != NULL)
    return g_strdup_printf (_ ("Expanding %1$s finds %2$s, and a better way to %3$s."), name, fresh,
                            better);
  if (fresh != NULL)
    return g_strdup_printf (_ ("Expanding %1$s finds %2$s."), name, fresh);
  if (better != NULL)
    return g_strdup_printf (_ ("Expanding %1$s finds a better way to %2$s."), name, better);
  return g_strdup_printf (_ ("Expanding %s finds nothing new."), name);
}

static char *
say_goal_in_sight (JugCue cue)
{
  const JugReplay *replay = cue.replay;
  const JugTraceStep *step = jug_cue_get_step (cue);
  guint32 found = jug_trace_get_found (replay->trace);
  g_autofree char *name = NULL;

  for (guint32 i = 0; i < step->n_added; i++)
    {
      const JugState *state = &jug_trace_get_entry (replay->trace, step->first_added + i)->state;

      if (!jug_puzzle_is_goal (replay->puzzle, state))
        continue;
      name = jug_puzzle_state_to_string (replay->puzzle, state);
      return g_strdup_printf (
          jug_replay_has_heap (replay)
              ? _ ("%s is a goal, but waits its turn in case there is a cheaper way.")
              : _ ("%s is a goal."),
          name);
    }
  if (replay->kind != JUG_TRACE_TWO_QUEUES || cue.step < replay->last || found == JUG_NO_ENTRY)
    return NULL;
  name = jug_puzzle_state_to_string (replay->puzzle,
                                     &jug_trace_get_entry (replay->trace, found)->state);
  return g_strdup_printf (_ ("It reaches %s, which the other side has seen: the two sides meet."),
                          name);
}

char *
jug_say_cue (JugCue cue)
{
  const JugTraceEntry *taken = jug_cue_get_taken (cue);
  g_autofree char *name = NULL;
  g_autofree char *finds = NULL;
  g_autofree char *goal = NULL;

  if (taken == NULL)
    return cue.over ? say_result (cue.replay) : say_roots (cue);
  name = jug_puzzle_state_to_string (cue.replay->puzzle, &taken->state);
  if (jug_replay_has_heap (cue.replay) && jug_puzzle_is_goal (cue.replay->puzzle, &taken->state))
    return g_strdup_printf (_ ("%s comes off the heap and is a goal, so the search stops."), name);
  if (taken->depth >= jug_cue_get_bound (cue))
    return g_strdup_printf (_ ("%s lies at the bound, so its moves are not tried."), name);
  finds = say_finds (cue, name);
  goal = say_goal_in_sight (cue);
  return JUG_SAY_ALL (finds, goal);
}

char *
jug_say_tally (JugCue cue)
{
  const JugTrace *trace = cue.replay->trace;
  g_autofree char *expanded = jug_say_count (jug_cue_get_step (cue)->expanded);
  g_autofree char *waiting =
      jug_say_count (jug_trace_list_frontier (trace, cue.step, FALSE, NULL, 0)
                     + jug_trace_list_frontier (trace, cue.step, TRUE, NULL, 0));

  /* Translators: two counts of states. */
  return g_strdup_printf (_ ("Expanded: %1$s   Waiting: %2$s"), expanded, waiting);
}

char *
jug_say_frontier_title (JugCue cue, gboolean backward)
{
  g_autofree char *bound = NULL;

  switch (cue.replay->kind)
    {
    case JUG_TRACE_QUEUE:
      return g_strdup (C_ ("frontier", "Queue"));
    case JUG_TRACE_TWO_QUEUES:
      return g_strdup (backward ? _ ("Backward queue") : _ ("Forward queue"));
    case JUG_TRACE_STACK:
      return g_strdup (C_ ("frontier", "Stack"));
    case JUG_TRACE_BOUNDED_STACK:
      bound = jug_say_count (jug_cue_get_bound (cue));
      return g_strdup_printf (_ ("Stack, bound %s"), bound);
    default:
      return g_strdup (C_ ("frontier", "Heap"));
    }
}

char *
jug_say_wide_cost (const JugPuzzle *puzzle, JugWide cost)
{
  g_auto (JugInteger) value;

  mpz_init (value);
  jug_integer_set_wide (value, cost);
  return jug_puzzle_cost_to_string (puzzle, value);
}

char *
jug_say_frontier (JugCue cue, gboolean backward)
{
  guint32 entries[MAX_SPOKEN];
  guint32 count =
      jug_trace_list_frontier (cue.replay->trace, cue.step, backward, entries, MAX_SPOKEN);
  g_autofree char *title = jug_say_frontier_title (cue, backward);
  g_auto (GStrv) names = g_new0 (char *, MAX_SPOKEN + 1);
  g_autofree char *list = NULL;

  for (guint32 i = 0; i < MIN (count, MAX_SPOKEN); i++)
    names[i] = jug_puzzle_state_to_string (
        cue.replay->puzzle, &jug_trace_get_entry (cue.replay->trace, entries[i])->state);
  list = jug_say_list ((const char *const *) names);
  /* Translators: a name such as "Queue", and a list of states. */
  return count > 0 ? g_strdup_printf (_ ("%1$s: next come %2$s."), title, list)
                   : g_strdup_printf (_ ("%s: no state is waiting."), title);
}

char *
jug_say_duration (gint64 microseconds)
{
  gboolean brief = microseconds < 2 * G_TIME_SPAN_MILLISECOND;
  g_autofree char *number =
      jug_say_count (brief ? MAX (1, microseconds) : microseconds / G_TIME_SPAN_MILLISECOND);

  return g_strdup_printf (brief ? _ ("%s µs") : _ ("%s ms"), number);
}

char *
jug_say_measure (const JugRace *race, const JugTrial *trial, JugMeasure measure)
{
  g_autofree char *expanded = NULL;

  if (measure == JUG_MEASURE_MOVES)
    return jug_say_count (jug_solution_get_length (jug_trial_get_solution (trial)));
  if (measure == JUG_MEASURE_COST)
    return jug_puzzle_cost_to_string (race->puzzle,
                                      jug_solution_get_cost (jug_trial_get_solution (trial)));
  expanded = jug_say_count (trial->effort.expanded);
  return jug_trial_was_stopped (trial) && trial->method->searches
             ? g_strconcat ("≥ ", expanded, NULL)
             : g_steal_pointer (&expanded);
}

char *
jug_say_race (const JugRace *race, gboolean clickable)
{
  const JugTrial *winner = jug_race_get_winner (race);
  g_auto (GStrv) sentences = g_new0 (char *, 4);
  g_autofree char *limit = jug_say_duration ((gint64) race->microseconds);
  gboolean stopped = FALSE;
  guint count = 0;

  for (guint i = 0; i < race->n_trials; i++)
    stopped |= jug_trial_was_stopped (&race->trials[i]);
  if (winner != NULL)
    {
      g_autofree char *expanded = jug_say_count (winner->effort.expanded);

      /* Translators: %1$s is a method, such as "A* search". */
      sentences[count++] = g_strdup_printf (
          ngettext ("%1$s expanded %2$s state, and no search here proved its answer with fewer.",
                    "%1$s expanded %2$s states, and no search here proved its answer with fewer.",
                    jug_plural (winner->effort.expanded)),
          _ (winner->method->title), expanded);
    }
  if (stopped)
    sentences[count++] = g_strdup_printf (
        _ ("Each method had %s; those stopped might finish with more time or memory."), limit);
  if (clickable)
    sentences[count] = g_strdup (_ ("Click a search to replay it."));
  return jug_say_sentences ((const char *const *) sentences);
}

char *
jug_say_trial (const JugTrial *trial)
{
  g_autofree char *expanded = jug_say_count (trial->effort.expanded);
  g_autofree char *headline = NULL;
  g_autofree char *verdict = NULL;

  if (trial->objection != NULL)
    return g_strdup (trial->objection);
  if (jug_trial_was_stopped (trial))
    return g_strdup_printf (_ ("%s was stopped before it had an answer."),
                            _ (trial->method->title));
  headline = jug_say_headline (trial->outcome);
  verdict = trial->outcome->solution != NULL ? jug_say_verdict (trial->outcome) : g_strdup ("");
  /* Translators: a method, a result such as "6 moves", a count, and a sentence on whether the
   * result is best. */
  return g_strchomp (g_strdup_printf (ngettext ("%1$s: %2$s, with %3$s state expanded. %4$s",
                                                "%1$s: %2$s, with %3$s states expanded. %4$s",
                                                jug_plural (trial->effort.expanded)),
                                      _ (trial->method->title), headline, expanded, verdict));
}
