#include "core/arithmetic/jug-euclid.h"
#include "jug-families.h"

static void
assert_table (JugAmount a, JugAmount b)
{
  JugEuclid euclid;
  const JugEuclidRow *row = euclid.row;

  jug_euclid_init (&euclid, a, b);
  g_assert_cmpuint (euclid.n_rows, <=, JUG_MAX_EUCLID_ROWS);
  g_assert_cmpuint (jug_euclid_get_gcd_row (&euclid)->remainder, ==, jug_gcd (a, b));
  g_assert_cmpuint (row[euclid.n_rows - 1].remainder, ==, 0);
  for (guint i = 0; i < euclid.n_rows; i++)
    g_assert_true ((JugSignedWide) row[i].x * a + (JugSignedWide) row[i].y * b == row[i].remainder);
  for (guint i = 2; i < euclid.n_rows; i++)
    {
      g_assert_cmpuint (row[i].quotient * row[i - 1].remainder + row[i].remainder, ==,
                        row[i - 2].remainder);
      g_assert_cmpuint (row[i].remainder, <, row[i - 1].remainder);
    }
  for (guint i = 0; i + 1 < euclid.n_rows; i++)
    {
      gint64 times[2];

      jug_euclid_substitute (&euclid, i, times);
      g_assert_true ((JugSignedWide) times[0] * row[i].remainder
                         + (JugSignedWide) times[1] * row[i + 1].remainder
                     == jug_gcd (a, b));
    }
}

static void
test_every_row_is_true (void)
{
  for (JugAmount a = 0; a <= 40; a++)
    for (JugAmount b = 0; b <= 40; b++)
      assert_table (a, b);
  for (JugAmount a = 1, b = 1; b <= G_MAXINT64; b += a, a = b - a)
    assert_table (a, b);
  assert_table (JUG_MAX_AMOUNT, 1);
  assert_table (7, JUG_MAX_AMOUNT);
}

static void
test_divides_modulo (void)
{
  for (JugAmount modulus = 1; modulus <= 24; modulus++)
    for (JugAmount step = 0; step <= 30; step++)
      for (JugAmount residue = 0; residue <= 30; residue++)
        {
          JugAmount least = 0;
          JugAmount k = modulus;
          gboolean found = jug_divide_modulo (residue, step, modulus, &k);

          while (least < modulus && least * step % modulus != residue % modulus)
            least++;
          g_assert_cmpint (found, ==, least < modulus);
          g_assert_cmpuint (k, ==, least);
        }
}

static void
test_combines_every_jug (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_auto (JugCoefficients) x;
  g_auto (JugInteger) sum;

  jug_coefficients_init (&x);
  mpz_init (sum);
  for (guint i = 0; i < 2000; i++)
    {
      JugPuzzle puzzle = jug_family_make (rand, i % JUG_N_FAMILIES, 2 + i / 7 % 7, 18);
      JugAmount amount = puzzle.goal.amount + i % 2;
      gboolean divides;

      puzzle.capacity[i % puzzle.n_jugs] *= i % 5 != 0;
      divides = amount % jug_puzzle_get_gcd (&puzzle) == 0;
      g_assert_cmpint (jug_euclid_combine (&puzzle, puzzle.n_jugs, amount, &x), ==, divides);
      mpz_set_ui (sum, 0);
      for (guint j = 0; j < puzzle.n_jugs; j++)
        mpz_addmul_ui (sum, x.times[j], puzzle.capacity[j]);
      g_assert_cmpint (mpz_cmp_ui (sum, amount) == 0, ==, divides);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/euclid/every-row-is-true", test_every_row_is_true);
  g_test_add_func ("/euclid/divides-modulo", test_divides_modulo);
  g_test_add_func ("/euclid/combines-every-jug", test_combines_every_jug);
  return g_test_run ();
}
