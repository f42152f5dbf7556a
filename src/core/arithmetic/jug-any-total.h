/* A solution for a total in three or more jugs, with a tap and a drain. */
#pragma once

#include "core/arithmetic/jug-recipe.h"

/* The recipe, still to be found, in which every jug is a holder of the puzzle's total. */
JugRecipe jug_recipe_for_total (const JugPuzzle *puzzle);

/* Adds a solution to an empty plan, starting from that recipe once it is @found. With k jugs it
 * takes at most k − 1 moves more than the recipe promises, and usually none. */
void jug_plan_any_total (JugPlan *plan, const JugRecipe *found, JugLattice *lattice);
