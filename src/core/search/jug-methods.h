/* The searches, each as the run function of a JugMethod. docs/searches.md describes them. */
#pragma once

#include "core/solve/jug-solve.h"

JugOutcome *jug_breadth_first_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                     GError **error);
JugOutcome *jug_dijkstra_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                GError **error);
JugOutcome *jug_depth_first_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                   GError **error);
JugOutcome *jug_deepening_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                 GError **error);
JugOutcome *jug_bidirectional_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                     GError **error);
JugOutcome *jug_astar_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                             GError **error);
