/* Painting pictures in tests. */
#pragma once

#include "render/jug-picture.h"

/* Solves @text and prepares the view with that id. @choices may be NULL. */
JugPicture *jug_test_prepare (const char *view, const char *text, const JugChoices *choices);

/* Paints @picture on @canvas, whose cr need not be set, and returns the image. */
cairo_surface_t *jug_test_paint (const JugPicture *picture, JugCanvas *canvas);

/* Paints the start, the middle and the end, small and large, and fails the test if cairo reports
 * an error, if any text is clipped or overlaps another, or if there is no description. */
void jug_test_check_picture (const JugPicture *picture);
