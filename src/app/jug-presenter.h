/* Projector mode: a heading, a quiet bar, and two keys that run a whole set or lesson. Forward goes
 * from the question, one move at a time, to the explanation and the next puzzle. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_PRESENTER (jug_presenter_get_type ())
G_DECLARE_FINAL_TYPE (JugPresenter, jug_presenter, JUG, PRESENTER, GObject)

/* Adds the heading and the bar to @column, and presenter.back and forward to the window. */
JugPresenter *jug_presenter_new (JugContext *context, GtkBox *column);

/* A puzzle of the open set starts hidden. Any other stays as it is. */
void jug_presenter_set_active (JugPresenter *self, gboolean active);
