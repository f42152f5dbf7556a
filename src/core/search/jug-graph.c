#include "core/search/jug-graph.h"

#include "core/arithmetic/jug-verdict.h"

static void
reduce_goal (JugGraph *self)
{
  const JugPuzzle *original = self->original;
  const JugGoal *goal = &original->goal;
  JugGoal *reduced = &self->puzzle.goal;

  *reduced = (JugGoal){ .kind = goal->kind, .amount = goal->amount / self->divisor };
  if (goal->kind == JUG_GOAL_STATE)
    {
      for (guint j = 0; j < original->n_jugs; j++)
        if (goal->state.level[j] % self->divisor != 0
            || goal->state.level[j] > original->capacity[j])
          reduced->kind = JUG_GOAL_NONE;
      for (guint j = 0; j < self->puzzle.n_jugs; j++)
        {
          reduced->state.level[j] = goal->state.level[self->jug[j]] / self->divisor;
          reduced->wild |= (goal->wild >> self->jug[j] & 1) << j;
        }
    }
  else if (goal->amount % self->divisor != 0)
    reduced->kind = JUG_GOAL_NONE;
  else if (goal->kind == JUG_GOAL_ANY && goal->amount == 0
           && self->puzzle.n_jugs < original->n_jugs)
    {
      /* A jug that was left out always holds 0, so every state is a goal. */
      *reduced = (JugGoal){ .kind = JUG_GOAL_STATE, .wild = (1U << self->puzzle.n_jugs) - 1 };
    }
}

static void
reduce_jugs (JugGraph *self)
{
  const JugPuzzle *original = self->original;
  JugPuzzle *puzzle = &self->puzzle;
  guint n = 0;

  puzzle->start = (JugState){ 0 };
  memset (puzzle->capacity, 0, sizeof puzzle->capacity);
  for (guint j = 0; j < original->n_jugs; j++)
    if (original->capacity[j] > 0 || self->general)
      {
        puzzle->capacity[n] = jug_puzzle_get_ceiling (original, j) / self->divisor;
        puzzle->start.level[n] = original->start.level[j] / self->divisor;
        self->jug[n++] = j;
      }
  puzzle->n_jugs = MAX (n, 1);
  self->jug[JUG_OUTSIDE] = JUG_OUTSIDE;
}

static gboolean
is_allowed (const JugPuzzle *puzzle, JugMove move)
{
  JugState state = { 0 };

  if (move.from != JUG_OUTSIDE)
    state.level[move.from] = puzzle->capacity[move.from];
  return jug_move_get_amount (puzzle, &state, move) > 0;
}

void
jug_graph_init (JugGraph *self, const JugPuzzle *puzzle)
{
  JugAmount divisor = jug_decide (puzzle).divisor;
  guint64 full = 0; /* the word, with its jugs full */
  guint taken = 0;
  guint n;

  *self = (JugGraph){ .original = puzzle, .puzzle = *puzzle, .words = 1 };
  self->general =
      !jug_puzzle_uses_only (puzzle, JUG_BASIC_RULES | JUG_BASIC_GOALS | JUG_EVERY_COST);
  self->divisor = self->general ? 1 : MAX (divisor, 1);
  reduce_jugs (self);
  if (!self->general)
    reduce_goal (self);

  n = self->puzzle.n_jugs;
  for (guint j = 0; j < n; j++)
    {
      guint width = g_bit_storage (self->puzzle.capacity[j]);

      g_assert (width < 64);
      full |= self->puzzle.capacity[j] << taken % 64;
      if (taken >= 64 || taken + width > 64 || full == G_MAXUINT64)
        {
          self->words++;
          taken = 0;
          full = self->puzzle.capacity[j];
        }
      self->word[j] = self->words - 1;
      self->shift[j] = taken;
      self->mask[j] = ((guint64) 1 << width) - 1;
      self->unit[j] = (guint64) 1 << taken;
      taken += width;
    }

  self->n_moves = n * (n + 1);
  for (guint i = 0; i < self->n_moves; i++)
    {
      JugMove move = self->moves[i] = jug_graph_nth_move (n, i);

      jug_move_set_add (&self->from[move.from], i);
      jug_move_set_add (&self->to[move.to], i);
      self->change[i] = self->unit[move.to] - self->unit[move.from];
      self->original_moves[i] = (JugMove){ self->jug[move.from], self->jug[move.to] };
      if (is_allowed (puzzle, self->original_moves[i]))
        jug_move_set_add (&self->allowed, i);
    }
}

void
jug_graph_pack (const JugGraph *self, const JugState *state, guint64 *key)
{
  memset (key, 0, self->words * sizeof *key);
  for (guint j = 0; j < self->puzzle.n_jugs; j++)
    key[self->word[j]] |= MIN (state->level[j], self->puzzle.capacity[j]) << self->shift[j];
}

gboolean
jug_graph_import_state (const JugGraph *self, const JugState *state, guint64 *key)
{
  JugState reduced = { 0 };

  for (guint j = 0; j < self->original->n_jugs; j++)
    if (!jug_puzzle_can_hold (self->original, j, state->level[j])
        || (state->level[j] > jug_puzzle_get_ceiling (self->original, j)
            && !jug_puzzle_is_endless (self->original))
        || state->level[j] % self->divisor != 0)
      return FALSE;
  for (guint j = 0; j < self->puzzle.n_jugs; j++)
    reduced.level[j] = state->level[self->jug[j]] / self->divisor;
  jug_graph_pack (self, &reduced, key);
  return TRUE;
}

JugState
jug_graph_export_state (const JugGraph *self, const guint64 *key)
{
  JugState state = { 0 };

  for (guint j = 0; j < self->puzzle.n_jugs; j++)
    state.level[self->jug[j]] = jug_graph_get_level (self, key, j) * self->divisor;
  return state;
}

gboolean
jug_graph_is_goal_by_definition (const JugGraph *self, const guint64 *key)
{
  JugState state = jug_graph_export_state (self, key);

  return jug_puzzle_is_goal (self->original, &state);
}

G_GNUC_NO_INLINE static guint
expand_by_definition (const JugGraph *self, const guint64 *key, JugEdge *edges)
{
  JugState state = jug_graph_export_state (self, key);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (self->original, &state, moves);

  for (guint i = 0, index = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (self->original, &state, moves[i]);

      while (self->moves[index].from != moves[i].from || self->moves[index].to != moves[i].to)
        index++;
      edges[i] = (JugEdge){ .amount = step.amount, .move = index };
      jug_graph_pack (self, &step.after, edges[i].key);
    }
  return count;
}

guint
jug_graph_expand (const JugGraph *self, const guint64 *key, JugEdge edges[JUG_MAX_MOVES])
{
  guint n = self->puzzle.n_jugs;
  JugEdge *edge = edges;
  JugMoveSet legal;
  JugFlow flow;

  if (G_UNLIKELY (self->general))
    return expand_by_definition (self, key, edges);
  jug_flow_init (&flow, self, n, self->words, key);
  legal = jug_flow_get_legal (&flow, self, n);
  for (guint w = 0; w < JUG_MOVE_WORDS (n); w++)
    for (guint64 left = legal.word[w]; left != 0; left &= left - 1, edge++)
      {
        edge->move = 64 * w + __builtin_ctzll (left);
        edge->amount = jug_flow_get_amount (&flow, self->moves[edge->move]);
        jug_graph_shift (self, self->words, key, self->moves[edge->move], edge->amount, edge->key);
      }
  return edge - edges;
}
