/* OLD: keeps the painters that are not yet rewritten compiling. It goes with the last of them. */
#pragma once

#include "draw/jug-caption.h"
#include "draw/jug-label.h"
#include "explain/jug-words.h"
#include "views/common/jug-marks.h"
#include "views/jug-view.h"

#define OLD(canvas) ((const JugFrame *) (canvas)->frame)
#define jug_canvas_add_spot(canvas, ...) jug_frame_add_spot (OLD (canvas), __VA_ARGS__)
#define jug_text_draw_if_free(canvas, taken, ...)                                                  \
  ((void) (taken), jug_label_try (canvas, __VA_ARGS__))

static inline void
jug_old_badge (JugCanvas *canvas, JugPoint centre, double radius, guint jug)
{
  jug_draw_badge (canvas, centre, jug);
}

static inline JugBox
jug_canvas_split_footer (const JugCanvas *canvas, JugBox *footer)
{
  JugBox box = jug_canvas_get_area (canvas);

  *footer = jug_box_take_bottom (&box, 4.5 * canvas->em);
  return box;
}

static inline void
jug_key_move (JugCanvas *canvas, JugBox box, guint kind)
{
  double y = box.y + box.height / 2;

  jug_trace_line (canvas, (JugPoint){ box.x, y }, (JugPoint){ box.x + box.width, y });
  jug_stroke_move (canvas, kind, 0.13, canvas->palette->line[kind]);
}

static inline char *
jug_markup_combination (const JugCanvas *canvas, JugAmount level, const JugCombination *combination)
{
  g_autoptr (JugEquation) equation = jug_equation_new (&OLD (canvas)->scene->puzzle, FALSE);

  jug_equation_add_amount (equation, level, JUG_ROLE_PLAIN);
  jug_equation_add_text (equation, "=", JUG_ROLE_PLAIN);
  jug_equation_add_combination (equation, combination);
  return jug_equation_to_markup (equation, canvas->palette);
}
