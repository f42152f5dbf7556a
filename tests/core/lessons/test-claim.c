#include "core/play/jug-claim.h"
#include "core/solve/jug-solve.h"
#include "explain/play/jug-play-words.h"
#include "support/jug-test.h"

/* A student who follows each “you have not tried” ends with a proof or at the goal. */
static JugFlaw
try_everything (const JugPuzzle *puzzle, GArray *seen)
{
  JugFlaw flaw;

  while ((flaw = jug_claim_check (puzzle, (JugClaim){ JUG_CLAIM_TRIED_ALL }, seen)).kind
         == JUG_FLAW_UNTRIED)
    g_array_append_val (seen, flaw.step.after);
  return flaw;
}

static void
test_only_the_impossible_is_proved (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  guint proofs[JUG_CLAIM_TRIED_ALL] = { 0 };

  for (guint i = 0; i < 1500; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 6);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (JugState));
      gboolean impossible = outcome->kind == JUG_OUTCOME_IMPOSSIBLE;

      g_array_append_val (seen, puzzle.start);
      for (JugClaimKind kind = 0; kind < JUG_CLAIM_TRIED_ALL; kind++)
        for (JugAmount scoop = 1; scoop <= 6; scoop++)
          {
            JugFlaw flaw = jug_claim_check (&puzzle, (JugClaim){ kind, scoop }, seen);
            g_autofree char *words = jug_say_claim (&puzzle, (JugClaim){ kind, scoop }, flaw);

            g_assert_true (impossible || flaw.kind != JUG_FLAW_NONE);
            g_assert_cmpint (g_str_has_prefix (words, "Proved"), ==, flaw.kind == JUG_FLAW_NONE);
            if (kind == JUG_CLAIM_TOO_BIG && outcome->reason == JUG_REASON_CAPACITY)
              g_assert_cmpint (flaw.kind, ==, JUG_FLAW_NONE);
            proofs[kind] += flaw.kind == JUG_FLAW_NONE;
          }
      if (i % 5 == 0)
        g_assert_cmpint (try_everything (&puzzle, seen).kind == JUG_FLAW_NONE, ==, impossible);
    }
  for (guint kind = 0; kind < G_N_ELEMENTS (proofs); kind++)
    g_assert_cmpuint (proofs[kind], >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/claim/only-the-impossible-is-proved", test_only_the_impossible_is_proved);
  return g_test_run ();
}
