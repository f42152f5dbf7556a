/* A class's marks, in a window of their own so that an attempt can be replayed beside them. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_MARKS_WINDOW (jug_marks_window_get_type ())
G_DECLARE_FINAL_TYPE (JugMarksWindow, jug_marks_window, JUG, MARKS_WINDOW, AdwWindow)

/* Closing only hides it; destroy it before @context goes. */
JugMarksWindow *jug_marks_window_new (JugContext *context);

/* Presents the window, and marks the GFiles of @files on a worker, against the open set if any. */
void jug_marks_window_mark (JugMarksWindow *self, GListModel *files);
