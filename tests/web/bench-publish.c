/* Times publishing 10 and 100 different puzzles, and prints a Markdown table. */
#include "export/web/jug-publish.h"

#include <glib/gstdio.h>
#include <math.h>
#include <time.h>

#define RUNS 3

typedef struct
{
  double milliseconds, megabytes;
} Cost;

/* Each ten are as large as the last: two jugs and three, to solve and to answer questions on. */
static JugSet *
make_set (guint size)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < size; i++)
    g_string_append_printf (text, "%sPuzzle %u: %s%u %u to %u\n",
                            i % 10 == 9 ? "#: answer gcd\n" : "", i, i % 5 == 2 ? "6 " : "",
                            3 + i % 7, 11 + i % 9, 1 + i % 10);
  bytes = g_bytes_new (text->str, text->len);
  return jug_set_parse (bytes, NULL);
}

/* Processor time, at best. */
static Cost
measure (guint size)
{
  g_autoptr (JugSet) set = make_set (size);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  double best = INFINITY;
  GStatBuf status;

  for (guint i = 0; i < RUNS; i++)
    {
      clock_t start = clock ();

      g_assert_true (
          jug_publish (set, &(JugPublishOptions){ "Set", TRUE }, file, NULL, NULL, NULL));
      best = fmin (best, 1000. * (double) (clock () - start) / CLOCKS_PER_SEC);
    }
  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
  g_file_delete (file, NULL, NULL);
  return (Cost){ best, (double) status.st_size / 1e6 };
}

int
main (void)
{
  Cost small = measure (10);
  Cost large = measure (100);

  printf ("| Publishing | 10 puzzles | 100 puzzles | Ratio |\n|---|--:|--:|--:|\n");
  printf ("| ms | %.0f | %.0f | %.1f |\n", small.milliseconds, large.milliseconds,
          large.milliseconds / small.milliseconds);
  printf ("| MB | %.2f | %.2f | %.1f |\n", small.megabytes, large.megabytes,
          large.megabytes / small.megabytes);
  return 0;
}
