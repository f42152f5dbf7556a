#pragma once

#include "app/sidebar/jug-long-list.h"
#include "model/jug-session.h"

/* Makes @pager list the moves on the session's timeline, and seek when one is clicked. */
void jug_move_list_attach (JugLongList *pager, JugSession *session);
