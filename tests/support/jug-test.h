/* Helpers for every layer's tests. */
#pragma once

#include "core/jug-notation.h"
#include "core/jug-solution.h"

/* Parses @text, which must be a puzzle; the goal may be left out. */
JugPuzzle jug_test_parse (const char *text);

/* A puzzle of 1 to @max_jugs jugs of up to @max_capacity, with any start, goal, rules, cost,
 * names and unit. It has vats only without a tap, so its states are finite. */
JugPuzzle jug_test_random_puzzle (GRand *rand, guint max_jugs, guint max_capacity);

/* Asserts that @count moves from move @first on are legal and lead to the states the solution
 * reports, and that every ledger line on the way is a true equation. */
void jug_test_replay_range (const JugSolution *solution, guint64 first, guint64 count);

/* Replays the whole solution, and asserts its cost and that it ends on a goal. */
void jug_test_replay (const JugSolution *solution);
