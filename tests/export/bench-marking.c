/* Times marking a class, from its files to a spreadsheet, and prints a Markdown table. */
#include "export/jug-mark-table.h"
#include "jug-readers.h"
#include "support/jug-test-homework.h"

#include <time.h>

#define RUNS 3

/* Processor time in milliseconds, at best. */
static double
measure (guint n_puzzles, guint n_pupils)
{
  g_autoptr (JugSet) set = jug_test_make_set (n_puzzles);
  g_autoptr (GListModel) files = jug_test_list_files ((const char *[]){ ".", NULL });
  g_autoptr (GFile) output = g_file_new_for_path ("marks.csv");
  double best = G_MAXDOUBLE;

  jug_test_write_class (set, n_pupils, ".");
  for (guint i = 0; i < RUNS; i++)
    {
      clock_t start = clock ();
      g_autoptr (JugClassWork) work = jug_class_work_load (files, NULL, NULL);
      g_autoptr (JugMarking) marking = jug_marking_new (set, work, NULL);

      g_assert_cmpuint (marking->pupils->len, ==, n_pupils);
      g_assert_true (jug_mark_table_save (marking, output, NULL, NULL));
      best = MIN (best, 1000. * (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  jug_test_empty_folder ();
  return best;
}

static void
print_table (void)
{
  double first = 0;

  printf (
      "| Puzzles | Pupils | ms | Input, as a ratio | Time, as a ratio |\n|--:|--:|--:|--:|--:|\n");
  for (guint n_puzzles = 10; n_puzzles <= 100; n_puzzles *= 10)
    for (guint n_pupils = 30; n_pupils <= 300; n_pupils *= 10)
      {
        double time = measure (n_puzzles, n_pupils);

        first = first > 0 ? first : time;
        printf ("| %u | %u | %.0f | %u | %.1f |\n", n_puzzles, n_pupils, time,
                n_puzzles * n_pupils / 300, time / first);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marking", print_table);
  return jug_test_run_in_folder ();
}
