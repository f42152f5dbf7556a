#include "views/graph/jug-neighbourhood.h"

#include "explain/jug-words.h"
#include "views/graph/jug-backdrop.h"
#include "views/jug-old.h"
#include "views/jugs/jug-pour.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  JugBox names; /* of the path's states */
  JugBox fan;   /* of the neighbours */
  double x;     /* of the path */
  double pitch;
  double radius;
  guint64 first, last; /* the positions on this page */
} Page;

static Page
lay_out (const JugCanvas *canvas, JugBox box)
{
  guint64 length = jug_solution_get_length (OLD (canvas)->scene->path);
  guint64 moves = (guint64) MAX (2, box.height / (1.55 * canvas->em)) - 1;
  guint64 shown = OLD (canvas)->now.move - (length > 0 && OLD (canvas)->now.move == length);
  Page page = { .first = shown - shown % moves, .radius = 0.3 * canvas->em };

  page.last = MIN (length, page.first + moves);
  page.pitch = MIN (box.height / (double) (MIN (length, moves) + 1), 3 * canvas->em);
  page.names = jug_box_take_left (&box, 0.33 * box.width);
  page.names = jug_box_inset (page.names, 0,
                              (box.height - page.pitch * (double) (MIN (length, moves) + 1)) / 2);
  page.x = box.x + canvas->em;
  page.fan = jug_box_take_right (&box, 0.74 * box.width);
  return page;
}

static JugPoint
locate (const Page *page, guint64 position)
{
  return (JugPoint){ page->x,
                     page->names.y + ((double) (position - page->first) + 0.5) * page->pitch };
}

static void
draw_path (JugCanvas *canvas, const Page *page)
{
  const JugScene *scene = OLD (canvas)->scene;

  for (guint64 n = page->first; n <= page->last; n++)
    {
      JugState state = jug_solution_get_state (scene->path, n);
      g_autofree char *name = jug_puzzle_state_to_string (&scene->puzzle, &state);
      JugPoint at = locate (page, n);
      JugBox row = { page->names.x, at.y - page->pitch / 2, page->names.width, page->pitch };
      gboolean passed = n <= OLD (canvas)->now.move;

      if (n < page->last)
        jug_draw_move (canvas, at, locate (page, n + 1),
                       jug_move_get_kind (jug_solution_get_step (scene->path, n + 1).move),
                       1.3 * page->radius, 0.11, n < OLD (canvas)->now.move ? 1 : 0.4);
      jug_draw_mark (
          canvas, at, page->radius,
          jug_choose_mark (&scene->puzzle, &state, passed ? JUG_MARK_PATH : JUG_MARK_STATE));
      jug_text_fit (canvas, row, name,
                    (JugTextStyle){ .ems = 0.85,
                                    .colour = passed ? canvas->palette->ink : canvas->palette->dim,
                                    .bold = n == OLD (canvas)->now.move,
                                    .across = JUG_ALIGN_END });
      row.width += 1.8 * canvas->em;
      jug_canvas_add_spot (canvas, (JugSpot){ row, JUG_SPOT_PATH, n, state });
    }
}

static void
draw_neighbour (JugCanvas *canvas, const Page *page, JugBox row, const JugStep *step)
{
  const JugPuzzle *puzzle = &OLD (canvas)->scene->puzzle;
  g_autofree char *name = jug_puzzle_state_to_string (puzzle, &step->after);
  g_autofree char *move = jug_say_move (step->move);
  JugMoveKind kind = jug_move_get_kind (step->move);
  JugPoint from = locate (page, OLD (canvas)->now.move);
  JugPoint to = { row.x + 0.5 * canvas->em, jug_box_get_centre (row).y };

  jug_canvas_add_spot (canvas, (JugSpot){ row, JUG_SPOT_STATE, 0, step->after });
  jug_trace_line (canvas, from, to);
  jug_stroke_move (canvas, kind, 0.06, jug_colour_fade (canvas->palette->line[kind], 0.7));
  jug_draw_mark (canvas, to, 0.9 * page->radius,
                 jug_choose_mark (puzzle, &step->after, JUG_MARK_STATE));
  jug_box_take_left (&row, 1.2 * canvas->em);
  jug_text_fit (
      canvas, jug_box_take_left (&row, MIN (5.2 * canvas->em, 0.42 * row.width)), move,
      (JugTextStyle){ .ems = 0.8, .colour = canvas->palette->dim, .across = JUG_ALIGN_START });
  jug_text_fit (canvas, row, name, (JugTextStyle){ .ems = 0.85, .across = JUG_ALIGN_START });
}

static void
draw_fan (JugCanvas *canvas, const Page *page)
{
  const JugPuzzle *puzzle = &OLD (canvas)->scene->puzzle;
  JugState state = jug_solution_get_state (OLD (canvas)->scene->path, OLD (canvas)->now.move);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (puzzle, &state, moves);
  guint room = (guint) MAX (2, page->fan.height / (1.2 * canvas->em));
  guint shown = count <= room ? count : room - 1;
  double pitch = MIN (page->fan.height / MAX (1, MIN (count, room)), 2.6 * canvas->em);
  JugBox rows = page->fan;
  double height = pitch * MIN (count, room);

  /* Beside the current state, as far as the edges allow. */
  rows.y = MAX (rows.y, MIN (locate (page, OLD (canvas)->now.move).y - height / 2,
                             rows.y + rows.height - height));
  for (guint i = 0; i < shown; i++)
    {
      JugStep step = jug_move_apply (puzzle, &state, moves[i]);

      draw_neighbour (canvas, page, jug_box_take_top (&rows, pitch), &step);
    }
  if (shown < count)
    {
      g_autofree char *more = g_strdup_printf (
          ngettext ("and %u more move", "and %u more moves", count - shown), count - shown);

      jug_text_fit (canvas, jug_box_take_top (&rows, pitch), more,
                    (JugTextStyle){ .ems = 0.8, .colour = canvas->palette->dim });
    }
}

void
jug_draw_neighbourhood (JugCanvas *canvas, JugBox box, JugLayer layer)
{
  Page page = lay_out (canvas, box);

  if (layer == JUG_LAYER_STEP)
    {
      draw_fan (canvas, &page);
      draw_path (canvas, &page);
    }
  else if (layer == JUG_LAYER_MOTION)
    jug_draw_mark (canvas,
                   jug_point_mix (locate (&page, OLD (canvas)->now.move),
                                  locate (&page, OLD (canvas)->now.move + 1),
                                  jug_pour_get_done (OLD (canvas)->now.phase)),
                   page.radius, JUG_MARK_CURRENT);
}
