#include "render/clock/jug-cross.h"

#include "render/jug-shapes.h"

void
jug_draw_cross (JugCanvas *canvas, JugPoint centre, double radius)
{
  for (int side = -1; side <= 1; side += 2)
    jug_trace_line (canvas, (JugPoint){ centre.x - radius, centre.y - side * radius },
                    (JugPoint){ centre.x + radius, centre.y + side * radius });
  jug_stroke (canvas, CLAMP (0.4 * radius / canvas->em, 0.06, 0.13), canvas->palette->warning);
}

void
jug_key_cross (JugCanvas *canvas, JugBox box, guint unused)
{
  jug_draw_cross (canvas, (JugPoint){ box.x + box.width - box.height / 2, box.y + box.height / 2 },
                  0.25 * box.height);
}
