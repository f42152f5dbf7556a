/* Runs one harness on each of its seeds, whole and cut short at every byte. */
#include "jug-fuzz.h"

static void
test_seeds (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "fuzz", "seeds", JUG_HARNESS, NULL);
  g_autoptr (GDir) seeds = g_dir_open (folder, 0, NULL);
  guint count = 0;

  g_assert_nonnull (seeds);
  for (const char *name; (name = g_dir_read_name (seeds)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *data = NULL;
      gsize size = 0;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (path, &data, &size, NULL));
      for (gsize length = 0; length <= size; length++)
        LLVMFuzzerTestOneInput ((const uint8_t *) data, length);
    }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/" JUG_HARNESS "/seeds-keep-the-promises", test_seeds);
  return g_test_run ();
}
