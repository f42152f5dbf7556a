/* The mark of what is proved impossible. */
#pragma once

#include "render/jug-canvas.h"

void jug_draw_cross (JugCanvas *canvas, JugPoint centre, double radius);

/* Its swatch for a JugKey. */
void jug_key_cross (JugCanvas *canvas, JugBox box, guint unused);
