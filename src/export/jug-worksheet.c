#include "export/jug-worksheet.h"

#include "core/sets/jug-random.h"
#include "core/solve/jug-solve.h"
#include "explain/jug-words.h"
#include "export/jug-output.h"
#include "export/jug-room.h"

#include <glib/gi18n-lib.h>

static gboolean
check_size (guint count, GError **error)
{
  g_autofree char *limit = jug_say_count (JUG_WORKSHEET_MAX_PUZZLES);

  if (count == 0)
    g_set_error_literal (error, JUG_ERROR, JUG_ERROR_INPUT,
                         _ ("A worksheet needs at least one puzzle."));
  else if (count > JUG_WORKSHEET_MAX_PUZZLES)
    g_set_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE,
                 _ ("A worksheet takes at most %s puzzles. Make several smaller ones."), limit);
  else
    return TRUE;
  return FALSE;
}

/* A worksheet that quietly lacked a puzzle would reach the class, so a bad line stops it. */
gboolean
jug_worksheet_check_set (const JugSet *set, GError **error)
{
  guint count = jug_set_get_n_problems (set);
  g_autofree char *advice = NULL;
  g_autofree char *first = NULL;
  const char *cause;
  guint line;

  if (count == 0)
    return check_size (jug_set_get_size (set), error);
  cause = jug_set_get_problem (set, 0, &line);
  first = g_strdup_printf (_ ("Line %1$u: %2$s"), line, cause);
  advice = g_strdup_printf (
      ngettext ("%u line of the set cannot be read. Correct it in a text editor, and open the set "
                "again.",
                "%u lines of the set cannot be read. Correct them in a text editor, and open the "
                "set again.",
                count),
      count);
  g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT, "%s\n%s", advice, first);
  return FALSE;
}

static gboolean
add_answer (JugExercise *exercise, const JugLessonPage *page, const char *teacher_note,
            const JugSolveOptions *options, GError **error)
{
  g_autoptr (JugOutcome) outcome = NULL;

  if (jug_fact_needs_moves (&page->fact))
    {
      outcome = jug_solve (&page->fact.puzzle, options, error);
      if (outcome == NULL)
        return FALSE;
      exercise->unanswered = outcome->kind == JUG_OUTCOME_LIMIT;
    }
  exercise->answer = jug_answer_new (page, outcome, teacher_note);
  return TRUE;
}

/* Each question has room for its entry in @moves or, if that is NULL, for what its jugs and rules
 * may need. */
static JugWorksheet *
make (const JugSet *set, gboolean with_key, const guint *moves, const JugSolveOptions *options,
      _Atomic double *progress, GError **error)
{
  g_autoptr (JugWorksheet) self = NULL;
  GCancellable *cancellable = options->cancellable;
  JugOutput watch = { progress, cancellable };
  guint size = jug_set_get_size (set);

  if (!jug_worksheet_check_set (set, error) || !jug_output_check_memory (error))
    return NULL;
  self = g_atomic_rc_box_new0 (JugWorksheet);
  self->has_key = with_key;
  self->exercises = g_new0 (JugExercise, size);
  for (guint i = 0; jug_output_advance (&watch, i, size) && i < size; i++)
    {
      JugExercise *exercise = &self->exercises[self->count++];
      g_autoptr (JugLessonPage) page = jug_lesson_page_new (set, i);
      g_autofree char *teacher_note = jug_set_dup_property (set, i, JUG_KEY_TEACHER);
      guint room = moves != NULL ? moves[i] : 0;

      if (moves == NULL && jug_fact_needs_moves (&page->fact))
        room = jug_room_count_moves (&page->fact.puzzle, cancellable);
      jug_question_init (&exercise->question, page, room, cancellable);
      if (with_key && !add_answer (exercise, page, teacher_note, options, error))
        return NULL;
    }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

JugWorksheet *
jug_worksheet_new (const JugSet *set, gboolean with_key, gsize memory, _Atomic double *progress,
                   GCancellable *cancellable, GError **error)
{
  JugSolveOptions options = { .memory = memory, .cancellable = cancellable };

  return make (set, with_key, NULL, &options, progress, error);
}

/* Equal shares of four kinds, easiest first. The first holds no impossible puzzle. @moves gets, for
 * each puzzle, the most that its kind takes. */
static JugSet *
draw_set (guint count, guint32 seed, guint *moves)
{
  static const JugRandomOptions kinds[] = {
    { 2, JUG_DIFFICULTY_EASY, FALSE },
    { 2, JUG_DIFFICULTY_MEDIUM, TRUE },
    { 3, JUG_DIFFICULTY_MEDIUM, FALSE },
    { 2, JUG_DIFFICULTY_HARD, TRUE },
  };
  g_autofree JugPuzzle *puzzles = g_new (JugPuzzle, count);
  JugSet *set = jug_set_new ();
  guint n_kinds = G_N_ELEMENTS (kinds);

  for (guint k = 0; k < n_kinds; k++)
    {
      guint share = count / n_kinds + (k < count % n_kinds);

      jug_random_puzzles (&kinds[k], (guint64) seed * n_kinds + k, puzzles, share);
      for (guint i = 0; i < share; i++)
        {
          *moves++ = jug_random_get_band (kinds[k].n_jugs, kinds[k].difficulty).most;
          jug_set_append (set, "", &puzzles[i], NULL);
        }
    }
  return set;
}

JugWorksheet *
jug_worksheet_new_random (guint count, guint32 seed, _Atomic double *progress,
                          GCancellable *cancellable, GError **error)
{
  guint moves[JUG_WORKSHEET_MAX_PUZZLES] = { 0 };
  g_autoptr (JugSet) set = check_size (count, error) ? draw_set (count, seed, moves) : NULL;
  JugSolveOptions options = { .cancellable = cancellable };
  JugWorksheet *self = set != NULL ? make (set, TRUE, moves, &options, progress, error) : NULL;

  if (self == NULL)
    return NULL;
  self->is_random = TRUE;
  self->seed = seed;
  return self;
}

JugWorksheet *
jug_worksheet_ref (JugWorksheet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
worksheet_clear (gpointer memory)
{
  JugWorksheet *self = memory;

  for (guint i = 0; i < self->count; i++)
    {
      jug_question_clear (&self->exercises[i].question);
      g_clear_pointer (&self->exercises[i].answer, g_array_unref);
    }
  g_free (self->exercises);
}

void
jug_worksheet_unref (JugWorksheet *self)
{
  g_atomic_rc_box_release_full (self, worksheet_clear);
}

char *
jug_worksheet_dup_warning (const JugWorksheet *self)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < self->count; i++)
    if (self->exercises[i].unanswered)
      g_ptr_array_add (numbers, jug_say_count (i + 1));
  if (numbers->len == 0)
    return NULL;
  list = jug_say_list ((const char *const *) numbers->pdata);
  /* Translators: %s is a number or a list of them, such as "3 and 5". */
  return g_strdup_printf (
      ngettext ("The key has no answer to puzzle %s: the search stopped at its limit.",
                "The key has no answers to puzzles %s: the search stopped at its limit.",
                numbers->len),
      list);
}
