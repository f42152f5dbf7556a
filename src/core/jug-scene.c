#include "core/jug-scene.h"

#include "core/jug-notation.h"

struct _JugMemos
{
  GMutex lock;
  GHashTable *values; /* by JugMemo */
};

static void
memos_clear (gpointer memory)
{
  JugMemos *memos = memory;
  GHashTableIter iter;
  gpointer memo;
  gpointer value;

  g_hash_table_iter_init (&iter, memos->values);
  while (g_hash_table_iter_next (&iter, &memo, &value))
    ((const JugMemo *) memo)->free (value);
  g_hash_table_unref (memos->values);
  g_mutex_clear (&memos->lock);
}

/* By the notation, which has every rule. What is sought in a vat, or in several jugs at once,
 * decides how the states are explored. */
static gboolean
have_same_states (JugPuzzle a, const JugPuzzle *b)
{
  if (a.vats == 0 && a.goal.holders == b->goal.holders)
    a.goal = b->goal;
  a.cost = b->cost;
  a.fractions = b->fractions;
  return a.unit == b->unit && jug_puzzle_equal (&a, b);
}

JugScene *
jug_scene_new (const JugPuzzle *puzzle, JugOutcome *outcome, JugSolution *path,
               const JugScene *earlier)
{
  JugScene *self = g_atomic_rc_box_new0 (JugScene);

  if (path == NULL && outcome != NULL)
    path = outcome->solution;
  self->puzzle = *puzzle;
  self->outcome = outcome != NULL ? jug_outcome_ref (outcome) : NULL;
  self->path =
      path != NULL ? jug_solution_ref (path) : jug_solution_new_from_moves (puzzle, NULL, 0);
  if (earlier != NULL && have_same_states (*puzzle, &earlier->puzzle))
    {
      self->memos = g_atomic_rc_box_acquire (earlier->memos);
      return self;
    }
  self->memos = g_atomic_rc_box_new0 (JugMemos);
  self->memos->values = g_hash_table_new (NULL, NULL);
  g_mutex_init (&self->memos->lock);
  return self;
}

JugScene *
jug_scene_ref (JugScene *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
scene_clear (gpointer memory)
{
  JugScene *self = memory;

  g_clear_pointer (&self->outcome, jug_outcome_unref);
  jug_solution_unref (self->path);
  g_atomic_rc_box_release_full (self->memos, memos_clear);
}

void
jug_scene_unref (JugScene *self)
{
  g_atomic_rc_box_release_full (self, scene_clear);
}

gconstpointer
jug_scene_recall (const JugScene *self, const JugMemo *memo, GCancellable *cancellable)
{
  JugMemos *memos = self->memos;
  gpointer built;
  gpointer value;

  if (self->concealed)
    return NULL;
  g_mutex_lock (&memos->lock);
  value = g_hash_table_lookup (memos->values, memo);
  g_mutex_unlock (&memos->lock);
  if (value != NULL)
    return value;

  /* Built outside the lock, so that no thread waits on work it cannot cancel. */
  built = memo->build (&self->puzzle, cancellable);
  if (built == NULL)
    return NULL;

  g_mutex_lock (&memos->lock);
  value = g_hash_table_lookup (memos->values, memo);
  if (value == NULL)
    g_hash_table_insert (memos->values, (gpointer) memo, value = built);
  g_mutex_unlock (&memos->lock);
  if (value != built)
    memo->free (built);
  return value;
}
