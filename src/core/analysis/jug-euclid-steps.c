#include "core/analysis/jug-euclid-steps.h"

#include "core/arithmetic/jug-verdict.h"

guint
jug_length_sum_init (JugLengthSum *self, const JugEuclidSteps *steps, JugLength length, guint limit)
{
  guint count = 0;

  for (guint id = 0; id < JUG_MAX_LENGTHS; id++)
    mpz_init (self->times[id]);
  mpz_set_ui (self->times[length.id], 1);
  for (self->latest = length.id; self->latest >= JUG_MAX_JUGS && count < limit; count++)
    {
      const JugDivision *source = &steps->source[self->latest];
      mpz_ptr times = self->times[self->latest];

      mpz_add (self->times[source->whole.id], self->times[source->whole.id], times);
      mpz_submul_ui (self->times[source->part.id], times, source->times);
      mpz_set_ui (times, 0);
      while (mpz_sgn (self->times[self->latest]) == 0)
        self->latest--;
    }
  return count;
}

void
jug_length_sum_clear (JugLengthSum *self)
{
  for (guint id = 0; id < JUG_MAX_LENGTHS; id++)
    mpz_clear (self->times[id]);
}

static void
take_in (JugEuclidSteps *self, JugLength jug)
{
  gboolean larger = jug.amount > self->gcd.amount;
  JugDivision next = { larger ? jug : self->gcd, larger ? self->gcd : jug, .new_jug = TRUE };

  self->jugs[self->n_jugs++] = self->source[jug.id].left = jug;
  while (next.part.amount > 0)
    {
      if (next.new_jug
          || next.whole.amount < self->division[next.zoom].whole.amount / JUG_ZOOM_RATIO)
        next.zoom = self->n_divisions;
      next.times = next.whole.amount / next.part.amount;
      next.left =
          (JugLength){ next.whole.amount % next.part.amount, JUG_MAX_JUGS + self->n_leftovers };
      self->division[self->n_divisions++] = self->source[next.left.id] = next;
      self->n_leftovers += next.left.amount > 0;
      next = (JugDivision){ next.part, next.left, .zoom = next.zoom };
    }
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
    return verdict.divisor == self->gcd.amount ? JUG_GCD_RULES_OUT : JUG_GCD_ODD_START;
  if (puzzle->goal.kind == JUG_GOAL_STATE)
    return JUG_GCD_NOT_ENOUGH;
  if (verdict.reason == JUG_REASON_CAPACITY)
    return JUG_GCD_TOO_BIG;
  return verdict.decided && puzzle->tap && puzzle->drain ? JUG_GCD_MAKES : JUG_GCD_NOT_ENOUGH;
}

JugEuclidSteps *
jug_euclid_steps_new (const JugScene *scene, JugAmount guess)
{
  JugEuclidSteps *self = g_new0 (JugEuclidSteps, 1);
  g_auto (JugLengthSum) sum;

  self->puzzle = scene->puzzle;
  for (guint j = 0; j < self->puzzle.n_jugs; j++)
    if (self->puzzle.capacity[j] > 0)
      take_in (self, (JugLength){ self->puzzle.capacity[j], j });
  self->guess = guess > 0 ? guess : (self->jugs[0].amount + 1) / 2;
  self->n_swaps = jug_length_sum_init (&sum, self, self->gcd, G_MAXUINT);
  if (!scene->concealed && self->puzzle.goal.kind != JUG_GOAL_NONE)
    {
      self->target = choose_target (&self->puzzle.goal, self->gcd.amount);
      self->meaning = find_meaning (self);
    }
  return self;
}
