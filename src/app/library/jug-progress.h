/* A student's way through Decant: what they have done, what comes next and where they left off. */
#pragma once

#include "app/jug-context.h"

/* Stores finished pages and library puzzles as they come, and the place when the window closes. */
void jug_progress_attach (JugContext *context);

/* The puzzle for a launch that names none: the last one open, or else the first question. */
JugPuzzle jug_progress_get_last_puzzle (void);

/* Opens that puzzle the way it was left. On the first launch it is tried, with a drag shown. */
void jug_progress_resume (JugContext *context);

/* From the first page that is not finished. */
void jug_progress_open_lesson (JugContext *context, const JugLesson *lesson);

/* The open set's next puzzle, if this one is from there; or else the library's next unsolved one.
 */
void jug_progress_open_next_puzzle (JugContext *context);
