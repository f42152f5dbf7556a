#include "render/jug-legend.h"

#include "render/jug-text.h"

void
jug_key_mark (JugCanvas *canvas, JugBox box, guint mark)
{
  JugPoint centre = { box.x + box.width - box.height / 2, box.y + box.height / 2 };

  jug_draw_mark (canvas, centre, box.height * (mark == JUG_MARK_CURRENT ? 0.2 : 0.28), mark);
}

void
jug_key_move (JugCanvas *canvas, JugBox box, guint kind)
{
  double y = box.y + box.height / 2;

  jug_trace_line (canvas, (JugPoint){ box.x, y }, (JugPoint){ box.x + box.width, y });
  jug_stroke_move (canvas, kind, 0.13, canvas->palette->move[kind]);
}

void
jug_key_cross (JugCanvas *canvas, JugBox box, guint unused)
{
  jug_draw_cross (canvas, (JugPoint){ box.x + box.width - box.height / 2, box.y + box.height / 2 },
                  0.25 * box.height);
}

static double
measure_keys (const JugCanvas *canvas, const JugKey *keys, guint count, JugTextStyle style)
{
  double width = 0;

  for (guint i = 0; i < count; i++)
    width += jug_text_measure (canvas, (JugPoint){ 0 }, keys[i].label, style).width
             + 2.6 * style.size * canvas->em;
  return width;
}

static void
draw_key_row (JugCanvas *canvas, JugBox box, const JugKey *keys, guint count, JugTextStyle style)
{
  double width = measure_keys (canvas, keys, count, style);
  JugPoint at = jug_box_get_centre (box);
  double em;

  if (width > box.width)
    {
      style.size = floor (style.size * canvas->em * box.width / width) / canvas->em;
      width = measure_keys (canvas, keys, count, style);
    }
  em = style.size * canvas->em;
  at.x -= width / 2;
  for (guint i = 0; i < count; i++)
    {
      keys[i].draw (canvas, (JugBox){ at.x + 0.3 * em, at.y - 0.55 * em, 1.6 * em, 1.1 * em },
                    keys[i].value);
      at.x += 2.2 * em;
      at.x += jug_text_draw (canvas, at, keys[i].label, style).width + 0.4 * em;
    }
}

void
jug_draw_legend (JugCanvas *canvas, JugBox box, const JugKey *keys, guint count)
{
  JugTextStyle style = { .size = 0.8, .colour = canvas->palette->dim, .across = JUG_ALIGN_START };
  guint first = 0;

  if (box.height >= 2.2 * canvas->em && measure_keys (canvas, keys, count, style) > box.width)
    {
      first = (count + 1) / 2;
      draw_key_row (canvas, jug_box_take_top (&box, box.height / 2), keys, first, style);
    }
  draw_key_row (canvas, box, keys + first, count - first, style);
}
