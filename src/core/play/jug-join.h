/* One solution carried on by another. */
#pragma once

#include "core/jug-solution.h"

/* The first @count moves of @head, then those of @tail after its first @skip, which must lead to
 * the same state. @tail has @head's jugs, rules and cost, and its start too unless @skip is 0.
 * The result is a solution of @head's puzzle. Time O(@count + @skip), however long @tail is. */
JugSolution *jug_solution_join (JugSolution *head, guint64 count, JugSolution *tail, guint64 skip);

/* Sets @cost to that of the first @count moves. Time O(@count). */
void jug_solution_sum_cost (const JugSolution *solution, guint64 count, mpz_t cost);
