#pragma once

#include "app/pictures/jug-picture-widget.h"

/* Hovering, clicking, panning and zooming, by pointer, touch and keyboard. */
void jug_picture_widget_add_input (JugPictureWidget *easel);
