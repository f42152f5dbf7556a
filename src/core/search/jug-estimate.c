#include "core/search/jug-estimate.h"

#define NO_SUM G_MAXUINT64

enum
{
  MEMORY_PER_AMOUNT = 256, /* so the table takes about a tenth of the budget at most */
  TICKS_PER_SUM = 3,
  BITS_PER_TERM = 4,
};

/* The jugs in @holders end with @target between them. With @one_of, just one of them does. */
typedef struct
{
  JugAmount target;
  guint holders;
  gboolean one_of;
} Aim;

/* The jugs before @jug have each chosen a free term, for @fee moves in all. */
typedef struct
{
  gint64 rest; /* of the target */
  guint8 jug;
  guint8 fee;
  guint8 holders; /* those still to come */
  guint32 terms;  /* each jug's JugTermKind */
} Partial;

static guint32 *
get_count (const JugEstimator *self, guint32 index)
{
  return jug_state_table_get_record (&self->terms, index);
}

gboolean
jug_estimate_applies (const JugPuzzle *puzzle)
{
  return jug_puzzle_uses_only (puzzle, JUG_BASIC_RULES | JUG_BASIC_GOALS | JUG_EVERY_COST);
}

gboolean
jug_estimator_init (JugEstimator *self, const JugGraph *graph, JugBudget *budget)
{
  const JugPuzzle *puzzle = &graph->puzzle;
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  guint64 zero = 0;

  *self = (JugEstimator){
    .graph = graph,
    .applies = jug_estimate_applies (graph->original),
    .most = MIN (budget->options.memory, JUG_DEFAULT_MEMORY) / MEMORY_PER_AMOUNT,
    .window = jug_puzzle_get_total_capacity (puzzle) + MAX (largest, puzzle->goal.amount),
    .largest = MAX (largest, 1),
    .gcd = MAX (jug_puzzle_get_gcd (puzzle), 1),
  };
  jug_state_table_init (&self->terms, budget, 1, sizeof (guint32));
  return jug_state_table_add (&self->terms, &zero) != JUG_NO_STATE;
}

static gboolean
can_grow (const JugEstimator *self)
{
  return self->next < self->terms.size && self->terms.size < self->most;
}

/* Signs do not matter, and the terms of any sum can be ordered so that no partial sum passes both
 * the whole and the largest term. So a search of 0 to the window finds the fewest. */
static gboolean
grow (JugEstimator *self)
{
  const JugPuzzle *puzzle = &self->graph->puzzle;

  for (guint32 end = self->next + self->next / 2 + 16; self->next < end && can_grow (self);
       self->next++)
    {
      JugAmount from = *jug_state_table_get_key (&self->terms, self->next);
      guint32 count = *get_count (self, self->next) + 1;
      JugAmount sums[2 * JUG_MAX_JUGS];
      guint n_sums = 0;

      for (guint j = 0; j < puzzle->n_jugs; j++)
        {
          sums[n_sums++] = MAX (from, puzzle->capacity[j]) - MIN (from, puzzle->capacity[j]);
          if (from + puzzle->capacity[j] <= self->window)
            sums[n_sums++] = from + puzzle->capacity[j];
        }
      for (guint i = 0; i < n_sums; i++)
        jug_state_table_prefetch (&self->terms, &sums[i]);
      for (guint i = 0; i < n_sums; i++)
        {
          guint32 known = self->terms.size;
          guint32 index = jug_state_table_add (&self->terms, &sums[i]);

          if (index == JUG_NO_STATE)
            return FALSE;
          if (index == known)
            *get_count (self, index) = count;
        }
      if (!jug_budget_tick (self->terms.budget, (guint64) n_sums * TICKS_PER_SUM))
        return FALSE;
    }
  return TRUE;
}

/* Lowers *@exact, and sets *@best, if the table has the rest of a finished sum, and otherwise
 * *@guess. */
static void
count_sum (const JugEstimator *self, Partial sum, Partial *best, guint64 *exact, guint64 *guess)
{
  JugAmount rest = ABS (sum.rest);
  guint32 index = jug_state_table_find (&self->terms, &rest);

  if (index != JUG_NO_STATE)
    {
      guint64 moves = sum.fee + 2 * (guint64) *get_count (self, index);

      if (moves < *exact)
        {
          *exact = moves;
          *best = sum;
        }
    }
  else if (self->next < self->terms.size && rest % self->gcd == 0)
    {
      guint64 count = MAX (*get_count (self, self->next) + 1, (rest - 1) / self->largest + 1);

      *guess = MIN (*guess, sum.fee + 2 * count);
    }
}

static inline Partial
choose (Partial from, JugTermKind kind, gint64 term, guint8 holders)
{
  return (Partial){ from.rest - term, from.jug + 1, from.fee + (kind > JUG_TERM_KEPT), holders,
                    from.terms | kind << BITS_PER_TERM * from.jug };
}

/* Pushes the next jug's choices. One that holds the target keeps its level for nothing, or is made
 * empty or full by one move. Any other gives nothing, or by one move gives all it has or takes all
 * it has room for. */
static Partial *
push_choices (Partial *top, Partial from, const Aim *aim, const JugFlow *flow)
{
  guint j = from.jug;
  gint64 level = (gint64) flow->supply[j];
  gint64 room = (gint64) flow->room[j];
  guint8 later = from.holders & ~(1U << j);
  gboolean may_hold = later != from.holders;

  if (!may_hold || (aim->one_of && later != 0))
    {
      if (level > 0)
        *top++ = choose (from, JUG_TERM_WATER, level, later);
      if (room > 0)
        *top++ = choose (from, JUG_TERM_ROOM, -room, later);
      *top++ = choose (from, 0, 0, later);
    }
  if (may_hold)
    {
      later = aim->one_of ? 0 : later;
      if (level > 0)
        *top++ = choose (from, JUG_TERM_EMPTIED, 0, later);
      if (room > 0)
        *top++ = choose (from, JUG_TERM_FILLED, level + room, later);
      *top++ = choose (from, JUG_TERM_KEPT, level, later);
    }
  return top;
}

/* Raises *@moves to the least, over every choice of free terms, of their fees plus two moves for
 * each further capacity needed. */
static gboolean
raise_for_aim (JugEstimator *self, const JugFlow *flow, Aim aim, guint64 *moves)
{
  for (;;)
    {
      Partial stack[6 * JUG_MAX_JUGS] = { { (gint64) aim.target, 0, 0, aim.holders } };
      Partial *top = stack + 1;
      Partial best = { 0 };
      guint64 exact = NO_SUM;
      guint64 guess = NO_SUM;
      guint64 tried = 0;

      for (; top > stack && exact > *moves; tried++)
        {
          Partial partial = *--top;

          if (partial.fee >= exact)
            continue;
          if (partial.jug == self->graph->puzzle.n_jugs)
            count_sum (self, partial, &best, &exact, &guess);
          else
            top = push_choices (top, partial, &aim, flow);
        }
      if (!jug_budget_tick (self->terms.budget, tried * TICKS_PER_SUM))
        return FALSE;
      if (exact <= MAX (guess, *moves) || !can_grow (self))
        {
          if (MIN (exact, guess) <= *moves)
            return TRUE;
          *moves = MIN (exact, guess);
          self->last =
              (JugRawSum){ exact == *moves && exact != NO_SUM, aim.target, best.rest, best.terms };
          return TRUE;
        }
      if (!grow (self))
        return FALSE;
    }
}

/* Every move costs at least the lowest price, and but for one move a holder, half are pours. */
static JugWide
price_moves (const JugPuzzle *puzzle, guint64 moves)
{
  const JugAmount *price = puzzle->cost.price;
  guint holders = puzzle->goal.kind == JUG_GOAL_TOTAL ? puzzle->n_jugs : 1;
  guint64 pours = (moves - MIN (moves, holders) + 1) / 2;
  JugAmount lowest = price[JUG_MOVE_POUR];

  if (puzzle->tap)
    lowest = MIN (lowest, price[JUG_MOVE_FILL]);
  if (puzzle->drain)
    lowest = MIN (lowest, price[JUG_MOVE_EMPTY]);
  return (JugWide) pours * price[JUG_MOVE_POUR] + (JugWide) (moves - pours) * lowest;
}

/* The water that the goal needs and the jugs do not have. */
static JugAmount
find_shortfall (const JugGraph *graph, const guint64 *key)
{
  const JugGoal *goal = &graph->puzzle.goal;

  JugAmount needed =
      goal->kind == JUG_GOAL_STATE ? jug_state_get_total (&goal->state) : goal->amount;

  return (needed - MIN (needed, jug_graph_get_total (graph, key))) * graph->divisor;
}

gboolean
jug_estimate (JugEstimator *self, const guint64 *key, JugEstimate *estimate)
{
  const JugPuzzle *puzzle = &self->graph->puzzle;
  const JugGoal *goal = &puzzle->goal;
  Aim aim = { goal->amount, 0, goal->kind == JUG_GOAL_ANY };
  guint64 moves = 0;
  JugFlow flow;

  self->last.known = FALSE;
  *estimate = (JugEstimate){ 0 };
  if (!self->applies)
    return TRUE;
  jug_flow_init (&flow, self->graph, puzzle->n_jugs, self->graph->words, key);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      if (goal->kind == JUG_GOAL_TOTAL || (aim.one_of && puzzle->capacity[j] >= aim.target))
        aim.holders |= 1U << j;
      else if (goal->kind == JUG_GOAL_STATE && !(goal->wild >> j & 1)
               && !raise_for_aim (self, &flow, (Aim){ goal->state.level[j], 1U << j }, &moves))
        return FALSE;
    }
  if (aim.holders == 0 && goal->kind != JUG_GOAL_STATE)
    moves = NO_SUM;
  else if (aim.holders != 0 && !raise_for_aim (self, &flow, aim, &moves))
    return FALSE;

  if (moves == NO_SUM)
    estimate->cost = JUG_HOPELESS;
  else if (puzzle->cost.kind == JUG_COST_PRICES)
    estimate->cost = price_moves (puzzle, moves);
  else if (puzzle->cost.kind == JUG_COST_TAP)
    estimate->cost = find_shortfall (self->graph, key);
  estimate->moves = moves != NO_SUM ? moves : 0;
  return TRUE;
}

/* The fewest capacities that make @amount, or G_MAXUINT32 if the table does not say. */
static guint32
look_up (const JugEstimator *self, JugSignedWide amount)
{
  JugAmount size = MIN (ABS (amount), G_MAXINT64);
  guint32 index = jug_state_table_find (&self->terms, &size);

  return index != JUG_NO_STATE ? *get_count (self, index) : G_MAXUINT32;
}

/* Takes from *@rest as many of @capacity, which may be negative, as a shortest sum can spare. */
static gint32
take_jugfuls (const JugEstimator *self, gint64 *rest, gint64 capacity)
{
  guint32 count = look_up (self, *rest);
  gint32 taken = 0;

  for (guint32 run = 1U << (g_bit_storage (count) - 1); run > 0; run /= 2)
    if (run <= count && look_up (self, *rest - (JugSignedWide) run * capacity) == count - run)
      {
        *rest = (gint64) (*rest - (JugSignedWide) run * capacity);
        count -= run;
        taken += (gint32) run;
      }
  return taken;
}

/* Each amount in the table is one capacity from an amount with a lower count, so this ends. */
JugEstimateSum
jug_estimator_get_sum (const JugEstimator *self)
{
  const JugGraph *graph = self->graph;
  JugEstimateSum sum = { self->last.known, self->last.target * graph->divisor };
  gint64 rest = self->last.rest;

  if (!sum.known)
    return sum;
  for (guint j = 0; j < graph->puzzle.n_jugs; j++)
    sum.term[graph->jug[j]] = self->last.terms >> BITS_PER_TERM * j & ((1U << BITS_PER_TERM) - 1);
  while (rest != 0)
    for (guint j = 0; j < graph->puzzle.n_jugs; j++)
      {
        sum.jugfuls[graph->jug[j]] +=
            take_jugfuls (self, &rest, (gint64) graph->puzzle.capacity[j]);
        sum.jugfuls[graph->jug[j]] -=
            take_jugfuls (self, &rest, -(gint64) graph->puzzle.capacity[j]);
      }
  return sum;
}
