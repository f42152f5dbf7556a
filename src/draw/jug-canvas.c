#include "draw/jug-canvas.h"

#define LEAST_EM 14
#define CRAMPED_EM 10       /* on a screen too small for that */
#define LEAST_EMS_ACROSS 26 /* every picture is laid out to fit that many each way */

JugCanvas
jug_canvas_make (double width, double height, const JugPalette *palette)
{
  /* Text grows more slowly than the picture: legible when small, and from the back when large. */
  double em = round (MAX (LEAST_EM, 7 + sqrt (MIN (width, 1.3 * height) * height) / 62));

  em = MIN (em, MAX (CRAMPED_EM, floor (MIN (width, height) / LEAST_EMS_ACROSS)));

  return (JugCanvas){
    .width = width, .height = height, .em = em, .palette = palette, .zoom.scale = { 1, 1 }
  };
}

void
jug_canvas_scale_text (JugCanvas *canvas, double scale)
{
  double most = floor (MIN (canvas->width, canvas->height) / LEAST_EMS_ACROSS);

  canvas->em = MAX (canvas->em, MIN (round (canvas->em * scale), most));
}

JugBox
jug_canvas_get_area (const JugCanvas *canvas)
{
  return jug_box_inset ((JugBox){ 0, 0, canvas->width, canvas->height }, canvas->em,
                        0.7 * canvas->em);
}

JugPoint
jug_canvas_apply_zoom (const JugCanvas *canvas, JugPoint point)
{
  const JugZoom *zoom = &canvas->zoom;

  return (JugPoint){ point.x * zoom->scale.x + zoom->shift.x,
                     point.y * zoom->scale.y + zoom->shift.y };
}

static void
drawn_clear (gpointer drawn)
{
  g_free (((JugDrawn *) drawn)->text);
}

GArray *
jug_drawn_list_new (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (JugDrawn));

  g_array_set_clear_func (list, drawn_clear);
  return list;
}

void
jug_canvas_reserve (JugCanvas *canvas, JugBox box)
{
  if (canvas->drawn != NULL)
    g_array_append_vals (canvas->drawn, &(JugDrawn){ box }, 1);
}

void
jug_canvas_reserve_line (JugCanvas *canvas, JugPoint from, JugPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  guint count = (guint) CLAMP (length / (0.6 * canvas->em), 1, 200);

  for (guint i = 0; i <= count; i++)
    jug_canvas_reserve (canvas, jug_box_around (jug_point_mix (from, to, (double) i / count), 1));
}

gboolean
jug_canvas_is_free (const JugCanvas *canvas, JugBox box)
{
  for (guint i = 0; canvas->drawn != NULL && i < canvas->drawn->len; i++)
    if (jug_box_overlaps (box, g_array_index (canvas->drawn, JugDrawn, i).box))
      return FALSE;
  return TRUE;
}
