/* Hints: the best way on from where a student stands. An attempt is a JugSolution. */
#pragma once

#include "core/jug-outcome.h"

#include <gio/gio.h>

typedef enum
{
  JUG_HINT_FOUND,      /* perhaps with no moves left to make */
  JUG_HINT_LOST,       /* proved: the goal cannot be reached from here */
  JUG_HINT_IMPOSSIBLE, /* proved: nor could it from the start */
  JUG_HINT_TOO_LARGE,
} JugHintKind;

typedef struct
{
  JugHintKind kind;
  guint64 made; /* the student's moves */

  /* When found: the student's moves, then a cheapest and, of those, shortest way to the goal. */
  JugSolution *solution;
  guint64 moves_left;
  mpz_t cost_left;
} JugHint;

/* The hint after the first @made moves of @attempt. Taking each hint's next move always wins, even
 * where moves are free, as the cost left or else the moves left fall every time.
 *
 * @best is jug_solve ()'s outcome for the whole puzzle, or NULL. With it, hints on its path need no
 * search, however large the puzzle. Nor do any that arithmetic settles. Blocks for a few seconds at
 * most; safe on any thread. Returns NULL only when cancelled. */
JugHint *jug_hint_find (JugSolution *attempt, guint64 made, const JugOutcome *best,
                        GCancellable *cancellable, GError **error);

void jug_hint_free (JugHint *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugHint, jug_hint_free)

/* The next best move, for a hint that was found and has moves left. */
JugStep jug_hint_get_step (const JugHint *self);

/* @known if it is proved, and otherwise @puzzle solved within the bounds of a hint. @known may be
 * NULL. Returns: (transfer full): NULL only when cancelled. */
JugOutcome *jug_hint_solve (const JugPuzzle *puzzle, const JugOutcome *known,
                            GCancellable *cancellable, GError **error);
