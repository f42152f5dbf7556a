#include "core/arithmetic/jug-plan.h"

#include "core/arithmetic/jug-euclid.h"

guint
jug_list_usable (const JugPuzzle *puzzle, guint jugs[JUG_MAX_JUGS])
{
  guint count = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0)
      jugs[count++] = j;
  return count;
}

static int
sign (gint64 value)
{
  return (value > 0) - (value < 0);
}

JugWide
jug_identity_length (const JugPuzzle *puzzle, const gint64 *x, guint *holder)
{
  JugWide length = 0;
  int best = -2;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      length += 2 * ABS ((JugSignedWide) x[j]) - (x[j] < 0);
      if (puzzle->capacity[j] >= MAX (puzzle->goal.amount, 1) && sign (x[j]) > best)
        {
          best = sign (x[j]);
          if (holder != NULL)
            *holder = j;
        }
    }
  return best < -1 ? length : length - best;
}

/* Adds the first @beats of @walk, and plays them on @state. */
static gboolean
add_leg (JugPlan *self, const JugWalk *walk, JugWide beats, JugState *state)
{
  JugWide length = jug_walk_count_moves (walk, beats);

  if (length + self->length + JUG_MAX_JUGS > G_MAXINT64)
    return FALSE;
  self->leg[self->n_legs++] = (JugLeg){ *walk, length };
  self->length += length;
  jug_walk_play (walk, length, state, NULL);
  return TRUE;
}

static void
add_fill (JugPlan *self, guint jug)
{
  self->fills |= 1U << jug;
  self->length++;
}

/* Jugs waiting to be filled from the tap, or to be poured full, and how many times each. */
typedef struct
{
  guint jug[JUG_MAX_JUGS + 1];
  guint64 times[JUG_MAX_JUGS + 1];
  guint head;
  guint tail;
} Queue;

static void
enqueue (Queue *queue, guint jug, guint64 times)
{
  queue->jug[queue->tail] = jug;
  queue->times[queue->tail] = times;
  queue->tail += times > 0;
}

/* Walks from the head of @sources into the head of @sinks until one of them is used up. */
static gboolean
pour_heads (JugPlan *self, const JugPuzzle *puzzle, Queue *sources, Queue *sinks, guint holder,
            JugState *state)
{
  JugWalk walk =
      jug_walk_make (puzzle, sources->jug[sources->head], sinks->jug[sinks->head], state);
  guint64 *fills = &sources->times[sources->head];
  guint64 *uses = &sinks->times[sinks->head];
  JugWide supply = walk.water + (JugWide) *fills * walk.a;
  JugWide room = (JugWide) *uses * walk.b;
  JugWide beats;

  if (supply < room)
    {
      guint64 empties = supply / walk.b;

      beats = 2 * ((JugWide) *fills + empties) + 1;
      *fills = 0;
      *uses -= empties;
    }
  else
    {
      guint64 needed = (room + walk.a - 1 - walk.water) / walk.a;

      /* The sink stays full, unless it is the holder and has yet to take the target. */
      sinks->head++;
      beats = 2 * ((JugWide) needed + *uses) - 1;
      beats += walk.sink == holder && sinks->head < sinks->tail;
      *fills -= needed;
    }
  sources->head += supply <= room;
  return add_leg (self, &walk, beats, state);
}

static gboolean
plan_some_jug (JugPlan *self, const JugPuzzle *puzzle, const gint64 *x)
{
  Queue sources = { 0 };
  Queue sinks = { 0 };
  JugState state = { 0 };
  guint holder = 0;

  jug_identity_length (puzzle, x, &holder);
  enqueue (&sinks, holder, -(guint64) MIN (x[holder], 0));
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (j != holder)
      enqueue (x[j] > 0 ? &sources : &sinks, j, ABS ((JugSignedWide) x[j]));
  enqueue (x[holder] > 0 ? &sources : &sinks, holder, MAX (x[holder], 1));

  while (sources.head < sources.tail && sinks.head < sinks.tail)
    if (!pour_heads (self, puzzle, &sources, &sinks, holder, &state))
      return FALSE;
  if (state.level[holder] != puzzle->goal.amount) /* the target is the holder's last fill, whole */
    add_fill (self, holder);
  return TRUE;
}

/* Each round of a walk is one term. Only both jugs full is off the walks: that is laps, if any,
 * and then two fills. */
static gboolean
plan_total (JugPlan *self, const JugPuzzle *puzzle, const gint64 *x)
{
  gboolean full = puzzle->goal.amount == jug_puzzle_get_total_capacity (puzzle);
  guint jugs[JUG_MAX_JUGS];
  guint n_usable = jug_list_usable (puzzle, jugs);
  JugState state = { 0 };
  JugWalk walk;
  guint source;

  for (guint i = 0; full && i < n_usable; i++)
    add_fill (self, jugs[i]);
  if (n_usable < 2)
    return TRUE;
  source = x[jugs[0]] < x[jugs[1]];
  walk = jug_walk_make (puzzle, jugs[source], jugs[!source], &state);
  return add_leg (self, &walk, 2 * (JugWide) ((JugSignedWide) x[walk.source] - x[walk.sink]),
                  &state);
}

gboolean
jug_plan_init_identity (JugPlan *self, const JugPuzzle *puzzle, const gint64 *x)
{
  *self = (JugPlan){ 0 };
  if (puzzle->goal.kind == JUG_GOAL_TOTAL)
    return plan_total (self, puzzle, x);
  return plan_some_jug (self, puzzle, x);
}

void
jug_plan_init_state (JugPlan *self, const JugPuzzle *puzzle, const JugState *state)
{
  guint jugs[JUG_MAX_JUGS];
  guint n_usable = jug_list_usable (puzzle, jugs);
  gboolean corner = TRUE;

  *self = (JugPlan){ 0 };
  for (guint i = 0; i < n_usable; i++)
    if (state->level[jugs[i]] == puzzle->capacity[jugs[i]])
      add_fill (self, jugs[i]);
    else if (state->level[jugs[i]] > 0)
      corner = FALSE;
  if (corner || n_usable != 2)
    return;

  /* Any other state is on both walks, in the round that its total names. */
  for (guint i = 0; i < 2; i++)
    {
      JugState start = { 0 };
      JugWalk walk = jug_walk_make (puzzle, jugs[i], jugs[!i], &start);
      gboolean poured = state->level[walk.source] == 0 || state->level[walk.sink] == walk.b;
      JugPlan plan = { 0 };
      JugAmount rounds = 0;

      jug_divide_modulo (jug_state_get_total (state), walk.a, walk.a + walk.b, &rounds);
      add_leg (&plan, &walk, 2 * rounds + poured, &start);
      if (i == 0 || plan.length < self->length)
        *self = plan;
    }
}

static void
plan_locate (gconstpointer data, const JugPuzzle *puzzle, guint64 n, JugState *state,
             JugLedger *ledger)
{
  const JugPlan *self = data;

  *state = (JugState){ 0 };
  if (ledger != NULL)
    *ledger = (JugLedger){ 0 };

  for (guint i = 0; i < self->n_legs && n > 0; i++)
    {
      guint64 part = MIN (n, self->leg[i].length);

      jug_walk_play (&self->leg[i].walk, part, state, ledger);
      n -= part;
    }
  for (guint j = 0; j < puzzle->n_jugs && n > 0; j++)
    if (self->fills >> j & 1)
      {
        state->level[j] = puzzle->capacity[j];
        if (ledger != NULL)
          ledger->jug[j].capacity[j] = 1;
        n--;
      }
}

static JugMove
plan_get_move (gconstpointer data, const JugPuzzle *puzzle, guint64 n)
{
  const JugPlan *self = data;
  JugState before;
  int jug = -1;

  plan_locate (self, puzzle, n - 1, &before, NULL);
  for (guint i = 0; i < self->n_legs; i++)
    {
      if (n <= self->leg[i].length)
        return jug_walk_get_move (&self->leg[i].walk, &before);
      n -= self->leg[i].length;
    }
  for (; n > 0; n--)
    jug = g_bit_nth_lsf (self->fills, jug);
  return (JugMove){ JUG_OUTSIDE, jug };
}

JugSolution *
jug_plan_to_solution (const JugPlan *self, const JugPuzzle *puzzle)
{
  static const JugSolutionKind kind = { plan_locate, plan_get_move, g_free };
  g_auto (JugInteger) cost;

  mpz_init_set_ui (cost, self->length);
  mpz_mul_ui (cost, cost, puzzle->cost.price[JUG_MOVE_POUR]);
  return jug_solution_new (puzzle, &kind, g_memdup2 (self, sizeof *self), self->length, cost);
}
