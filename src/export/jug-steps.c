/* The moves as a strip of small pictures: one for the state before the range, and one a move. */
#include "draw/jug-shapes.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "export/jug-page.h"
#include "export/jug-writers.h"
#include "views/common/jug-marks.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define ARROW (2.3 * EM) /* the space before each card */
#define CARD_HEIGHT (11.2 * EM)
#define ROW_HEIGHT (CARD_HEIGHT + 1.1 * EM)
#define IMAGE_MARGIN (2 * EM)
#define IMAGE_WIDTH 1360.0 /* at most, between the margins */

typedef struct
{
  const JugExport *request;
  JugPaperSize paper;
  JugBox area;
  double card; /* its width */
  guint columns;
  guint per_page;
  guint n_cards;
  guint n_pages;
} Strip;

static char *
say_task (const JugExport *request)
{
  const JugPuzzle *puzzle = &request->scene->puzzle;
  g_autofree char *goal = jug_say_puzzle (puzzle);

  return g_str_equal (request->title, goal) ? jug_say_rules (puzzle) : jug_page_say_task (puzzle);
}

/* The outcome speaks only for the solver's own solution, not for a student's or another one. */
static gboolean
shows_outcome (const JugScene *scene)
{
  return scene->outcome != NULL && scene->outcome->solution == scene->path;
}

static char *
say_result (const JugExport *request)
{
  const JugScene *scene = request->scene;
  guint64 length = jug_solution_get_length (scene->path);
  g_autofree char *moves = jug_say_moves (length);
  g_autofree char *verdict =
      shows_outcome (scene) ? jug_say_verdict (scene->outcome) : g_strdup ("");
  g_autofree char *first = jug_say_count (request->first);
  g_autofree char *last = jug_say_count (request->first + request->count - 1);

  if (request->count < length)
    /* Translators: %1$s is a count, such as "6 moves"; %4$s is a sentence, or nothing. */
    return g_strdup_printf (_ ("%1$s, shown from move %2$s to move %3$s. %4$s"), moves, first, last,
                            verdict);
  return g_strdup_printf (C_ ("verdict", "%1$s. %2$s"), moves, verdict);
}

static void
take_heading (JugCanvas *canvas, const JugExport *request, JugBox *box)
{
  g_autofree char *task = say_task (request);
  g_autofree char *result = say_result (request);
  g_autofree char *identity =
      shows_outcome (request->scene) ? jug_say_identity (request->scene->outcome) : NULL;
  gboolean to_scale = jug_small_jugs_are_to_scale (&request->scene->puzzle);

  jug_page_write (canvas, box, request->title, 5,
                  (JugTextStyle){ .size = JUG_TEXT_LARGE, .bold = TRUE });
  jug_page_write (canvas, box, task, 6, (JugTextStyle){ .size = JUG_TEXT_BODY });
  jug_page_write (canvas, box, result, 4, (JugTextStyle){ .colour = canvas->palette->dim });
  jug_page_write (canvas, box, to_scale ? NULL : _ ("Not to scale"), 2,
                  (JugTextStyle){ .size = JUG_TEXT_SMALL, .colour = canvas->palette->dim });
  jug_page_write (
      canvas, box, identity, 6,
      (JugTextStyle){ .size = JUG_TEXT_BODY, .colour = canvas->palette->goal, .bold = TRUE });
  jug_box_take_top (box, EM);
}

static double
measure_heading (const JugExport *request, double width)
{
  JugCanvas canvas = jug_page_make_canvas (NULL, width, G_MAXINT16);
  JugBox box = { 0, 0, width, G_MAXINT16 };

  take_heading (&canvas, request, &box);
  return box.y;
}

/* The state after move @n, under the move that led to it. */
static void
draw_card (JugCanvas *canvas, const JugScene *scene, guint64 n, JugBox box)
{
  const JugPalette *palette = canvas->palette;
  JugState state = jug_solution_get_state (scene->path, n);
  gboolean goal = jug_puzzle_is_goal (&scene->puzzle, &state);
  g_autofree char *count = jug_say_count (n);
  g_autofree char *number = n > 0 ? g_strdup_printf (_ ("Move %s"), count) : g_strdup ("");
  g_autofree char *move =
      n > 0 ? jug_say_brief_move (&scene->puzzle, jug_solution_get_step (scene->path, n).move)
            : g_strdup (C_ ("state", "Start"));

  jug_trace_rounded (canvas, box, 0.6 * EM);
  jug_stroke (canvas, goal ? 0.16 : 0.07, goal ? palette->goal : palette->faint);
  if (goal)
    jug_draw_mark (canvas, (JugPoint){ box.x + box.width - 0.15 * EM, box.y + 0.15 * EM }, 0.5 * EM,
                   JUG_MARK_GOAL);
  box = jug_box_inset (box, 0.4 * EM, 0.4 * EM);
  jug_text_fit (canvas, jug_box_take_top (&box, 1.2 * EM), number,
                (JugTextStyle){ .size = JUG_TEXT_SMALL, .colour = palette->dim });
  jug_text_fit (canvas, jug_box_take_top (&box, 1.5 * EM), move, (JugTextStyle){ .bold = TRUE });
  jug_draw_small_jugs (canvas, box, &scene->puzzle, &state, &state);
}

static void
draw_cards (JugCanvas *canvas, const Strip *strip, guint page)
{
  const JugScene *scene = strip->request->scene;
  JugBox box = strip->area;
  guint start = page * strip->per_page;

  take_heading (canvas, strip->request, &box);
  for (guint i = 0; i < strip->per_page && start + i < strip->n_cards; i++)
    {
      guint64 n = strip->request->first - 1 + start + i;
      guint row = i / strip->columns;
      JugBox card = { box.x + i % strip->columns * (strip->card + ARROW), box.y + row * ROW_HEIGHT,
                      strip->card, CARD_HEIGHT };
      double y = card.y + 0.6 * CARD_HEIGHT;
      double x = card.x + card.width;

      draw_card (canvas, scene, n, card);
      if (start + i + 1 < strip->n_cards)
        jug_draw_arrow (canvas, (JugPoint){ x, y }, (JugPoint){ x + ARROW, y }, 0.35 * EM, 0.13,
                        canvas->palette->accent);
    }
}

static void
paint_page (gconstpointer data, cairo_t *cr, guint page)
{
  const Strip *strip = data;
  JugCanvas canvas = jug_page_begin (cr, strip->paper, strip->request->title, page, strip->n_pages);

  draw_cards (&canvas, strip, page);
  cairo_restore (cr);
}

static void
paint_image (gconstpointer data, cairo_t *cr, guint page)
{
  const Strip *strip = data;
  JugCanvas canvas = jug_page_make_canvas (cr, strip->paper.width, strip->paper.height);

  jug_paint_background (&canvas);
  draw_cards (&canvas, strip, page);
}

/* Wide enough for the longest level and the last move's number. */
static double
measure_card (const JugExport *request)
{
  const JugPuzzle *puzzle = &request->scene->puzzle;
  double last = (double) (request->first + request->count);
  gsize digits = 1;

  for (guint64 n = request->first - 1; n < request->first + request->count; n++)
    {
      JugState state = jug_solution_get_state (request->scene->path, n);

      for (guint j = 0; j < puzzle->n_jugs; j++)
        {
          g_autofree char *level = jug_puzzle_number_to_string (puzzle, state.level[j]);

          digits = MAX (digits, strlen (level));
        }
    }
  return CLAMP (
      MAX (puzzle->n_jugs * CLAMP (0.6 * (double) digits + 0.8, 2.7, 9.5), 4 + 0.5 * log10 (last))
          * EM,
      (6.6 + jug_count_widest_name (puzzle)) * EM, JUG_PAGE_WIDTH - ARROW);
}

static guint
divide_up (guint count, guint size)
{
  return (count + size - 1) / size;
}

/* An arrow at the end of a row hangs in the margin. */
static void
lay_out_pages (Strip *strip)
{
  double heading = measure_heading (strip->request, JUG_PAGE_WIDTH);

  strip->paper = jug_paper_size_get_default ();
  strip->area = jug_page_get_area (strip->paper);
  strip->columns = (guint) ((JUG_PAGE_WIDTH + ARROW) / (strip->card + ARROW));
  strip->card = (JUG_PAGE_WIDTH + ARROW) / strip->columns - ARROW;
  strip->per_page = strip->columns * (guint) ((strip->area.height - heading + EM) / ROW_HEIGHT);
  strip->n_pages = divide_up (strip->n_cards, strip->per_page);
}

static void
lay_out_image (Strip *strip)
{
  guint rows = divide_up (strip->n_cards, (guint) (IMAGE_WIDTH / (strip->card + ARROW)));
  JugBox *area = &strip->area;

  strip->columns = divide_up (strip->n_cards, rows);
  strip->per_page = strip->n_cards;
  strip->n_pages = 1;
  area->x = area->y = IMAGE_MARGIN;
  area->width = MAX (30 * EM, strip->columns * (strip->card + ARROW) - (rows > 1 ? 0 : ARROW));
  area->height =
      measure_heading (strip->request, area->width) + (rows - 1) * ROW_HEIGHT + CARD_HEIGHT;
  strip->paper = (JugPaperSize){ ceil (area->width + 2 * IMAGE_MARGIN),
                                 ceil (area->height + 2 * IMAGE_MARGIN) };
}

void
jug_write_steps (JugOutput *output, const JugExport *request)
{
  Strip strip = { request, .card = measure_card (request), .n_cards = request->count + 1 };
  gboolean paged = request->format == JUG_FORMAT_PDF;

  if (paged)
    lay_out_pages (&strip);
  else
    lay_out_image (&strip);
  jug_output_paint (output, request->format,
                    &(JugPages){ request->title, strip.paper.width, strip.paper.height,
                                 strip.n_pages, paged ? paint_page : paint_image, &strip });
}
