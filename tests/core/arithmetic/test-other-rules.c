/* Arithmetic alone, from any start and at any cost, against the plain search. Run with -m thorough
 * for the sizes of docs/mathematics.md. */
#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-plan.h"
#include "core/arithmetic/jug-two-jugs.h"
#include "core/search/jug-reference.h"
#include "core/solve/jug-solve.h"
#include "jug-families.h"
#include "support/jug-test.h"

#define GOALS_PER_PUZZLE 24

static guint
count_rounds (guint usual)
{
  return g_test_thorough () ? 20 * usual : usual;
}

static JugAmount
up_to (GRand *rand, JugAmount most)
{
  return jug_family_draw (rand, most + 1) - 1;
}

/* Empty and full are as likely as anything between. */
static JugAmount
draw_level (GRand *rand, JugAmount capacity)
{
  return g_rand_boolean (rand) ? up_to (rand, capacity) : up_to (rand, 1) * capacity;
}

static void
draw_start_and_cost (GRand *rand, JugPuzzle *puzzle)
{
  gboolean empty = up_to (rand, 2) == 0;

  for (guint j = 0; j < puzzle->n_jugs && !empty; j++)
    puzzle->start.level[j] = draw_level (rand, puzzle->capacity[j]);
  if (up_to (rand, 2) == 0)
    return;
  puzzle->cost.kind = g_rand_boolean (rand) ? JUG_COST_PRICES : up_to (rand, JUG_COST_MOVED);
  for (guint kind = 0; kind < JUG_N_MOVE_KINDS; kind++)
    puzzle->cost.price[kind] = puzzle->cost.kind == JUG_COST_PRICES ? up_to (rand, 4) : 0;
}

/* A common factor leaves the start off the gcd. */
static JugPuzzle
draw_puzzle (GRand *rand, guint n_jugs, JugAmount most)
{
  JugAmount factor = up_to (rand, 2) == 0 ? 2 + up_to (rand, 2) : 1;
  JugAmount capacity[JUG_MAX_JUGS];
  JugPuzzle puzzle;

  for (guint j = 0; j < n_jugs; j++)
    capacity[j] = up_to (rand, 30) == 0 ? 0 : factor * (1 + up_to (rand, most / factor));
  puzzle = jug_puzzle_make (n_jugs, capacity, 0);
  draw_start_and_cost (rand, &puzzle);
  return puzzle;
}

static void
draw_goal (GRand *rand, JugPuzzle *puzzle)
{
  puzzle->goal = (JugGoal){ g_rand_boolean (rand) ? JUG_GOAL_STATE : up_to (rand, JUG_GOAL_TOTAL) };
  if (puzzle->goal.kind != JUG_GOAL_STATE)
    puzzle->goal.amount = up_to (rand, MIN (jug_puzzle_get_room (puzzle), JUG_MAX_AMOUNT));
  for (guint j = 0; j < puzzle->n_jugs && puzzle->goal.kind == JUG_GOAL_STATE; j++)
    if (up_to (rand, 3) == 0)
      puzzle->goal.wild |= 1U << j;
    else
      puzzle->goal.state.level[j] = draw_level (rand, puzzle->capacity[j]);
}

static JugOutcome *
calculate (const JugPuzzle *puzzle)
{
  return jug_solve (puzzle, &(JugSolveOptions){ jug_method_find ("bezout") }, NULL);
}

/* The cases that docs/mathematics.md proves exact. */
static gboolean
must_be_exact (const JugPuzzle *puzzle)
{
  const JugAmount *price = puzzle->cost.price;
  guint named = 0;
  guint partial = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      named += !(puzzle->goal.wild >> j & 1);
      partial += puzzle->goal.state.level[j] % MAX (puzzle->capacity[j], 1) != 0;
    }
  if (jug_two_jugs_apply (puzzle))
    return TRUE;
  if (puzzle->goal.kind == JUG_GOAL_TOTAL || puzzle->cost.kind == JUG_COST_TAP
      || puzzle->cost.kind == JUG_COST_MOVED || jug_puzzle_wants_several (puzzle))
    return FALSE;
  if (puzzle->goal.kind == JUG_GOAL_ANY || named == 1)
    return MAX (price[JUG_MOVE_FILL], price[JUG_MOVE_EMPTY]) <= price[JUG_MOVE_POUR];
  return partial <= 1 && jug_puzzle_is_classic (puzzle) && jug_puzzle_counts_moves (puzzle);
}

static void
require (gboolean holds, const JugPuzzle *puzzle, const char *claim)
{
  if (!holds)
    g_error ("%s: not so that %s", jug_notation_print (puzzle), claim);
}

/* Returns whether the puzzle is solvable. */
static gboolean
assert_sound (const JugPuzzle *puzzle, const GArray *reached)
{
  const JugReached *best = jug_reference_get_cheapest (puzzle, reached);
  g_autoptr (JugOutcome) outcome = calculate (puzzle);
  g_autoptr (JugSolution) solution = NULL;
  JugScore truth;
  JugScore bound;

  require (outcome->kind == (best != NULL ? JUG_OUTCOME_SOLVED : JUG_OUTCOME_IMPOSSIBLE), puzzle,
           "the verdict is right");
  if (best == NULL)
    return FALSE;
  truth = (JugScore){ (JugSignedWide) best->cost, best->moves };
  solution = jug_bezout_solve (puzzle, &(JugSolveOptions){ 0 }, &bound);
  jug_test_replay (solution);
  require (!jug_score_is_less (truth, bound), puzzle, "the bound holds");
  require (!must_be_exact (puzzle) || !jug_score_is_less (bound, jug_score_of (solution)), puzzle,
           "the bound is met");
  require (jug_integer_get_wide (outcome->lower_bound) <= best->cost, puzzle, "its cost holds");
  g_assert_cmpint (outcome->optimal, ==,
                   mpz_cmp (outcome->lower_bound, jug_solution_get_cost (outcome->solution)) == 0);
  if (puzzle->goal.kind == JUG_GOAL_TOTAL && jug_puzzle_counts_moves (puzzle))
    require (jug_score_of (solution).moves < bound.moves + puzzle->n_jugs, puzzle,
             "a total is near");
  return TRUE;
}

/* Returns how many of the goals were solvable. */
static guint
assert_goals (GRand *rand, JugPuzzle puzzle)
{
  g_autoptr (GArray) reached = jug_reference_reach (&puzzle, G_MAXUINT);
  guint solvable = 0;

  for (guint i = 0; i < GOALS_PER_PUZZLE; i++)
    {
      draw_goal (rand, &puzzle);
      if (i % 4 == 0 && puzzle.goal.kind == JUG_GOAL_ANY)
        puzzle.goal = (JugGoal){ JUG_GOAL_ANY, puzzle.goal.amount / 2, .holders = 2 + i / 16 };
      solvable += assert_sound (&puzzle, reached);
    }
  return solvable;
}

static void
assert_both_verdicts_seen (guint64 solvable, guint64 rounds)
{
  g_test_message ("%" G_GUINT64_FORMAT " puzzles, %" G_GUINT64_FORMAT " solvable",
                  rounds * GOALS_PER_PUZZLE, solvable);
  g_assert_cmpuint (solvable, >, rounds * GOALS_PER_PUZZLE / 5);
  g_assert_cmpuint (solvable, <, rounds * (GOALS_PER_PUZZLE - 1));
}

static void
test_two_jugs (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint rounds = count_rounds (1200);
  guint solvable = 0;

  for (guint i = 0; i < rounds; i++)
    {
      JugPuzzle puzzle = draw_puzzle (rand, i % 20 == 0 ? 1 : 2, i % 2 ? 8 : 40);

      puzzle.tap = up_to (rand, 3) > 0;
      puzzle.drain = up_to (rand, 3) > 0;
      solvable += assert_goals (rand, puzzle);
    }
  assert_both_verdicts_seen (solvable, rounds);
}

static JugPuzzle
draw_sharing (GRand *rand, JugAmount most)
{
  JugPuzzle puzzle = draw_puzzle (rand, 3, most);
  guint large = up_to (rand, 2);
  JugAmount water;

  puzzle.capacity[large] = puzzle.start.level[large] = 0;
  water = jug_puzzle_get_total_capacity (&puzzle) + up_to (rand, 1) * up_to (rand, most);
  puzzle.capacity[large] = water + up_to (rand, 1) * up_to (rand, most);
  puzzle.start.level[large] = water - jug_state_get_total (&puzzle.start);
  puzzle.tap = puzzle.drain = FALSE;
  return puzzle;
}

static void
test_sharing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint rounds = count_rounds (600);
  guint solvable = 0;

  for (guint i = 0; i < rounds; i++)
    solvable += assert_goals (rand, draw_sharing (rand, i % 2 ? 6 : 20));
  assert_both_verdicts_seen (solvable, rounds);
}

static void
test_more_jugs (void)
{
  static const guint shapes[][2] = { { 3, 5 }, { 3, 9 }, { 3, 14 }, { 3, 3 }, { 4, 4 }, { 5, 1 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint rounds = count_rounds (240);
  guint solvable = 0;

  for (guint i = 0; i < rounds; i++)
    {
      const guint *shape = shapes[i % G_N_ELEMENTS (shapes)];

      solvable += assert_goals (rand, draw_puzzle (rand, shape[0], shape[1]));
    }
  assert_both_verdicts_seen (solvable, rounds);
}

static void
assert_legal_in_places (const JugSolution *solution)
{
  guint64 length = jug_solution_get_length (solution);
  JugState last = jug_solution_get_state (solution, length);

  require (jug_puzzle_is_goal (jug_solution_get_puzzle (solution), &last),
           jug_solution_get_puzzle (solution), "it ends on a goal");
  for (guint part = 0; part <= 4; part++)
    jug_test_replay_range (solution, 1 + (JugWide) (length - MIN (length, 6)) * part / 4,
                           MIN (length, 6));
}

/* No search can check these, but the jugs in the other order must give a bound that agrees. */
static void
test_huge (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < count_rounds (420); i++)
    {
      JugPuzzle puzzle = jug_family_make (rand, i % JUG_N_FAMILIES, 2 + i % 4, 18 - i % 5 * 3);
      g_autoptr (JugOutcome) outcome = NULL;
      g_autoptr (JugOutcome) mirrored = NULL;
      JugPuzzle reversed;

      draw_start_and_cost (rand, &puzzle);
      draw_goal (rand, &puzzle);
      reversed = jug_family_reverse (&puzzle);
      outcome = calculate (&puzzle);
      mirrored = calculate (&reversed);
      require ((outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
                   == (mirrored->kind == JUG_OUTCOME_IMPOSSIBLE),
               &puzzle, "the verdicts agree");
      if (outcome->solution == NULL)
        continue;
      assert_legal_in_places (outcome->solution);
      require (outcome->optimal || !must_be_exact (&puzzle), &puzzle, "it is proved");
      require (mpz_cmp (mirrored->lower_bound, jug_solution_get_cost (outcome->solution)) <= 0,
               &puzzle, "the bounds agree");
    }
}

/* The end of a random walk can be reached, whatever remainders it has. */
static void
test_remainders_are_placed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < count_rounds (300); i++)
    {
      JugPuzzle puzzle = draw_puzzle (rand, 3 + i % 6, 9);
      JugSolveOptions hurried = { jug_method_find ("bezout"), .work = 20 };
      g_autoptr (JugOutcome) outcome = NULL;

      for (guint j = 0; j < puzzle.n_jugs; j++)
        {
          puzzle.capacity[j] *= 11;
          puzzle.start.level[j] = up_to (rand, puzzle.capacity[j]);
        }
      puzzle.goal = (JugGoal){ JUG_GOAL_STATE, .state = puzzle.start };
      for (guint n = 0; n < puzzle.n_jugs; n++)
        {
          JugMove moves[JUG_MAX_MOVES];
          guint count = jug_list_moves (&puzzle, &puzzle.goal.state, moves);

          puzzle.goal.state =
              jug_move_apply (&puzzle, &puzzle.goal.state, moves[up_to (rand, count - 1)]).after;
        }
      outcome = jug_solve (&puzzle, &hurried, NULL);
      require (outcome->kind == JUG_OUTCOME_SOLVED, &puzzle, "it is solved");
      jug_test_replay (outcome->solution);
    }
}

/* The moves that the walk from @source takes to the goal, from empty jugs. */
static guint64
count_walk (const JugPuzzle *puzzle, guint source)
{
  JugWalk walk = jug_walk_make (puzzle, source, !source, &puzzle->start);
  JugState state = puzzle->start;
  guint64 moves = 0;

  for (; !jug_puzzle_is_goal (puzzle, &state); moves++)
    state = jug_move_apply (puzzle, &state, jug_walk_get_move (&walk, &state)).after;
  return moves;
}

static void
test_other_way_is_the_other_walk (void)
{
  guint ties = 0;

  for (guint i = 0; i < 12 * 12 * 12; i++)
    {
      JugPuzzle puzzle = jug_puzzle_make (2, (JugAmount[]){ 1 + i % 12, 1 + i / 12 % 12 }, i / 144);
      g_autoptr (JugSolution) best = jug_two_jugs_solve (&puzzle);
      g_autoptr (JugSolution) other = best != NULL ? jug_two_jugs_solve_other_way (best) : NULL;

      g_assert_cmpint (other != NULL, ==, best != NULL && jug_solution_get_length (best) > 1);
      if (other == NULL)
        continue;
      jug_test_replay (other);
      g_assert_cmpuint (jug_solution_get_length (other), ==,
                        count_walk (&puzzle, !jug_solution_get_step (best, 1).move.to));
      ties += jug_solution_compare (best, other) == 0;
    }
  g_assert_cmpuint (ties, >, 0);
}

static void
test_other_way_under_any_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  guint found = 0;

  for (guint i = 0; i < count_rounds (4000); i++)
    {
      JugPuzzle puzzle = i % 2 ? draw_sharing (rand, 12) : draw_puzzle (rand, 2, 12);
      g_autoptr (JugSolution) best = NULL;
      g_autoptr (JugSolution) other = NULL;

      draw_goal (rand, &puzzle);
      best = jug_two_jugs_solve (&puzzle);
      other = best != NULL ? jug_two_jugs_solve_other_way (best) : NULL;
      if (other == NULL)
        continue;
      jug_test_replay (other);
      g_assert_cmpint (jug_solution_compare (best, other), <=, 0);
      found++;
    }
  g_assert_cmpuint (found, >, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/other-rules/two-jugs-are-exact", test_two_jugs);
  g_test_add_func ("/other-rules/sharing-is-exact", test_sharing);
  g_test_add_func ("/other-rules/more-jugs-are-exact-or-bounded", test_more_jugs);
  g_test_add_func ("/other-rules/huge-solutions-are-legal", test_huge);
  g_test_add_func ("/other-rules/remainders-are-placed", test_remainders_are_placed);
  g_test_add_func ("/other-rules/other-way-is-the-other-walk", test_other_way_is_the_other_walk);
  g_test_add_func ("/other-rules/other-way-under-any-rules", test_other_way_under_any_rules);
  return g_test_run ();
}
