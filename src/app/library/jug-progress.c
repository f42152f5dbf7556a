#include "app/library/jug-progress.h"

#include "app/jug-settings.h"
#include "core/jug-notation.h"
#include "core/sets/jug-library.h"

/* Its place in @library, or the number of puzzles there. */
static guint
find_puzzle (const JugSet *library, const JugPuzzle *puzzle)
{
  guint index = 0;

  while (index < jug_set_get_size (library)
         && !jug_puzzle_equal (puzzle, jug_set_get_puzzle (library, index)))
    index++;
  return index;
}

static void
on_won (JugPlay *play)
{
  g_autoptr (JugSet) library = jug_library_new ();
  JugSolution *attempt = jug_play_get_attempt (play);
  const JugPuzzle *puzzle = jug_solution_get_puzzle (attempt);

  if (find_puzzle (library, puzzle) < jug_set_get_size (library))
    jug_settings_set_result (puzzle, jug_play_get_result (play), jug_solution_get_length (attempt));
}

static void
on_answered (JugTutor *tutor)
{
  if (jug_tutor_get_lesson (tutor) != NULL && jug_tutor_is_answered (tutor))
    jug_settings_set_progress (jug_tutor_get_lesson (tutor), jug_tutor_get_page_number (tutor) + 1);
}

static gboolean
on_close_request (JugContext *context)
{
  const JugLesson *lesson = jug_tutor_get_lesson (context->tutor);
  const JugLessonPage *page = jug_tutor_get_page (context->tutor);

  jug_settings_set_last (lesson != NULL                        ? lesson->id
                         : jug_play_get_active (context->play) ? "try"
                                                               : "watch",
                         page != NULL ? &page->fact.puzzle
                                      : jug_session_get_puzzle (context->session));
  return GDK_EVENT_PROPAGATE;
}

void
jug_progress_attach (JugContext *context)
{
  g_signal_connect (context->play, "won", G_CALLBACK (on_won), NULL);
  g_signal_connect (context->tutor, "notify::answered", G_CALLBACK (on_answered), NULL);
  g_signal_connect_swapped (context->window, "close-request", G_CALLBACK (on_close_request),
                            context);
}

JugPuzzle
jug_progress_get_last_puzzle (void)
{
  g_autofree char *notation = jug_settings_dup_last_puzzle ();
  JugPuzzle puzzle = jug_puzzle_make (2, (JugAmount[]){ 3, 5 }, 4);

  jug_notation_parse (notation, &puzzle, NULL);
  return puzzle;
}

void
jug_progress_open_lesson (JugContext *context, const JugLesson *lesson)
{
  jug_tutor_start_lesson (context->tutor, lesson, jug_settings_get_progress (lesson));
}

void
jug_progress_resume (JugContext *context)
{
  g_autofree char *mode = jug_settings_dup_last_mode ();

  if (jug_lesson_find (mode) != NULL)
    jug_progress_open_lesson (context, jug_lesson_find (mode));
  else
    jug_play_set_active (context->play, !g_str_equal (mode, "watch"));
  if (*mode == '\0')
    g_signal_connect_swapped (context->window, "map", G_CALLBACK (jug_panes_demonstrate),
                              context->panes);
}

static gboolean
is_next_in_set (JugContext *context)
{
  guint current = jug_document_get_current (context->document);

  return current != JUG_NO_PUZZLE && current + 1 < jug_document_get_size (context->document)
         && jug_puzzle_equal (
             jug_session_get_puzzle (context->session),
             jug_set_get_puzzle (jug_document_get_set (context->document), current));
}

void
jug_progress_open_next_puzzle (JugContext *context)
{
  g_autoptr (JugSet) library = jug_library_new ();
  guint size = jug_set_get_size (library);
  guint next = (find_puzzle (library, jug_session_get_puzzle (context->session)) + 1) % (size + 1);
  guint64 moves;

  g_return_if_fail (size > 0);
  if (jug_tutor_get_page (context->tutor) != NULL)
    return;
  if (is_next_in_set (context))
    {
      jug_document_step (context->document, 1);
      return;
    }
  /* With all of them done, this comes round to the next in order. */
  for (guint i = 0; i < size; i++, next++)
    if (jug_settings_get_result (jug_set_get_puzzle (library, next % size), &moves)
        == JUG_RESULT_NONE)
      break;
  jug_session_open_from_set (context->session, library, next % size);
  jug_play_restart (context->play);
}
