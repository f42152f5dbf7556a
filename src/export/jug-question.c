/* A puzzle on a worksheet: the words, the jugs, room for working and a line for the result. */
#include "draw/jug-shapes.h"
#include "export/jug-exercise.h"
#include "export/jug-room.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define WIDTH JUG_EXERCISE_WIDTH
#define ROW JUG_PAGE_ROW
#define GAP (1.2 * EM)
#define JUGS_HEIGHT (5 * EM)
#define SCALE_NOTE_HEIGHT (1.1 * EM)
#define LEAST_WORDS_WIDTH (16 * EM) /* beside the jugs */
#define MOST_WORDS_HEIGHT (20 * EM)
#define LARGE_TITLE 120 /* characters at most; a longer one is set smaller */
#define RESULT_HEIGHT (1.5 * EM)
#define RESULT_WIDTH (28 * EM) /* at least */
#define GRID_WIDTH (17 * EM)
#define GRID_HEIGHT (32 * EM)    /* at most */
#define TABLE_HEIGHT (14.5 * EM) /* at least */
#define LINES_HEIGHT (3 * ROW)   /* at least */
#define TABLES 2                 /* side by side, at most */
#define FURTHER_TABLES 3

gboolean
jug_fact_needs_moves (const JugFact *fact)
{
  return fact->kind == JUG_FACT_SOLVE || fact->kind == JUG_FACT_POSSIBLE
         || fact->kind == JUG_FACT_MOVES;
}

static double
get_jugs_width (const JugPuzzle *puzzle)
{
  return MIN (WIDTH, puzzle->n_jugs * MAX (3.2 * EM, jug_blank_tables_get_level_width (puzzle)));
}

static double
get_jugs_height (const JugPuzzle *puzzle)
{
  return JUGS_HEIGHT + (jug_small_jugs_are_to_scale (puzzle) ? 0 : SCALE_NOTE_HEIGHT);
}

static double
get_words_width (const JugPuzzle *puzzle)
{
  return WIDTH - get_jugs_width (puzzle) - GAP;
}

static void
add_words (GArray *words, double width, const JugLessonPage *page)
{
  g_autofree char *task = jug_page_say_task (&page->fact.puzzle);
  g_autofree char *question = jug_page_say_own_question (page);
  const char *first = *page->title != '\0' ? page->title : task;
  JugTextStyle heading = { g_utf8_strlen (first, -1) <= LARGE_TITLE ? JUG_TEXT_HEADING
                                                                    : JUG_TEXT_BODY,
                           .bold = TRUE };
  JugTextStyle body = { JUG_TEXT_BODY };

  jug_paragraphs_add (words, width, first, heading);
  jug_paragraphs_add (words, width, first != task ? task : NULL, body);
  jug_paragraphs_add (words, width, page->note, body);
  jug_paragraphs_add (words, width, question, (JugTextStyle){ .bold = TRUE });
}

void
jug_question_init (JugQuestion *self, const JugLessonPage *page, guint moves,
                   GCancellable *cancellable)
{
  double width = get_words_width (&page->fact.puzzle);

  *self = (JugQuestion){
    .puzzle = page->fact.puzzle,
    .reply = page->fact.reply,
    .has_table = jug_fact_needs_moves (&page->fact),
    .moves = moves,
    .above = jug_paragraphs_new (),
    .beside = jug_paragraphs_new (),
  };
  if (width >= LEAST_WORDS_WIDTH)
    add_words (self->beside, width, page);
  if (width < LEAST_WORDS_WIDTH || jug_paragraphs_get_height (self->beside) > MOST_WORDS_HEIGHT)
    {
      g_array_set_size (self->beside, 0);
      add_words (self->above, WIDTH, page);
    }
  self->figure = jug_page_figure_new (page, cancellable);
}

void
jug_question_clear (JugQuestion *self)
{
  g_clear_pointer (&self->figure, jug_page_figure_free);
  g_clear_pointer (&self->above, g_array_unref);
  g_clear_pointer (&self->beside, g_array_unref);
}

gboolean
jug_question_has_grid (const JugQuestion *self)
{
  const JugPuzzle *puzzle = &self->puzzle;

  return self->has_table && self->figure == NULL && puzzle->n_jugs == 2 && puzzle->capacity[0] > 0
         && puzzle->capacity[1] > 0;
}

/* The parts of a work area. Those that it lacks have no width. */
typedef struct
{
  JugBox words, jugs, working, side, result;
} WorkBoxes;

/* Then the result goes under the words, beside the jugs. */
static gboolean
is_one_strip (JugWorkArea self)
{
  return self.compact && self.question->figure == NULL
         && get_words_width (&self.question->puzzle) >= RESULT_WIDTH;
}

static WorkBoxes
divide (JugWorkArea self, JugBox box)
{
  const JugQuestion *question = self.question;
  double jugs = get_jugs_height (&question->puzzle);
  const JugPageFigure *figure = question->figure;
  double side = figure != NULL                                      ? figure->width
                : !self.compact && jug_question_has_grid (question) ? GRID_WIDTH
                                                                    : 0;
  WorkBoxes parts = { .working = box };

  if (self.first_row > 0)
    return parts;
  parts.words = jug_box_take_top (&box, MAX (jugs, jug_paragraphs_get_height (question->beside)));
  parts.jugs = jug_box_take_right (&parts.words, get_jugs_width (&question->puzzle));
  parts.jugs.height = jugs;
  parts.result = (JugBox){ box.x, parts.working.y + parts.working.height - RESULT_HEIGHT,
                           is_one_strip (self) ? parts.words.width - GAP : WIDTH, RESULT_HEIGHT };
  jug_box_take_top (&box, 0.5 * EM);
  jug_box_take_bottom (&box, RESULT_HEIGHT + (self.compact ? 0 : GAP));
  if (figure != NULL && figure->wide)
    parts.side = jug_box_take_top (&box, figure->height + 0.5 * EM);
  else if (side > 0)
    {
      parts.side = jug_box_take_right (&box, side);
      jug_box_take_right (&box, GAP);
    }
  parts.working = box;
  return parts;
}

static gboolean
has_table (JugWorkArea self)
{
  return self.question->has_table && !self.compact;
}

static guint
get_most_tables (JugWorkArea self)
{
  return self.first_row > 0 ? FURTHER_TABLES : TABLES;
}

/* The box for working, when the whole is @height high. */
static JugBox
get_working (JugWorkArea self, double height)
{
  return divide (self, (JugBox){ 0, 0, WIDTH, height }).working;
}

/* The height of everything else. */
static double
get_overhead (JugWorkArea self)
{
  return G_MAXINT16 - get_working (self, G_MAXINT16).height;
}

double
jug_work_area_get_least_height (JugWorkArea self)
{
  const JugQuestion *question = self.question;
  double working = self.compact ? 0 : has_table (self) ? TABLE_HEIGHT : LINES_HEIGHT;

  if (is_one_strip (self))
    return MAX (get_jugs_height (&question->puzzle),
                jug_paragraphs_get_height (question->beside) + 0.5 * EM + RESULT_HEIGHT);
  if (question->figure != NULL && !question->figure->wide && self.first_row == 0)
    working = MAX (working, question->figure->height);
  return get_overhead (self) + working;
}

double
jug_work_area_get_height (JugWorkArea self)
{
  const JugQuestion *question = self.question;
  double least = jug_work_area_get_least_height (self);
  double tables;

  if (!has_table (self))
    return least;
  if (question->moves == JUG_ROOM_UNBOUNDED)
    return G_MAXINT16;
  tables =
      jug_blank_tables_get_height (&question->puzzle, get_working (self, G_MAXINT16).width,
                                   get_most_tables (self), question->moves + 1 - self.first_row);
  return MAX (least, get_overhead (self) + tables);
}

guint
jug_work_area_get_next_row (JugWorkArea self, double height)
{
  const JugQuestion *question = self.question;
  guint next = self.first_row
               + jug_blank_tables_count_rows (&question->puzzle, get_working (self, height),
                                              get_most_tables (self));

  return has_table (self) && question->moves != JUG_ROOM_UNBOUNDED && next <= question->moves ? next
                                                                                              : 0;
}

static void
draw_jugs (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle)
{
  JugState full;

  memcpy (full.level, puzzle->capacity, sizeof full.level);
  jug_draw_small_jugs (canvas, jug_box_take_top (&box, JUGS_HEIGHT), puzzle, &puzzle->start, &full);
  if (!jug_small_jugs_are_to_scale (puzzle))
    jug_text_fit (canvas, box, _ ("Not to scale"),
                  (JugTextStyle){ JUG_TEXT_SMALL, canvas->palette->dim });
}

static void
draw_lines (JugCanvas *canvas, JugBox box)
{
  guint count = (guint) ((box.height + 1) / ROW);
  double height = box.height / count;

  for (guint i = 0; i < count; i++)
    jug_page_underline (canvas, jug_box_take_top (&box, height), JUG_PAGE_HAIRLINE,
                        canvas->palette->faint);
}

static void
draw_tables (JugWorkArea self, JugCanvas *canvas, JugBox box)
{
  if (self.question->moves == JUG_ROOM_UNBOUNDED)
    jug_text_fit (
        canvas, jug_box_take_bottom (&box, ROW),
        _ ("If you need more rows, continue on another sheet."),
        (JugTextStyle){ JUG_TEXT_SMALL, canvas->palette->dim, .across = JUG_ALIGN_START });
  jug_draw_blank_tables (canvas, box, &self.question->puzzle, get_most_tables (self),
                         self.first_row);
}

static void
take_tick_box (JugCanvas *canvas, JugBox *box)
{
  JugBox tick = jug_box_take_left (box, 1.4 * EM);

  jug_trace_rounded (
      canvas,
      jug_box_around ((JugPoint){ tick.x + 0.45 * EM, tick.y + tick.height / 2 }, 0.42 * EM),
      0.12 * EM);
  jug_stroke (canvas, 0.07, canvas->palette->dim);
}

static void
draw_choice (JugCanvas *canvas, JugBox box, const char *words)
{
  take_tick_box (canvas, &box);
  jug_page_draw_blank (canvas, box, words);
}

static void
draw_result (JugCanvas *canvas, JugBox box, const JugQuestion *question)
{
  JugReplyKind reply = question->reply;

  if (reply == JUG_REPLY_POURED)
    {
      draw_choice (canvas, jug_box_take_left (&box, 15 * EM),
                   jug_puzzle_counts_moves (&question->puzzle) ? _ ("Solved. Number of moves:")
                                                               : _ ("Solved. Cost:"));
      jug_box_take_left (&box, GAP);
      draw_choice (canvas, box, _ ("Impossible, because"));
    }
  else if (reply == JUG_REPLY_YES_NO)
    {
      take_tick_box (canvas, &box);
      jug_text_fit (canvas, jug_box_take_left (&box, 4 * EM), _ ("Yes"),
                    (JugTextStyle){ JUG_TEXT_SMALL, .across = JUG_ALIGN_START });
      draw_choice (canvas, box, _ ("No, because"));
    }
  else
    jug_page_draw_blank (canvas, jug_box_take_left (&box, 15 * EM), _ ("Answer:"));
}

void
jug_work_area_draw (JugWorkArea self, JugCanvas *canvas, JugBox box)
{
  const JugQuestion *question = self.question;
  WorkBoxes parts = divide (self, box);

  if (self.first_row > 0)
    {
      draw_tables (self, canvas, box);
      return;
    }
  for (guint i = 0; i < question->beside->len; i++)
    {
      const JugParagraph *words = &g_array_index (question->beside, JugParagraph, i);

      jug_paragraph_draw (words, canvas, jug_box_take_top (&parts.words, words->height));
    }
  draw_jugs (canvas, parts.jugs, &question->puzzle);
  parts.side.height = MIN (parts.side.height, GRID_HEIGHT);
  if (question->figure != NULL)
    jug_page_figure_draw (question->figure, canvas->cr, parts.side);
  else if (parts.side.width > 0)
    jug_draw_blank_grid (canvas, parts.side, &question->puzzle);
  if (has_table (self))
    draw_tables (self, canvas, parts.working);
  else if (!self.compact)
    draw_lines (canvas, parts.working);
  draw_result (canvas, parts.result, question);
}
