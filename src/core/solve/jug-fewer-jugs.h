/* Solutions that leave some jugs alone. Where the cost rewards using water twice, a search of a few
 * jugs finds far cheaper ones than arithmetic does with them all. */
#pragma once

#include "core/solve/jug-solve-options.h"

/* Searches smaller sets of jugs, the smallest first, for a second or two in all. Lends @found the
 * best solution of each, as a solution of @puzzle. It stops if cancelled. */
void jug_search_fewer_jugs (const JugPuzzle *puzzle, const JugSolveOptions *options,
                            void (*found) (JugSolution *solution, gpointer data), gpointer data);
