/* The figures here are rough. They decide how long to try, and never what is claimed. */
#include "core/solve/jug-auto-search.h"

#include "core/arithmetic/jug-recipe.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-backward.h"
#include "core/search/jug-estimate.h"
#include "core/search/jug-explore.h"
#include "core/search/jug-search.h"
#include "core/solve/jug-method.h"

#include <math.h>

#define BRIEF_MOVES (1U << 21)
#define TRIAL_SUMS 6e8      /* what A*'s estimate adds up in about three seconds */
#define TRIAL_MOVES 4e7     /* what Dijkstra's method tries in that time */
#define SAMPLE_STATES 20000 /* explored to see how fast the states multiply */
#define SAMPLE_LEVELS 64    /* measured to see how many are within reach */
#define SAMPLE_SLICES 10000
#define FEW_STATES 3e7 /* breadth-first search sees them all within a second or two */

/* Where prices differ, a search may need only a hundredth of the states that are guessed here, and
 * has room for some ten million. */
#define TOO_MANY_PRICED_STATES 1e10

/* The least memory that a state takes in a table, and an amount in the estimate's. */
#define BYTES_PER_STATE 16
#define BYTES_PER_AMOUNT 256

static gboolean
is_method (const JugMethod *method, const char *id)
{
  return method == jug_method_find (id);
}

const JugMethod *
jug_auto_get_first (const JugPuzzle *puzzle)
{
  return jug_method_find (jug_search_has_equal_prices (puzzle) ? "bfs" : "dijkstra");
}

/* A search that is slower for each state but sees far fewer of a large puzzle's, or NULL. */
static const JugMethod *
choose_second (const JugPuzzle *puzzle)
{
  guint jugs = 0;
  guint wild = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0)
      {
        jugs++;
        wild += puzzle->goal.wild >> j & 1;
      }
  if (jugs < 3 || puzzle->cost.kind != JUG_COST_PRICES)
    return NULL;
  if (puzzle->goal.kind == JUG_GOAL_STATE && wild + 1 < jugs)
    return jugs > 3 && wild < 2 && jug_search_has_equal_prices (puzzle)
                   && jug_backward_applies (puzzle)
               ? jug_method_find ("bidirectional")
               : NULL;
  return jug_estimate_applies (puzzle) ? jug_method_find ("astar") : NULL;
}

/* Those with a jug empty or full. A fixed total settles one more level. */
static double
guess_states (const JugPuzzle *puzzle)
{
  double divisor = (double) jug_decide (puzzle).divisor;
  double box = 1;
  double faces = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0)
      {
        double levels = (double) puzzle->capacity[j] / divisor + 1;

        box *= levels;
        faces += 2 / levels;
      }
  if (!puzzle->tap && !puzzle->drain)
    box /= (double) jug_puzzle_get_largest (puzzle) / divisor + 1;
  return box * faces;
}

/* The states within @moves of the start, on the low side. Beyond a sample, they are taken to grow
 * only in proportion to the moves for each jug that has levels enough, and one is empty or full. */
static double
guess_states_within (const JugPuzzle *puzzle, const JugSolveOptions *options, guint64 moves)
{
  JugSolveOptions brief = { .work = SAMPLE_STATES, .cancellable = options->cancellable };
  g_autoptr (JugExploration) sample = jug_explore (puzzle, &brief, NULL);
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  guint jugs[JUG_MAX_JUGS];
  guint n = jug_list_usable (puzzle, jugs);
  guint large = 0;

  if (sample == NULL || moves <= sample->n_layers)
    return 0;
  for (guint i = 0; i < n; i++)
    large += puzzle->capacity[jugs[i]] / gcd >= moves;
  return fmin (guess_states (puzzle),
               (double) sample->states
                   * pow ((double) moves / (double) sample->n_layers, CLAMP (large, 1, n - 1)));
}

/* The same from the share of levels that one jug can be given in its part of the @moves. That is
 * nearer the mark when they are enough for many levels. There is a tap and a drain. */
static double
guess_states_by_levels (const JugPuzzle *puzzle, const JugSolveOptions *options, guint64 moves)
{
  JugPuzzle probe = jug_puzzle_make (puzzle->n_jugs, puzzle->capacity, 0);
  JugSolveOptions brief = { .work = SAMPLE_SLICES, .cancellable = options->cancellable };
  g_autoptr (JugLattice) lattice = jug_lattice_new (&probe, &brief);
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugAmount levels = jug_puzzle_get_largest (puzzle) / gcd;
  guint jugs[JUG_MAX_JUGS];
  guint partial = jug_list_usable (puzzle, jugs) - 1;
  double near = 0;

  for (guint i = 0; i < SAMPLE_LEVELS; i++)
    {
      JugRecipe recipe;
      gboolean proved;

      probe.goal.amount = gcd * (JugAmount) ((JugWide) levels * g_rand_int (rand) >> 32);
      recipe = jug_recipe_for_some_jug (&probe);
      near += jug_recipe_find (&recipe, &probe, &(JugRates){ 0 }, lattice, &proved).moves * partial
              <= moves;
    }
  return guess_states (puzzle) * pow (near / SAMPLE_LEVELS, partial);
}

/* The states with no more water than the start and @drawn. */
static double
guess_sharings (const JugPuzzle *puzzle, JugSignedWide drawn)
{
  double water = (double) (drawn + jug_state_get_total (&puzzle->start))
                 / (double) jug_decide (puzzle).divisor;
  guint jugs[JUG_MAX_JUGS];
  guint n = jug_list_usable (puzzle, jugs);

  return fmin (guess_states (puzzle), n * pow (water, n - 1) / tgamma (n));
}

/* Breadth-first search needs as little as a byte for a state. A* need not see the states near the
 * start, so long as its table of amounts keeps its estimate sharp. */
static gboolean
is_hopeless (const JugMethod *method, const JugPuzzle *puzzle, const JugSolveOptions *options,
             guint64 moves)
{
  gsize memory = options->memory > 0 ? options->memory : JUG_DEFAULT_MEMORY;
  double room = (double) memory / (is_method (method, "bfs") ? 1 : BYTES_PER_STATE);

  if (is_method (method, "astar")
      && jug_puzzle_get_total_capacity (puzzle) / jug_puzzle_get_gcd (puzzle)
             < memory / BYTES_PER_AMOUNT)
    return FALSE;
  if (is_method (method, "bidirectional"))
    moves /= 2;
  return fmax (guess_states_within (puzzle, options, moves),
               guess_states_by_levels (puzzle, options, moves))
         > (jug_search_has_equal_prices (puzzle) ? room : TOO_MANY_PRICED_STATES);
}

static guint64
count_brief_work (const JugPuzzle *puzzle)
{
  return BRIEF_MOVES / (puzzle->n_jugs * (puzzle->n_jugs + 1))
         / (jug_search_has_equal_prices (puzzle) ? 1 : 8);
}

/* For each move, the estimate of A* tries three terms for every jug. */
static guint64
count_trial_work (const JugMethod *method, const JugPuzzle *puzzle)
{
  guint n = MAX (puzzle->n_jugs, 4);

  return (guint64) (is_method (method, "astar") ? TRIAL_SUMS / pow (3, n) : TRIAL_MOVES) / n
         / (n + 1);
}

/* Expands no more than @work states, unless that is 0. */
static JugOutcome *
search (const JugMethod *method, const JugPuzzle *puzzle, JugSolveOptions options, guint64 work,
        GError **error)
{
  JugOutcome *outcome;

  if (work > 0 && (options.work == 0 || work < options.work))
    options.work = work;
  outcome = jug_search_run (method->search, puzzle, &options, error);
  if (outcome != NULL)
    outcome->method = method;
  return outcome;
}

JugOutcome *
jug_auto_search_briefly (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  return search (jug_auto_get_first (puzzle), puzzle, *options, count_brief_work (puzzle), error);
}

static gboolean
is_open (const JugOutcome *outcome)
{
  return outcome != NULL && outcome->kind == JUG_OUTCOME_LIMIT;
}

/* Whether a few seconds are all that a search deserves, with a solution @known. Once the cost is
 * proved least, only free moves are left to save. */
static gboolean
has_little_to_gain (const JugPuzzle *puzzle, const JugScoreRange *known)
{
  return known->least.cost == known->most.cost
         || (puzzle->cost.kind == JUG_COST_MOVED && guess_states (puzzle) > TOO_MANY_PRICED_STATES)
         || (puzzle->cost.kind == JUG_COST_TAP
             && guess_sharings (puzzle, known->most.cost) > TOO_MANY_PRICED_STATES);
}

/* Runs @method, after the brief search was @stopped, for as long as it deserves. Only a search that
 * goes by moves alone is sure to see every state near the start. */
static JugOutcome *
search_at_length (const JugMethod *method, JugOutcome *stopped, const JugSolveOptions *options,
                  const JugScoreRange *known, GError **error)
{
  const JugPuzzle *puzzle = &stopped->puzzle;
  gboolean astar = is_method (method, "astar");
  gboolean trial = known != NULL && is_hopeless (method, puzzle, options, known->least.moves);

  if (trial && !astar && jug_search_has_equal_prices (puzzle))
    return jug_outcome_ref (stopped);
  trial |= known != NULL && has_little_to_gain (puzzle, known);

  /* A bound on work is a wish to be quick, and a state of A* can take a thousand times longer. */
  trial |= astar && options->work > 0;
  return search (method, puzzle, *options, trial ? count_trial_work (method, puzzle) : 0, error);
}

JugOutcome *
jug_auto_search_on (JugOutcome *brief, const JugSolveOptions *options, const JugScoreRange *known,
                    GError **error)
{
  g_autoptr (JugOutcome) stopped = brief;
  const JugPuzzle *puzzle;
  const JugMethod *second;

  if (!is_open (brief) || (options->work > 0 && options->work <= count_brief_work (&brief->puzzle)))
    return g_steal_pointer (&stopped);
  puzzle = &brief->puzzle;
  second = choose_second (puzzle);

  /* The estimate counts on a tap and a drain. Without them it either leads straight to the goal or
   * only slows the search down, and a short trial tells which. */
  if (is_method (second, "astar") && !(puzzle->tap && puzzle->drain))
    {
      if (guess_states (puzzle) > FEW_STATES)
        {
          JugOutcome *trial =
              search (second, puzzle, *options, count_trial_work (second, puzzle), error);

          if (!is_open (trial))
            return trial;
          jug_outcome_unref (trial);
        }
      second = NULL;
    }
  return search_at_length (second != NULL ? second : brief->method, brief, options, known, error);
}
