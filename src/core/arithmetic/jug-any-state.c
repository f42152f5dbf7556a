/* No step here disturbs a jug other than the one it sets. docs/mathematics.md has the proof. */
#include "core/arithmetic/jug-any-state.h"

#include "core/arithmetic/jug-verdict.h"

static gboolean
ends_partly_full (const JugPuzzle *puzzle, guint jug)
{
  JugAmount level = puzzle->goal.state.level[jug];

  return level > 0 && level < puzzle->capacity[jug];
}

/* The largest jug outside @taken, as bits. */
static guint
find_spare (const JugPuzzle *puzzle, guint taken)
{
  guint spare = g_bit_nth_lsf (~taken, -1);

  for (guint j = spare; j < puzzle->n_jugs; j++)
    if (!(taken >> j & 1) && puzzle->capacity[j] > puzzle->capacity[spare])
      spare = j;
  return spare;
}

/* Adds @times the capacity of @scoop to @jug, modulo its own. @scoop starts and ends empty. */
static void
add_scoops (JugPlan *plan, guint jug, guint scoop, gint64 times)
{
  JugWide water = (JugWide) ABS (times) * plan->puzzle->capacity[scoop];

  jug_plan_pour (plan, times > 0 ? scoop : jug, times > 0 ? jug : scoop, water);
  jug_plan_move (plan, scoop, JUG_OUTSIDE);
}

/* Sets @jug to @level, which is less than its capacity and has the same remainder as it has now.
 * Every other level fits in @spare, which starts and ends empty. */
static void
set_level (JugPlan *plan, JugLattice *lattice, guint jug, JugAmount level, guint spare)
{
  JugPuzzle alone = *plan->puzzle;
  JugRates rates = jug_rates_of (&alone, JUG_OUTSIDE);
  JugRecipe recipe = { .one_of = 1U << jug };
  gboolean proved;

  if (!jug_score_exists (plan->score))
    return;
  alone.start = (JugState){ 0 };
  recipe.target = (level + alone.capacity[jug] - plan->state.level[jug]) % alone.capacity[jug];
  jug_recipe_find (&recipe, &alone, &rates, lattice, &proved);
  for (guint j = 0; j < alone.n_jugs; j++)
    if (j != jug && recipe.x[j] != 0)
      {
        jug_plan_move (plan, j, spare);
        add_scoops (plan, jug, j, recipe.x[j]);
        jug_plan_move (plan, spare, j);
      }
  if (level == 0)
    jug_plan_move (plan, jug, JUG_OUTSIDE);
}

/* Gathers each part of the starting water in one of its jugs, @home[j] for goal level j, and pours
 * the rest away. Returns those jugs, as bits. */
static guint
gather_parts (JugPlan *plan, const guint *parts, guint *home)
{
  const JugPuzzle *puzzle = plan->puzzle;
  guint homes = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (parts[j] != 0)
      {
        home[j] = parts[j] >> j & 1 ? j : find_spare (puzzle, ~parts[j]);
        homes |= 1U << home[j];
        for (guint i = 0; i < puzzle->n_jugs; i++)
          if (parts[j] >> i & 1 && i != home[j])
            jug_plan_pour (plan, i, home[j], plan->state.level[i]);
      }
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!(homes >> j & 1))
      jug_plan_move (plan, j, JUG_OUTSIDE);
  return homes;
}

/* Pours each remainder from its home to its own jug. Whatever is there moves out first. */
static void
deliver_parts (JugPlan *plan, const guint *parts, guint *home, guint homes)
{
  for (guint j = 0; j < plan->puzzle->n_jugs; j++)
    if (parts[j] != 0 && home[j] != j)
      {
        for (guint i = j + 1; i < plan->puzzle->n_jugs; i++)
          if (parts[i] != 0 && home[i] == j)
            {
              home[i] = find_spare (plan->puzzle, homes);
              homes ^= 1U << j | 1U << home[i];
              jug_plan_move (plan, j, home[i]);
            }
        homes ^= 1U << home[j] | 1U << j;
        jug_plan_move (plan, home[j], j);
      }
}

/* Leaves in each jug just the remainder of its goal level modulo the gcd. */
static void
place_remainders (JugPlan *plan, JugLattice *lattice)
{
  const JugPuzzle *puzzle = plan->puzzle;
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  guint parts[JUG_MAX_JUGS];
  guint home[JUG_MAX_JUGS] = { 0 };
  guint homes;
  guint spare;

  jug_share_remainders (puzzle, &puzzle->goal.state, parts);
  homes = gather_parts (plan, parts, home);
  spare = find_spare (puzzle, homes);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    add_scoops (plan, j, spare, -(gint64) (plan->state.level[j] / puzzle->capacity[spare]));
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (homes >> j & 1)
      set_level (plan, lattice, j, plan->state.level[j] % gcd, spare);
  deliver_parts (plan, parts, home, homes);
}

void
jug_plan_any_state (JugPlan *plan, JugLattice *lattice)
{
  const JugPuzzle *puzzle = plan->puzzle;
  const JugAmount *goal = puzzle->goal.state.level;
  guint partial = 0;
  guint last = 0;
  JugAmount room;
  guint spare;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (ends_partly_full (puzzle, j))
      {
        last = partial == 0 || goal[j] > goal[last] ? j : last;
        partial |= 1U << j;
      }
  spare = find_spare (puzzle, partial);
  room = puzzle->capacity[spare];
  place_remainders (plan, lattice);

  /* The last jug to be set never has to wait in the spare. */
  partial ^= 1U << last;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (partial >> j & 1)
      set_level (plan, lattice, j, goal[j] % room, spare);
  set_level (plan, lattice, last, goal[last], spare);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (partial >> j & 1)
      add_scoops (plan, j, spare, (gint64) (goal[j] / room));
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (goal[j] == puzzle->capacity[j])
      jug_plan_move (plan, JUG_OUTSIDE, j);
}
