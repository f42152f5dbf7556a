#include "views/euclid/jug-lesson.h"

#include "core/arithmetic/jug-plan.h"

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

/* Returns where the next fold's steps go. */
static JugLessonStep *
list_steps (const JugLesson *self, guint fold, JugLessonStep *next)
{
  guint n_rows = self->fold[fold].table.n_rows;

  *next++ = (JugLessonStep){ JUG_LESSON_START, fold, 1 };
  for (guint row = 2; row < n_rows; row++)
    *next++ = (JugLessonStep){ JUG_LESSON_DIVIDE, fold, row };
  if (self->concealed)
    return next;
  for (guint row = n_rows - 2; row >= 2; row--)
    *next++ = (JugLessonStep){ JUG_LESSON_SUBSTITUTE, fold, row };
  if (fold > 0 || n_rows == 3)
    *next++ = (JugLessonStep){ JUG_LESSON_COMBINE, fold, n_rows - 2 };
  return next;
}

/* It returns to the fold that found the gcd, as later ones add nothing to the identity. */
static JugLessonStep
make_scaling (const JugLesson *self)
{
  guint fold = 0;

  while (jug_euclid_get_gcd_row (&self->fold[fold].table)->remainder != self->gcd)
    fold++;
  return (JugLessonStep){ JUG_LESSON_SCALE, fold, self->fold[fold].table.n_rows - 2 };
}

JugLesson *
jug_lesson_new (const JugPuzzle *puzzle, gboolean concealed)
{
  JugLesson *self = g_new0 (JugLesson, 1);
  JugLessonStep *next = self->step;
  guint jugs[JUG_MAX_JUGS];

  self->puzzle = *puzzle;
  self->concealed = concealed;
  self->gcd = jug_puzzle_get_gcd (puzzle);
  self->target = choose_target (&puzzle->goal, self->gcd);
  self->n_folds = jug_list_usable (puzzle, jugs) - 1;
  for (guint i = 0; i < self->n_folds; i++)
    {
      self->fold[i].jug[0] = i == 0 ? jugs[0] : JUG_OUTSIDE;
      self->fold[i].jug[1] = jugs[i + 1];
      jug_euclid_init_fold (&self->fold[i].table, puzzle, jugs[i + 1]);
      next = list_steps (self, i, next);
    }
  if (!concealed && puzzle->goal.kind != JUG_GOAL_NONE)
    *next++ = make_scaling (self);
  self->length = next - self->step - 1;
  return self;
}

guint
jug_lesson_count_known (const JugLesson *self, JugLessonStep step)
{
  return step.kind <= JUG_LESSON_DIVIDE ? step.row + 1 : self->fold[step.fold].table.n_rows;
}

guint
jug_lesson_find_row (const JugLesson *self, guint fold, guint row)
{
  guint position = 0;

  while (self->step[position].fold != fold || self->step[position].row < row)
    position++;
  return position;
}

guint
jug_fold_get_jug (const JugFold *self, guint row)
{
  return row < 2 ? self->jug[self->table.row[row].y] : JUG_OUTSIDE;
}
