#include "core/analysis/jug-state-plane.h"

#include "core/arithmetic/jug-verdict.h"

#define MOST_EXPLORED 5000
#define MOST_ASPECT 10

gboolean
jug_state_plane_suits (const JugPuzzle *puzzle)
{
  return jug_puzzle_has_basic_rules (puzzle)
         && (puzzle->n_jugs == 2 || (puzzle->n_jugs == 3 && !puzzle->tap && !puzzle->drain));
}

static JugAmount
take_away (JugAmount from, JugAmount amount)
{
  return from - MIN (from, amount);
}

/* Returns whether the jugs can hold those levels. */
static gboolean
make_state (const JugStatePlane *self, JugAmount across, JugAmount up, JugState *state)
{
  const JugAmount point[] = { across, up, across + up };

  *state = (JugState){ 0 };
  state->level[self->jug[JUG_PLANE_ACROSS]] = across;
  state->level[self->jug[JUG_PLANE_UP]] = up;
  if (self->jug[JUG_PLANE_SUM] != JUG_OUTSIDE)
    state->level[self->jug[JUG_PLANE_SUM]] =
        jug_state_get_total (&self->puzzle->start) - across - up;
  for (guint k = 0; k < JUG_PLANE_N_COORDINATES; k++)
    if (point[k] < self->low[k] || point[k] > self->high[k])
      return FALSE;
  return TRUE;
}

gboolean
jug_state_plane_get_line (const JugStatePlane *self, guint coordinate, JugAmount value,
                          JugPlaneLine *line)
{
  guint other = coordinate == JUG_PLANE_UP ? JUG_PLANE_ACROSS : JUG_PLANE_UP;
  gboolean sum = coordinate == JUG_PLANE_SUM;
  JugAmount least = sum ? take_away (value, self->high[JUG_PLANE_ACROSS])
                        : take_away (self->low[JUG_PLANE_SUM], value);
  JugAmount most = sum ? value - self->low[JUG_PLANE_ACROSS] : self->high[JUG_PLANE_SUM] - value;
  const JugAmount ends[] = { MAX (least, self->low[other]), MIN (most, self->high[other]) };

  line->jug = self->jug[coordinate];
  for (guint i = 0; i < 2; i++)
    if (other == JUG_PLANE_UP)
      make_state (self, sum ? value - ends[i] : value, ends[i], &line->ends[i]);
    else
      make_state (self, ends[i], value, &line->ends[i]);
  return value >= self->low[coordinate] && value <= self->high[coordinate];
}

static void
find_sides (JugStatePlane *self)
{
  static const guint coordinates[] = { JUG_PLANE_UP, JUG_PLANE_ACROSS, JUG_PLANE_SUM };

  for (guint i = 0; i < JUG_PLANE_N_SIDES; i++)
    {
      guint k = coordinates[i % JUG_PLANE_N_COORDINATES];
      JugPlaneLine line;

      jug_state_plane_get_line (self, k, i >= 1 && i <= 3 ? self->high[k] : self->low[k], &line);
      self->sides[i] = i < 3 ? line : (JugPlaneLine){ { line.ends[1], line.ends[0] }, line.jug };
    }
}

/* A level that is wanted is a line. Two of them settle a single state. */
static void
find_goals (JugStatePlane *self)
{
  const JugGoal *goal = &self->puzzle->goal;
  JugAmount total = jug_state_get_total (&self->puzzle->start);
  JugAmount values[JUG_PLANE_N_COORDINATES];
  guint wanted = 0;
  JugState state;

  for (guint k = 0; k < JUG_PLANE_N_COORDINATES; k++)
    {
      guint jug = self->jug[k];
      gboolean exact = goal->kind == JUG_GOAL_STATE && jug != JUG_OUTSIDE;
      JugAmount level = exact ? goal->state.level[jug] : goal->amount;

      /* A level above the total wraps round to a value that is out of range. */
      values[k] = k == JUG_PLANE_SUM && jug != JUG_OUTSIDE ? total - level : level;
      if (exact ? goal->wild >> jug & 1
                : goal->kind != (jug == JUG_OUTSIDE ? JUG_GOAL_TOTAL : JUG_GOAL_ANY))
        continue;
      wanted |= 1 << k;
      self->n_goals += jug_state_plane_get_line (self, k, values[k], &self->goals[self->n_goals]);
    }
  if (goal->kind != JUG_GOAL_STATE || (wanted & (wanted - 1)) == 0)
    return;
  for (guint k = JUG_PLANE_ACROSS; k <= JUG_PLANE_UP; k++)
    if (!(wanted >> k & 1))
      values[k] = values[JUG_PLANE_SUM] - values[1 - k];
  self->n_goals = make_state (self, values[JUG_PLANE_ACROSS], values[JUG_PLANE_UP], &state)
                  && jug_puzzle_is_goal (self->puzzle, &state);
  self->goals[0] = (JugPlaneLine){ { state, state }, JUG_OUTSIDE };
}

static JugStatePlane
find_bounds (const JugPuzzle *puzzle)
{
  const JugAmount *capacity = puzzle->capacity;
  JugAmount total = jug_state_get_total (&puzzle->start);
  JugAmount room = jug_puzzle_get_total_capacity (puzzle);
  JugStatePlane self = { puzzle,
                         { 0, 1, JUG_OUTSIDE },
                         .high = { capacity[0], capacity[1], room } };

  if (puzzle->n_jugs == 3)
    {
      guint rest = 0;

      while (capacity[rest] < jug_puzzle_get_largest (puzzle))
        rest++;
      self = (JugStatePlane){ puzzle, { rest == 0 ? 1 : 0, rest == 2 ? 1 : 2, rest } };
      for (guint k = JUG_PLANE_ACROSS; k <= JUG_PLANE_UP; k++)
        {
          self.low[k] = take_away (total, room - capacity[self.jug[k]]);
          self.high[k] = MIN (total, capacity[self.jug[k]]);
        }
      self.low[JUG_PLANE_SUM] = take_away (total, capacity[rest]);
      self.high[JUG_PLANE_SUM] = MIN (total, room - capacity[rest]);
    }
  for (guint k = JUG_PLANE_ACROSS; k <= JUG_PLANE_UP; k++)
    self.span[k] = self.high[k] - self.low[k];
  return self;
}

gboolean
jug_state_plane_can_lean (const JugPuzzle *puzzle)
{
  JugStatePlane plane = find_bounds (puzzle);
  JugAmount least = MIN (plane.span[0], plane.span[1]);

  return jug_state_plane_suits (puzzle) && least > 0
         && MAX (plane.span[0], plane.span[1]) <= MOST_ASPECT * least;
}

static gpointer
build_space (const JugPuzzle *puzzle, GCancellable *cancellable)
{
  return jug_space_new (puzzle, jug_puzzle_is_classic (puzzle) ? 1 : MOST_EXPLORED, cancellable);
}

static void
find_loop (JugStatePlane *self)
{
  const JugPuzzle *puzzle = self->puzzle;

  for (guint n = 1; n <= JUG_PLANE_MOST_LOOP && self->loop_length == 0; n++)
    {
      const JugState *state = &self->loop[n - 1];
      JugMove move = { 0, 1 };

      if (state->level[1] == puzzle->capacity[1])
        move = (JugMove){ 1, JUG_OUTSIDE };
      else if (state->level[0] == 0)
        move = (JugMove){ JUG_OUTSIDE, 0 };
      self->loop[n] = jug_move_apply (puzzle, state, move).after;
      if (jug_state_get_total (&self->loop[n]) == 0)
        self->loop_length = n;
    }
}

JugStatePlane *
jug_state_plane_new (const JugScene *scene)
{
  static const JugMemo memo = { build_space, (GDestroyNotify) jug_space_free };
  const JugSpace *space = jug_scene_recall (scene, &memo, NULL);
  guint64 length = jug_solution_get_length (scene->path);
  JugStatePlane self = find_bounds (&scene->puzzle);

  find_sides (&self);
  find_goals (&self);
  self.bounces =
      length > 2 && length <= JUG_PLANE_MOST_MOVES && jug_graph_has_arrived (scene, length);
  for (guint64 n = 2; self.bounces && n < length; n++)
    self.bounces = jug_state_plane_find_bounce (&self, scene->path, n) != NULL;
  if (jug_graph_has_no_route (scene) && length == 0 && !scene->playing
      && jug_puzzle_is_classic (self.puzzle) && MIN (self.span[0], self.span[1]) > 0)
    find_loop (&self);
  if (space != NULL && jug_space_is_complete (space))
    self.space = space;
  if (self.space != NULL || (space != NULL && jug_puzzle_is_classic (self.puzzle)))
    self.spacing = MAX (1, jug_decide (self.puzzle).divisor);
  return g_memdup2 (&self, sizeof self);
}

gboolean
jug_state_plane_reaches (const JugStatePlane *self, JugAmount across, JugAmount up, JugState *state)
{
  JugPuzzle probe = *self->puzzle;

  if (self->spacing == 0 || !make_state (self, across, up, state))
    return FALSE;
  if (self->space != NULL)
    return jug_space_find (self->space, state) != JUG_NO_STATE;
  probe.goal = (JugGoal){ .kind = JUG_GOAL_STATE, .state = *state };
  return jug_decide (&probe).reason == JUG_REASON_NONE;
}

/* Moves run in three directions, 60° apart, and so do the sides. A path that meets a side along
 * one of the other two and leaves along the last makes 60° with the side both times. */
const JugPlaneLine *
jug_state_plane_find_bounce (const JugStatePlane *self, const JugSolution *path, guint64 position)
{
  const JugPlaneLine *found = NULL;
  JugStep in;
  JugStep out;

  if (position == 0 || position >= jug_solution_get_length (path))
    return NULL;
  in = jug_solution_get_step (path, position);
  out = jug_solution_get_step (path, position + 1);
  for (const JugPlaneLine *side = self->sides; side < self->sides + JUG_PLANE_N_SIDES; side++)
    {
      guint jug = side->jug;

      if (jug == JUG_OUTSIDE || in.after.level[jug] != side->ends[0].level[jug])
        continue;
      if (found != NULL || in.before.level[jug] == in.after.level[jug]
          || out.after.level[jug] == in.after.level[jug])
        return NULL;
      found = side;
    }
  return in.move.from == out.move.to && in.move.to == out.move.from ? NULL : found;
}
