/* Where each entry goes in the search tree. Depth runs left to right and, on the backward side,
 * right to left. Each leaf has a row of its own, and a parent stands level with the middle of its
 * leaves.
 */
#pragma once

#include "views/jug-old.h"
#include "views/search/jug-replay.h"

typedef struct
{
  guint32 top;    /* the first row of its leaves */
  guint32 leaves; /* 0 for a leaf */
  guint32 filled; /* the rows given to its children */
} JugBranch;

typedef struct
{
  const JugTrace *trace;
  guint32 first, end; /* the entries that have places */
  guint32 columns[2]; /* forward, backward */
  guint32 rows[2];
  JugBranch *branches;
} JugTree;

/* Lays out the cue's round with room for some entries to come, so that a small tree never shifts
 * and a large one only when it has doubled. Time O(entries). */
JugTree jug_tree_make (JugCue cue);
void jug_tree_clear (JugTree *self);

guint32 jug_tree_get_column (const JugTree *self, gboolean backward, guint32 depth);

/* Its column, and its row counted from the middle of its side. */
JugPoint jug_tree_locate (const JugTree *self, guint32 entry);

gboolean jug_tree_is_leaf (const JugTree *self, guint32 entry);
