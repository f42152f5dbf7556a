/* A file being made in memory. Nothing reaches the disk until all of it is there. */
#pragma once

#include "export/jug-export-request.h"
#include "views/jug-picture.h"

#include <stdatomic.h>

/* Fill in the first two, either of which may be NULL, and leave the rest 0. */
typedef struct
{
  _Atomic double *progress;
  GCancellable *cancellable;
  char *data;
  gsize size;
  gsize allocated;
  const char *failure; /* the first thing that went wrong, translated */
} JugOutput;

/* Pango aborts when memory runs out, so refuse before starting if there is little left. */
gboolean jug_output_check_memory (GError **error);

/* NULL if cancelled, or if the picture has left too little memory to paint it. */
JugPicture *jug_output_prepare (JugOutput *self, const JugView *view, JugScene *scene,
                                const JugChoices *choices);

/* A NULL @cause is a lack of memory. */
void jug_output_fail (JugOutput *self, const char *cause);
void jug_output_check (JugOutput *self, cairo_status_t status);

/* These two return FALSE once there is no point in going on. */
gboolean jug_output_append (JugOutput *self, const void *data, gsize size);
gboolean jug_output_advance (JugOutput *self, guint64 done, guint64 total);

void jug_output_print (JugOutput *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Hands over the contents, or frees them and says what went wrong. */
GBytes *jug_output_finish (JugOutput *self, GError **error);

/* Pages to paint. Only a PDF has more than one. */
typedef struct
{
  const char *title;
  double width, height;
  guint n_pages;
  void (*paint) (gconstpointer data, cairo_t *cr, guint page);
  gconstpointer data;
} JugPages;

/* As PDF, SVG or PNG. */
void jug_output_paint (JugOutput *self, JugFormat format, const JugPages *pages);
