/* Copy and Paste carry a puzzle's notation. */
#pragma once

#include "app/jug-window.h"

void jug_copy_puzzle (JugWindow *window);

/* Takes a bare puzzle, or a “Title: puzzle” line of a set. */
void jug_paste_puzzle (JugWindow *window);
