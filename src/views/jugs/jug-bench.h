/* Where the jugs, the tap and the drain stand. The same amount has the same area in every jug. */
#pragma once

#include "views/jug-old.h"

/* The inside of an upright jug. */
typedef struct
{
  double x; /* of its centre */
  double width;
  double height; /* up to the level of a full jug */
  double neck;   /* from there to the rim */
} JugVessel;

typedef struct
{
  JugBox box;
  double shelf; /* the y that the jugs stand on */
  double spare; /* height at the top that nothing needs */
  double slot;  /* the width that each jug has for its labels */
  JugVessel vessel[JUG_MAX_JUGS];
  gboolean to_scale; /* FALSE where the smallest jug would be too small to see */
  JugPoint tap;      /* where its water comes out, at rest */
  double fitting;    /* the size of the tap and the drain */
  JugPoint drain;    /* the centre of its mouth */
} JugBench;

/* Stands the jugs on the bottom of @box. With @moving it leaves room for the tap and the drain,
 * and to lift and tilt a jug. */
JugBench jug_bench_lay_out (const JugPuzzle *puzzle, JugBox box, double em, gboolean moving);

/* The box of an upright jug, rim included. */
JugBox jug_bench_get_box (const JugBench *bench, guint jug);

/* The y of a level in an upright jug. */
double jug_bench_get_y (const JugBench *bench, const JugPuzzle *puzzle, guint jug, JugAmount level);

/* A level as a share of the capacity. */
double jug_get_share (const JugPuzzle *puzzle, guint jug, JugAmount level);
