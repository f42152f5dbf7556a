/* Hovering, clicking, dragging a handle, panning and zooming in a picture, by pointer, touch and
 * keyboard.
 *
 * Signal: "adjusted" with the JugPuzzle that a handle has made. */
#pragma once

#include "app/pictures/jug-picture-widget.h"

#define JUG_TYPE_PICTURE_INPUT (jug_picture_input_get_type ())
G_DECLARE_FINAL_TYPE (JugPictureInput, jug_picture_input, JUG, PICTURE_INPUT, GObject)

JugPictureInput *jug_picture_input_new (JugPictureWidget *widget);
