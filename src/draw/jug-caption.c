#include "draw/jug-caption.h"

#define LINE 1.45 /* of a text's size; Chinese needs that much */

JugAreas
jug_canvas_divide (const JugCanvas *canvas, guint heading_lines, guint caption_lines)
{
  JugAreas areas = { .body = jug_canvas_get_area (canvas) };

  if (canvas->unheaded && canvas->uncaptioned)
    return areas;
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
  if (!canvas->unheaded)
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
