#include "core/analysis/jug-amounts.h"

#include "core/arithmetic/jug-verdict.h"

#define MOST_MOVES 4096
#define QUICK_STATES 2000 /* so that the jugs can follow a drag */
#define MOST_STATES 50000 /* where they are the proof */

G_STATIC_ASSERT (sizeof (JugAmount) <= sizeof (gpointer));

static gsize
look_up (GHashTable *table, JugAmount amount)
{
  return table != NULL ? GPOINTER_TO_SIZE (g_hash_table_lookup (table, GSIZE_TO_POINTER (amount)))
                       : 0;
}

static void
set_bits (GHashTable *table, JugAmount amount, gsize bits)
{
  g_hash_table_insert (table, GSIZE_TO_POINTER (amount),
                       GSIZE_TO_POINTER (look_up (table, amount) | bits));
}

static void
reach_free (gpointer memory)
{
  JugInReach *reach = memory;

  g_clear_pointer (&reach->space, jug_space_free);
  g_hash_table_unref (reach->holders);
  g_free (reach);
}

static gpointer
reach_new (const JugPuzzle *puzzle, guint32 most, GCancellable *cancellable)
{
  JugInReach *reach = g_new0 (JugInReach, 1);
  JugPuzzle wide = *puzzle; /* tells apart every level of a vat that is judged */

  wide.goal = (JugGoal){ JUG_GOAL_ANY, jug_puzzle_get_room (puzzle) };
  reach->divisor = MAX (1, jug_decide (puzzle).divisor);
  reach->holders = g_hash_table_new (NULL, NULL);
  if (!jug_reaches_every_multiple (puzzle))
    reach->space = jug_space_new (puzzle->vats != 0 ? &wide : puzzle, most, cancellable);
  for (guint32 i = 0; reach->space != NULL && i < jug_space_get_size (reach->space); i++)
    {
      JugState state = jug_space_get_state (reach->space, i);

      for (guint j = 0; j < puzzle->n_jugs; j++)
        set_bits (reach->holders, state.level[j], 1U << j);
      set_bits (reach->holders, jug_state_get_total (&state), 1U << JUG_OUTSIDE);
    }
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&reach, reach_free);
  return reach;
}

static gpointer
reach_quickly (const JugPuzzle *puzzle, GCancellable *cancellable)
{
  return reach_new (puzzle, QUICK_STATES, cancellable);
}

static gpointer
reach_far (const JugPuzzle *puzzle, GCancellable *cancellable)
{
  return reach_new (puzzle, MOST_STATES, cancellable);
}

gboolean
jug_amounts_are_slow (const JugScene *scene)
{
  /* Two jugs are ruled out with no search, and have up to two states for each level. */
  return scene->outcome != NULL && scene->outcome->reason == JUG_REASON_UNREACHABLE
         && (scene->outcome->effort.expanded > 0
                 ? scene->outcome->effort.expanded
                 : 2 * jug_puzzle_get_total_capacity (&scene->puzzle)
                       / jug_decide (&scene->puzzle).divisor)
                > QUICK_STATES / 2;
}

static gboolean
has_every_state (const JugInReach *reach)
{
  return reach != NULL && reach->space != NULL && jug_space_is_complete (reach->space);
}

/* The jugs whose levels count as amounts made. */
static guint
get_counted (const JugPuzzle *puzzle)
{
  return puzzle->vats != 0 && puzzle->goal.kind == JUG_GOAL_ANY ? puzzle->vats
                                                                : (1U << JUG_OUTSIDE) - 1;
}

JugPossibility
jug_amounts_judge (const JugAmounts *self, JugAmount amount)
{
  const JugInReach *reach = self->reach;
  guint holders =
      self->puzzle->goal.kind == JUG_GOAL_TOTAL ? 1U << JUG_OUTSIDE : get_counted (self->puzzle);

  if (reach == NULL || (amount > self->room && self->puzzle->vats != 0))
    return JUG_AMOUNT_UNKNOWN;
  if (amount > self->room || amount % reach->divisor != 0)
    return JUG_AMOUNT_IMPOSSIBLE;
  if (reach->space == NULL || look_up (reach->holders, amount) & holders)
    return JUG_AMOUNT_POSSIBLE;
  return has_every_state (reach) ? JUG_AMOUNT_IMPOSSIBLE : JUG_AMOUNT_UNKNOWN;
}

gboolean
jug_amounts_rule_out (const JugAmounts *self, guint jug, JugAmount amount)
{
  return has_every_state (self->reach) && !(look_up (self->reach->holders, amount) >> jug & 1);
}

static guint64
count_possible (const JugAmounts *self)
{
  GHashTableIter iter;
  gpointer key;
  guint64 count = 0;

  if (!has_every_state (self->reach))
    return self->room / (self->reach != NULL ? self->reach->divisor : 1);
  g_hash_table_iter_init (&iter, self->reach->holders);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    count += key != NULL && jug_amounts_judge (self, GPOINTER_TO_SIZE (key)) == JUG_AMOUNT_POSSIBLE;
  return count;
}

static void
follow_path (JugAmounts *self, const JugSolution *path)
{
  gboolean total = self->puzzle->goal.kind == JUG_GOAL_TOTAL;
  guint64 count = 0;

  self->made_at = g_hash_table_new (NULL, NULL);
  for (guint64 n = 0; n <= jug_solution_get_length (path); n++)
    {
      JugState state = jug_solution_get_state (path, n);

      for (guint j = 0; j < self->puzzle->n_jugs; j++)
        {
          JugAmount amount = total ? jug_state_get_total (&state) : state.level[j];

          if (look_up (self->made_at, amount) != 0 || !(get_counted (self->puzzle) >> j & 1))
            continue;
          set_bits (self->made_at, amount, n + 1);
          if (amount > 0 && ++count == self->n_possible && self->puzzle->vats == 0)
            self->all_made_at = n;
        }
    }
}

JugAmounts *
jug_amounts_new (const JugScene *scene, GCancellable *cancellable)
{
  static const JugMemo memos[] = { { reach_quickly, reach_free }, { reach_far, reach_free } };
  JugAmounts *self = g_new0 (JugAmounts, 1);

  self->puzzle = &scene->puzzle;
  self->reach = jug_scene_recall (scene, &memos[jug_amounts_are_slow (scene)], cancellable);
  self->room = jug_puzzle_get_room (self->puzzle);
  self->n_possible = count_possible (self);
  self->all_made_at = JUG_NEVER_MADE;
  if (jug_solution_get_length (scene->path) <= MOST_MOVES)
    follow_path (self, scene->path);
  return self;
}

void
jug_amounts_free (JugAmounts *self)
{
  g_clear_pointer (&self->made_at, g_hash_table_unref);
  g_free (self);
}

guint64
jug_amounts_find_move (const JugAmounts *self, JugAmount amount)
{
  return look_up (self->made_at, amount) - 1;
}
