/* A solution for any state that can be reached with a tap and a drain. */
#pragma once

#include "core/arithmetic/jug-recipe.h"

/* Adds a solution to an empty plan, setting one jug at a time. It is seldom the best. */
void jug_plan_any_state (JugPlan *plan, JugLattice *lattice);
