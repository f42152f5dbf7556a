/* Short notices over a window's pictures. A new one takes the place of the last at once. */
#pragma once

#include <adwaita.h>

/* Shows plain @text for a few seconds, with a button for @action unless @button is NULL. */
void jug_notices_show (AdwToastOverlay *overlay, const char *text, const char *button,
                       const char *action);
