#include "export/jug-printout.h"

#include "core/sets/jug-file.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "export/jug-output.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define QUESTION_GAP (2.2 * EM)
#define SMALL_GAP (1.2 * EM) /* between answers, and between compact questions */
#define MOST_STRETCH (9 * EM)
#define LARGE_HEADING (5 * EM) /* at most; a longer one is set smaller */
#define CLASS_LINE (3.7 * EM)
#define KEY_HEADING (4 * EM)

typedef enum
{
  BLOCK_WORDS,
  BLOCK_CLASS_LINE,
  BLOCK_RULES,
  BLOCK_WORK,
  BLOCK_ANSWER,
  BLOCK_DIVIDER,
} BlockKind;

/* A page is a stack of blocks. */
typedef struct
{
  BlockKind kind;
  double height;
  const JugParagraph *paragraph;
  JugWorkArea work;
  guint number;       /* of its exercise; 0 if it is part of none */
  gboolean continued; /* from the block above, so the number is not repeated */
} Block;

struct _JugPrintout
{
  JugWorksheet *worksheet;
  JugPrintoutOptions options;
  char *footer;
  GArray *heading, *rules; /* paragraphs */
  GPtrArray *questions;    /* pages, each an array of Block */
  GPtrArray *key;
};

/* Stacks blocks on pages. */
typedef struct
{
  GPtrArray *pages;
  double page_height;
  double gap;
  GArray *page;
  double room;
  guint last_number; /* on this page */
} Stacker;

static void
turn_page (Stacker *self)
{
  self->page = g_array_new (FALSE, FALSE, sizeof (Block));
  self->room = self->page_height;
  self->last_number = 0;
  g_ptr_array_add (self->pages, self->page);
}

static void
stack (Stacker *self, Block block)
{
  if (block.height > self->room)
    turn_page (self);
  block.continued = block.number == self->last_number;
  self->last_number = block.number;
  self->room -= block.height;
  g_array_append_val (self->page, block);
}

static void
stack_paragraphs (Stacker *self, BlockKind kind, const GArray *paragraphs, guint number)
{
  for (guint i = 0; i < paragraphs->len; i++)
    {
      const JugParagraph *paragraph = &g_array_index (paragraphs, JugParagraph, i);

      stack (self, (Block){ kind, paragraph->height, paragraph, .number = number });
    }
}

/* An exercise shares a page with the one before only if all of it fits there. */
static void
begin_exercise (Stacker *self, double height)
{
  if (self->last_number == 0)
    return;
  if (self->gap + height > self->room)
    turn_page (self);
  else
    stack (self, (Block){ BLOCK_DIVIDER, self->gap });
}

static void
stack_question (Stacker *self, JugWorkArea work, guint number)
{
  const GArray *above = work.question->above;

  begin_exercise (self, jug_paragraphs_get_height (above) + jug_work_area_get_height (work));
  stack_paragraphs (self, BLOCK_WORDS, above, number);
  do
    {
      double height;

      if (jug_work_area_get_least_height (work) > self->room)
        turn_page (self);
      height = MIN (self->room, jug_work_area_get_height (work));
      stack (self, (Block){ BLOCK_WORK, height, .work = work, .number = number });
      work.first_row = jug_work_area_get_next_row (work, height);
    }
  while (work.first_row > 0);
}

/* Shares what is left of a page among its work areas. One whose table goes on to the next page has
 * left nothing, so no row is repeated. */
static void
stretch (GArray *page, double room)
{
  guint count = 0;

  for (guint i = 0; i < page->len; i++)
    {
      room -= g_array_index (page, Block, i).height;
      count += g_array_index (page, Block, i).kind == BLOCK_WORK;
    }
  for (guint i = 0; i < page->len; i++)
    if (g_array_index (page, Block, i).kind == BLOCK_WORK)
      g_array_index (page, Block, i).height += CLAMP (room / count, 0, MOST_STRETCH);
}

/* Only what applies to these pages. */
static char *
say_rules (const JugPrintout *self)
{
  const char *sentences[5] = {
    _ ("The jugs have no marks, and the number under each is its capacity. A move is to fill a jug "
       "from the tap, to empty it into the drain, or to pour it into another until one is empty or "
       "the other is full."),
  };
  gboolean poured = FALSE;
  gboolean grid = FALSE;
  gboolean vats = FALSE;
  gboolean costs = FALSE;
  guint count = 1;

  for (guint i = 0; i < self->worksheet->count; i++)
    {
      poured |= self->worksheet->exercises[i].question.reply == JUG_REPLY_POURED;
      grid |= jug_question_has_grid (&self->worksheet->exercises[i].question);
      vats |= self->worksheet->exercises[i].question.puzzle.vats != 0;
      costs |= !jug_puzzle_counts_moves (&self->worksheet->exercises[i].question.puzzle);
    }
  if (vats)
    sentences[count++] = _ ("A vat never fills up, and water can only go into it, from a jug.");
  if (poured)
    sentences[count++] =
        costs ? _ ("Use as few moves as you can, unless the puzzle asks for the least of something "
                   "else. If it is impossible, say why.")
              : _ ("Use as few moves as you can, or say why the puzzle is impossible.");
  if (grid && !self->options.compact)
    sentences[count] =
        _ ("Where there is a grid, each point is a pair of levels: draw your moves on it.");
  return jug_say_sentences (sentences);
}

static void
stack_introduction (JugPrintout *self, Stacker *stacker)
{
  g_autofree char *rules = say_rules (self);
  const char *heading = self->options.heading;

  jug_paragraphs_add (self->heading, JUG_PAGE_WIDTH, heading,
                      (JugTextStyle){ JUG_TEXT_LARGE, .bold = TRUE });
  if (jug_paragraphs_get_height (self->heading) > LARGE_HEADING)
    {
      g_array_set_size (self->heading, 0);
      jug_paragraphs_add (self->heading, JUG_PAGE_WIDTH, heading, (JugTextStyle){ .bold = TRUE });
    }
  jug_paragraphs_add (self->rules, JUG_PAGE_WIDTH - 2 * EM, rules,
                      (JugTextStyle){ JUG_TEXT_SMALL });
  stack_paragraphs (stacker, BLOCK_WORDS, self->heading, 0);
  stack (stacker, (Block){ BLOCK_CLASS_LINE, CLASS_LINE });
  stack (stacker, (Block){ BLOCK_RULES, jug_paragraphs_get_height (self->rules) + EM + SMALL_GAP,
                           &g_array_index (self->rules, JugParagraph, 0) });
}

static void
stack_questions (JugPrintout *self)
{
  gboolean compact = self->options.compact;
  Stacker stacker = { self->questions, jug_page_get_area (self->options.paper).height,
                      compact ? SMALL_GAP : QUESTION_GAP };

  turn_page (&stacker);
  stack_introduction (self, &stacker);
  for (guint i = 0; i < self->worksheet->count; i++)
    stack_question (&stacker, (JugWorkArea){ &self->worksheet->exercises[i].question, compact },
                    i + 1);
  for (guint i = 0; i < self->questions->len && !compact; i++)
    stretch (g_ptr_array_index (self->questions, i), stacker.page_height);
}

static void
stack_key (JugPrintout *self)
{
  Stacker stacker = { self->key, jug_page_get_area (self->options.paper).height - KEY_HEADING,
                      SMALL_GAP };

  turn_page (&stacker);
  for (guint i = 0; i < self->worksheet->count; i++)
    {
      const GArray *answer = self->worksheet->exercises[i].answer;

      begin_exercise (&stacker, jug_paragraphs_get_height (answer));
      stack_paragraphs (&stacker, BLOCK_ANSWER, answer, i + 1);
    }
}

/* One line, as the footer needs. */
static char *
tidy_heading (const char *heading)
{
  g_autofree char *valid = g_utf8_make_valid (heading != NULL ? heading : "", -1);
  g_auto (GStrv) words = g_regex_split_simple ("[\\p{Cc}\\p{Zl}\\p{Zp}]+", valid, 0, 0);
  g_autofree char *line = g_strjoinv (" ", words);

  return jug_line_shorten (g_strdup (*g_strstrip (line) != '\0' ? line : _ ("Water-Jug Puzzles")));
}

JugPrintout *
jug_printout_new (JugWorksheet *worksheet, const JugPrintoutOptions *options)
{
  JugPrintout *self;

  g_return_val_if_fail (worksheet->has_key || options->part == JUG_PRINTOUT_QUESTIONS, NULL);

  self = g_atomic_rc_box_new0 (JugPrintout);
  self->worksheet = jug_worksheet_ref (worksheet);
  self->options = *options;
  self->options.heading = tidy_heading (options->heading);
  if (worksheet->is_random)
    /* Translators: %1$s is the worksheet's title; %2$u is the number that repeats its puzzles. */
    self->footer = g_strdup_printf (_ ("%1$s, seed %2$u"), self->options.heading, worksheet->seed);
  else
    self->footer = g_strdup (self->options.heading);
  self->heading = jug_paragraphs_new ();
  self->rules = jug_paragraphs_new ();
  self->questions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->key = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  if (options->part != JUG_PRINTOUT_KEY)
    stack_questions (self);
  if (options->part != JUG_PRINTOUT_QUESTIONS)
    stack_key (self);
  return self;
}

JugPrintout *
jug_printout_new_for_paper (const JugPrintout *other, JugPaperSize paper)
{
  JugPrintoutOptions options = other->options;

  options.paper = paper;
  return jug_printout_new (other->worksheet, &options);
}

JugPrintout *
jug_printout_ref (JugPrintout *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
printout_clear (gpointer memory)
{
  JugPrintout *self = memory;

  g_ptr_array_unref (self->questions);
  g_ptr_array_unref (self->key);
  g_array_unref (self->heading);
  g_array_unref (self->rules);
  g_free (self->footer);
  g_free ((char *) self->options.heading);
  jug_worksheet_unref (self->worksheet);
}

void
jug_printout_unref (JugPrintout *self)
{
  g_atomic_rc_box_release_full (self, printout_clear);
}

const JugPrintoutOptions *
jug_printout_get_options (const JugPrintout *self)
{
  return &self->options;
}

static guint
get_first_key_page (const JugPrintout *self)
{
  return self->questions->len + (self->key->len > 0 ? self->questions->len % 2 : 0);
}

guint
jug_printout_count_pages (const JugPrintout *self)
{
  return get_first_key_page (self) + self->key->len;
}

static void
draw_number (JugCanvas *canvas, JugBox margin, guint number)
{
  JugBox plate = { margin.x, margin.y, 2.1 * EM, MIN (1.6 * EM, margin.height) };
  g_autofree char *text = jug_say_count (number);

  jug_fill_rounded (canvas, plate, 0.35 * EM, canvas->palette->accent);
  jug_text_fit (canvas, plate, text,
                (JugTextStyle){ .colour = canvas->palette->background, .bold = TRUE });
}

static void
draw_class_line (JugCanvas *canvas, JugBox box)
{
  jug_page_underline (canvas, jug_box_take_top (&box, 0.2 * EM), 0.15, canvas->palette->accent);
  box = jug_box_inset (box, 0, (box.height - 1.5 * EM) / 2);
  box.y += 0.2 * EM;
  jug_page_draw_blank (canvas, jug_box_take_left (&box, 22 * EM), C_ ("of a student", "Name"));
  jug_box_take_left (&box, 1.3 * EM);
  jug_page_draw_blank (canvas, jug_box_take_left (&box, 12 * EM), C_ ("of a student", "Class"));
  jug_box_take_left (&box, 1.3 * EM);
  jug_page_draw_blank (canvas, box, C_ ("noun", "Date"));
}

static void
draw_block (const Block *block, JugCanvas *canvas, JugBox box)
{
  if (block->number > 0 && !block->continued)
    draw_number (canvas, box, block->number);
  if (block->number > 0)
    jug_box_take_left (&box, JUG_EXERCISE_MARGIN);
  switch (block->kind)
    {
    case BLOCK_WORDS:
      jug_paragraph_draw (block->paragraph, canvas, box);
      break;
    case BLOCK_CLASS_LINE:
      draw_class_line (canvas, box);
      break;
    case BLOCK_RULES:
      jug_box_take_bottom (&box, SMALL_GAP);
      jug_fill_rounded (canvas, box, 0.5 * EM, canvas->palette->card);
      jug_paragraph_draw (block->paragraph, canvas, jug_box_inset (box, EM, 0.6 * EM));
      break;
    case BLOCK_WORK:
      jug_work_area_draw (block->work, canvas, box);
      break;
    case BLOCK_ANSWER:
      box.y += 0.1 * EM;
      jug_answer_draw (block->paragraph, canvas, box);
      break;
    default:
      jug_page_underline (canvas, jug_box_take_top (&box, box.height / 2), JUG_PAGE_HAIRLINE,
                          canvas->palette->faint);
    }
}

/* Every page of the key says so, lest one be handed out with the questions. */
static void
take_key_heading (JugCanvas *canvas, JugBox *box)
{
  JugBox heading = jug_box_take_top (box, KEY_HEADING);

  jug_box_take_bottom (&heading, 1.1 * EM);
  jug_page_underline (canvas, heading, 0.15, canvas->palette->accent);
  jug_text_fit (canvas, heading, _ ("Answer Key"),
                (JugTextStyle){ JUG_TEXT_LARGE, .bold = TRUE, .across = JUG_ALIGN_START });
}

/* Each part numbers its own pages, so they are the same with the other part or without it. */
static void
paint_part (const JugPrintout *self, cairo_t *cr, const GPtrArray *part, guint number)
{
  const GArray *page = g_ptr_array_index (part, number);
  JugCanvas canvas = jug_page_begin (cr, self->options.paper, self->footer, number, part->len);
  JugBox box = jug_page_get_area (self->options.paper);

  if (part == self->key)
    take_key_heading (&canvas, &box);
  for (guint i = 0; i < page->len; i++)
    {
      const Block *block = &g_array_index (page, Block, i);

      draw_block (block, &canvas, jug_box_take_top (&box, block->height));
    }
  cairo_restore (cr);
}

/* Some printers skip a page that has nothing at all on it. */
static void
paint_blank_page (cairo_t *cr, JugPaperSize paper)
{
  JugCanvas canvas = jug_page_make_canvas (cr, paper.width, paper.height);

  jug_text_fit (&canvas, jug_box_inset ((JugBox){ 0, 0, paper.width, paper.height }, 4 * EM, 0),
                _ ("This page is blank on purpose."),
                (JugTextStyle){ JUG_TEXT_SMALL, canvas.palette->dim });
}

void
jug_printout_paint_page (const JugPrintout *self, cairo_t *cr, guint page)
{
  g_return_if_fail (page < jug_printout_count_pages (self));

  if (page < self->questions->len)
    paint_part (self, cr, self->questions, page);
  else if (page < get_first_key_page (self))
    paint_blank_page (cr, self->options.paper);
  else
    paint_part (self, cr, self->key, page - get_first_key_page (self));
}

static void
paint_page (gconstpointer self, cairo_t *cr, guint page)
{
  jug_printout_paint_page (self, cr, page);
}

gboolean
jug_printout_save (const JugPrintout *self, GFile *file, _Atomic double *progress,
                   GCancellable *cancellable, GError **error)
{
  JugOutput output = { progress, cancellable };
  JugPaperSize paper = self->options.paper;
  g_autoptr (GBytes) bytes = NULL;

  jug_output_paint (&output, JUG_FORMAT_PDF,
                    &(JugPages){ self->options.heading, paper.width, paper.height,
                                 jug_printout_count_pages (self), paint_page, self });
  bytes = jug_output_finish (&output, error);
  return bytes != NULL && jug_file_write (file, bytes, error);
}
