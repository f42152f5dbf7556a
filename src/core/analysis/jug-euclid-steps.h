/* Euclid's algorithm on all of a puzzle's jugs. It takes the jugs in one at a
 * time, each against the gcd of those before it. */
#pragma once

#include "core/arithmetic/jug-euclid.h"
#include "core/jug-scene.h"

/* Each division shrinks the numbers as fast as Fibonacci's, but for two with each new jug. */
#define JUG_MAX_DIVISIONS (90 + 2 * JUG_MAX_JUGS)
#define JUG_ZOOM_RATIO 10

/* A jug's capacity, whose id is the jug, or a leftover. Leftovers count on from JUG_MAX_JUGS. */
typedef struct
{
  JugAmount amount;
  guint id;
} JugLength;

/* whole = times × part + left. */
typedef struct
{
  JugLength whole, part, left;
  guint64 times;
  guint n_jugs;     /* taken in so far */
  guint first, end; /* the divisions that take in the same jug */
  guint zoom;       /* the division whose whole sets the scale, as lengths soon get too small */
} JugDivision;

/* What the gcd says about the target. */
typedef enum
{
  JUG_GCD_NO_TARGET, /* there is none, the answer is hidden, or the gcd does not decide */
  JUG_GCD_MAKES,
  JUG_GCD_RULES_OUT,
  JUG_GCD_TOO_BIG, /* a multiple, which does not fit */
} JugGcdMeaning;

typedef struct
{
  JugPuzzle puzzle;
  guint n_jugs; /* that can hold water */
  JugLength jugs[JUG_MAX_JUGS];
  JugLength gcd;
  JugAmount target; /* of a goal state, a level that the gcd misses or else the highest */
  JugGcdMeaning meaning;
  JugAmount guess; /* the scoop that a student tries first */
  guint n_divisions, n_leftovers;
  JugDivision division[JUG_MAX_DIVISIONS];
  JugEuclid table; /* of the first two jugs, the larger as a */
} JugEuclidSteps;

/* At least two capacities are above 0. A @guess of 0 asks for a first try. Free with g_free (). */
JugEuclidSteps *jug_euclid_steps_new (const JugScene *scene, JugAmount guess);

/* Whether the gcd is a sum of both of two jugs, which can be poured and is short enough to show. */
gboolean jug_gcd_has_sum (const JugPuzzle *puzzle);
