#include "render/export/jug-worksheet.h"

#include "core/sets/jug-file.h"
#include "core/sets/jug-random.h"
#include "core/solve/jug-solve.h"
#include "explain/jug-words.h"
#include "render/export/jug-exercise.h"
#include "render/export/jug-output.h"
#include "render/export/jug-page.h"
#include "render/jug-shapes.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define QUESTIONS_PER_PAGE 2
#define QUESTION_GAP (2.4 * EM)
#define ANSWER_GAP (1.4 * EM)
#define HEADING (4 * EM)

struct _JugWorksheet
{
  char *title;
  char *footer;
  guint count;
  JugExercise *exercises;
};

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

static double
measure_answer (const JugExercise *exercise)
{
  JugCanvas canvas = jug_page_make_canvas (NULL, JUG_PAGE_WIDTH, G_MAXINT16);
  JugBox box = { 0, 0, JUG_PAGE_WIDTH, G_MAXINT16 };

  jug_take_answer (&canvas, &box, exercise);
  return box.y;
}

JugWorksheet *
jug_worksheet_new (const JugSet *set, const char *title, _Atomic double *progress,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (JugWorksheet) self = NULL;
  JugSolveOptions options = { .cancellable = cancellable };
  JugOutput watch = { progress, cancellable };
  guint size = jug_set_get_size (set);

  if (!check_size (size, error) || !jug_output_check_memory (error))
    return NULL;
  self = g_new0 (JugWorksheet, 1);
  self->title =
      g_utf8_make_valid (title != NULL && *title != '\0' ? title : _ ("Water-Jug Puzzles"), -1);
  self->footer = g_strdup (self->title);
  self->exercises = g_new0 (JugExercise, size);
  for (guint i = 0; jug_output_advance (&watch, i, size) && i < size; i++)
    {
      JugExercise *exercise = &self->exercises[i];

      exercise->outcome = jug_solve (jug_set_get_puzzle (set, i), &options, error);
      if (exercise->outcome == NULL)
        return NULL;
      exercise->number = ++self->count;
      exercise->title = g_strdup (jug_set_get_title (set, i));
      exercise->answer_height = measure_answer (exercise);
    }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

/* Equal shares of four kinds, easiest first. The first holds no impossible puzzle. */
static JugSet *
draw_set (guint count, guint32 seed)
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
        jug_set_append (set, "", &puzzles[i], NULL);
    }
  return set;
}

JugWorksheet *
jug_worksheet_new_random (guint count, guint32 seed, _Atomic double *progress,
                          GCancellable *cancellable, GError **error)
{
  g_autoptr (JugSet) set = check_size (count, error) ? draw_set (count, seed) : NULL;
  JugWorksheet *self =
      set != NULL ? jug_worksheet_new (set, NULL, progress, cancellable, error) : NULL;

  if (self == NULL)
    return NULL;
  g_free (self->footer);
  /* Translators: %1$s is the worksheet's title; %2$u is the number that repeats its puzzles. */
  self->footer = g_strdup_printf (_ ("%1$s, seed %2$u"), self->title, seed);
  return self;
}

void
jug_worksheet_free (JugWorksheet *self)
{
  for (guint i = 0; i < self->count; i++)
    {
      g_free (self->exercises[i].title);
      jug_outcome_unref (self->exercises[i].outcome);
    }
  g_free (self->exercises);
  g_free (self->title);
  g_free (self->footer);
  g_free (self);
}

static guint
count_question_pages (const JugWorksheet *self)
{
  return (self->count + QUESTIONS_PER_PAGE - 1) / QUESTIONS_PER_PAGE;
}

/* The first answer of the page after the one that starts with @first. */
static guint
turn_page (const JugWorksheet *self, JugPaper paper, guint first)
{
  double room = jug_page_get_area (paper).height - HEADING - self->exercises[first].answer_height;
  guint next = first + 1;

  for (; next < self->count; next++)
    {
      room -= ANSWER_GAP + self->exercises[next].answer_height;
      if (room < 0)
        break;
    }
  return next;
}

guint
jug_worksheet_count_pages (const JugWorksheet *self, JugPaper paper)
{
  guint pages = count_question_pages (self);

  for (guint first = 0; first < self->count; first = turn_page (self, paper, first))
    pages++;
  return pages;
}

/* Returns the room to the right of the title, which is @aside wide. */
static JugBox
take_heading (JugCanvas *canvas, JugBox *box, const char *title, double aside)
{
  JugBox heading = jug_box_take_top (box, HEADING);
  JugBox right;

  jug_box_take_bottom (&heading, 1.1 * EM);
  jug_page_underline (canvas, heading, 0.15, canvas->palette->accent);
  right = jug_box_take_right (&heading, aside);
  jug_text_fit (canvas, heading, title,
                (JugTextStyle){ .size = 1.8, .bold = TRUE, .across = JUG_ALIGN_START });
  return right;
}

static void
draw_blank (JugCanvas *canvas, JugBox box, const char *label)
{
  JugTextStyle style = { 0.85, canvas->palette->dim, .across = JUG_ALIGN_START,
                         .down = JUG_ALIGN_END };

  jug_box_take_left (&box, EM);
  jug_box_take_bottom (&box, 0.6 * EM);
  jug_box_take_left (&box, jug_text_fit (canvas, box, label, style).width + 0.4 * EM);
  jug_page_underline (canvas, box, JUG_PAGE_HAIRLINE, canvas->palette->dim);
}

static void
take_introduction (JugCanvas *canvas, JugBox *box, const char *title)
{
  const char *rules =
      _ ("The jugs have no marks, and the number under each is its capacity. A move "
         "is to fill a jug from the tap, to empty it into the drain, or to pour it "
         "into another until one is empty or the other is full. Use as few moves "
         "as you can, or say why the puzzle is impossible. Where there is a grid, "
         "each point is a pair of levels: draw your moves on it.");
  JugTextStyle style = { .size = 0.86, .across = JUG_ALIGN_START };
  JugBox blanks = take_heading (canvas, box, title, 23 * EM);
  JugBox card = jug_box_take_top (
      box, jug_text_get_height (canvas, box->width - 2 * EM, rules, style) + 1.2 * EM);

  draw_blank (canvas, jug_box_take_left (&blanks, 14.5 * EM), C_ ("of a student", "Name"));
  draw_blank (canvas, blanks, C_ ("noun", "Date"));
  jug_fill_rounded (canvas, card, 0.5 * EM, canvas->palette->card);
  jug_text_fit (canvas, jug_box_inset (card, EM, 0.5 * EM), rules, style);
  jug_box_take_top (box, 1.5 * EM);
}

/* Takes a gap with a line across its middle. */
static void
take_divider (JugCanvas *canvas, JugBox *box, double gap)
{
  jug_page_underline (canvas, jug_box_take_top (box, gap / 2), JUG_PAGE_HAIRLINE,
                      canvas->palette->faint);
  jug_box_take_top (box, gap / 2);
}

static void
paint_questions (const JugWorksheet *self, JugCanvas *canvas, JugBox box, guint page)
{
  guint first = page * QUESTIONS_PER_PAGE;
  double height;

  if (page == 0)
    take_introduction (canvas, &box, self->title);
  height = (box.height + QUESTION_GAP) / QUESTIONS_PER_PAGE - QUESTION_GAP;
  for (guint i = first; i < MIN (self->count, first + QUESTIONS_PER_PAGE); i++)
    {
      const JugExercise *exercise = &self->exercises[i];

      if (i > first)
        take_divider (canvas, &box, QUESTION_GAP);
      jug_draw_question (canvas, jug_box_take_top (&box, height), exercise->number, exercise->title,
                         &exercise->outcome->puzzle);
    }
}

/* Every page of the key says so, lest one be handed out with the questions. */
static void
paint_answers (const JugWorksheet *self, JugCanvas *canvas, JugPaper paper, guint page)
{
  JugBox box = jug_page_get_area (paper);
  guint first = 0;
  guint end;

  for (guint i = 0; i < page; i++)
    first = turn_page (self, paper, first);
  end = turn_page (self, paper, first);
  take_heading (canvas, &box, _ ("Answer Key"), 0);
  for (guint i = first; i < end; i++)
    {
      if (i > first)
        take_divider (canvas, &box, ANSWER_GAP);
      jug_take_answer (canvas, &box, &self->exercises[i]);
    }
}

void
jug_worksheet_paint_page (const JugWorksheet *self, cairo_t *cr, JugPaper paper, guint page)
{
  guint n_pages = jug_worksheet_count_pages (self, paper);
  JugCanvas canvas;

  g_return_if_fail (page < n_pages);

  canvas = jug_page_begin (cr, paper, self->footer, page, n_pages);
  if (page < count_question_pages (self))
    paint_questions (self, &canvas, jug_page_get_area (paper), page);
  else
    paint_answers (self, &canvas, paper, page - count_question_pages (self));
  cairo_restore (cr);
}

typedef struct
{
  const JugWorksheet *worksheet;
  JugPaper paper;
} Print;

static void
print_page (gconstpointer data, cairo_t *cr, guint page)
{
  const Print *print = data;

  jug_worksheet_paint_page (print->worksheet, cr, print->paper, page);
}

gboolean
jug_worksheet_save (const JugWorksheet *self, JugPaper paper, GFile *file, _Atomic double *progress,
                    GCancellable *cancellable, GError **error)
{
  JugOutput output = { progress, cancellable };
  Print print = { self, paper };
  g_autoptr (GBytes) bytes = NULL;

  jug_output_paint (&output, JUG_FORMAT_PDF,
                    &(JugPages){ self->title, paper.width, paper.height,
                                 jug_worksheet_count_pages (self, paper), print_page, &print });
  bytes = jug_output_finish (&output, error);
  return bytes != NULL && jug_file_write (file, bytes, error);
}
