/* Two jugs, exactly, for every start, goal, rule and cost. Safe on any thread; every call takes
 * microseconds. */
#pragma once

#include "core/jug-solution.h"

/* Whether @puzzle has a goal and two usable jugs at most, or shares water between three jugs of
 * which one is as good as a tap and a drain to the others. */
gboolean jug_two_jugs_apply (const JugPuzzle *puzzle);

/* A cheapest and, of those, shortest solution. In a tie the earlier jug pours into the later.
 * Returns: (transfer full): NULL if there is none. */
JugSolution *jug_two_jugs_solve (const JugPuzzle *puzzle);

/* The best solution that pours between the two jugs only in the direction opposite to the last such
 * pour of @solution, a best one by any method. The directions tie if the two are as good, by
 * jug_solution_compare ().
 * Returns: (transfer full): NULL if either has no such pour, or the method does not apply. */
JugSolution *jug_two_jugs_solve_other_way (const JugSolution *solution);
