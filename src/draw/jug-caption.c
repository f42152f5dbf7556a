#include "draw/jug-caption.h"

#define LINE 1.45 /* of a text's size; Chinese needs that much */

JugAreas
jug_canvas_divide (const JugCanvas *canvas, guint heading_lines, guint caption_lines)
{
  JugAreas areas = { .body = jug_canvas_get_area (canvas) };

  areas.heading = jug_box_take_top (
      &areas.body, heading_lines * LINE * jug_text_get_pixels (canvas, JUG_TEXT_HEADING));
  areas.caption = jug_box_take_bottom (&areas.body, caption_lines * LINE * canvas->em);
  jug_box_take_top (&areas.body, heading_lines > 0 ? 0.4 * canvas->em : 0);
  jug_box_take_bottom (&areas.body, caption_lines > 0 ? 0.4 * canvas->em : 0);
  return areas;
}

void
jug_draw_heading (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style)
{
  jug_text_fit (
      canvas, box, text,
      (JugTextStyle){ JUG_TEXT_HEADING, style.colour, .bold = TRUE, .markup = style.markup });
}

void
jug_draw_caption (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style)
{
  if (!canvas->uncaptioned)
    jug_text_fit (canvas, box, text, style);
}

void
jug_key_mark (JugCanvas *canvas, JugBox box, guint mark)
{
  JugPoint centre = { box.x + box.width - box.height / 2, box.y + box.height / 2 };

  jug_draw_mark (canvas, centre, box.height * (mark == JUG_MARK_CURRENT ? 0.2 : 0.28), mark);
}

void
jug_key_cross (JugCanvas *canvas, JugBox box, guint unused)
{
  jug_draw_cross (canvas, (JugPoint){ box.x + box.width - box.height / 2, box.y + box.height / 2 },
                  0.25 * box.height);
}

static const JugTextStyle key_style = { .size = JUG_TEXT_SMALL, .across = JUG_ALIGN_START };

static double
measure_key (const JugCanvas *canvas, const JugKey *key)
{
  return jug_text_get_width (canvas, key->label, key_style) + 2.3 * canvas->em;
}

static void
draw_key_row (JugCanvas *canvas, JugPoint at, const JugKey *keys, guint count)
{
  double em = canvas->em;

  for (guint i = 0; i < count; i++)
    at.x -= measure_key (canvas, &keys[i]) / 2;
  for (guint i = 0; i < count; i++)
    {
      keys[i].draw (canvas, (JugBox){ at.x + 0.3 * em, at.y - 0.5 * em, 1.4 * em, em },
                    keys[i].value);
      jug_text_draw (canvas, (JugPoint){ at.x + 2 * em, at.y }, keys[i].label, key_style);
      at.x += measure_key (canvas, &keys[i]);
    }
}

void
jug_draw_legend (JugCanvas *canvas, JugBox box, const JugKey *keys, guint count)
{
  double width = 0;
  guint first;

  for (guint i = 0; i < count; i++)
    width += measure_key (canvas, &keys[i]);
  first = width > box.width ? (count + 1) / 2 : 0;
  if (first > 0)
    draw_key_row (canvas, jug_box_get_centre (jug_box_take_top (&box, box.height / 2)), keys,
                  first);
  draw_key_row (canvas, jug_box_get_centre (box), keys + first, count - first);
}
