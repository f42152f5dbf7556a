/* The geometry of a move: where the jug or the tap is at each instant, and the water in it. */
#pragma once

#include "views/jugs/jug-bench.h"

/* A jug turned clockwise by @angle about the middle of its base, which is at @base. */
typedef struct
{
  JugPoint base;
  double angle;
} JugPose;

typedef struct
{
  JugPose pose;    /* of the source, if that is a jug */
  JugPoint tap;    /* of the tap */
  double done;     /* the share of the water that has moved */
  JugPoint spout;  /* the stream runs from here */
  JugPoint splash; /* to here */
  double flow;     /* its strength, 0 to 1 */
} JugPour;

JugPose jug_pose_at_rest (const JugBench *bench, guint jug);

/* Where a point of the jug, measured from the middle of its base, appears. */
JugPoint jug_pose_apply (JugPose pose, JugPoint point);

/* The y of the level surface of the water in a posed jug that is @share full. */
double jug_pose_get_surface (JugPose pose, const JugVessel *vessel, double share);

JugPour jug_pour_at (const JugBench *bench, const JugPuzzle *puzzle, const JugStep *step,
                     double phase);

/* The share of the water that has moved at @phase, for pictures that keep in step with it. */
double jug_pour_get_done (double phase);
