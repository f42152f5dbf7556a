#include "core/arithmetic/jug-identity.h"
#include "core/arithmetic/jug-recipe.h"
#include "core/solve/jug-solve.h"
#include "jug-families.h"
#include "support/jug-test.h"

typedef struct
{
  guint64 length;
  guint64 work;
} Shortest;

/* The formula of docs/mathematics.md, with the best holder. */
static guint64
get_length (const JugPuzzle *puzzle, const gint64 *x)
{
  guint64 length = 0;
  int saving = -1;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      length += 2 * (guint64) ABS (x[j]) - (x[j] < 0);
      if (puzzle->capacity[j] >= puzzle->goal.amount)
        saving = MAX (saving, (x[j] > 0) - (x[j] < 0));
    }
  return length - saving;
}

static Shortest
find_shortest (const JugPuzzle *puzzle)
{
  g_autoptr (JugLattice) lattice = jug_lattice_new (puzzle, &(JugSolveOptions){ .work = 5000 });
  JugRecipe recipe = jug_recipe_for_some_jug (puzzle);
  gboolean proved;
  guint64 length = jug_recipe_find (&recipe, puzzle, &(JugRates){ 0 }, lattice, &proved).moves;
  JugIdentity identity;

  if (!proved)
    g_test_message ("%s", jug_notation_print (puzzle));
  g_assert_true (proved);
  g_assert_true (jug_identity_init (&identity, puzzle, recipe.x));
  g_assert_cmpuint (get_length (puzzle, recipe.x), ==, length);
  return (Shortest){ length, jug_lattice_get_work (lattice) };
}

/* Counts the identities below @length by trying every x in a box. */
static guint
count_shorter (const JugPuzzle *puzzle, guint64 length)
{
  guint last = puzzle->n_jugs - 1;
  gint64 reach = (gint64) length / 2 + 1;
  gint64 x[JUG_MAX_JUGS] = { -reach, -reach, -reach };
  guint count = 0;

  for (guint carry = 0; carry < last;)
    {
      gint64 rest = (gint64) puzzle->goal.amount;

      for (guint j = 0; j < last; j++)
        rest -= x[j] * (gint64) puzzle->capacity[j];
      x[last] = rest / (gint64) puzzle->capacity[last];
      count += rest % (gint64) puzzle->capacity[last] == 0 && get_length (puzzle, x) < length;
      for (carry = 0; carry < last && ++x[carry] > reach; carry++)
        x[carry] = -reach;
    }
  return count;
}

static void
test_none_is_shorter (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint i = 0; i < 600; i++)
    {
      JugPuzzle puzzle = jug_family_make (rand, i % JUG_N_FAMILIES, 3 + i % 2, 3);
      guint64 length = find_shortest (&puzzle).length;

      if (length < (puzzle.n_jugs == 3 ? 1000 : 100))
        g_assert_cmpuint (count_shorter (&puzzle, length), ==, 0);
    }
}

static void
test_two_jugs_agree_with_euclid (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (guint i = 0; i < 5000; i++)
    {
      JugPuzzle puzzle = jug_family_make (rand, i % JUG_N_FAMILIES, 2, 18);
      JugIdentity identity;

      g_assert_true (jug_identity_init_on_line (&identity, &puzzle, 0));
      g_assert_cmpuint (find_shortest (&puzzle).length, ==, identity.moves);
    }
}

/* No search can check these, but another order of the jugs takes another route to the same length.
 */
static void
test_huge_puzzles_are_proved (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (guint i = 0; i < (g_test_thorough () ? 100000 : 2100); i++)
    {
      JugPuzzle puzzle = jug_family_make (rand, i % JUG_N_FAMILIES, 3 + i % 6, 18 - i % 5 * 3);
      JugPuzzle reversed = jug_family_reverse (&puzzle);

      g_assert_cmpuint (find_shortest (&puzzle).length, ==, find_shortest (&reversed).length);
    }
}

static void
test_long_ties_take_little_work (void)
{
  static const char *const texts[] = {
    "1000000000000000000 1 1 1 1 1 1 1 to 499999999999999999",
    "1000000000000000000 1000003 1000033 1000037 1000039 to 333333333333333333",
    ("999999999999999990 999999999999999991 999999999999999992 999999999999999993 "
     "999999999999999994 999999999999999995 999999999999999996 999999999999999997 to "
     "500000000000000000"),
    /* Longer than any edge at the shortest point. */
    "89133365584570200 59422243723684452 29711121862798694 89133365584570201 to 29711121861523400",
    /* A column that is free for one step only. */
    ("60335369788506612 40223579858993712 7 40223579859009760 20111789929504906 60335369788506630 "
     "to 54362115163959192"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      JugPuzzle puzzle = jug_test_parse (texts[i]);

      g_assert_cmpuint (find_shortest (&puzzle).work, <, 500);
    }
}

static void
test_stops_when_told (void)
{
  JugPuzzle puzzle = jug_test_parse ("347783101 799375381 567425157 736299365 591316328 to 723168");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  JugSolveOptions options = { .work = 1 };
  g_autoptr (JugOutcome) hurried = jug_solve (&puzzle, &options, NULL);
  JugRecipe recipe = jug_recipe_for_some_jug (&puzzle);
  g_autoptr (JugLattice) lattice = NULL;
  gboolean proved;

  g_assert_false (hurried->optimal);
  jug_test_replay (hurried->solution);

  /* It goes straight down to one point: a start, and a slice for each dimension. */
  options = (JugSolveOptions){ .work = G_MAXUINT64, .cancellable = cancellable };
  lattice = jug_lattice_new (&puzzle, &options);
  g_cancellable_cancel (cancellable);
  jug_recipe_find (&recipe, &puzzle, &(JugRates){ 0 }, lattice, &proved);
  g_assert_false (proved);
  g_assert_cmpuint (jug_lattice_get_work (lattice), ==, puzzle.n_jugs);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lattice/none-is-shorter", test_none_is_shorter);
  g_test_add_func ("/lattice/two-jugs-agree-with-euclid", test_two_jugs_agree_with_euclid);
  g_test_add_func ("/lattice/huge-puzzles-are-proved", test_huge_puzzles_are_proved);
  g_test_add_func ("/lattice/long-ties-take-little-work", test_long_ties_take_little_work);
  g_test_add_func ("/lattice/stops-when-told", test_stops_when_told);
  return g_test_run ();
}
