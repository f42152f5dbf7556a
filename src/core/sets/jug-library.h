/* The classic puzzles that come with Decant, from data/library.jugs. */
#pragma once

#include "core/sets/jug-set-properties.h"

/* data/@name.jugs, translated. Safe on any thread. */
JugSet *jug_load_built_in_set (const char *name);

/* Easiest first. Each has a title and a “note”, both translated, and a “difficulty”: "easy",
 * "medium" or "hard". Safe on any thread. */
JugSet *jug_library_new (void);
