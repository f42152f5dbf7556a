/* The form: capacities and a target, with the rules folded away. It follows the session's puzzle,
 * and opens its own on Solve. */
#pragma once

#include "model/jug-session.h"

#include <gtk/gtk.h>

#define JUG_TYPE_FORM (jug_form_get_type ())
G_DECLARE_FINAL_TYPE (JugForm, jug_form, JUG, FORM, GtkBox)

void jug_form_attach (JugForm *self, JugSession *session);

/* Puts the cursor in the first field. */
void jug_form_edit (JugForm *self);

/* Opens what has been typed, if that is not open already. FALSE if a field has an error. */
gboolean jug_form_submit (JugForm *self);
