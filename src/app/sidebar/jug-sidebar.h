/* The sidebar: the form or a lesson, then the answer or the controls of Play, and under them the
 * moves or the puzzle set. The panels of lessons, Play and sets are built when first shown. */
#pragma once

#include "app/jug-context.h"
#include "app/sidebar/jug-form.h"

#define JUG_TYPE_SIDEBAR (jug_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (JugSidebar, jug_sidebar, JUG, SIDEBAR, GtkWidget)

void jug_sidebar_attach (JugSidebar *self, JugContext *context);

JugForm *jug_sidebar_get_form (JugSidebar *self);
