#include "render/jug-canvas.h"

JugCanvas
jug_canvas_make (double width, double height, const JugPalette *palette)
{
  /* Text grows more slowly than the picture: legible when small, and from the back when large. */
  double em = round (MAX (13, 6 + sqrt (width * height) / 60));

  return (JugCanvas){
    .width = width, .height = height, .em = em, .palette = palette, .lens.scale = { 1, 1 }
  };
}

JugBox
jug_canvas_get_area (const JugCanvas *canvas)
{
  return jug_box_inset ((JugBox){ 0, 0, canvas->width, canvas->height }, canvas->em,
                        0.7 * canvas->em);
}

JugBox
jug_canvas_split_footer (const JugCanvas *canvas, JugBox *footer)
{
  JugBox box = jug_canvas_get_area (canvas);

  *footer = jug_box_take_bottom (&box, 4.5 * canvas->em);
  return box;
}

JugPoint
jug_canvas_through_lens (const JugCanvas *canvas, JugPoint point)
{
  const JugLens *lens = &canvas->lens;

  return (JugPoint){ point.x * lens->scale.x + lens->shift.x,
                     point.y * lens->scale.y + lens->shift.y };
}

void
jug_lens_pan (JugLens *lens, JugPoint distance, JugPoint size)
{
  lens->shift.x = CLAMP (lens->shift.x + distance.x, size.x * (1 - lens->scale.x), 0);
  lens->shift.y = CLAMP (lens->shift.y + distance.y, size.y * (1 - lens->scale.y), 0);
}

void
jug_lens_zoom (JugLens *lens, JugPoint scale, JugPoint anchor)
{
  lens->shift.x += (anchor.x - lens->shift.x) * (1 - scale.x / lens->scale.x);
  lens->shift.y += (anchor.y - lens->shift.y) * (1 - scale.y / lens->scale.y);
  lens->scale = scale;
}

void
jug_canvas_add_spot (JugCanvas *canvas, JugSpot spot)
{
  if (canvas->spots != NULL)
    g_array_append_val (canvas->spots, spot);
}

JugBox
jug_box_take_top (JugBox *box, double height)
{
  JugBox strip = { box->x, box->y, box->width, MIN (height, box->height) };

  box->y += strip.height;
  box->height -= strip.height;
  return strip;
}

JugBox
jug_box_take_bottom (JugBox *box, double height)
{
  height = MIN (height, box->height);
  box->height -= height;
  return (JugBox){ box->x, box->y + box->height, box->width, height };
}

JugBox
jug_box_take_left (JugBox *box, double width)
{
  JugBox strip = { box->x, box->y, MIN (width, box->width), box->height };

  box->x += strip.width;
  box->width -= strip.width;
  return strip;
}

JugBox
jug_box_take_right (JugBox *box, double width)
{
  width = MIN (width, box->width);
  box->width -= width;
  return (JugBox){ box->x + box->width, box->y, width, box->height };
}

JugBox
jug_box_inset (JugBox box, double x, double y)
{
  x = MIN (x, box.width / 2);
  y = MIN (y, box.height / 2);
  return (JugBox){ box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y };
}

JugBox
jug_box_around (JugPoint centre, double radius)
{
  return (JugBox){ centre.x - radius, centre.y - radius, 2 * radius, 2 * radius };
}

JugPoint
jug_box_get_centre (JugBox box)
{
  return (JugPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

gboolean
jug_box_contains (JugBox box, JugPoint point)
{
  return point.x >= box.x && point.x <= box.x + box.width && point.y >= box.y
         && point.y <= box.y + box.height;
}

gboolean
jug_box_overlaps (JugBox a, JugBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

JugPoint
jug_point_mix (JugPoint a, JugPoint b, double amount)
{
  return (JugPoint){ a.x + (b.x - a.x) * amount, a.y + (b.y - a.y) * amount };
}

double
jug_ease (double time, double start, double end)
{
  double t = CLAMP ((time - start) / (end - start), 0, 1);

  return t * t * (3 - 2 * t);
}

guint64
jug_round_stride (double least)
{
  guint64 stride = 1;

  for (guint i = 0; (double) stride < least && stride < JUG_MAX_AMOUNT; i++)
    stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
  return stride;
}
