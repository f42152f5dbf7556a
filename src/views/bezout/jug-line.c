#include "views/bezout/jug-line.h"

#include "core/arithmetic/jug-plan.h"

/* In gaps between points: enough for both basic solutions and one with a lap. */
#define REACH 1.75

/* Up to this gcd, the targets between its multiples are offered too. */
#define SMALL_GCD 10

JugAmount
jug_get_target_limit (const JugPuzzle *puzzle)
{
  return puzzle->goal.kind == JUG_GOAL_TOTAL ? jug_puzzle_get_total_capacity (puzzle)
                                             : jug_puzzle_get_largest (puzzle);
}

JugPoint
jug_line_locate (const JugLine *self, const gint64 *coefficients)
{
  return (JugPoint){ (double) coefficients[self->jug[0]], (double) coefficients[self->jug[1]] };
}

static void
list_points (JugTargetLine *line, const JugPuzzle *puzzle, JugAmount target)
{
  line->puzzle = *puzzle;
  line->puzzle.goal.amount = target;
  for (gint64 i = 0; i < JUG_MAX_LINE_POINTS && jug_identity_applies (&line->puzzle); i++)
    {
      JugIdentity point;
      guint place = line->count;

      if (!jug_identity_init_on_line (&point, &line->puzzle, i % 2 == 0 ? i / 2 : -(i + 1) / 2))
        continue;
      for (line->count++; place > 0 && line->point[place - 1].moves > point.moves; place--)
        line->point[place] = line->point[place - 1];
      line->point[place] = point;
    }
}

static void
keep_points_in_frame (const JugLine *self, JugTargetLine *line)
{
  guint kept = 0;

  for (guint i = 0; i < line->count; i++)
    {
      JugPoint at = jug_line_locate (self, line->point[i].x);

      if (fabs (at.x) <= self->reach.x && fabs (at.y) <= self->reach.y)
        line->point[kept++] = line->point[i];
    }
  line->count = kept;
}

static void
list_neighbours (JugLine *self, const JugPuzzle *puzzle, JugAmount gcd)
{
  JugAmount target = puzzle->goal.amount;
  JugAmount rest = target % gcd;
  JugAmount step = rest == 0 && gcd <= SMALL_GCD ? 1 : gcd;

  if (target > 0)
    list_points (&self->neighbour[self->n_neighbours++], puzzle, target - (rest > 0 ? rest : step));
  if (target - rest + step <= MIN (jug_get_target_limit (puzzle), JUG_MAX_AMOUNT) || rest > 0)
    list_points (&self->neighbour[self->n_neighbours++], puzzle, target - rest + step);
}

static void
sample_stairs (JugLine *self, guint64 length)
{
  self->n_stairs = MIN (length, JUG_MAX_STAIRS) + 1;
  for (guint i = 1; i < self->n_stairs; i++)
    {
      guint64 move = (JugWide) length * i / (self->n_stairs - 1);
      JugPoint at = jug_line_locate (self, jug_staircase_get (&self->staircase, move).capacity);

      self->stair[i] = (JugStair){ move, at };
      self->reach =
          (JugPoint){ MAX (self->reach.x, fabs (at.x)), MAX (self->reach.y, fabs (at.y)) };
    }
}

JugLine *
jug_line_new (const JugScene *scene)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugLine *self = g_new0 (JugLine, 1);
  guint jugs[JUG_MAX_JUGS] = { 0 };

  jug_list_usable (puzzle, jugs);
  self->jug[0] = jugs[0];
  self->jug[1] = jugs[1];
  self->reach.x = MAX (3, REACH * (double) puzzle->capacity[jugs[1]] / (double) gcd);
  self->reach.y = MAX (3, REACH * (double) puzzle->capacity[jugs[0]] / (double) gcd);

  list_points (&self->own, puzzle, puzzle->goal.amount);
  list_neighbours (self, puzzle, gcd);
  self->staircase = jug_staircase_make (scene, self->own.point, self->own.count);
  if (self->staircase.identity != NULL)
    {
      self->played = *self->staircase.identity;
      self->staircase.identity = &self->played;
    }
  sample_stairs (self, jug_solution_get_length (scene->path));

  keep_points_in_frame (self, &self->own);
  for (guint i = 0; i < self->n_neighbours; i++)
    keep_points_in_frame (self, &self->neighbour[i]);
  return self;
}

const JugTargetLine *
jug_line_get_nearest (const JugLine *self)
{
  JugAmount target = self->own.puzzle.goal.amount;

  return &self->neighbour[self->neighbour[1].puzzle.goal.amount - target
                          < target - self->neighbour[0].puzzle.goal.amount];
}

JugMark
jug_line_choose_mark (const JugLine *self, const JugIdentity *point)
{
  if (point->moves == self->own.point[0].moves)
    return JUG_MARK_GOAL;
  return point->laps == 0 ? JUG_MARK_PATH : JUG_MARK_STATE;
}
