#include "draw/jug-label.h"

#include "draw/jug-shapes.h"

#define DIRECTIONS 16
#define RINGS 8

static gboolean
has_room (const JugCanvas *canvas, JugBox bounds, JugBox box)
{
  return jug_box_encloses (bounds, box)
         && jug_canvas_is_free (canvas, jug_box_inset (box, -0.2 * canvas->em, 0));
}

gboolean
jug_label_try (JugCanvas *canvas, JugBox bounds, JugPoint anchor, const char *text,
               JugTextStyle style)
{
  if (!has_room (canvas, bounds, jug_text_measure (canvas, anchor, text, style)))
    return FALSE;
  jug_text_draw (canvas, anchor, text, style);
  return TRUE;
}

/* @box, moved to lie @gap from @subject in the direction @angle. */
static JugBox
put_beside (JugBox box, JugBox subject, double angle, double gap)
{
  JugPoint centre = jug_box_get_centre (subject);
  double reach = MIN (((subject.width + box.width) / 2 + gap) / fabs (cos (angle)),
                      ((subject.height + box.height) / 2 + gap / 2) / fabs (sin (angle)));

  box.x = centre.x + reach * cos (angle) - box.width / 2;
  box.y = centre.y + reach * sin (angle) - box.height / 2;
  return box;
}

static JugPoint
find_nearest (JugBox box, JugPoint point)
{
  return (JugPoint){ CLAMP (point.x, box.x, box.x + box.width),
                     CLAMP (point.y, box.y, box.y + box.height) };
}

JugBox
jug_label_place (JugCanvas *canvas, JugBox bounds, JugBox subject, JugPoint towards,
                 const char *text, JugTextStyle style)
{
  double angle = atan2 (towards.y, towards.x);
  JugBox size;
  JugBox box;

  style.across = style.down = JUG_ALIGN_CENTRE;
  size = jug_text_measure (canvas, (JugPoint){ 0 }, text, style);
  box = put_beside (size, subject, angle, 0.3 * canvas->em);
  for (guint i = 0; i < RINGS * DIRECTIONS; i++)
    {
      guint ring = i / DIRECTIONS;
      int turn = (int) (i % DIRECTIONS + 1) / 2 * (i % 2 == 0 ? 1 : -1);
      JugBox tried = put_beside (size, subject, angle + turn * 2 * G_PI / DIRECTIONS,
                                 (0.3 + 1.2 * ring) * canvas->em);

      if (!has_room (canvas, bounds, tried))
        continue;
      box = tried;
      if (ring > 0)
        jug_draw_line (canvas, find_nearest (subject, jug_box_get_centre (box)),
                       find_nearest (box, jug_box_get_centre (subject)), 0.05,
                       canvas->palette->dim);
      break;
    }
  return jug_text_draw (canvas, jug_box_get_centre (box), text, style);
}
