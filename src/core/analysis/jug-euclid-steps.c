#include "core/analysis/jug-euclid-steps.h"

#include "core/arithmetic/jug-plan.h"
#include "core/arithmetic/jug-verdict.h"

#define LONG_AMOUNT 1000000 /* three products of these fit on a line */

gboolean
jug_gcd_has_sum (const JugPuzzle *puzzle)
{
  guint jugs[JUG_MAX_JUGS];

  return jug_list_usable (puzzle, jugs) == 2 && puzzle->tap && puzzle->drain
         && jug_puzzle_has_basic_rules (puzzle)
         && MIN (puzzle->capacity[jugs[0]], puzzle->capacity[jugs[1]]) > jug_puzzle_get_gcd (puzzle)
         && MAX (jug_puzzle_get_largest (puzzle), puzzle->unit) < LONG_AMOUNT;
}

static void
take_in (JugEuclidSteps *self, JugLength jug)
{
  gboolean larger = jug.amount > self->gcd.amount;
  JugDivision next = { larger ? jug : self->gcd, larger ? self->gcd : jug };

  self->jugs[self->n_jugs++] = jug;
  next.n_jugs = self->n_jugs;
  next.first = next.zoom = self->n_divisions;
  while (next.part.amount > 0)
    {
      if (next.whole.amount < self->division[next.zoom].whole.amount / JUG_ZOOM_RATIO)
        next.zoom = self->n_divisions;
      next.times = next.whole.amount / next.part.amount;
      next.left =
          (JugLength){ next.whole.amount % next.part.amount, JUG_MAX_JUGS + self->n_leftovers };
      self->division[self->n_divisions++] = next;
      self->n_leftovers += next.left.amount > 0;
      next.whole = next.part;
      next.part = next.left;
    }
  for (guint i = next.first; i < self->n_divisions; i++)
    self->division[i].end = self->n_divisions;
  self->gcd = next.whole;
}

static JugAmount
choose_target (const JugGoal *goal, JugAmount gcd)
{
  JugAmount highest = 0;

  if (goal->kind != JUG_GOAL_STATE)
    return goal->amount;
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    {
      if (goal->state.level[j] % gcd != 0)
        return goal->state.level[j];
      highest = MAX (highest, goal->state.level[j]);
    }
  return highest;
}

static JugGcdMeaning
find_meaning (const JugEuclidSteps *self)
{
  const JugPuzzle *puzzle = &self->puzzle;
  JugVerdict verdict = jug_decide (puzzle);

  if (self->target % self->gcd.amount != 0)
    return verdict.divisor == self->gcd.amount ? JUG_GCD_RULES_OUT : JUG_GCD_NO_TARGET;
  if (!jug_puzzle_has_basic_rules (puzzle))
    return JUG_GCD_NO_TARGET;
  if (puzzle->goal.kind != JUG_GOAL_STATE && verdict.reason == JUG_REASON_CAPACITY)
    return JUG_GCD_TOO_BIG;
  return verdict.decided && verdict.divisor == self->gcd.amount && puzzle->tap && puzzle->drain
                 && puzzle->goal.kind != JUG_GOAL_STATE
             ? JUG_GCD_MAKES
             : JUG_GCD_NO_TARGET;
}

JugEuclidSteps *
jug_euclid_steps_new (const JugScene *scene, JugAmount guess)
{
  JugEuclidSteps *self = g_new0 (JugEuclidSteps, 1);

  self->puzzle = scene->puzzle;
  for (guint j = 0; j < self->puzzle.n_jugs; j++)
    if (self->puzzle.capacity[j] > 0)
      take_in (self, (JugLength){ self->puzzle.capacity[j], j });
  self->guess = guess > 0 ? guess : (self->jugs[0].amount + 1) / 2;
  if (guess == 0 && self->guess == self->gcd.amount && self->guess < self->jugs[0].amount)
    self->guess++;
  jug_euclid_init (&self->table, self->division[0].whole.amount, self->division[0].part.amount);
  if (!scene->concealed && self->puzzle.goal.kind != JUG_GOAL_NONE)
    {
      self->target = choose_target (&self->puzzle.goal, self->gcd.amount);
      self->meaning = find_meaning (self);
    }
  return self;
}
