/* Scores that no solution beats, for three or more jugs with a tap and a drain. */
#pragma once

#include "core/arithmetic/jug-recipe.h"

/* The dearest rates, none above the puzzle's own, at which a recipe's score is a lower bound. */
JugRates jug_rates_for_bound (const JugPuzzle *puzzle);

/* What is plain without the lattice. The puzzle is solvable, and its start is no goal. */
JugScore jug_bound_plainly (const JugPuzzle *puzzle);

/* Raises @bound to the least score of recipes like @recipe, if the lattice lasts. */
JugScore jug_bound_by_recipe (const JugPuzzle *puzzle, JugRecipe recipe, JugLattice *lattice,
                              JugScore bound);

/* Raises @bound for a state, until it reaches @enough or the lattice is spent. */
JugScore jug_bound_state (const JugPuzzle *puzzle, JugLattice *lattice, JugScore bound,
                          JugScore enough);
