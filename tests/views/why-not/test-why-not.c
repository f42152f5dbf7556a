#include "core/analysis/jug-why-not.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"

/* What the picture says of every state in reach. */
static void
check_state (const JugWhyNot *proof, const JugPuzzle *puzzle, const JugState *state)
{
  JugAmount total = jug_state_get_total (state);
  JugAmount held = puzzle->goal.kind == JUG_GOAL_TOTAL ? total : state->level[proof->jug];
  JugAmount needed = puzzle->goal.kind == JUG_GOAL_STATE ? jug_state_get_total (&puzzle->goal.state)
                                                         : puzzle->goal.amount;
  gboolean stopped = jug_state_equal (state, &puzzle->start);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_assert_true (jug_why_not_allows (proof, j, state->level[j]));
      stopped |= puzzle->capacity[j] > 0 && state->level[j] % puzzle->capacity[j] == 0;
    }
  if (proof->kind == JUG_WHY_NOT_MULTIPLE)
    g_assert_cmpuint (proof->target % proof->amounts->reach->divisor, !=, 0);
  if (proof->kind == JUG_WHY_NOT_ROOM)
    g_assert_true (proof->excess > 0 && held + proof->excess <= proof->target);
  if (proof->kind == JUG_WHY_NOT_STOP)
    g_assert_true (stopped && !jug_state_equal (state, &puzzle->goal.state));
  if (proof->kind == JUG_WHY_NOT_TAP)
    g_assert_cmpuint (total, <, needed);
  if (proof->kind == JUG_WHY_NOT_DRAIN)
    g_assert_cmpuint (total, >, needed);
  if (proof->kind == JUG_WHY_NOT_LEVEL && !jug_puzzle_has_plain_goal (puzzle))
    g_assert_false (jug_puzzle_is_goal (puzzle, state));
  else if (proof->kind == JUG_WHY_NOT_LEVEL || proof->kind == JUG_WHY_NOT_REMAINDER)
    g_assert_cmpuint (held, !=, proof->target);
}

/* Some have one odd drop of water in even jugs, which random puzzles seldom do. */
static JugPuzzle
draw_puzzle (GRand *rand, gboolean odd_drop)
{
  JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 12);

  if (odd_drop && puzzle.capacity[0] > 0)
    {
      for (guint j = 0; j < puzzle.n_jugs; j++)
        puzzle.capacity[j] += puzzle.capacity[j] % 2;
      puzzle.start = (JugState){ { 1 } };
    }
  return puzzle;
}

static void
test_every_proof_is_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint seen[JUG_WHY_NOT_AMONG_ALL + 1] = { 0 };

  for (guint i = 0; i < 6000; i++)
    {
      JugPuzzle puzzle = draw_puzzle (rand, i % 6 == 0);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, outcome, NULL, NULL);
      g_autoptr (JugWhyNot) proof = NULL;
      g_autoptr (JugSpace) space = NULL;

      if (outcome->kind != JUG_OUTCOME_IMPOSSIBLE)
        continue;
      proof = jug_why_not_new (scene, NULL);
      space = jug_space_new (&puzzle, 100000, NULL);
      seen[proof->kind]++;
      for (guint32 k = 0; k < jug_space_get_size (space); k++)
        {
          JugState state = jug_space_get_state (space, k);

          check_state (proof, &puzzle, &state);
        }
    }
  for (guint kind = 0; kind < G_N_ELEMENTS (seen); kind++)
    g_assert_cmpuint (seen[kind], >, 0);
}

static void
test_every_reason_is_legible (void)
{
  static const char *const puzzles[] = {
    "6 10 to total 9",
    "4 8 from 2 0 to 2 3",
    "6 6 to 3",
    "6 9 from 1 0 to 5",
    "6 9 from 1 0 to total 11",
    "6 9 12 from 1 0 0 to 4 7 0",
    "866506199000 720289236000 from 361662247048 229067634476 to 789671701276",
    "700225 680235391663136372 from 0 680235391663136372 to _ 229773901282258099 no-tap",
    "3 5 to 1 2",
    "4 5 3 from 4 5 0 to 2 5 2 no-tap no-drain",
    "8 5 3 from 8 0 0 to 4 2 _ no-tap no-drain",
    "0 6 to 3",
    "0 0 to 1",
    "6 to 3",
    "2/3 4/3 to 1/2",
    "6 10 from 6 0 to 3 no-tap no-drain",
    "6 10 to 3 no-tap",
    "6 12 18 24 30 36 42 48 to 7",
    "2 1000000000 to 7",
    "432645789861809468 684993987280849964 to total 346588237196215943",
    "3 5 to total 11",
    "3 5 to 4 _",
    "3 5 to 1000000000000000000",
    "3 0 5 to 1 0 2",
    "3 5 from 3 0 to total 2 no-tap no-drain",
    "3 5 from 3 0 to total 4 no-tap no-drain",
    "8 5 3 from 8 0 0 to 4 4 3 no-tap no-drain",
    "301 170 131 97 from 301 0 0 0 to total 5 no-tap no-drain",
    "31 17 13 11 from 31 0 0 0 to total 5 no-tap no-drain",
  };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("why-not", puzzles[i], NULL);

      g_assert_null (picture->unavailable_reason);
      jug_test_check_picture (picture);
    }
}

static void
test_solvable_puzzle_has_no_picture (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("why-not", "4 6 from 1 0 to 3", NULL);

  g_assert_nonnull (picture->unavailable_reason);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/why-not/every-proof-is-true", test_every_proof_is_true);
  g_test_add_func ("/why-not/every-reason-is-legible", test_every_reason_is_legible);
  g_test_add_func ("/why-not/solvable-puzzle-has-no-picture", test_solvable_puzzle_has_no_picture);
  return g_test_run ();
}
