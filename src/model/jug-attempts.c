#include "model/jug-attempts.h"

typedef struct
{
  guint parent;
  guint depth;
  JugMove move;
} AttemptNode;

struct _JugAttempts
{
  GArray *nodes;   /* the first is the start */
  GArray *history; /* the last node of each attempt */
  guint current;   /* in the history */
};

JugAttempts *
jug_attempts_new (void)
{
  JugAttempts *self = g_new0 (JugAttempts, 1);

  self->nodes = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (AttemptNode)), 1);
  self->history = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), 1);
  return self;
}

void
jug_attempts_free (JugAttempts *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->history);
  g_free (self);
}

static const AttemptNode *
get_node (const JugAttempts *self, guint index)
{
  return &g_array_index (self->nodes, AttemptNode, index);
}

void
jug_attempts_branch (JugAttempts *self, guint64 kept, const JugMove *moves, gsize count)
{
  guint tip = g_array_index (self->history, guint, self->current);

  while (get_node (self, tip)->depth > kept)
    tip = get_node (self, tip)->parent;
  for (gsize i = 0; i < count; i++)
    {
      AttemptNode node = { tip, get_node (self, tip)->depth + 1, moves[i] };

      tip = self->nodes->len;
      g_array_append_val (self->nodes, node);
    }
  g_array_set_size (self->history, ++self->current);
  g_array_append_val (self->history, tip);
}

gboolean
jug_attempts_can_travel (const JugAttempts *self, int direction)
{
  return direction < 0 ? self->current > 0 : self->current + 1 < self->history->len;
}

void
jug_attempts_travel (JugAttempts *self, int direction)
{
  if (jug_attempts_can_travel (self, direction))
    self->current += direction;
}

GArray *
jug_attempts_list_states (const JugAttempts *self, const JugPuzzle *puzzle)
{
  GArray *states = g_array_sized_new (FALSE, FALSE, sizeof (JugState), self->nodes->len);

  g_array_append_val (states, puzzle->start);
  for (guint i = 1; i < self->nodes->len; i++)
    {
      const AttemptNode *node = get_node (self, i);
      JugStep step =
          jug_move_apply (puzzle, &g_array_index (states, JugState, node->parent), node->move);

      g_array_append_val (states, step.after);
    }
  return states;
}

JugSolution *
jug_attempts_build (const JugAttempts *self, const JugPuzzle *puzzle)
{
  const AttemptNode *node = get_node (self, g_array_index (self->history, guint, self->current));
  guint length = node->depth;
  g_autofree JugMove *moves = g_new (JugMove, length);

  for (; node->depth > 0; node = get_node (self, node->parent))
    moves[node->depth - 1] = node->move;
  return jug_solution_new_from_moves (puzzle, moves, length);
}
