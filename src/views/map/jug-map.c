#include "views/map/jug-map.h"

#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-space.h"
#include "core/solve/jug-solve.h"

/* Work is counted in moves tried by a search, of which some tens of millions take a second. */
enum
{
  SPACE_WORK = 3000000, /* for the states that answer the bars all at once */
  HALF_WORK = 8000000,  /* for solving the bars one by one, and again for the cells */
  PUZZLE_WORK = 150000, /* for any one puzzle */
  SETUP_WORK = 400,     /* what starting a search is worth */
  SLICE_WORK = 12,      /* and a slice of the lattice of identities, for each pair of jugs */
};

typedef struct
{
  guint64 left;
  GCancellable *cancellable;
} Allowance;

static guint
count_moves_tried (const JugPuzzle *puzzle)
{
  return puzzle->n_jugs * (puzzle->n_jugs + 1);
}

static JugAnswer
read_outcome (const JugOutcome *outcome)
{
  if (outcome != NULL && outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
    return (JugAnswer){ JUG_ANSWER_IMPOSSIBLE };
  if (outcome != NULL && outcome->optimal && jug_puzzle_counts_moves (&outcome->puzzle))
    return (JugAnswer){ JUG_ANSWER_FEWEST, jug_solution_get_length (outcome->solution) };
  return (JugAnswer){ JUG_ANSWER_UNKNOWN };
}

static JugPuzzle
counting_moves (JugPuzzle puzzle)
{
  puzzle.cost = jug_puzzle_make (puzzle.n_jugs, puzzle.capacity, 0).cost;
  return puzzle;
}

static JugAnswer
solve (JugPuzzle puzzle, Allowance *allowance)
{
  JugVerdict verdict = jug_decide (&puzzle);
  _Atomic guint64 progress = 0;
  JugSolveOptions options = { .cancellable = allowance->cancellable, .progress = &progress };
  g_autoptr (JugOutcome) outcome = NULL;
  guint64 rate = count_moves_tried (&puzzle);
  guint64 setup = SETUP_WORK;

  if (verdict.decided && verdict.reason != JUG_REASON_NONE)
    return (JugAnswer){ JUG_ANSWER_IMPOSSIBLE };
  if (allowance->left == 0)
    return (JugAnswer){ JUG_ANSWER_UNKNOWN };

  puzzle = counting_moves (puzzle);
  if (jug_bezout_applies (&puzzle, NULL))
    {
      rate *= SLICE_WORK;
      setup = rate * puzzle.n_jugs;
    }
  options.work = PUZZLE_WORK / MAX (rate, 1);
  outcome = jug_solve (&puzzle, &options, NULL);
  if (outcome != NULL)
    allowance->left -=
        MIN (allowance->left, setup + rate * MAX (progress, outcome->effort.expanded));
  return read_outcome (outcome);
}

/* Small jugs show every amount, so that the ones a common factor skips can be seen. Large ones
 * are shown in the largest unit that measures the whole puzzle. */
static JugAmount
choose_step (const JugPuzzle *puzzle, JugAmount span, guint most)
{
  JugAmount step = jug_gcd (jug_decide (puzzle).divisor, puzzle->goal.amount);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    step = jug_gcd (step, puzzle->goal.state.level[j]);
  return span <= most ? 1 : step;
}

/* At most @most multiples of @step from @low to @high: the first ones if @own is comfortably among
 * them, and otherwise those around it. */
static JugRange
make_range (JugAmount low, JugAmount high, JugAmount step, JugAmount own, guint most)
{
  JugAmount first = (low + step - 1) / step;
  JugAmount last = MAX (first, MIN (high, JUG_MAX_AMOUNT) / step);
  JugAmount index = own / step;
  guint count = MIN (last - first + 1, most);

  if (index >= first + count - count / 8)
    first = MIN (index - count / 2, last + 1 - count);
  return (JugRange){ first * step, step, count,
                     index >= first ? MIN (index - first, count) : count };
}

JugPuzzle
jug_map_get_bar_puzzle (const JugMap *self, guint index)
{
  JugPuzzle puzzle = self->puzzle;

  puzzle.goal = (JugGoal){ puzzle.goal.kind == JUG_GOAL_TOTAL ? JUG_GOAL_TOTAL : JUG_GOAL_ANY,
                           jug_range_get (&self->targets, index) };
  return puzzle;
}

JugPuzzle
jug_map_get_cell_puzzle (const JugMap *self, guint column, guint row)
{
  JugPuzzle puzzle = self->puzzle;

  puzzle.capacity[self->jug[0]] = jug_range_get (&self->capacities[0], column);
  puzzle.capacity[self->jug[1]] = jug_range_get (&self->capacities[1], row);
  return puzzle;
}

static void
note_amount (JugMap *self, JugAmount amount, guint32 distance)
{
  const JugRange *targets = &self->targets;
  JugAmount index = (amount - targets->first) / targets->step;

  if (amount >= targets->first && index < targets->count && amount % targets->step == 0
      && self->bar[index].kind == JUG_ANSWER_UNKNOWN)
    self->bar[index] = (JugAnswer){ JUG_ANSWER_FEWEST, distance };
}

/* One search answers every target: the first layer that holds an amount is the nearest. */
static void
read_space (JugMap *self, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = &self->puzzle;
  g_autoptr (JugSpace) space =
      jug_space_new (puzzle, SPACE_WORK / MAX (20, count_moves_tried (puzzle)), cancellable);
  guint32 layer = 0;

  if (space == NULL)
    return;
  for (guint32 i = 0; i < jug_space_get_size (space); i++)
    {
      JugState state = jug_space_get_state (space, i);

      layer += i == jug_space_get_layer_start (space, layer + 1);
      if (puzzle->goal.kind == JUG_GOAL_TOTAL)
        note_amount (self, jug_state_get_total (&state), layer);
      else
        for (guint j = 0; j < puzzle->n_jugs; j++)
          note_amount (self, state.level[j], layer);
    }
  for (guint i = 0; i < self->targets.count && jug_space_is_complete (space); i++)
    if (self->bar[i].kind == JUG_ANSWER_UNKNOWN)
      self->bar[i].kind = JUG_ANSWER_IMPOSSIBLE;
}

/* The indices from 0 to @count − 1, nearest @own first, as @n runs up from 0. */
static guint
spread (guint n, guint own, guint count)
{
  guint centre = MIN (own, count - 1);
  guint paired = MIN (centre, count - 1 - centre);

  if (n <= 2 * paired)
    return n % 2 == 0 ? centre + n / 2 : centre - (n + 1) / 2;
  return paired == centre ? n : count - 1 - n;
}

static void
find_bars (JugMap *self, JugAnswer own, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = &self->puzzle;
  JugRange *targets = &self->targets;
  Allowance allowance = { HALF_WORK, cancellable };
  gboolean amount = puzzle->goal.kind == JUG_GOAL_ANY || puzzle->goal.kind == JUG_GOAL_TOTAL;
  JugAmount room = puzzle->goal.kind == JUG_GOAL_TOTAL ? jug_puzzle_get_total_capacity (puzzle)
                                                       : jug_puzzle_get_largest (puzzle);
  JugAmount step = choose_step (puzzle, room, JUG_MAX_BARS);
  JugAmount high = puzzle->goal.amount <= 2 * room ? MAX (room, puzzle->goal.amount) : room;
  JugPuzzle first;

  *targets = make_range (!amount || puzzle->goal.amount > 0, high, step, puzzle->goal.amount,
                         JUG_MAX_BARS);
  self->windowed = targets->first > step || jug_range_get (targets, targets->count) <= room;
  if (targets->own < targets->count)
    self->bar[targets->own] = own;

  first = counting_moves (jug_map_get_bar_puzzle (self, 0));
  if (puzzle->n_jugs > 2 || !jug_bezout_applies (&first, NULL))
    read_space (self, cancellable);
  if (!jug_bezout_applies (&first, NULL)) /* another search would get no further than that one */
    allowance.left = 0;
  for (guint n = 0; n < targets->count; n++)
    {
      guint i = spread (n, targets->own, targets->count);

      if (self->bar[i].kind == JUG_ANSWER_UNKNOWN)
        self->bar[i] = solve (jug_map_get_bar_puzzle (self, i), &allowance);
      self->most = MAX (self->most, self->bar[i].moves);
    }
}

static void
find_cell (JugMap *self, guint across, guint up, Allowance *allowance)
{
  const JugRange *range = self->capacities;
  guint column = spread (across, range[0].own, range[0].count);
  guint row = spread (up, range[1].own, range[1].count);

  if (self->cell[column][row].kind == JUG_ANSWER_UNKNOWN)
    self->cell[column][row] = solve (jug_map_get_cell_puzzle (self, column, row), allowance);
}

static void
find_cells (JugMap *self, JugAnswer own, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = &self->puzzle;
  const JugRange *range = self->capacities;
  JugAmount step = choose_step (puzzle, jug_puzzle_get_largest (puzzle), JUG_MAX_CELLS);
  Allowance allowance = { HALF_WORK, cancellable };

  for (guint i = 0; i < 2; i++)
    {
      guint jug = puzzle->n_jugs - 2 + i;
      JugAmount low = MAX (puzzle->start.level[jug], puzzle->capacity[jug] > 0);

      self->jug[i] = jug;
      self->capacities[i] =
          make_range (low, JUG_MAX_AMOUNT, step, puzzle->capacity[jug], JUG_MAX_CELLS);
    }
  self->cell[range[0].own][range[1].own] = own;

  /* In growing squares, so that what is left unknown lies farthest from this puzzle. */
  for (guint side = 0; side < JUG_MAX_CELLS; side++)
    for (guint n = 0; n <= side; n++)
      {
        if (side < range[0].count && n < range[1].count)
          find_cell (self, side, n, &allowance);
        if (n < side && n < range[0].count && side < range[1].count)
          find_cell (self, n, side, &allowance);
      }
}

JugMap *
jug_map_new (const JugScene *scene, GCancellable *cancellable)
{
  JugMap *self = g_new0 (JugMap, 1);

  self->puzzle = scene->puzzle;
  find_bars (self, read_outcome (scene->outcome), cancellable);
  if (self->puzzle.n_jugs >= 2)
    find_cells (self, read_outcome (scene->outcome), cancellable);
  return self;
}

gboolean
jug_map_is_hardest (const JugMap *self, guint index)
{
  return self->most > 0 && self->bar[index].moves == self->most;
}

guint
jug_map_count_bars (const JugMap *self, JugAnswerKind kind)
{
  guint count = 0;

  for (guint i = 0; i < self->targets.count; i++)
    count += self->bar[i].kind == kind;
  return count;
}
