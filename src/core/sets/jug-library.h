/* The classic puzzles that come with Decant, from data/library.jugs. */
#pragma once

#include "core/sets/jug-set.h"

/* Easiest first. Each has a title and a “note”, both translated, and a “difficulty”: "easy",
 * "medium" or "hard". Safe on any thread. */
JugSet *jug_library_new (void);
