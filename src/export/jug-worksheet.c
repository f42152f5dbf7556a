#include "export/jug-worksheet.h"

#include "core/sets/jug-file.h"
#include "core/sets/jug-random.h"
#include "core/solve/jug-solve.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "export/jug-exercise.h"
#include "export/jug-output.h"
#include "export/jug-page.h"
#include "export/jug-room.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define QUESTION_GAP (2.4 * EM)
#define ANSWER_GAP (1.4 * EM)
#define HEADING (4 * EM)
#define RULES_GAP (1.5 * EM)
#define RULES_STYLE ((JugTextStyle){ .size = JUG_TEXT_SMALL, .across = JUG_ALIGN_START })

struct _JugWorksheet
{
  char *title;
  char *footer;
  double rules_height;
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

static const char *
get_rules (void)
{
  return _ ("The jugs have no marks, and the number under each is its capacity. A move "
            "is to fill a jug from the tap, to empty it into the drain, or to pour it "
            "into another until one is empty or the other is full. Use as few moves "
            "as you can, or say why the puzzle is impossible. Where there is a grid, "
            "each point is a pair of levels: draw your moves on it.");
}

static double
measure_rules (void)
{
  JugCanvas canvas = jug_page_make_canvas (NULL, JUG_PAGE_WIDTH, G_MAXINT16);

  return jug_text_get_height (&canvas, JUG_PAGE_WIDTH - 2 * EM, get_rules (), RULES_STYLE)
         + 1.2 * EM;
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

/* Each question has room for its entry in @moves or, if that is NULL, for what its jugs and rules
 * may need. */
static JugWorksheet *
make (const JugSet *set, const char *title, const guint *moves, const JugSolveOptions *options,
      _Atomic double *progress, GError **error)
{
  g_autoptr (JugWorksheet) self = NULL;
  GCancellable *cancellable = options->cancellable;
  JugOutput watch = { progress, cancellable };
  guint size = jug_set_get_size (set);

  if (!jug_worksheet_check_set (set, error) || !jug_output_check_memory (error))
    return NULL;
  self = g_new0 (JugWorksheet, 1);
  self->title =
      g_utf8_make_valid (title != NULL && *title != '\0' ? title : _ ("Water-Jug Puzzles"), -1);
  self->footer = g_strdup (self->title);
  self->rules_height = measure_rules ();
  self->exercises = g_new0 (JugExercise, size);
  for (guint i = 0; jug_output_advance (&watch, i, size) && i < size; i++)
    {
      JugExercise *exercise = &self->exercises[i];
      const JugPuzzle *puzzle = jug_set_get_puzzle (set, i);

      exercise->outcome = jug_solve (puzzle, options, error);
      if (exercise->outcome == NULL)
        return NULL;
      exercise->question = (JugQuestion){
        .number = ++self->count,
        .title = g_strdup (jug_set_get_title (set, i)),
        .puzzle = &exercise->outcome->puzzle,
        .moves = moves != NULL ? moves[i] : jug_room_count_moves (puzzle, cancellable),
      };
      jug_question_measure (&exercise->question);
      exercise->answer_height = measure_answer (exercise);
    }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

JugWorksheet *
jug_worksheet_new (const JugSet *set, const char *title, gsize memory, _Atomic double *progress,
                   GCancellable *cancellable, GError **error)
{
  JugSolveOptions options = { .memory = memory, .cancellable = cancellable };

  return make (set, title, NULL, &options, progress, error);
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
  JugWorksheet *self = set != NULL ? make (set, NULL, moves, &options, progress, error) : NULL;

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
      g_free ((char *) self->exercises[i].question.title);
      jug_outcome_unref (self->exercises[i].outcome);
    }
  g_free (self->exercises);
  g_free (self->title);
  g_free (self->footer);
  g_free (self);
}

char *
jug_worksheet_dup_warning (const JugWorksheet *self)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < self->count; i++)
    if (self->exercises[i].outcome->kind == JUG_OUTCOME_LIMIT)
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

/* A page of questions: one or two of them from @first on or, if @row is not 0, more rows for one.
 */
typedef struct
{
  guint first;
  guint row;
  guint count;
  double height; /* of each */
} Page;

/* Whether a question that is @height high from @row on needs no more rows after that. */
static gboolean
is_enough (const JugWorksheet *self, guint index, double height, guint row)
{
  const JugQuestion *question = &self->exercises[index].question;

  return row + jug_question_count_rows (question, height, row) > question->moves;
}

static Page
lay_out_page (const JugWorksheet *self, JugPaperSize paper, guint first, guint row)
{
  double introduction = first == 0 && row == 0 ? HEADING + self->rules_height + RULES_GAP : 0;
  double whole = jug_page_get_area (paper).height - introduction;
  double half = (whole - QUESTION_GAP) / 2;

  if (first == self->count || !is_enough (self, first, half, row))
    return (Page){ first, row, 1, whole };
  return (Page){ first, row, 1 + (first + 1 < self->count && is_enough (self, first + 1, half, 0)),
                 half };
}

static Page
get_next_page (const JugWorksheet *self, JugPaperSize paper, Page page)
{
  const JugQuestion *question = &self->exercises[page.first].question;

  if (question->moves == JUG_ROOM_UNBOUNDED || is_enough (self, page.first, page.height, page.row))
    return lay_out_page (self, paper, page.first + page.count, 0);
  return lay_out_page (self, paper, page.first,
                       page.row + jug_question_count_rows (question, page.height, page.row));
}

static guint
count_question_pages (const JugWorksheet *self, JugPaperSize paper)
{
  guint count = 0;

  for (Page page = lay_out_page (self, paper, 0, 0); page.first < self->count;
       page = get_next_page (self, paper, page))
    count++;
  return count;
}

/* The first answer of the page after the one that starts with @first. */
static guint
turn_page (const JugWorksheet *self, JugPaperSize paper, guint first)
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
jug_worksheet_count_pages (const JugWorksheet *self, JugPaperSize paper)
{
  guint pages = count_question_pages (self, paper);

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
                (JugTextStyle){ .size = JUG_TEXT_LARGE, .bold = TRUE, .across = JUG_ALIGN_START });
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
take_introduction (const JugWorksheet *self, JugCanvas *canvas, JugBox *box)
{
  JugBox blanks = take_heading (canvas, box, self->title, 23 * EM);
  JugBox card = jug_box_take_top (box, self->rules_height);

  draw_blank (canvas, jug_box_take_left (&blanks, 14.5 * EM), C_ ("of a student", "Name"));
  draw_blank (canvas, blanks, C_ ("noun", "Date"));
  jug_fill_rounded (canvas, card, 0.5 * EM, canvas->palette->card);
  jug_text_fit (canvas, jug_box_inset (card, EM, 0.5 * EM), get_rules (), RULES_STYLE);
  jug_box_take_top (box, RULES_GAP);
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
paint_questions (const JugWorksheet *self, JugCanvas *canvas, JugPaperSize paper, guint number)
{
  JugBox box = jug_page_get_area (paper);
  Page page = lay_out_page (self, paper, 0, 0);

  for (guint i = 0; i < number; i++)
    page = get_next_page (self, paper, page);
  if (number == 0)
    take_introduction (self, canvas, &box);
  for (guint i = 0; i < page.count; i++)
    {
      if (i > 0)
        take_divider (canvas, &box, QUESTION_GAP);
      jug_question_draw (&self->exercises[page.first + i].question, canvas,
                         jug_box_take_top (&box, page.height), i == 0 ? page.row : 0);
    }
}

/* Every page of the key says so, lest one be handed out with the questions. */
static void
paint_answers (const JugWorksheet *self, JugCanvas *canvas, JugPaperSize paper, guint page)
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
jug_worksheet_paint_page (const JugWorksheet *self, cairo_t *cr, JugPaperSize paper, guint page)
{
  guint n_pages = jug_worksheet_count_pages (self, paper);
  guint n_question_pages = count_question_pages (self, paper);
  JugCanvas canvas;

  g_return_if_fail (page < n_pages);

  canvas = jug_page_begin (cr, paper, self->footer, page, n_pages);
  if (page < n_question_pages)
    paint_questions (self, &canvas, paper, page);
  else
    paint_answers (self, &canvas, paper, page - n_question_pages);
  cairo_restore (cr);
}

typedef struct
{
  const JugWorksheet *worksheet;
  JugPaperSize paper;
} Print;

static void
print_page (gconstpointer data, cairo_t *cr, guint page)
{
  const Print *print = data;

  jug_worksheet_paint_page (print->worksheet, cr, print->paper, page);
}

gboolean
jug_worksheet_save (const JugWorksheet *self, JugPaperSize paper, GFile *file,
                    _Atomic double *progress, GCancellable *cancellable, GError **error)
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
