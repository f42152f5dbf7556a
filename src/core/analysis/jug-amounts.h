/* Which amounts a scene's path makes, and which can be made at all. An amount is made when one jug
 * holds it or, if the goal is a total, when the jugs hold it together. A target for a vat is made
 * only in a vat. */
#pragma once

#include "core/jug-scene.h"
#include "core/search/jug-space.h"

#define JUG_NEVER_MADE G_MAXUINT64

typedef enum
{
  JUG_AMOUNT_UNKNOWN, /* the answer is hidden, or the states are too many */
  JUG_AMOUNT_POSSIBLE,
  JUG_AMOUNT_IMPOSSIBLE,
} JugPossibility;

/* What is in reach, whatever the goal. */
typedef struct
{
  JugAmount divisor;   /* of every level; at least 1 */
  JugSpace *space;     /* NULL where every multiple of the divisor that fits is in reach */
  GHashTable *holders; /* by amount: bit j if jug j holds it in @space; JUG_OUTSIDE for a total */
} JugInReach;

typedef struct
{
  const JugPuzzle *puzzle;
  const JugInReach *reach; /* NULL while the answer is hidden */
  JugAmount room;          /* the most that fits */
  guint64 n_possible;      /* from 1 to @room, counting those that are unknown */
  GHashTable *made_at;     /* by amount, its move + 1; NULL if the path is too long */
  guint64 all_made_at;     /* the move that makes the last possible one, or JUG_NEVER_MADE */
} JugAmounts;

/* @scene outlives the result. Unless it is slow, this takes about a millisecond at most. */
JugAmounts *jug_amounts_new (const JugScene *scene, GCancellable *cancellable);
void jug_amounts_free (JugAmounts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugAmounts, jug_amounts_free)
gboolean jug_amounts_are_slow (const JugScene *scene);

JugPossibility jug_amounts_judge (const JugAmounts *self, JugAmount amount);

/* Whether it is proved that @jug never holds @amount, which is a multiple of the divisor. */
gboolean jug_amounts_rule_out (const JugAmounts *self, guint jug, JugAmount amount);

/* The number of moves after which the path first has @amount, or JUG_NEVER_MADE. */
guint64 jug_amounts_find_move (const JugAmounts *self, JugAmount amount);
