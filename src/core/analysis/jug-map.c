#include "core/analysis/jug-map.h"

#include "core/analysis/jug-targets.h"
#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/jug-notation.h"

enum
{
  FEW_TARGETS = 11,      /* when they cannot all be shown */
  SEARCH_WORK = 3000000, /* moves tried, of which some tens of millions take a second */
  QUICK_WORK = 60000,
};

/* At most @most multiples of @step up to @high: the first ones if @own is comfortably among them,
 * and otherwise those around it. They begin at 0 only if that is @own. */
static JugMapRange
make_range (JugAmount high, JugAmount step, JugAmount own, guint most)
{
  JugAmount first = own > 0;
  JugAmount last = MAX (first, MIN (high, JUG_MAX_AMOUNT) / step);
  guint count = MIN (last - first + 1, most);

  if (own / step >= first + count - 1)
    first = MIN (own / step - count / 2, last + 1 - count);
  return (JugMapRange){ first * step, step, count };
}

/* The count, if @amount is not in the range. */
static guint
find_index (const JugMapRange *range, JugAmount amount)
{
  if (amount < range->first || amount % range->step != 0)
    return range->count;
  return MIN ((amount - range->first) / range->step, range->count);
}

/* Small jugs show every amount, so that the ones a common factor skips can be seen. Large ones are
 * shown in the largest unit that measures the whole puzzle. */
static JugAmount
choose_step (const JugPuzzle *puzzle, JugAmount span)
{
  return span <= JUG_MAX_MAP_ENTRIES ? 1
                                     : jug_gcd (jug_decide (puzzle).divisor, puzzle->goal.amount);
}

static JugPuzzle
vary (const JugMap *self, guint index)
{
  JugPuzzle puzzle = self->puzzle;

  if (self->down.count == 0)
    puzzle.goal.amount = jug_map_range_get (&self->across, index);
  else
    {
      puzzle.capacity[0] = jug_map_range_get (&self->across, index % self->across.count);
      puzzle.capacity[1] = jug_map_range_get (&self->down, index / self->across.count);
    }
  return puzzle;
}

/* Fills @count entries from @index on, whose targets are a step apart. */
static void
count_moves (JugMap *self, guint index, guint count, GCancellable *cancellable)
{
  JugPuzzle puzzle = vary (self, index);
  JugSolveOptions options = { .work = SEARCH_WORK / MAX (20, puzzle.n_jugs * (puzzle.n_jugs + 1)),
                              .cancellable = cancellable };
  g_autoptr (JugTargets) targets = NULL;

  puzzle.cost = jug_puzzle_make (puzzle.n_jugs, puzzle.capacity, 0).cost;
  targets = jug_targets_new (&puzzle, self->across.step, count, &options, NULL);
  for (guint i = 0; targets != NULL && i < count; i++)
    if (targets->cost[i] == JUG_COST_IMPOSSIBLE)
      self->entry[index + i].kind = JUG_MAP_IMPOSSIBLE;
    else if (targets->cost[i] != JUG_COST_UNKNOWN)
      self->entry[index + i] = (JugMapEntry){ JUG_MAP_FEWEST, targets->cost[i] };
}

static JugMapEntry
read_outcome (const JugOutcome *outcome)
{
  if (outcome != NULL && outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
    return (JugMapEntry){ JUG_MAP_IMPOSSIBLE };
  if (outcome != NULL && outcome->optimal && jug_puzzle_counts_moves (&outcome->puzzle))
    return (JugMapEntry){ JUG_MAP_FEWEST, jug_solution_get_length (outcome->solution) };
  return (JugMapEntry){ JUG_MAP_UNKNOWN };
}

static JugMap *
finish (JugMap *self, const JugScene *scene)
{
  for (guint i = 0; i < self->count; i++)
    {
      JugPuzzle puzzle = vary (self, i);

      if (self->entry[i].kind == JUG_MAP_UNKNOWN && i == self->own)
        self->entry[i] = read_outcome (scene->outcome);
      self->entry[i].too_small = puzzle.goal.amount > jug_puzzle_get_room (&puzzle);
      self->tally[self->entry[i].kind]++;
      self->most = MAX (self->most, self->entry[i].moves);
    }
  return self;
}

/* A vat holds all the water or, with a tap, any amount: the map then goes a jugful further. */
static JugAmount
get_last_amount (const JugPuzzle *puzzle)
{
  JugAmount room = jug_puzzle_get_room (puzzle);

  if (jug_puzzle_is_endless (puzzle))
    return room + jug_puzzle_get_largest (puzzle);
  return puzzle->vats != 0 ? MAX (room, jug_state_get_total (&puzzle->start)) : room;
}

JugMap *
jug_map_new_targets (const JugScene *scene, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  JugAmount target = puzzle->goal.amount;
  JugAmount room = get_last_amount (puzzle);
  JugAmount high = target <= 2 * room ? MAX (room, target) : room;
  JugAmount step = choose_step (puzzle, high);
  gboolean fits = high / step + (target == 0) <= JUG_MAX_MAP_ENTRIES;
  JugMap *self = g_new0 (JugMap, 1);

  self->puzzle = *puzzle;
  self->across = make_range (high, step, target, fits ? JUG_MAX_MAP_ENTRIES : FEW_TARGETS);
  self->whole = fits && step == 1;
  if (jug_coins_applies (puzzle))
    jug_coins_find_largest_gap (puzzle, &self->largest_gap);
  self->count = self->across.count;
  self->own = find_index (&self->across, target);
  count_moves (self, 0, self->count, cancellable);
  return finish (self, scene);
}

gboolean
jug_map_targets_are_slow (const JugScene *scene)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  double largest = (double) jug_puzzle_get_largest (puzzle);
  double states = 2 * puzzle->n_jugs / (largest + 1);

  if (jug_puzzle_is_classic (puzzle)
      && (puzzle->n_jugs <= 2
          || (puzzle->goal.kind == JUG_GOAL_ANY && largest <= JUG_MAX_MAP_ENTRIES)))
    return FALSE;

  /* Some jug is always empty or full, and with no tap or drain the total fixes another's level. */
  for (guint j = 0; j < puzzle->n_jugs; j++)
    states *=
        (double) (jug_puzzle_is_vat (puzzle, j) ? get_last_amount (puzzle) : puzzle->capacity[j])
        + 1;
  if (!puzzle->tap && !puzzle->drain && puzzle->n_jugs == 3 && puzzle->vats == 0)
    states = MIN (states, 6 * (largest + 1));
  return MAX (states, largest) * puzzle->n_jugs * (puzzle->n_jugs + 1) > QUICK_WORK;
}

JugMap *
jug_map_new_capacities (const JugScene *scene)
{
  const JugAmount *capacity = scene->puzzle.capacity;
  JugAmount step = choose_step (&scene->puzzle, MAX (capacity[0], capacity[1]));
  JugMap *self = g_new0 (JugMap, 1);

  self->puzzle = scene->puzzle;
  self->across = make_range (JUG_MAX_AMOUNT, step, capacity[0], JUG_MAP_SIDE);
  self->down = make_range (JUG_MAX_AMOUNT, step, capacity[1], JUG_MAP_SIDE);
  self->count = self->across.count * self->down.count;
  self->own = find_index (&self->down, capacity[1]) * self->across.count
              + find_index (&self->across, capacity[0]);
  for (guint i = 0; i < self->count; i++)
    count_moves (self, i, 1, NULL);
  return finish (self, scene);
}

static JugPuzzle
simplify (JugPuzzle puzzle)
{
  g_autofree char *text = puzzle.unit > 1 ? jug_notation_print (&puzzle) : NULL;

  /* Reading it back finds its least denominator. */
  if (text != NULL)
    jug_notation_parse (text, &puzzle, NULL);
  return puzzle;
}

JugPuzzle
jug_map_get_puzzle (const JugMap *self, guint index)
{
  return simplify (vary (self, index));
}

JugPuzzle
jug_map_retarget (const JugPuzzle *puzzle, JugAmount target)
{
  JugPuzzle other = *puzzle;

  other.goal.amount = target;
  return simplify (other);
}
