/* Painting pictures in tests. */
#pragma once

#include "views/jug-picture.h"

/* The pane that a picture gets on one kind of screen. */
typedef struct
{
  const char *name;
  double width, height;
  double text_scale;
  double least_text; /* in pixels */
} JugTestScreen;

enum
{
  JUG_TEST_NETBOOK, /* 1024×600 */
  JUG_TEST_LAPTOP,  /* 1366×768 */
  JUG_TEST_PROJECTOR,
  JUG_TEST_DESKTOP, /* 1920×1080 */
  JUG_TEST_ENLARGED,
};

/* NULL past the last. */
const JugTestScreen *jug_test_get_screen (guint index);

/* A wide view takes the jugs' pane too. */
JugCanvas jug_test_make_canvas (const JugPicture *picture, const JugTestScreen *screen);

/* Solves @text and prepares the view with that id. @choices may be NULL. */
JugPicture *jug_test_prepare (const char *view, const char *text, const JugChoices *choices);

/* As a student sees it before the first move. */
JugPicture *jug_test_prepare_hidden (const JugView *view, const char *text);

/* Paints @picture over the background on @canvas, whose cr need not be set, and returns the image.
 */
cairo_surface_t *jug_test_paint (const JugPicture *picture, JugCanvas *canvas,
                                 const JugFrame *frame);

/* Returns: (transfer full): the JugDrawn of everything that it draws. */
GArray *jug_test_record (const JugPicture *picture, const JugTestScreen *screen, JugMoment now);

/* Fails the test if, on any screen, at rest or mid-move, a text is clipped, cut short or too small,
 * or overlaps a text or a mark; or if cairo reports an error, or there is no description. */
void jug_test_check_picture (const JugPicture *picture);

/* Fails the test, which goes on so that every fault is listed. */
void jug_test_complain (const char *format, ...) G_GNUC_PRINTF (1, 2);
