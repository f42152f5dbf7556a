#include "views/why-not/jug-why-not.h"

#include "core/arithmetic/jug-verdict.h"

enum
{
  EXAMPLE_STATES = 500,
  MOST_STATES = 50000,
};

guint
jug_step_get_stopper (const JugStep *step)
{
  guint from = step->move.from;

  return from != JUG_OUTSIDE && step->after.level[from] == 0 ? from : step->move.to;
}

static gboolean
is_at_fault (const JugWhyNot *self, guint jug)
{
  const JugPuzzle *puzzle = &self->puzzle;
  JugAmount level = puzzle->goal.state.level[jug];

  if (puzzle->goal.kind == JUG_GOAL_ANY)
    return puzzle->capacity[jug] == jug_puzzle_get_largest (puzzle);
  if (self->reason == JUG_REASON_GCD)
    return level % self->divisor != 0;
  return self->reason != JUG_REASON_CAPACITY || level > puzzle->capacity[jug];
}

static void
find_subject (JugWhyNot *self)
{
  const JugPuzzle *puzzle = &self->puzzle;

  self->target = puzzle->goal.amount;
  if (puzzle->goal.kind == JUG_GOAL_TOTAL)
    {
      self->jug = JUG_OUTSIDE;
      self->room = jug_puzzle_get_total_capacity (puzzle);
      return;
    }
  while (self->jug + 1 < puzzle->n_jugs && !is_at_fault (self, self->jug))
    self->jug++;
  self->room = puzzle->capacity[self->jug];
  if (puzzle->goal.kind == JUG_GOAL_STATE)
    self->target = puzzle->goal.state.level[self->jug];
}

/* A pour that leaves water behind shows the most: it is the one that makes a new level. */
static guint
rate_example (const JugStep *step)
{
  return 1
         + (jug_move_get_kind (step->move) == JUG_MOVE_POUR && step->after.level[step->move.from]);
}

static void
find_examples (JugWhyNot *self, GCancellable *cancellable)
{
  static const JugMoveKind order[] = { JUG_MOVE_FILL, JUG_MOVE_POUR, JUG_MOVE_EMPTY };
  g_autoptr (JugSpace) space = jug_space_new (&self->puzzle, EXAMPLE_STATES, cancellable);
  JugStep best[JUG_N_MOVE_KINDS] = { 0 };
  guint rating[JUG_N_MOVE_KINDS] = { 0 };

  for (guint32 i = 0; space != NULL && i < jug_space_get_size (space); i++)
    {
      JugState state = jug_space_get_state (space, i);
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (&self->puzzle, &state, moves);

      for (guint m = 0; m < count; m++)
        {
          JugStep step = jug_move_apply (&self->puzzle, &state, moves[m]);
          JugMoveKind kind = jug_move_get_kind (step.move);

          if (rate_example (&step) > rating[kind])
            {
              rating[kind] = rate_example (&step);
              best[kind] = step;
            }
        }
    }
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    if (rating[order[i]] > 0)
      self->example[self->n_examples++] = best[order[i]];
}

static void
find_near_multiples (JugWhyNot *self)
{
  JugAmount mark = self->target / self->divisor * self->divisor;

  for (mark -= MIN (mark, self->divisor); mark <= self->room && self->n_near < JUG_MAX_NEAR_MARKS;
       mark += self->divisor)
    self->near[self->n_near++] = mark;
}

static int
compare_amounts (gconstpointer a, gconstpointer b)
{
  JugAmount first = *(const JugAmount *) a;
  JugAmount second = *(const JugAmount *) b;

  return (first > second) - (first < second);
}

static void
sort_without_repeats (GArray *amounts)
{
  JugAmount *item = &g_array_index (amounts, JugAmount, 0);
  guint kept = 0;

  g_array_sort (amounts, compare_amounts);
  for (guint i = 0; i < amounts->len; i++)
    if (kept == 0 || item[i] != item[kept - 1])
      item[kept++] = item[i];
  g_array_set_size (amounts, kept);
}

static GArray *
list_marks (const JugSpace *space, guint jug)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (JugAmount));

  for (guint32 i = 0; i < jug_space_get_size (space); i++)
    {
      JugState state = jug_space_get_state (space, i);
      JugAmount amount = jug == JUG_OUTSIDE ? jug_state_get_total (&state) : state.level[jug];

      g_array_append_val (marks, amount);
    }
  sort_without_repeats (marks);
  return marks;
}

static void
find_closed_set (JugWhyNot *self, GCancellable *cancellable)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (JugAmount));
  guint above = 0;

  self->space = jug_space_new (&self->puzzle, MOST_STATES, cancellable);
  if (self->space == NULL || !jug_space_is_complete (self->space)
      || self->puzzle.goal.kind == JUG_GOAL_STATE)
    return;

  for (guint j = 0; j <= JUG_OUTSIDE && !g_cancellable_is_cancelled (cancellable); j++)
    if (self->jug == JUG_OUTSIDE ? j == JUG_OUTSIDE : j < self->puzzle.n_jugs)
      {
        self->marks[j] = list_marks (self->space, j);
        g_array_append_vals (all, self->marks[j]->data, self->marks[j]->len);
      }
  sort_without_repeats (all);
  while (above < all->len && g_array_index (all, JugAmount, above) < self->target)
    above++;
  for (guint i = above - MIN (above, 2); i < MIN (above + 2, all->len); i++)
    self->near[self->n_near++] = g_array_index (all, JugAmount, i);
}

JugWhyNot *
jug_why_not_new (const JugOutcome *outcome, GCancellable *cancellable)
{
  JugWhyNot *self = g_new0 (JugWhyNot, 1);

  self->puzzle = outcome->puzzle;
  self->reason = outcome->reason;
  self->divisor = jug_decide (&self->puzzle).divisor;
  find_subject (self);
  if (self->reason == JUG_REASON_GCD)
    find_near_multiples (self);
  if (self->reason == JUG_REASON_GCD || self->reason == JUG_REASON_INTERIOR)
    find_examples (self, cancellable);
  if (self->reason == JUG_REASON_UNREACHABLE)
    find_closed_set (self, cancellable);
  return self;
}

void
jug_why_not_free (JugWhyNot *self)
{
  for (guint j = 0; j <= JUG_OUTSIDE; j++)
    g_clear_pointer (&self->marks[j], g_array_unref);
  jug_space_free (self->space);
  g_free (self);
}
