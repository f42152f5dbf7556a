/* The moves on the session's timeline; a click on one goes there. A list view cannot scroll through
 * 10^18 rows, so this is a screenful of rows over a 64-bit offset. */
#pragma once

#include "model/jug-session.h"

#include <gtk/gtk.h>

#define JUG_TYPE_MOVE_LIST (jug_move_list_get_type ())
G_DECLARE_FINAL_TYPE (JugMoveList, jug_move_list, JUG, MOVE_LIST, GtkWidget)

void jug_move_list_attach (JugMoveList *self, JugSession *session);
