#include "core/search/jug-recorder.h"
#include "core/search/jug-state-table.h"

/* No frontier is stored. An entry knows when it came and left, and the order of two entries that
 * wait together never changes, so one sorted list of all entries holds every step's frontier. */

#define NEVER G_MAXUINT32

typedef struct
{
  JugTraceEntry entry;
  JugPriority priority;
  guint32 earlier; /* the state's entry before this one, in any round */
  guint32 left;    /* the step at which it left the frontier */
  gboolean taken;
} Stay;

struct _JugTrace
{
  const JugGraph *graph;
  JugTraceKind kind;
  JugBudget budget;
  JugStateTable latest; /* from a state's levels to its last entry */
  JugBlock *stays;
  JugBlock *steps;
  JugBlock *order;
  guint32 n_entries;
  guint32 n_steps;
  guint32 found;
  gboolean cut_short;
};

JugTrace *
jug_trace_new (void)
{
  JugTrace *self = g_atomic_rc_box_new0 (JugTrace);

  jug_budget_init (&self->budget, NULL);
  jug_state_table_init (&self->latest, &self->budget, JUG_MAX_JUGS, sizeof (guint32));
  self->stays = jug_budget_add_block (&self->budget);
  self->steps = jug_budget_add_block (&self->budget);
  self->order = jug_budget_add_block (&self->budget);
  self->found = JUG_NO_ENTRY;
  return self;
}

static void
trace_clear (gpointer memory)
{
  jug_budget_clear (&((JugTrace *) memory)->budget);
}

void
jug_trace_unref (JugTrace *self)
{
  g_atomic_rc_box_release_full (self, trace_clear);
}

static Stay *
get_stay (const JugTrace *self, guint32 entry)
{
  return (Stay *) self->stays->data + entry;
}

static JugTraceStep *
get_last_step (const JugTrace *self)
{
  return (JugTraceStep *) self->steps->data + (self->n_steps - 1);
}

static guint32
find_latest (const JugTrace *self, const JugState *state)
{
  guint32 index = jug_state_table_find (&self->latest, state->level);

  return index == JUG_NO_STATE ? JUG_NO_ENTRY
                               : *(guint32 *) jug_state_table_get_record (&self->latest, index);
}

static guint32
find_key (const JugTrace *self, const guint64 *key)
{
  JugState state = jug_graph_export_state (self->graph, key);

  return find_latest (self, &state);
}

/* Returns NULL once the recording has stopped. */
static JugTraceStep *
add_step (JugTrace *self)
{
  JugTraceStep step = self->n_steps > 0 ? *get_last_step (self) : (JugTraceStep){ 0 };

  if (self->cut_short
      || !jug_budget_reserve (&self->budget, self->steps, (self->n_steps + 1) * sizeof step))
    {
      self->cut_short = TRUE;
      return NULL;
    }
  step.taken = JUG_NO_ENTRY;
  step.first_added = self->n_entries;
  step.n_added = 0;
  self->n_steps++;
  *get_last_step (self) = step;
  return get_last_step (self);
}

static void
add_entry (JugTrace *self, JugTraceEntry entry)
{
  JugTraceStep *step = get_last_step (self);
  guint32 earlier = find_latest (self, &entry.state);
  guint32 count = self->n_entries + 1;
  guint32 index = JUG_NO_STATE;

  if (count <= JUG_TRACE_MAX_ENTRIES
      && jug_budget_reserve (&self->budget, self->stays, count * sizeof (Stay))
      && jug_budget_reserve (&self->budget, self->order, count * sizeof (guint32)))
    index = jug_state_table_add (&self->latest, entry.state.level);
  if (index == JUG_NO_STATE)
    {
      /* Drops the unfinished step. What it wrote is dated after every step that remains. */
      self->cut_short = TRUE;
      self->n_entries = step->first_added;
      self->n_steps--;
      return;
    }

  entry.step = self->n_steps - 1;
  entry.replaces = earlier >= step->first_entry ? earlier : JUG_NO_ENTRY;
  if (entry.replaces != JUG_NO_ENTRY && !get_stay (self, earlier)->taken)
    get_stay (self, earlier)->left = entry.step;
  *(guint32 *) jug_state_table_get_record (&self->latest, index) = self->n_entries;
  *get_stay (self, self->n_entries++) = (Stay){ .entry = entry, .earlier = earlier, .left = NEVER };
  step->n_added++;
}

void
jug_trace_begin (JugTrace *self, const JugGraph *graph, JugTraceKind kind)
{
  g_assert (self->n_steps == 0);
  self->graph = graph;
  self->kind = kind;
  jug_trace_restart (self, kind == JUG_TRACE_BOUNDED_STACK ? 0 : NEVER);
}

void
jug_trace_restart (JugTrace *self, guint32 bound)
{
  JugTraceStep *step = add_step (self);

  if (step == NULL)
    return;
  step->first_entry = self->n_entries;
  step->bound = bound;
  add_entry (self, (JugTraceEntry){ self->graph->original->start, JUG_NO_ENTRY });
}

void
jug_trace_turn_back (JugTrace *self)
{
  if (self->n_steps > 1)
    add_step (self);
}

void
jug_trace_take (JugTrace *self, const guint64 *key)
{
  JugTraceStep *step = add_step (self);

  if (step == NULL)
    return;
  step->taken = find_key (self, key);
  step->expanded++;
  get_stay (self, step->taken)->left = self->n_steps - 1;
  get_stay (self, step->taken)->taken = TRUE;
}

void
jug_trace_add (JugTrace *self, const guint64 *key, guint move)
{
  JugTraceEntry entry = { .backward = TRUE };

  if (self->cut_short)
    return;
  entry.state = jug_graph_export_state (self->graph, key);
  entry.parent = get_last_step (self)->taken;
  if (entry.parent != JUG_NO_ENTRY)
    {
      const JugPuzzle *puzzle = self->graph->original;
      const JugTraceEntry *parent = &get_stay (self, entry.parent)->entry;
      const JugState *before = parent->backward ? &entry.state : &parent->state;

      entry.move = jug_graph_export_move (self->graph, move);
      entry.depth = parent->depth + 1;
      entry.backward = parent->backward;
      entry.g = parent->g
                + jug_move_get_cost (puzzle, entry.move,
                                     jug_move_get_amount (puzzle, before, entry.move));
    }
  add_entry (self, entry);
}

void
jug_trace_set_priority (JugTrace *self, const JugPriority *priority)
{
  Stay *stay;

  if (self->cut_short)
    return;
  stay = get_stay (self, self->n_entries - 1);
  stay->priority = *priority;
  stay->entry.hopeless = priority->cost >= JUG_HOPELESS;
  stay->entry.h = stay->entry.hopeless ? 0 : priority->cost - stay->entry.g;
  stay->entry.h_moves = priority->moves - stay->entry.depth;
}

void
jug_trace_set_found (JugTrace *self, const guint64 *key)
{
  self->found = find_key (self, key);
}

static int
compare_entries (gconstpointer first, gconstpointer second, gpointer data)
{
  const JugTrace *self = data;
  const Stay *a = get_stay (self, *(const guint32 *) first);
  const Stay *b = get_stay (self, *(const guint32 *) second);

  if (self->kind == JUG_TRACE_HEAP || self->kind == JUG_TRACE_ESTIMATING_HEAP)
    return jug_priority_precedes (&b->priority, &a->priority)
           - jug_priority_precedes (&a->priority, &b->priority);
  if (a->entry.step != b->entry.step)
    return a->entry.step > b->entry.step ? -1 : 1;
  return (a > b) - (a < b);
}

void
jug_trace_end (JugTrace *self, gboolean answered)
{
  guint32 *order = self->order->data;

  self->graph = NULL;
  self->cut_short |= !answered;
  if (self->cut_short)
    self->found = JUG_NO_ENTRY;
  for (guint32 i = 0; i < self->n_entries; i++)
    order[i] = i;
  if (self->n_entries > 0 && self->kind != JUG_TRACE_QUEUE && self->kind != JUG_TRACE_TWO_QUEUES)
    qsort_r (order, self->n_entries, sizeof *order, compare_entries, self);
}

JugTraceKind
jug_trace_get_kind (const JugTrace *self)
{
  return self->kind;
}

gboolean
jug_trace_is_cut_short (const JugTrace *self)
{
  return self->cut_short;
}

guint32
jug_trace_get_n_steps (const JugTrace *self)
{
  return self->n_steps;
}

const JugTraceStep *
jug_trace_get_step (const JugTrace *self, guint32 step)
{
  g_assert (step < self->n_steps);
  return (const JugTraceStep *) self->steps->data + step;
}

guint32
jug_trace_get_n_entries (const JugTrace *self)
{
  return self->n_entries;
}

const JugTraceEntry *
jug_trace_get_entry (const JugTrace *self, guint32 entry)
{
  g_assert (entry < self->n_entries);
  return &get_stay (self, entry)->entry;
}

guint32
jug_trace_get_found (const JugTrace *self)
{
  return self->found;
}

JugTraceStatus
jug_trace_get_status (const JugTrace *self, guint32 step, guint32 entry)
{
  const JugTraceStep *now = jug_trace_get_step (self, step);

  if (entry < now->first_entry || entry >= now->first_added + now->n_added)
    return JUG_TRACE_UNSEEN;
  if (step < get_stay (self, entry)->left)
    return JUG_TRACE_FRONTIER;
  return get_stay (self, entry)->taken ? JUG_TRACE_EXPANDED : JUG_TRACE_UNSEEN;
}

guint32
jug_trace_find (const JugTrace *self, guint32 step, const JugState *state)
{
  guint32 entry = find_latest (self, state);

  while (entry != JUG_NO_ENTRY && get_stay (self, entry)->entry.step > step)
    entry = get_stay (self, entry)->earlier;
  return entry >= jug_trace_get_step (self, step)->first_entry ? entry : JUG_NO_ENTRY;
}

guint32
jug_trace_list_frontier (const JugTrace *self, guint32 step, gboolean backward, guint32 *entries,
                         guint32 most)
{
  const guint32 *order = self->order->data;
  guint32 count = 0;

  for (guint32 i = 0; i < self->n_entries; i++)
    if (jug_trace_get_status (self, step, order[i]) == JUG_TRACE_FRONTIER
        && !get_stay (self, order[i])->entry.backward == !backward)
      {
        if (count < most)
          entries[count] = order[i];
        count++;
      }
  return count;
}
