#include "export/web/jug-web-table.h"

#define NO_WAY G_MAXUINT32
#define NO_ARRIVAL G_MAXUINT32

typedef struct
{
  JugState state;
  guint32 index, first_arrival, last_arrival;
  guint32 moves; /* these three are of the best way on */
  JugMove best;
  JugWide cost;
} Place;

/* A move into a state. Those into one state are chained, from the last. */
typedef struct
{
  Place *from;
  JugAmount cost;
  JugMove move;
  guint32 earlier;
} Arrival;

struct _JugWebTable
{
  JugPuzzle puzzle;
  GPtrArray *places;
  GHashTable *by_state;
  GArray *arrivals;
};

static guint
hash_state (gconstpointer state)
{
  guint64 hash = 0;

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    hash = (hash + ((const JugState *) state)->level[j]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash >> 32;
}

static Place *
get_place (const JugWebTable *self, guint32 index)
{
  return self->places->pdata[index];
}

/* Adds the state if it is new, as reached by the arrival that is added next. */
static Place *
reach (JugWebTable *self, const JugState *state)
{
  Place *place = g_hash_table_lookup (self->by_state, state);

  if (place != NULL)
    return place;
  place = g_new (Place, 1);
  *place = (Place){ *state, self->places->len, self->arrivals->len, NO_ARRIVAL, .moves = NO_WAY };
  g_ptr_array_add (self->places, place);
  g_hash_table_insert (self->by_state, &place->state, place);
  return place;
}

/* Whether the goal is still in reach once @vat holds too much, so that it may serve as a drain. */
static gboolean
can_spare (const JugPuzzle *puzzle, guint vat)
{
  return puzzle->goal.kind == JUG_GOAL_STATE
             ? (puzzle->goal.wild >> vat & 1) != 0
             : puzzle->goal.kind == JUG_GOAL_ANY && puzzle->vats != 1U << vat;
}

gboolean
jug_web_table_leaves_out (const JugPuzzle *puzzle, const JugState *state, JugMove move)
{
  JugMove empty = { move.from, JUG_OUTSIDE };
  JugAmount amount = jug_move_get_amount (puzzle, state, move);
  JugWide largest = jug_puzzle_get_largest (puzzle);
  /* With no target, the question is about gaps, and those end before the largest jug's square. */
  JugWide ceiling = puzzle->goal.kind == JUG_GOAL_NONE
                        ? largest * largest
                        : jug_puzzle_get_ceiling (puzzle, move.to % JUG_MAX_JUGS);

  return amount > 0 && jug_puzzle_is_endless (puzzle) && jug_puzzle_is_vat (puzzle, move.to)
         && state->level[move.to] >= ceiling
         && (!can_spare (puzzle, move.to)
             || (jug_move_get_amount (puzzle, state, empty) == amount
                 && jug_move_get_cost (puzzle, empty, amount)
                        <= jug_move_get_cost (puzzle, move, amount)));
}

static void
add_moves (JugWebTable *self, Place *from)
{
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (&self->puzzle, &from->state, moves);

  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (&self->puzzle, &from->state, moves[i]);
      Arrival arrival = { from, jug_move_get_cost (&self->puzzle, moves[i], step.amount),
                          moves[i] };
      Place *to;

      if (jug_web_table_leaves_out (&self->puzzle, &from->state, moves[i]))
        continue;
      to = reach (self, &step.after);
      arrival.earlier = to->last_arrival;
      to->last_arrival = self->arrivals->len;
      g_array_append_val (self->arrivals, arrival);
    }
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const Place *a = first, *b = second;

  if (a->cost != b->cost)
    return a->cost < b->cost ? -1 : 1;
  if (a->moves != b->moves)
    return a->moves < b->moves ? -1 : 1;
  return (int) a->index - (int) b->index;
}

static void
offer_way (GTree *waiting, Place *place, JugWide cost, guint32 moves, JugMove best)
{
  if (place->moves != NO_WAY
      && (place->cost < cost || (place->cost == cost && place->moves <= moves)))
    return;
  g_tree_remove (waiting, place);
  place->cost = cost;
  place->moves = moves;
  place->best = best;
  g_tree_insert (waiting, place, NULL);
}

/* Dijkstra's method, backwards from every goal at once. */
static void
find_best_ways (JugWebTable *self)
{
  g_autoptr (GTree) waiting = g_tree_new (compare_places);

  for (guint32 i = 0; i < self->places->len; i++)
    if (jug_puzzle_is_goal (&self->puzzle, &get_place (self, i)->state))
      offer_way (waiting, get_place (self, i), 0, 0, (JugMove){ 0 });
  while (g_tree_nnodes (waiting) > 0)
    {
      const Place *place = g_tree_node_key (g_tree_node_first (waiting));

      g_tree_remove (waiting, place);
      for (guint32 i = place->last_arrival; i != NO_ARRIVAL;)
        {
          const Arrival *arrival = &g_array_index (self->arrivals, Arrival, i);

          offer_way (waiting, arrival->from, place->cost + arrival->cost, place->moves + 1,
                     arrival->move);
          i = arrival->earlier;
        }
    }
}

JugWebTable *
jug_web_table_new (const JugPuzzle *puzzle, GCancellable *cancellable)
{
  g_autoptr (JugWebTable) self = g_new (JugWebTable, 1);

  *self = (JugWebTable){ *puzzle, g_ptr_array_new_with_free_func (g_free),
                         g_hash_table_new (hash_state, (GEqualFunc) jug_state_equal),
                         g_array_new (FALSE, FALSE, sizeof (Arrival)) };
  reach (self, &puzzle->start);
  for (guint32 i = 0; i < self->places->len; i++)
    {
      if (self->places->len > JUG_WEB_MAX_STATES || g_cancellable_is_cancelled (cancellable))
        return NULL;
      add_moves (self, self->places->pdata[i]);
    }
  find_best_ways (self);
  return g_steal_pointer (&self);
}

void
jug_web_table_free (JugWebTable *self)
{
  g_hash_table_unref (self->by_state);
  g_ptr_array_unref (self->places);
  g_array_unref (self->arrivals);
  g_free (self);
}

guint32
jug_web_table_get_size (const JugWebTable *self)
{
  return self->places->len;
}

JugState
jug_web_table_get_state (const JugWebTable *self, guint32 index)
{
  return get_place (self, index)->state;
}

guint32
jug_web_table_find (const JugWebTable *self, const JugState *state)
{
  return ((const Place *) g_hash_table_lookup (self->by_state, state))->index;
}

gboolean
jug_web_table_is_best (const JugWebTable *self, const JugStep *step)
{
  const Place *before = g_hash_table_lookup (self->by_state, &step->before);
  const Place *after = g_hash_table_lookup (self->by_state, &step->after);

  return after->moves != NO_WAY && before->moves == after->moves + 1
         && before->cost
                == after->cost + jug_move_get_cost (&self->puzzle, step->move, step->amount);
}

JugHint *
jug_web_table_find_hint (const JugWebTable *self, guint32 index)
{
  const Place *place = get_place (self, index);
  JugHint *hint = g_new0 (JugHint, 1);
  JugPuzzle onward = self->puzzle;

  mpz_init (hint->cost_left);
  if (place->moves == NO_WAY)
    {
      hint->kind = get_place (self, 0)->moves == NO_WAY ? JUG_HINT_IMPOSSIBLE : JUG_HINT_LOST;
      return hint;
    }
  onward.start = place->state;
  hint->solution = jug_solution_new_from_moves (&onward, &place->best, MIN (1, place->moves));
  hint->moves_left = place->moves;
  jug_integer_set_wide (hint->cost_left, place->cost);
  return hint;
}

/* States are numbered breadth first, so a state's first arrival is from the layer before it. */
JugSolution *
jug_web_table_find_way (const JugWebTable *self, guint32 index)
{
  g_autoptr (GArray) moves = g_array_sized_new (FALSE, FALSE, sizeof (JugMove), 1);

  while (index > 0)
    {
      const Arrival *arrival =
          &g_array_index (self->arrivals, Arrival, get_place (self, index)->first_arrival);

      g_array_prepend_vals (moves, &arrival->move, 1);
      index = arrival->from->index;
    }
  return jug_solution_new_from_moves (&self->puzzle, (JugMove *) moves->data, moves->len);
}
