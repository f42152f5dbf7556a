/* A recipe is an identity from any start, with a tap and a drain:
 *
 *   target = Σ x[j]·capacity[j] + the starting water of the jugs that it uses.
 *
 * Its score is a sum of one share for each jug. With one holder it can be played, at no more than
 * that score. With any number, the least score is a lower bound on every solution if no jug is to
 * end empty or full, no fill or empty costs more than a pour, and their water is free. */
#pragma once

#include "core/arithmetic/jug-lattice.h"
#include "core/arithmetic/jug-plan.h"

typedef enum
{
  JUG_ROLE_FREE,   /* ends anyhow */
  JUG_ROLE_HOLDER, /* ends with its part of the target */
  JUG_ROLE_EMPTY,
  JUG_ROLE_FULL,
} JugRole;

typedef struct
{
  JugAmount target;
  JugRole role[JUG_MAX_JUGS];
  JugState part; /* of the target, for each holder; 0 where that is not known */
  guint one_of;  /* as bits, free jugs of which the best is made the only holder */
  guint used;    /* as bits, the jugs that start partly full and whose water counts */
  gint64 x[JUG_MAX_JUGS];
} JugRecipe;

/* The recipe, still to be found, for some jug to hold the puzzle's amount. */
JugRecipe jug_recipe_for_some_jug (const JugPuzzle *puzzle);

/* Makes the best of @one_of, if there are any, the holder. Returns the score. */
JugScore jug_recipe_settle (JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates);

/* Finds the @used and @x with the least score, of which there must be some, and settles the recipe.
 * Returns the score, and whether it is @proved least: not if the lattice was spent first. */
JugScore jug_recipe_find (JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates,
                          JugLattice *lattice, gboolean *proved);

/* Shows @judge some of the recipes like @self that score less than *@best, which it may lower. */
void jug_recipe_offer (const JugRecipe *self, const JugPuzzle *puzzle, const JugRates *rates,
                       JugLattice *lattice, JugScore *best,
                       void (*judge) (const JugRecipe *recipe, gpointer data), gpointer data);

/* Adds the moves of a settled recipe, with one holder at most, to a plan that has none yet. */
void jug_recipe_play (const JugRecipe *self, JugPlan *plan);
