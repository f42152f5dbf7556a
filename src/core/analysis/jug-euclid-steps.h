/* Euclid's algorithm on all of a puzzle's jugs, forwards and back. It takes the jugs in one at a
 * time, each against the gcd of those before it. */
#pragma once

#include "core/jug-scene.h"

/* Each division shrinks the numbers as fast as Fibonacci's, but for two with each new jug. */
#define JUG_MAX_DIVISIONS (90 + 2 * JUG_MAX_JUGS)
#define JUG_MAX_LENGTHS (JUG_MAX_JUGS + JUG_MAX_DIVISIONS)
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
  gboolean new_jug; /* otherwise it divides the last part by the last leftover */
  guint zoom;       /* the division whose whole sets the scale, as lengths soon get too small */
} JugDivision;

/* What the gcd says about the target. */
typedef enum
{
  JUG_GCD_NO_TARGET, /* there is none, or the answer is hidden */
  JUG_GCD_MAKES,
  JUG_GCD_RULES_OUT,
  JUG_GCD_TOO_BIG,    /* a multiple, which does not fit */
  JUG_GCD_NOT_ENOUGH, /* a multiple, under rules that ask for more */
  JUG_GCD_ODD_START,  /* not a multiple, but nor is some starting level */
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
  JugDivision source[JUG_MAX_LENGTHS]; /* by id, what left it; a jug's has only the left */
  guint n_swaps;                       /* that work the gcd back to capacities */
} JugEuclidSteps;

/* At least two capacities are above 0. A @guess of 0 is half of the first. Free with g_free (). */
JugEuclidSteps *jug_euclid_steps_new (const JugScene *scene, JugAmount guess);

typedef struct
{
  mpz_t times[JUG_MAX_LENGTHS]; /* by id */
  guint latest;                 /* the highest id in it, which is the next to be swapped */
} JugLengthSum;

/* @length with its latest leftover swapped for what left it, at most @limit times. Returns how
 * many.
 */
guint jug_length_sum_init (JugLengthSum *self, const JugEuclidSteps *steps, JugLength length,
                           guint limit);
void jug_length_sum_clear (JugLengthSum *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugLengthSum, jug_length_sum_clear)
