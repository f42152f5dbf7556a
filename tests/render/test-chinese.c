/* Chinese lines are taller, which must not crowd a picture's numbers out. */
#include "core/jug-locale.h"
#include "support/jug-test-picture.h"

#include <glib/gi18n.h>
#include <locale.h>

static guint
count_texts (const JugView *view, const char *puzzle, JugPoint size, const char *locale)
{
  g_autoptr (GArray) texts = g_array_new (FALSE, FALSE, sizeof (JugBox));
  g_autoptr (JugPicture) picture = NULL;
  JugCanvas canvas = jug_canvas_make (size.x, size.y, jug_palette_get (JUG_PALETTE_LIGHT));

  g_assert_nonnull (setlocale (LC_MESSAGES, locale));
  g_assert_cmpint (g_str_equal (_ ("Cancel"), "Cancel"), ==, *locale == 'C');
  picture = jug_test_prepare (view->id, puzzle, NULL);
  canvas.texts = texts;
  cairo_surface_destroy (jug_test_paint (picture, &canvas));
  return texts->len;
}

static void
test_no_label_is_lost (gconstpointer view)
{
  static const char *const puzzles[] = { "3 5 to 4", "6 10 to 9", "21 34 to 1", "2 3 7 to 6",
                                         "8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain" };
  static const JugPoint sizes[] = { { 388, 430 }, { 516, 590 }, { 820, 930 }, { 1000, 560 } };

  for (guint p = 0; p < G_N_ELEMENTS (puzzles); p++)
    for (guint s = 0; s < G_N_ELEMENTS (sizes); s++)
      {
        guint english = count_texts (view, puzzles[p], sizes[s], "C");
        guint chinese = count_texts (view, puzzles[p], sizes[s], "zh_CN.UTF-8");

        if (chinese < english)
          g_test_fail_printf ("%s at %g×%g has %u texts in Chinese and %u in English", puzzles[p],
                              sizes[s].x, sizes[s].y, chinese, english);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_locale_init ();
  for (guint i = 0; jug_view_get (i) != NULL; i++)
    {
      g_autofree char *path = g_strdup_printf ("/chinese/%s-loses-no-label", jug_view_get (i)->id);

      g_test_add_data_func (path, jug_view_get (i), test_no_label_is_lost);
    }
  return g_test_run ();
}
