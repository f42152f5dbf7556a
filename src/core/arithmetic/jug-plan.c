#include "core/arithmetic/jug-plan.h"

#define MAX_LENGTH (G_MAXINT64 - JUG_MAX_JUGS)

/* One move, if its walk has capacities of 0. */
typedef struct
{
  JugWalk walk;
  JugMove move;
  guint64 length;
} Leg;

guint
jug_list_usable (const JugPuzzle *puzzle, guint jugs[JUG_MAX_JUGS])
{
  guint count = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0)
      jugs[count++] = j;
  return count;
}

/* Gives @outside whatever the walk's jugs lost between two ledgers. */
static void
balance_ledger (JugLedger *after, const JugLedger *before, const JugWalk *walk, guint outside)
{
  JugCombination held = before->jug[walk->source];
  JugCombination holds = after->jug[walk->source];

  jug_combination_add (&held, &before->jug[walk->sink]);
  jug_combination_add (&holds, &after->jug[walk->sink]);
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    {
      after->jug[outside].capacity[j] += held.capacity[j] - holds.capacity[j];
      after->jug[outside].start[j] += held.start[j] - holds.start[j];
    }
}

/* Plays the first @n > 0 moves of a leg. @ledger may be NULL. */
static void
play_leg (const Leg *leg, const JugPuzzle *puzzle, guint outside, guint64 n, JugState *state,
          JugLedger *ledger)
{
  const JugWalk *walk = &leg->walk;
  JugLedger before;

  if (walk->a == 0)
    {
      JugStep step = jug_move_apply (puzzle, state, leg->move);

      *state = step.after;
      if (ledger != NULL)
        jug_ledger_apply (ledger, &step);
      return;
    }
  if (ledger != NULL)
    before = *ledger;
  jug_walk_play (walk, n, state, ledger);
  if (outside == JUG_OUTSIDE)
    return;
  state->level[outside] += walk->water - state->level[walk->source] - state->level[walk->sink];
  if (ledger != NULL)
    balance_ledger (ledger, &before, walk, outside);
}

JugPlan
jug_plan_begin (const JugPuzzle *puzzle, guint outside)
{
  return (JugPlan){ puzzle, outside, g_array_new (FALSE, FALSE, sizeof (Leg)), puzzle->start };
}

void
jug_plan_clear (JugPlan *self)
{
  g_clear_pointer (&self->legs, g_array_unref);
}

static gboolean
has_room (JugPlan *self, JugWide moves)
{
  if (self->score.moves + moves > MAX_LENGTH)
    self->score = JUG_NO_SCORE;
  return moves > 0 && jug_score_exists (self->score);
}

static void
add_leg (JugPlan *self, Leg leg, JugScore score)
{
  g_array_append_val (self->legs, leg);
  self->score = jug_score_add (self->score, score);
  play_leg (&leg, self->puzzle, self->outside, leg.length, &self->state, NULL);
}

void
jug_plan_move (JugPlan *self, guint from, guint to)
{
  JugMove move = { from, to };
  JugAmount amount = jug_move_get_amount (self->puzzle, &self->state, move);

  if (has_room (self, amount > 0))
    add_leg (self, (Leg){ .move = move, .length = 1 },
             (JugScore){ jug_move_get_cost (self->puzzle, move, amount), 1 });
}

void
jug_plan_walk (JugPlan *self, guint source, guint sink, JugWide beats)
{
  JugRates rates = jug_rates_of (self->puzzle, self->outside);
  JugWalk walk = jug_walk_make (self->puzzle, source, sink, &self->state);
  JugWide length = jug_walk_count_moves (&walk, beats);

  if (has_room (self, length))
    add_leg (self, (Leg){ .walk = walk, .length = length }, jug_walk_score (&walk, beats, &rates));
}

void
jug_plan_pour (JugPlan *self, guint source, guint sink, JugWide amount)
{
  JugAmount a = self->puzzle->capacity[source];
  JugAmount b = self->puzzle->capacity[sink];
  JugWide fills;
  JugWide empties;

  if (amount == 0)
    return;
  if (self->state.level[sink] == b)
    jug_plan_move (self, sink, self->outside);
  fills = (amount + a - 1 - self->state.level[source]) / a;
  empties = (amount + self->state.level[sink] - 1) / b;
  if (jug_score_exists (self->score))
    jug_plan_walk (self, source, sink, 2 * (fills + empties) + 1);
}

/* A leg, and how things stand before it. One more, of no moves, stands at the end. */
typedef struct
{
  Leg leg;
  guint64 made;
  JugState state;
  JugLedger ledger;
} Stage;

typedef struct
{
  guint outside;
  guint n_legs;
  Stage stage[];
} Stages;

/* The stage that the move after the first @n belongs to. */
static const Stage *
find_stage (const Stages *self, guint64 n)
{
  guint i = 0;

  while (i < self->n_legs && self->stage[i + 1].made <= n)
    i++;
  return &self->stage[i];
}

static void
plan_locate (gconstpointer data, const JugPuzzle *puzzle, guint64 n, JugState *state,
             JugLedger *ledger)
{
  const Stages *self = data;
  const Stage *stage = find_stage (self, n);

  *state = stage->state;
  if (ledger != NULL)
    *ledger = stage->ledger;
  if (n > stage->made)
    play_leg (&stage->leg, puzzle, self->outside, n - stage->made, state, ledger);
}

static JugMove
plan_get_move (gconstpointer data, const JugPuzzle *puzzle, guint64 n)
{
  const Stages *self = data;
  const Leg *leg = &find_stage (self, n - 1)->leg;
  JugState before;
  JugMove move;

  if (leg->walk.a == 0)
    return leg->move;
  plan_locate (self, puzzle, n - 1, &before, NULL);
  move = jug_walk_get_move (&leg->walk, &before);
  return (JugMove){ move.from == JUG_OUTSIDE ? self->outside : move.from,
                    move.to == JUG_OUTSIDE ? self->outside : move.to };
}

JugSolution *
jug_plan_to_solution (const JugPlan *self)
{
  static const JugSolutionKind kind = { plan_locate, plan_get_move, g_free };
  g_auto (JugInteger) cost;
  Stages *stages;
  Stage *stage;

  mpz_init (cost);
  if (!jug_score_exists (self->score))
    return NULL;
  stages = g_malloc0 (sizeof (Stages) + (self->legs->len + 1) * sizeof (Stage));
  stages->outside = self->outside;
  stages->n_legs = self->legs->len;
  stage = stages->stage;
  stage->state = self->puzzle->start;
  jug_ledger_init (&stage->ledger, self->puzzle);
  for (guint i = 0; i < stages->n_legs; i++, stage++)
    {
      stage[1] = *stage;
      stage->leg = g_array_index (self->legs, Leg, i);
      stage[1].made += stage->leg.length;
      play_leg (&stage->leg, self->puzzle, self->outside, stage->leg.length, &stage[1].state,
                &stage[1].ledger);
    }
  jug_integer_set_wide (cost, self->score.cost);
  return jug_solution_new (self->puzzle, &kind, stages, stage->made, cost);
}
