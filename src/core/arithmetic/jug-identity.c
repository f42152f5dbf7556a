#include "core/arithmetic/jug-identity.h"

#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-plan.h"

gboolean
jug_identity_init (JugIdentity *self, const JugPuzzle *puzzle, const gint64 *x)
{
  JugIdentity identity = { 0 };
  guint jugs[JUG_MAX_JUGS];
  JugSignedWide sum = 0;
  JugPlan plan;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      if (puzzle->capacity[j] == 0 && x[j] != 0)
        return FALSE;
      identity.x[j] = x[j];
      sum += (JugSignedWide) x[j] * puzzle->capacity[j];
    }
  if (sum != puzzle->goal.amount || !jug_plan_init_identity (&plan, puzzle, x))
    return FALSE;

  identity.moves = plan.length;
  if (jug_list_usable (puzzle, jugs) == 2 && plan.n_legs > 0)
    {
      const JugWalk *walk = &plan.leg[0].walk;
      JugSignedWide uses = (JugSignedWide) (plan.fills >> walk->sink & 1) - x[walk->sink];

      identity.laps = (guint64) MAX (uses, 0) / (walk->a / jug_gcd (walk->a, walk->b));
    }
  *self = identity;
  return TRUE;
}

/* The point @offset places along the line from @from. */
static gboolean
step_along_line (JugIdentity *self, const JugPuzzle *puzzle, const guint jugs[2],
                 const gint64 *from, gint64 offset)
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  gint64 x[JUG_MAX_JUGS] = { 0 };

  for (guint i = 0; i < 2; i++)
    {
      JugSignedWide shift = (JugSignedWide) offset * (puzzle->capacity[jugs[!i]] / gcd);
      JugSignedWide times = from[jugs[i]] + (i == 0 ? shift : -shift);

      if (times < G_MININT64 || times > G_MAXINT64)
        return FALSE;
      x[jugs[i]] = (gint64) times;
    }
  return jug_identity_init (self, puzzle, x);
}

gboolean
jug_identity_init_on_line (JugIdentity *self, const JugPuzzle *puzzle, gint64 offset)
{
  guint jugs[JUG_MAX_JUGS] = { 0 };
  guint n_usable = jug_list_usable (puzzle, jugs);
  JugAmount target = puzzle->goal.amount;
  JugAmount a = puzzle->capacity[jugs[0]];
  JugAmount b = puzzle->capacity[jugs[1]];
  JugIdentity best = { .moves = G_MAXUINT64 };
  gint64 x[JUG_MAX_JUGS] = { 0 };
  JugAmount times;

  if (n_usable < 2)
    {
      x[jugs[0]] = target > 0;
      return offset == 0 && jug_identity_init (self, puzzle, x);
    }
  if (n_usable > 2 || !jug_divide_modulo (target, a, b, &times))
    return FALSE;

  /* The target is at most a + b, so the shortest is within one place of the least x ≥ 0: farther
   * points only add laps. */
  x[jugs[0]] = (gint64) times;
  x[jugs[1]] = (gint64) (((JugSignedWide) target - (JugSignedWide) times * a) / b);
  for (gint64 place = 1; place >= -1; place--)
    {
      JugIdentity point;

      if (step_along_line (&point, puzzle, jugs, x, place) && point.moves < best.moves)
        best = point;
    }
  return step_along_line (self, puzzle, jugs, best.x, offset);
}

JugSolution *
jug_identity_play (const JugIdentity *self, const JugPuzzle *puzzle)
{
  JugPlan plan;

  jug_plan_init_identity (&plan, puzzle, self->x);
  return jug_plan_to_solution (&plan, puzzle);
}
