/* Driving the real window in tests and benchmarks, under build-aux/headless. */
#pragma once

#include "app/jug-window.h"

/* Starts the application. Call it after g_test_init (). */
void jug_test_start (void);

/* Shows a window on @puzzle, with the keyboard focus, and waits until it has settled. */
JugWindow *jug_test_open (const char *puzzle, int width, int height);

/* Destroys the window, and asserts that it and its session are finalised and all work has ended. */
void jug_test_close (JugWindow *window);

/* Runs the main loop until @condition holds; fails after a minute. */
#define jug_test_wait(condition)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 deadline_ = g_get_monotonic_time () + (gint64) 60 * G_USEC_PER_SEC;                     \
    while (!(condition))                                                                           \
      jug_test_turn (deadline_, #condition);                                                       \
  }                                                                                                \
  G_STMT_END
void jug_test_turn (gint64 deadline, const char *awaited);

/* Whether nothing is being solved or painted, and the screen is up to date. */
gboolean jug_test_is_settled (JugWindow *window);
void jug_test_settle (JugWindow *window);

/* The visible widget under @root with that accessible name or label, or NULL. A name with * in it
 * is a pattern, and matches labels only. */
GtkWidget *jug_test_find (gpointer root, const char *name);

/* The visible window with that title, or NULL. */
GtkWindow *jug_test_find_window (const char *title);

/* These assert that the widget is there and sensitive. */
void jug_test_click (gpointer root, const char *name);
void jug_test_enter (gpointer root, const char *name, const char *text);

/* Clicks its tab, then its own button if the tab has several views. */
void jug_test_choose_view (JugWindow *window, const JugView *view);

/* Real input, through xdotool, whose arguments @format gives. */
void jug_test_input (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* NULL if there is none. */
const JugSpot *jug_test_find_handle (JugPictureWidget *pane, JugField field);

/* The screen position of the middle of a spot, or of the topmost of that kind and id. */
JugPoint jug_test_locate (JugPictureWidget *pane, const JugSpot *found);
JugPoint jug_test_locate_spot (JugPictureWidget *pane, guint kind, guint64 id);

guint64 jug_test_get_position (JugWindow *window);
