/* Short notices over a window's pictures. A new one takes the place of the last at once. */
#pragma once

#include <adwaita.h>

typedef struct
{
  AdwToastOverlay *overlay;
  AdwToast *toast; /* on show */
  gulong handler;
  guint timer;
} JugNotices;

/* These show plain @text for a few seconds, the second with a button for @action. */
void jug_notices_show (JugNotices *self, const char *text);
void jug_notices_offer (JugNotices *self, const char *text, const char *button, const char *action);

void jug_notices_clear (JugNotices *self);
