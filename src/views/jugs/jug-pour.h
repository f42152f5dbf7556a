/* The geometry of a move: where the jug or the tap is at each instant, and where the water runs. A
 * jug stays inside the shelf's air, and clear of the other jugs. Where it could not at
 * its full size, it shrinks while it is carried. */
#pragma once

#include "views/common/jug-glass.h"

typedef struct
{
  JugPose pose;     /* of the source, if that is a jug */
  JugVessel vessel; /* and the size that it is drawn at */
  JugPoint tap;     /* of the tap */
  double away;      /* 0 at rest, and 1 while the water runs */
  double flowed;    /* the share of the water that has moved */
  JugPoint spout;   /* the stream runs from here */
  JugPoint splash;  /* to here */
  double flow;      /* its strength, 0 to 1 */
} JugPour;

JugPour jug_pour_at (const JugShelf *shelf, const JugStep *step, double phase);
