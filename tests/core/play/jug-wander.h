#pragma once

#include "core/jug-solution.h"

/* An attempt of up to @most random legal moves. */
JugSolution *jug_test_wander (const JugPuzzle *puzzle, GRand *rand, guint most);
