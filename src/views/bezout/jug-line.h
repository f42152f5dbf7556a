/* The numbers behind the line x·a + y·b = target, for two jugs. */
#pragma once

#include "views/bezout/jug-staircase.h"
#include "views/jug-old.h"

#define JUG_MAX_LINE_POINTS 17
#define JUG_MAX_STAIRS 400

/* The line of one target. */
typedef struct
{
  JugPuzzle puzzle;
  guint count;                            /* 0 if the gcd does not divide the target */
  JugIdentity point[JUG_MAX_LINE_POINTS]; /* those in the frame, fewest moves first */
} JugTargetLine;

typedef struct
{
  guint64 move;
  JugPoint at;
} JugStair;

typedef struct
{
  guint jug[2];   /* counted by x and by y */
  JugPoint reach; /* the frame runs this far each way from the origin */
  JugTargetLine own;
  guint n_neighbours;
  JugTargetLine neighbour[2]; /* lower first; if the line misses every point, the nearest to hit */
  JugStaircase staircase;
  JugIdentity played;
  guint n_stairs;
  JugStair stair[JUG_MAX_STAIRS + 1]; /* every move or, of a longer path, an even sample */
} JugLine;

/* For a scene that the Bézout method takes, with two usable jugs and a target that fits in them.
 * The frame depends on the jugs alone, unless the path leaves it. Free it with g_free (). */
JugLine *jug_line_new (const JugScene *scene);

/* The x and y of some @coefficients, one a jug. */
JugPoint jug_line_locate (const JugLine *self, const gint64 *coefficients);

/* A star for the fewest moves, a disc for another basic solution and a ring for one with laps. */
JugMark jug_line_choose_mark (const JugLine *self, const JugIdentity *point);

/* The neighbour that passes nearest to a line that misses every point. */
const JugTargetLine *jug_line_get_nearest (const JugLine *self);

/* The most that the goal could ask for. */
JugAmount jug_get_target_limit (const JugPuzzle *puzzle);
