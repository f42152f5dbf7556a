/* How many moves a worksheet leaves room for. */
#pragma once

#include "core/jug-puzzle.h"

#include <gio/gio.h>

#define JUG_ROOM_MAX_MOVES 200
#define JUG_ROOM_UNBOUNDED G_MAXUINT

/* The most moves that a best solution takes, whatever the goal: the puzzle's own is ignored, so the
 * count gives nothing away. JUG_ROOM_UNBOUNDED if that is more than JUG_ROOM_MAX_MOVES, or if there
 * are too many states to tell. */
guint jug_room_count_moves (const JugPuzzle *puzzle, GCancellable *cancellable);
