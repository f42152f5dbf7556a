/* Copy and Paste, of a puzzle's notation and of the picture in sight. */
#pragma once

#include "app/jug-context.h"

typedef struct
{
  JugContext *context;
  GCancellable *copying, *pasting;
} JugClipboard;

/* Also gives the window the actions win.copy, win.paste and win.copy-picture. */
void jug_clipboard_init (JugClipboard *self, JugContext *context);
void jug_clipboard_clear (JugClipboard *self);
