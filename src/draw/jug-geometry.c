#include "draw/jug-geometry.h"

gboolean
jug_zoom_equal (const JugZoom *a, const JugZoom *b)
{
  return a->scale.x == b->scale.x && a->scale.y == b->scale.y && a->shift.x == b->shift.x
         && a->shift.y == b->shift.y;
}

void
jug_zoom_pan (JugZoom *zoom, JugPoint distance, JugPoint size)
{
  zoom->shift.x = CLAMP (zoom->shift.x + distance.x, size.x * (1 - zoom->scale.x), 0);
  zoom->shift.y = CLAMP (zoom->shift.y + distance.y, size.y * (1 - zoom->scale.y), 0);
}

void
jug_zoom_to (JugZoom *zoom, JugPoint scale, JugPoint anchor)
{
  zoom->shift.x += (anchor.x - zoom->shift.x) * (1 - scale.x / zoom->scale.x);
  zoom->shift.y += (anchor.y - zoom->shift.y) * (1 - scale.y / zoom->scale.y);
  zoom->scale = scale;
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

gboolean
jug_box_encloses (JugBox outer, JugBox inner)
{
  return jug_box_contains (outer, (JugPoint){ inner.x, inner.y })
         && jug_box_contains (outer, (JugPoint){ inner.x + inner.width, inner.y + inner.height });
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

  for (guint i = 0; (double) stride < least && stride < G_MAXINT64 / 10; i++)
    stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
  return stride;
}
