/* Some best solution is an opening of at most two moves, and then at most one walk to a goal with
 * one jug partly full. docs/mathematics.md proves it; this tries them all. */
#include "core/arithmetic/jug-two-jugs.h"

#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-plan.h"

enum
{
  MAX_OPENINGS = 1 + 6 + 6 * 6,
  MAX_ENDS = 2 * 2 * 4,
};

typedef struct
{
  guint jug[2];
  guint outside; /* the tap and drain, or the third jug */
} Pair;

typedef struct
{
  JugMove move[2];
  JugState state;
  JugScore score;
} Opening;

typedef struct
{
  const JugPuzzle *puzzle;
  Pair pair;
  JugMove banned;
  guint n_openings;
  Opening opening[MAX_OPENINGS];
  guint n_ends;
  JugState end[MAX_ENDS];

  /* The best so far. */
  JugScore score;
  const Opening *first;
  guint side; /* of the walk's source */
  guint64 beats;
} Trial;

/* With fewer than two usable jugs, the pair is one jug twice. */
static gboolean
find_pair (const JugPuzzle *puzzle, Pair *pair)
{
  guint jugs[JUG_MAX_JUGS] = { 0 };
  guint n = jug_list_usable (puzzle, jugs);
  JugAmount water = jug_state_get_total (&puzzle->start);

  *pair = (Pair){ { jugs[0], jugs[n > 1] }, JUG_OUTSIDE };
  if (puzzle->goal.kind == JUG_GOAL_NONE
      || !jug_puzzle_uses_only (puzzle, JUG_BASIC_RULES | JUG_BASIC_GOALS | JUG_LINEAR_COSTS))
    return FALSE;
  for (guint i = 0; n == 3 && !puzzle->tap && !puzzle->drain && i < 3; i++)
    {
      JugAmount capacity = puzzle->capacity[jugs[i]];

      *pair = (Pair){ { jugs[i == 0], jugs[1 + (i < 2)] }, jugs[i] };
      if (jug_puzzle_get_total_capacity (puzzle) - capacity <= water && water <= capacity)
        return TRUE;
    }
  return n <= 2;
}

gboolean
jug_two_jugs_apply (const JugPuzzle *puzzle)
{
  Pair pair;

  return find_pair (puzzle, &pair);
}

static void
add_opening (Trial *self, const Opening *opening)
{
  for (guint i = 0; i < self->n_openings; i++)
    if (jug_state_equal (&self->opening[i].state, &opening->state)
        && self->opening[i].score.cost <= opening->score.cost)
      return;
  self->opening[self->n_openings++] = *opening;
}

static void
list_openings (Trial *self)
{
  self->opening[0] = (Opening){ .state = self->puzzle->start };
  self->n_openings = 1;
  for (guint i = 0; i < self->n_openings && self->opening[i].score.moves < 2; i++)
    {
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (self->puzzle, &self->opening[i].state, moves);

      for (guint m = 0; m < count; m++)
        {
          Opening next = self->opening[i];
          JugStep step = jug_move_apply (self->puzzle, &next.state, moves[m]);

          next.state = step.after;
          next.move[next.score.moves++] = step.move;
          next.score.cost += jug_move_get_cost (self->puzzle, step.move, step.amount);
          if (step.move.from != self->banned.from || step.move.to != self->banned.to)
            add_opening (self, &next);
        }
    }
}

/* Adds the state with @level in the jug on @side and @other in its partner, if that is a goal with
 * the first partly full. A level below 0 has wrapped round, and so does not fit. */
static void
add_end (Trial *self, guint side, JugAmount level, JugAmount other)
{
  const JugPuzzle *puzzle = self->puzzle;
  JugState state = { 0 };

  if (level == 0 || level >= puzzle->capacity[self->pair.jug[side]])
    return;
  state.level[self->pair.jug[side]] = level;
  state.level[self->pair.jug[!side]] = other;
  if (self->pair.outside != JUG_OUTSIDE)
    state.level[self->pair.outside] = jug_state_get_total (&puzzle->start) - level - other;
  if (jug_puzzle_is_goal (puzzle, &state))
    self->end[self->n_ends++] = state;
}

/* A goal fixes the partly full level by naming it, or else by fixing the pair's total. */
static void
list_ends (Trial *self)
{
  const JugGoal *goal = &self->puzzle->goal;
  gboolean state = goal->kind == JUG_GOAL_STATE;
  guint outside = self->pair.outside;
  JugAmount total = goal->amount;

  if (outside != JUG_OUTSIDE)
    total = jug_state_get_total (&self->puzzle->start)
            - (state ? goal->state.level[outside] : goal->amount);
  self->n_ends = 0;
  for (guint i = 0; i < 4; i++)
    {
      guint side = i / 2;
      JugAmount other = i % 2 * self->puzzle->capacity[self->pair.jug[!side]];

      add_end (self, side, state ? goal->state.level[self->pair.jug[side]] : goal->amount, other);
      add_end (self, side, total - other, other);
    }
}

static void
consider (Trial *self, const Opening *first, guint side, guint64 beats, JugScore rest)
{
  JugScore score = jug_score_add (first->score, rest);

  if (jug_score_is_less (score, self->score))
    {
      self->score = score;
      self->first = first;
      self->side = side;
      self->beats = beats;
    }
}

/* The beats that take @walk to @end, or 0 if it never gets there under the rules. */
static guint64
count_beats (const Trial *self, const JugWalk *walk, const JugState *end)
{
  JugAmount sum = walk->a + walk->b;
  JugAmount total = end->level[walk->source] + end->level[walk->sink];
  gboolean poured = end->level[walk->source] == 0 || end->level[walk->sink] == walk->b;
  gboolean shared = self->pair.outside != JUG_OUTSIDE;
  JugAmount rounds;
  JugAmount empties;

  if (!jug_divide_modulo ((total + sum - walk->water) % sum, walk->a, sum, &rounds))
    return 0;
  if (rounds == 0 && !poured)
    rounds = walk->lap;
  empties = (walk->water + (JugWide) rounds * walk->a) / sum;
  if (!shared
      && ((empties > 0 && !self->puzzle->drain) || (rounds > empties && !self->puzzle->tap)))
    return 0;
  return 2 * rounds + poured;
}

/* A walk would begin by emptying a full sink or filling a dry source, and the opening that does so
 * is listed too, wherever it matters. */
static void
try_walks (Trial *self, guint side)
{
  JugRates rates = jug_rates_of (self->puzzle, self->pair.outside);
  guint source = self->pair.jug[side];
  guint sink = self->pair.jug[!side];

  for (const Opening *first = self->opening; first < self->opening + self->n_openings; first++)
    if (first->state.level[source] > 0 && first->state.level[sink] < self->puzzle->capacity[sink])
      {
        JugWalk walk = jug_walk_make (self->puzzle, source, sink, &first->state);

        for (guint i = 0; i < self->n_ends; i++)
          {
            guint64 beats = count_beats (self, &walk, &self->end[i]);

            if (beats > 0)
              consider (self, first, side, beats, jug_walk_score (&walk, beats, &rates));
          }
      }
}

/* The best solution that never makes the move @banned. */
static JugSolution *
solve_without (const JugPuzzle *puzzle, Pair pair, JugMove banned)
{
  g_auto (JugPlan) plan = jug_plan_begin (puzzle, pair.outside);
  Trial self;

  self.puzzle = puzzle;
  self.pair = pair;
  self.banned = banned;
  self.score = JUG_NO_SCORE;
  self.first = NULL;
  list_openings (&self);
  list_ends (&self);
  for (guint i = 0; i < self.n_openings; i++)
    if (jug_puzzle_is_goal (puzzle, &self.opening[i].state))
      consider (&self, &self.opening[i], 0, 0, (JugScore){ 0 });
  for (guint side = 0; side < 2 && pair.jug[0] != pair.jug[1]; side++)
    if (pair.jug[side] != banned.from)
      try_walks (&self, side);

  if (self.first == NULL)
    return NULL;
  for (guint i = 0; i < self.first->score.moves; i++)
    jug_plan_move (&plan, self.first->move[i].from, self.first->move[i].to);
  if (self.beats > 0)
    jug_plan_walk (&plan, pair.jug[self.side], pair.jug[!self.side], self.beats);
  return jug_plan_to_solution (&plan);
}

JugSolution *
jug_two_jugs_solve (const JugPuzzle *puzzle)
{
  Pair pair;
  gboolean applies = find_pair (puzzle, &pair);

  g_return_val_if_fail (applies, NULL);
  return solve_without (puzzle, pair, (JugMove){ JUG_OUTSIDE, JUG_OUTSIDE });
}

/* A best solution never makes three moves in a row without one. */
static gboolean
find_last_pour (const JugSolution *solution, guint outside, JugMove *pour)
{
  guint64 length = jug_solution_get_length (solution);

  for (guint64 n = length; n > length - MIN (length, 3); n--)
    {
      *pour = jug_solution_get_step (solution, n).move;
      if (pour->from != outside && pour->to != outside)
        return TRUE;
    }
  return FALSE;
}

JugSolution *
jug_two_jugs_solve_other_way (const JugSolution *solution)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (solution);
  g_autoptr (JugSolution) other = NULL;
  JugMove pour;
  Pair pair;

  if (!find_pair (puzzle, &pair) || !find_last_pour (solution, pair.outside, &pour))
    return NULL;
  other = solve_without (puzzle, pair, pour);
  return other != NULL && find_last_pour (other, pair.outside, &pour) ? g_steal_pointer (&other)
                                                                      : NULL;
}
