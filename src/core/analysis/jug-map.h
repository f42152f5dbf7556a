/* The fewest moves for the puzzles around this one: other targets, or other capacities. They keep
 * its start and rules, and count moves whatever its cost. */
#pragma once

#include "core/jug-scene.h"

#define JUG_MAX_MAP_ENTRIES 100
#define JUG_MAP_SIDE 8 /* of the grid */

typedef enum
{
  JUG_MAP_UNKNOWN, /* the work ran out before a proof */
  JUG_MAP_FEWEST,
  JUG_MAP_IMPOSSIBLE,
  JUG_N_MAP_KINDS,
} JugMapKind;

typedef struct
{
  JugMapKind kind;
  guint64 moves;
  gboolean too_small; /* the jugs cannot hold the target */
} JugMapEntry;

/* The amounts first, first + step, first + 2 × step… */
typedef struct
{
  JugAmount first;
  JugAmount step;
  guint count;
} JugMapRange;

static inline JugAmount
jug_map_range_get (const JugMapRange *self, guint index)
{
  return self->first + index * self->step;
}

typedef struct
{
  JugPuzzle puzzle;
  JugMapRange across; /* the targets or, in a grid, jug A's capacities */
  JugMapRange down;   /* jug B's capacities; the count is 0 unless it is a grid */
  gboolean whole;     /* it has every target that fits */
  guint count;
  JugMapEntry entry[JUG_MAX_MAP_ENTRIES]; /* row by row */
  guint own;                              /* this puzzle's entry, or the count if it has none */
  guint64 most;                           /* moves, in any entry */
  guint tally[JUG_N_MAP_KINDS];
  JugAmount largest_gap; /* for coins, if it is known; otherwise 0 */
} JugMap;

/* The goal is an amount. The work is bounded, and the same on every run. */
JugMap *jug_map_new_targets (const JugScene *scene, GCancellable *cancellable);

/* Whether that may take more than about 3 ms. */
gboolean jug_map_targets_are_slow (const JugScene *scene);

/* For a classic puzzle of two jugs whose goal is an amount. Arithmetic settles every entry. */
JugMap *jug_map_new_capacities (const JugScene *scene);

/* In its least common denominator, as if it had been typed. */
JugPuzzle jug_map_get_puzzle (const JugMap *self, guint index);
JugPuzzle jug_map_retarget (const JugPuzzle *puzzle, JugAmount target);
