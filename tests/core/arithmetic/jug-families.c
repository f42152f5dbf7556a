#include "jug-families.h"

JugAmount
jug_family_draw (GRand *rand, JugAmount most)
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
  return jug_family_draw (rand, power_of_ten (jug_family_draw (rand, digits)));
}

JugPuzzle
jug_family_make (GRand *rand, JugFamily family, guint n_jugs, guint digits)
{
  JugAmount most = power_of_ten (digits);
  JugAmount spread =
      g_rand_boolean (rand) ? jug_family_draw (rand, 30) : draw_any_scale (rand, digits / 2);
  JugAmount base[] = { jug_family_draw (rand, most / 20), draw_any_scale (rand, digits - 2) };
  JugAmount factor[] = { draw_any_scale (rand, digits / 3), draw_any_scale (rand, digits / 3) };
  guint n_huge = jug_family_draw (rand, n_jugs - 1);
  JugAmount capacity[JUG_MAX_JUGS];
  JugPuzzle puzzle;
  JugAmount gcd;

  for (guint j = 0; j < n_jugs; j++)
    {
      JugAmount offset = jug_family_draw (rand, spread);
      JugAmount shared = factor[g_rand_boolean (rand)] * (g_rand_boolean (rand) ? 6 : factor[0]);
      JugAmount choice[JUG_N_FAMILIES];

      choice[JUG_FAMILY_RANDOM] = jug_family_draw (rand, most);
      choice[JUG_FAMILY_NEAR_EQUAL] = most - base[0] - offset;
      choice[JUG_FAMILY_NEAR_MULTIPLES] = base[0] * jug_family_draw (rand, 9) + offset;
      choice[JUG_FAMILY_TINY_AND_HUGE] = j < n_huge ? jug_family_draw (rand, most) : offset;
      choice[JUG_FAMILY_COMMON_FACTORS] = shared * jug_family_draw (rand, most / shared);
      choice[JUG_FAMILY_EVERY_SCALE] = draw_any_scale (rand, digits);
      choice[JUG_FAMILY_CLUSTERS] = base[0] * (jug_family_draw (rand, 4) - 1);
      choice[JUG_FAMILY_CLUSTERS] += base[1] * (jug_family_draw (rand, 3) - 1) + offset;
      capacity[j] = choice[family];
    }
  puzzle = jug_puzzle_make (n_jugs, capacity, 0);
  gcd = jug_puzzle_get_gcd (&puzzle);
  most = jug_puzzle_get_largest (&puzzle) / gcd;
  puzzle.goal.amount = jug_family_draw (rand, 4) > 1 ? jug_family_draw (rand, most)
                                                     : most / (1 + jug_family_draw (rand, 4));
  puzzle.goal.amount *= gcd;
  return puzzle;
}

JugPuzzle
jug_family_reverse (const JugPuzzle *puzzle)
{
  JugPuzzle reversed = *puzzle;

  reversed.goal.wild = 0;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      guint from = puzzle->n_jugs - 1 - j;

      reversed.capacity[j] = puzzle->capacity[from];
      reversed.start.level[j] = puzzle->start.level[from];
      reversed.goal.state.level[j] = puzzle->goal.state.level[from];
      reversed.goal.wild |= (puzzle->goal.wild >> from & 1) << j;
    }
  return reversed;
}
