/* The fewest moves for the puzzles around this one: other targets, and other capacities. They keep
 * its start and rules, and count moves whatever its cost. */
#pragma once

#include "core/jug-scene.h"

#define JUG_MAX_BARS 128
#define JUG_MAX_CELLS 40 /* on a side */

typedef enum
{
  JUG_ANSWER_UNKNOWN, /* the map ran out of work, or has no proof */
  JUG_ANSWER_FEWEST,
  JUG_ANSWER_IMPOSSIBLE,
} JugAnswerKind;

typedef struct
{
  JugAnswerKind kind;
  guint64 moves;
} JugAnswer;

/* The amounts first, first + step, first + 2·step… */
typedef struct
{
  JugAmount first;
  JugAmount step;
  guint count;
  guint own; /* the index of this puzzle's amount, or the count if it is not among them */
} JugRange;

static inline JugAmount
jug_range_get (const JugRange *self, guint index)
{
  return self->first + index * self->step;
}

typedef struct
{
  JugPuzzle puzzle;

  /* The bars vary a target: the total's if that is the goal, and otherwise some jug's. */
  JugRange targets;
  gboolean windowed; /* there are more multiples of the step than bars */
  JugAnswer bar[JUG_MAX_BARS];
  guint64 most; /* moves, in any bar */

  /* The cells vary the capacities of the last two jugs. With one jug the counts are 0. */
  guint jug[2];
  JugRange capacities[2];
  JugAnswer cell[JUG_MAX_CELLS][JUG_MAX_CELLS];
} JugMap;

/* Does a bounded amount of work, the same on every run, starting nearest the scene's puzzle. */
JugMap *jug_map_new (const JugScene *scene, GCancellable *cancellable);

JugPuzzle jug_map_get_bar_puzzle (const JugMap *self, guint index);
JugPuzzle jug_map_get_cell_puzzle (const JugMap *self, guint column, guint row);

/* Whether no bar takes more moves. */
gboolean jug_map_is_hardest (const JugMap *self, guint index);
guint jug_map_count_bars (const JugMap *self, JugAnswerKind kind);
