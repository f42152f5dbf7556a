#include "jug-families.h"

/* From 1 to @most. */
static JugAmount
draw (GRand *rand, JugAmount most)
{
  guint64 high = g_rand_int (rand);

  g_assert (most > 0);
  return 1 + (high << 32 | g_rand_int (rand)) % most;
}

static JugAmount
power_of_ten (guint digits)
{
  JugAmount power = 1;

  while (digits-- > 0)
    power *= 10;
  return power;
}

static JugAmount
draw_any_scale (GRand *rand, guint digits)
{
  return draw (rand, power_of_ten (draw (rand, digits)));
}

JugPuzzle
jug_family_make (GRand *rand, JugFamily family, guint n_jugs, guint digits)
{
  JugAmount most = power_of_ten (digits);
  JugAmount spread = g_rand_boolean (rand) ? draw (rand, 30) : draw_any_scale (rand, digits / 2);
  JugAmount base[] = { draw (rand, most / 20), draw_any_scale (rand, digits - 2) };
  JugAmount factor[] = { draw_any_scale (rand, digits / 3), draw_any_scale (rand, digits / 3) };
  guint n_huge = draw (rand, n_jugs - 1);
  JugAmount capacity[JUG_MAX_JUGS];
  JugPuzzle puzzle;
  JugAmount gcd;

  for (guint j = 0; j < n_jugs; j++)
    {
      JugAmount offset = draw (rand, spread);
      JugAmount shared = factor[g_rand_boolean (rand)] * (g_rand_boolean (rand) ? 6 : factor[0]);
      JugAmount choice[JUG_N_FAMILIES];

      choice[JUG_FAMILY_RANDOM] = draw (rand, most);
      choice[JUG_FAMILY_NEAR_EQUAL] = most - base[0] - offset;
      choice[JUG_FAMILY_NEAR_MULTIPLES] = base[0] * draw (rand, 9) + offset;
      choice[JUG_FAMILY_TINY_AND_HUGE] = j < n_huge ? draw (rand, most) : offset;
      choice[JUG_FAMILY_COMMON_FACTORS] = shared * draw (rand, most / shared);
      choice[JUG_FAMILY_EVERY_SCALE] = draw_any_scale (rand, digits);
      choice[JUG_FAMILY_CLUSTERS] = base[0] * (draw (rand, 4) - 1);
      choice[JUG_FAMILY_CLUSTERS] += base[1] * (draw (rand, 3) - 1) + offset;
      capacity[j] = choice[family];
    }
  puzzle = jug_puzzle_make (n_jugs, capacity, 0);
  gcd = jug_puzzle_get_gcd (&puzzle);
  most = jug_puzzle_get_largest (&puzzle) / gcd;
  puzzle.goal.amount = draw (rand, 4) > 1 ? draw (rand, most) : most / (1 + draw (rand, 4));
  puzzle.goal.amount *= gcd;
  return puzzle;
}
