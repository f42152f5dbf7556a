/* A path as a walk over the coefficients: how many times each capacity counts after each move. */
#pragma once

#include "core/arithmetic/jug-identity.h"
#include "core/jug-scene.h"

typedef struct
{
  const JugScene *scene;
  const JugIdentity *identity; /* the one that the path plays, or NULL */
} JugStaircase;

/* For a scene under the usual rules whose goal is an amount. The scene and the @count @identities
 * outlive the staircase. */
JugStaircase jug_staircase_make (const JugScene *scene, const JugIdentity *identities, guint count);

/* After @n moves. An identity is walked one term at a time. Any other path is read off its ledger:
 * all the water in the jugs or, if it ends with the target in a jug, the water in that one. */
JugCombination jug_staircase_get (const JugStaircase *self, guint64 n);

/* The amount that @combination comes to. */
JugAmount jug_staircase_add_up (const JugStaircase *self, const JugCombination *combination);

JugCombination jug_identity_to_combination (const JugIdentity *identity);
