#include "core/solve/jug-solve.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/why-not/jug-why-not.h"

static void
check_examples (const JugWhyNot *proof)
{
  const JugPuzzle *puzzle = &proof->puzzle;

  for (guint i = 0; i < proof->n_examples; i++)
    {
      const JugStep *step = &proof->example[i];
      JugStep again = jug_move_apply (puzzle, &step->before, step->move);
      guint stopper = jug_step_get_stopper (step);

      g_assert_cmpuint (again.amount, >, 0);
      g_assert_true (jug_state_equal (&again.after, &step->after));
      g_assert_cmpuint (step->amount % proof->divisor, ==, 0);
      g_assert_cmpuint (step->after.level[stopper], ==,
                        stopper == step->move.from ? 0 : puzzle->capacity[stopper]);
    }
}

/* No reachable state gives the proof's jugs the target, or anything else between the near marks. */
static void
check_gap (const JugWhyNot *proof)
{
  g_autoptr (JugSpace) space = jug_space_new (&proof->puzzle, 100000, NULL);

  g_assert_true (jug_space_is_complete (space));
  for (guint32 i = 0; i < jug_space_get_size (space); i++)
    {
      JugState state = jug_space_get_state (space, i);
      JugAmount held =
          proof->jug == JUG_OUTSIDE ? jug_state_get_total (&state) : state.level[proof->jug];

      g_assert_cmpuint (held, !=, proof->target);
      for (guint k = 1; k < proof->n_near; k++)
        g_assert_false (proof->near[k - 1] < held && held < proof->near[k]);
    }
}

static void
check_closed (const JugWhyNot *proof)
{
  for (guint32 i = 0; i < jug_space_get_size (proof->space); i++)
    {
      JugState state = jug_space_get_state (proof->space, i);
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (&proof->puzzle, &state, moves);

      g_assert_false (jug_puzzle_is_goal (&proof->puzzle, &state));
      for (guint m = 0; m < count; m++)
        {
          JugStep step = jug_move_apply (&proof->puzzle, &state, moves[m]);

          g_assert_cmpuint (jug_space_find (proof->space, &step.after), !=, JUG_NO_STATE);
        }
    }
}

static void
test_every_proof_is_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint seen[JUG_REASON_UNREACHABLE + 1] = { 0 };

  for (guint i = 0; i < 6000; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 12);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugWhyNot) proof = NULL;

      if (outcome->kind != JUG_OUTCOME_IMPOSSIBLE)
        continue;
      proof = jug_why_not_new (outcome, NULL);
      seen[proof->reason]++;
      check_examples (proof);
      if (proof->reason == JUG_REASON_CAPACITY)
        g_assert_cmpuint (proof->target, >, proof->room);
      if (proof->reason == JUG_REASON_GCD)
        {
          g_assert_cmpuint (proof->near[0], <, proof->target);
          g_assert_cmpuint (proof->near[proof->n_near - 1], >, proof->target);
        }
      if (proof->n_near > 0)
        check_gap (proof);
      if (proof->reason == JUG_REASON_UNREACHABLE)
        check_closed (proof);
    }
  for (guint reason = JUG_REASON_GCD; reason <= JUG_REASON_UNREACHABLE; reason++)
    g_assert_cmpuint (seen[reason], >, 0);
}

static void
test_every_reason_is_legible (void)
{
  static const char *const puzzles[] = {
    "6 10 to total 9",
    "4 8 from 2 0 to 2 3",
    "6 6 to 3",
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
test_solvable_puzzle_is_excused (void)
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
  g_test_add_func ("/why-not/solvable-puzzle-is-excused", test_solvable_puzzle_is_excused);
  return g_test_run ();
}
