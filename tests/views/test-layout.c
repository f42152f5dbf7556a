/* What every view promises, checked from the record of what it draws. It runs once in each
 * language.
 */
#include "core/jug-locale.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"

#include <glib/gi18n.h>
#include <locale.h>

#define MOST_WORDS 50
#define MOST_NUMBERS 35

static const char *const puzzles[] = {
  "3 5 to 4",
  "6 10 to 9",
  "7 11 to 2",
  "6 10 15 to 7",
  "19 20 to 10",
  "97 100 to 50",
  "3 5 to 8",
  "5 5 to 5",
  "3 6 to 3",
  "0 5 to 5",
  "0 0 to 0",
  "7 to 7",
  "3 5 to 0",
  "2/3 5/4 to 1/12",
  "21 34 to 1",
  "3 5 to total 7",
  "3 5 to 1 2",
  "4 6 from 1 0 to 3",
  "2 1000000000 to 6",
  "997 1009 to 500",
  "127 21 3 to 100",
  "3 4 7 to 5 cost tap",
  "8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain",
  "8 7 6 from 8 2 0 to 5 no-tap no-drain",
  "3 4 5 to 1 no-tap no-drain",
  "24 13 11 5 from 24 0 0 0 to 8 8 8 0 no-tap no-drain",
  "101 211 307 401 to 50",
  "23 29 31 37 41 43 47 53 to 1",
  "432645789861809469 684993987280849964 to 346588237196215943",
  "small=3 big=5 to 4 unit litres",
  "小壶=6 大壶=10 to 9 unit 升",
  "\"Grandma’s milk churn\"=7 \"<b>&the watering can\"=11 to 2 unit tablespoonfuls",
  "barrel=8 bucket=5 bottle=3 from 8 0 0 to 4 4 0 no-tap no-drain unit gallons",
  "一号量杯=3 外婆家的大号搪瓷水壶=7 桶=9 to 5 unit 毫升",
  "red=23 orange=29 yellow=31 green=37 blue=41 indigo=43 violet=47 black=53 to 1 unit mL",
  "barrel=12 bucket=5 bottle=3 vat from 12 0 0 0 to _ _ _ 4 no-tap no-drain unit gallons",
  "2 7 vat to 3 no-drain",
  "3 5 tub=vat to 47 whole-jugs unit L",
  "6 9 20 vat to 43 whole-jugs",
  "3 5 vat to 7 whole-jugs",
  "vat 7 4 to 17 whole-jugs no-drain",
  "6 10 vat to 22 whole-jugs",
  "19 20 vat to 341 whole-jugs",
  "1 3 4 vat to 6 whole-jugs",
  "5 vat to 0 whole-jugs",
  "1.5 2.5 vat to 3.5 whole-jugs",
  "23 29 31 37 41 43 47 vat to 100 whole-jugs",
  "3 5 vat to 1000000000000000000 whole-jugs",
  "999999937 1000000007 vat to 999999941999999615 whole-jugs",
  "6 10 vat to 9 whole-jugs",
  "6 10 vat to 14 whole-jugs cost moved",
  "4 vat to _ 8",
  "12 5 3 vat vat vat from 12 0 0 0 0 0 to 4 in any 3 no-tap no-drain",
  "3 5 7 to 1 in any 2",
  "3 5 to 1 in any 2",
  "5 4 to 2 _ cost moved unit pints",
};

static void
test_layout (gconstpointer data)
{
  const JugView *view = data;

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare (view->id, puzzles[i], NULL);

      jug_test_check_picture (picture);
    }
}

static GArray *
record (const JugPicture *picture, guint screen, guint64 position)
{
  return jug_test_record (picture, jug_test_get_screen (screen), (JugMoment){ position });
}

static guint
count_matches (const GArray *drawn, const char *pattern)
{
  guint count = 0;

  for (guint i = 0; i < drawn->len; i++)
    {
      const char *text = g_array_index (drawn, JugDrawn, i).text;
      g_auto (GStrv) pieces = g_regex_split_simple (pattern, text != NULL ? text : "", 0, 0);

      count += MAX (g_strv_length (pieces), 1) - 1;
    }
  return count;
}

/* With the answer hidden, a target that can be reached looks just like one that cannot. */
static void
test_hidden_answer (gconstpointer data)
{
  static const char *const pairs[][2] = {
    { "6 10 to 4", "6 10 to 3" },
    { "6 10 14 to 4", "6 10 14 to 3" },
    { "8 6 2 from 8 0 0 to 4 no-tap no-drain", "8 6 2 from 8 0 0 to 3 no-tap no-drain" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (JugPicture) solvable = jug_test_prepare_hidden (data, pairs[i][0]);
      g_autoptr (JugPicture) impossible = jug_test_prepare_hidden (data, pairs[i][1]);
      guint64 length = jug_picture_get_length (solvable);
      g_autoptr (GArray) first = record (solvable, JUG_TEST_LAPTOP, length);
      g_autoptr (GArray) second = record (impossible, JUG_TEST_LAPTOP, length);

      g_assert_cmpuint (jug_picture_get_length (impossible), ==, length);
      g_assert_cmpuint (count_matches (first, "\\pL"), ==, count_matches (second, "\\pL"));
      jug_test_check_picture (solvable);
    }
}

static void
test_budget (gconstpointer data)
{
  static const char *const small[] = { "3 5 to 4",   "7 11 to 2",  "6 10 to 9",  "19 20 to 10",
                                       "12 20 to 7", "13 20 to 1", "1 20 to 13", "20 9 to 15" };
  const JugView *view = data;

  for (guint i = 0; i < G_N_ELEMENTS (small); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare (view->id, small[i], NULL);

      for (guint64 n = 0; n <= 2 * jug_picture_get_length (picture) + 1; n++)
        {
          g_autoptr (GArray) drawn =
              record (picture, n % 2 ? JUG_TEST_LAPTOP : JUG_TEST_DESKTOP, n / 2);
          guint words = count_matches (drawn, "\\b(?![A-H]\\b)\\pL[\\pL’']*");
          guint numbers = count_matches (drawn, "\\d+");

          if (words > MOST_WORDS || numbers > MOST_NUMBERS)
            jug_test_complain ("%s at step %u has %u words and %u numbers", small[i], (guint) n / 2,
                               words, numbers);
        }
    }
}

static guint
count_numbers (const JugView *view, const char *puzzle, guint screen, const char *locale)
{
  g_autoptr (JugPicture) picture = NULL;
  g_autoptr (GArray) drawn = NULL;

  g_assert_nonnull (setlocale (LC_MESSAGES, locale));
  picture = jug_test_prepare (view->id, puzzle, NULL);
  drawn = record (picture, screen, G_MAXUINT64);
  return count_matches (drawn, "^\\d+$");
}

/* Chinese lines are taller, which must not crowd a picture's numbers out. */
static void
test_no_number_is_lost (gconstpointer view)
{
  for (guint p = 0; p < 3; p++)
    for (guint screen = 0; jug_test_get_screen (screen) != NULL; screen++)
      {
        guint english = count_numbers (view, puzzles[p], screen, "C");

        if (count_numbers (view, puzzles[p], screen, "zh_CN.UTF-8") < english)
          jug_test_complain ("%s loses numbers on the %s", puzzles[p],
                             jug_test_get_screen (screen)->name);
      }
}

static void
add_test (const JugView *view, const char *name, GTestDataFunc func)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", view->id, name);

  g_test_add_data_func (path, view, func);
}

int
main (int argc, char **argv)
{
  gboolean chinese = g_strcmp0 (g_getenv ("LC_ALL"), "zh_CN.UTF-8") == 0;

  g_test_init (&argc, &argv, NULL);
  jug_locale_init ();
  g_assert_cmpint (g_str_equal (_ ("Cancel"), "Cancel"), ==, !chinese);
  for (guint i = 0; jug_view_get (i) != NULL; i++)
    {
      const JugView *view = jug_view_get (i);
      const JugTab *tab = jug_view_get_tab (view);

      add_test (view, "no-text-collides", test_layout);
      add_test (view, "hidden-answer-is-not-painted", test_hidden_answer);
      if (chinese)
        add_test (view, "no-number-is-lost", test_no_number_is_lost);
      else if (tab != NULL ? tab->views[0] == view : i == 0)
        add_test (view, "is-sparse", test_budget);
    }
  return g_test_run ();
}
