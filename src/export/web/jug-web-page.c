/* One puzzle of a published set: its words, what it asks, and what it shows before and after. */
#include "core/jug-unit.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "explain/play/jug-lesson-words.h"
#include "explain/play/jug-play-words.h"
#include "export/web/jug-web-book.h"

#include <glib/gi18n-lib.h>

/* The puzzle's lines in a hand-in. */
static char *
dup_source (const JugSet *set, guint index)
{
  static const JugKey left_out[] = { JUG_KEY_TEACHER, JUG_KEY_ATTEMPT, JUG_KEY_PUPIL };
  g_autoptr (JugSet) copy = jug_set_new ();
  g_autoptr (GBytes) bytes = NULL;

  if (!jug_set_append_copy (copy, set, index, NULL))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (left_out); i++)
    jug_set_set_property (copy, 0, left_out[i], NULL);
  bytes = jug_set_to_bytes (copy);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
write_words (JugWebBook *book, const JugLessonPage *page)
{
  jug_web_book_take_text (book, "title", g_strdup (page->title));
  jug_web_book_take_text (book, "note", g_strdup (page->note));
  jug_web_book_take_text (book, "question", jug_say_page_question (page));
  jug_web_book_take_text (book, "puzzle", jug_say_puzzle (&page->fact.puzzle));
  jug_web_book_take_text (book, "rules", jug_say_rules (&page->fact.puzzle));
  jug_web_book_take_text (book, "nudge", g_strdup (page->nudge));
  jug_web_book_take_text (book, "explanation", jug_say_explanation (page));
}

static void
write_poured_reply (JugWebBook *book, const JugOutcome *outcome)
{
  JugReview perfect = { JUG_REVIEW_PERFECT, outcome->solution, outcome->solution, TRUE };
  g_autofree char *verdict = jug_say_verdict (outcome);
  gboolean solved = outcome->kind == JUG_OUTCOME_SOLVED;

  g_string_append_printf (book->json, "\"kind\":\"poured\",\"impossible\":%s,",
                          solved ? "false" : "true");
  jug_web_book_take_text (book, "praise",
                          solved ? jug_say_review (&perfect)
                                 : g_strdup_printf (_ ("You are right. %s"), verdict));
}

/* The plural and the singular, so that what is accepted says nothing of the answer. */
static void
write_suffixes (JugWebBook *book, const char *unit)
{
  g_string_append (book->json, "\"suffixes\":[");
  for (const char *const *number = (const char *[]){ "2", "1", NULL };
       *number != NULL && *unit != '\0'; number++)
    {
      g_autofree char *amount = jug_unit_attach (*number, unit);

      g_string_append_printf (book->json, "%u,", jug_web_pool_add (&book->texts, amount + 1));
    }
  jug_web_json_close (book->json, "],");
}

static void
write_given_reply (JugWebBook *book, const JugFact *fact)
{
  const JugPuzzle *puzzle = &fact->puzzle;
  g_autofree char *truth = jug_say_answer (fact);
  gboolean is_count = fact->reply == JUG_REPLY_COUNT;
  g_auto (JugInteger) unit;
  char digits[64];

  mpz_init (unit);
  jug_integer_set_wide (unit, is_count ? 1 : puzzle->unit);
  g_string_append_printf (book->json, "\"kind\":\"%s\",\"unit\":\"%s\",\"fractions\":%s,",
                          fact->reply == JUG_REPLY_YES_NO ? "chosen" : "typed",
                          mpz_get_str (digits, 10, unit), puzzle->fractions ? "true" : "false");
  jug_web_book_take_text (book, "notation", jug_fact_reply_to_notation (fact, &fact->answer));
  write_suffixes (book, is_count ? "" : puzzle->unit_name);
  jug_web_book_take_text (book, "praise", jug_say_right (fact));
  jug_web_book_take_text (book, "correction", g_strdup_printf (_ ("Not quite. %s"), truth));
  g_string_append (book->json, "\"fields\":[");
  for (guint j = 0; j < puzzle->n_jugs && fact->reply == JUG_REPLY_STATE; j++)
    g_string_append_printf (book->json, "%u,",
                            jug_web_pool_add (&book->texts, jug_puzzle_get_name (puzzle, j)));
  if (fact->reply == JUG_REPLY_AMOUNT || is_count)
    g_string_append_printf (book->json, "%u,", jug_web_pool_add (&book->texts, _ ("Your answer")));
  jug_web_json_close (book->json, "],");
}

static void
write_asked (JugWebBook *book, const JugLessonPage *page, const JugWebTable *table)
{
  g_auto (JugIllustration) shown = jug_illustrate_question (&page->fact, &page->asked);
  g_autoptr (JugScene) scene = jug_scene_new (&shown.puzzle, NULL, NULL, NULL);
  JugPageViews views;

  scene->concealed = scene->playing = TRUE;
  views = jug_page_views_make (&shown, scene);
  views.jugs |= page->fact.reply == JUG_REPLY_POURED;
  g_string_append (book->json, "\"asked\":{");
  if (views.jugs)
    jug_web_write_board (book, scene, table);
  if (views.picture != NULL)
    jug_web_write_picture (book, "picture", &views,
                           shown.picture.step == JUG_ANY_STEP ? 0 : shown.picture.step, table);
  jug_web_json_close (book->json, "},");
  jug_scene_unref (views.scene);
}

static void
write_answered (JugWebBook *book, const JugLessonPage *page)
{
  g_auto (JugIllustration) shown = jug_illustrate_answer (&page->fact, &page->asked, &page->then);
  g_autoptr (JugOutcome) outcome = shown.revealed ? jug_fact_solve (&shown.puzzle) : NULL;
  g_autoptr (JugScene) scene = jug_scene_new (&shown.puzzle, outcome, shown.path, NULL);
  JugPageViews proof = { .picture = jug_view_get_jugs (scene), .scene = scene };
  gboolean impossible = (proof.picture->flags & JUG_VIEW_DISPROVES) != 0;
  JugPageViews views;

  /* A solution always has a picture, unless the teacher has asked for the jugs alone. */
  if (page->fact.reply == JUG_REPLY_POURED && !impossible && *page->asked.view == '\0'
      && *page->then.view == '\0')
    jug_picture_name_parse ("graph", &shown.picture);
  views = jug_page_views_make (&shown, scene);
  g_string_append (book->json, "\"answered\":{");
  if (views.jugs && impossible)
    jug_web_write_picture (book, "proof", &proof, 0, NULL);
  else if (views.jugs)
    jug_web_write_board (book, scene, NULL);
  if (views.picture != NULL)
    jug_web_write_picture (book, "picture", &views, shown.picture.step, NULL);
  g_string_append_printf (book->json, "\"then\":%s,", *page->then.view != '\0' ? "true" : "false");
  jug_web_json_close (book->json, "},");
  jug_scene_unref (views.scene);
}

static gboolean
refuse_as_too_large (const JugSet *set, guint index, GError **error)
{
  const char *title = jug_set_get_title (set, index);
  g_autofree char *words = jug_say_puzzle (jug_set_get_puzzle (set, index));
  g_autofree char *name = jug_text_quote (*title != '\0' ? title : words);
  g_autofree char *limit = jug_say_count (JUG_WEB_MAX_STATES);

  return jug_refuse (error, JUG_ERROR_TOO_LARGE,
                     /* Translators: %2$s is a puzzle's title, and %3$s is a large number. */
                     _ ("Puzzle %1$u, “%2$s”, is too large for a web page: its jugs can reach more "
                        "than %3$s states."),
                     index + 1, name, limit);
}

gboolean
jug_web_write_page (JugWebBook *book, const JugSet *set, guint index, GError **error)
{
  GCancellable *cancellable = book->art.output->cancellable;
  g_autoptr (JugLessonPage) page = jug_lesson_page_new (set, index);
  g_autoptr (JugWebTable) table = jug_web_table_new (&page->fact.puzzle, cancellable);
  g_autoptr (JugOutcome) outcome = NULL;

  if (table == NULL)
    return !g_cancellable_set_error_if_cancelled (cancellable, error)
           && refuse_as_too_large (set, index, error);
  if (page->fact.reply == JUG_REPLY_POURED)
    outcome = jug_fact_solve (&page->fact.puzzle);
  if (outcome != NULL && !outcome->optimal && outcome->kind != JUG_OUTCOME_IMPOSSIBLE)
    return refuse_as_too_large (set, index, error);

  g_string_append_c (book->json, '{');
  jug_web_book_take_text (book, "source", dup_source (set, index));
  /* Translators: a button that goes to a puzzle of a web page. */
  jug_web_book_take_text (book, "name", g_strdup_printf (_ ("Puzzle %u"), index + 1));
  write_words (book, page);
  g_string_append (book->json, "\"reply\":{");
  if (outcome != NULL)
    write_poured_reply (book, outcome);
  else
    write_given_reply (book, &page->fact);
  jug_web_json_close (book->json, "},");
  write_asked (book, page, table);
  write_answered (book, page);
  jug_web_json_close (book->json, "},");
  return TRUE;
}
