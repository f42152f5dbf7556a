/* A view prepared for one scene. It never changes, and threads share it without locks. */
#pragma once

#include "views/jug-view.h"

typedef struct
{
  const JugView *view;
  JugScene *scene;
  JugChoices choices;
  char *unavailable_reason; /* if there is one, it is painted instead */
  gboolean slow;
  gpointer data;
} JugPicture;

/* May block. @choices may be NULL. Returns NULL only if cancelled. */
JugPicture *jug_picture_new (const JugView *view, JugScene *scene, const JugChoices *choices,
                             GCancellable *cancellable);

JugPicture *jug_picture_ref (JugPicture *self);
void jug_picture_unref (JugPicture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugPicture, jug_picture_unref)

/* Whether the picture follows steps of its own rather than the scene's moves. */
gboolean jug_picture_has_own_steps (const JugPicture *self);

/* The last position on the timeline it follows. */
guint64 jug_picture_get_length (const JugPicture *self);

/* These supply the frame's scene, and keep its moment within the length. None paints a background.
 * The canvas needs a record of what is drawn, kept from each layer to the next. */
void jug_picture_paint_layer (const JugPicture *self, JugCanvas *canvas, const JugFrame *frame,
                              JugLayer layer);
void jug_picture_paint (const JugPicture *self, JugCanvas *canvas, const JugFrame *frame);
void jug_picture_highlight (const JugPicture *self, JugCanvas *canvas, const JugFrame *frame,
                            const JugSpot *spot);

char *jug_picture_describe (const JugPicture *self, guint64 position);

/* NULL if it has no name. */
char *jug_picture_name_spot (const JugPicture *self, const JugSpot *spot);
