/* Labels that keep off what is already on the canvas. Place the needed ones first. */
#pragma once

#include "draw/jug-text.h"

/* A label that may be left out: it is drawn at @anchor only if it stays in @bounds and touches
 * nothing. */
gboolean jug_label_try (JugCanvas *canvas, JugBox bounds, JugPoint anchor, const char *text,
                        JugTextStyle style);

/* A label that is needed: beside @subject, as near the direction @towards as there is room, or
 * farther off with a line to it. With no room at all it is drawn anyway, which fails the layout
 * test. The style's alignment does not count. Returns the box it covers. */
JugBox jug_label_place (JugCanvas *canvas, JugBox bounds, JugBox subject, JugPoint towards,
                        const char *text, JugTextStyle style);
