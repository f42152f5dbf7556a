/* What a worksheet asks, and its answers. It never changes once made, and threads share it. A
 * JugPrintout puts it on pages. */
#pragma once

#include "core/sets/jug-set.h"
#include "export/jug-exercise.h"

#include <stdatomic.h>

#define JUG_WORKSHEET_MAX_PUZZLES 1000

typedef struct
{
  guint count;
  JugExercise *exercises;
  gboolean has_key;
  gboolean is_random;
  guint32 seed;
} JugWorksheet;

/* Refuses, in JUG_ERROR, a set with bad lines, no puzzles or too many. Constant time. */
gboolean jug_worksheet_check_set (const JugSet *set, GError **error);

/* Checks @set and, for a key, solves its puzzles, so it blocks. @memory is as in JugSolveOptions;
 * @progress and @cancellable are as for jug_export_to_bytes (). */
JugWorksheet *jug_worksheet_new (const JugSet *set, gboolean with_key, gsize memory,
                                 _Atomic double *progress, GCancellable *cancellable,
                                 GError **error);

/* The same, with a key, for @count random puzzles, from easy to hard and a few of them impossible.
 * The pages name the seed, which always gives the same puzzles. */
JugWorksheet *jug_worksheet_new_random (guint count, guint32 seed, _Atomic double *progress,
                                        GCancellable *cancellable, GError **error);

JugWorksheet *jug_worksheet_ref (JugWorksheet *self);
void jug_worksheet_unref (JugWorksheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugWorksheet, jug_worksheet_unref)

/* A sentence that names the puzzles whose search stopped at the limit, or NULL if none did. */
char *jug_worksheet_dup_warning (const JugWorksheet *self);
