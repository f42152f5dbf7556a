#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/graph/jug-backdrop.h"

static void
test_every_state_has_its_own_spot (void)
{
  static const char *const small[] = { "3 5 to 4", "8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain",
                                       "2 3 7 to 6" };

  for (guint i = 0; i < G_N_ELEMENTS (small); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("graph", small[i], NULL);
      const JugSpace *space = ((const JugLayout *) picture->data)->space;
      JugCanvas canvas = jug_canvas_make (800, 900, jug_palette_get (JUG_PALETTE_LIGHT));
      g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

      cairo_surface_destroy (jug_test_paint (picture, &canvas, &(JugFrame){ .spots = spots }));
      for (guint a = 0; a < spots->len; a++)
        {
          const JugSpot *spot = &g_array_index (spots, JugSpot, a);
          guint32 index = jug_space_find (space, &spot->state);

          if (index != JUG_NO_STATE)
            g_hash_table_add (seen, GUINT_TO_POINTER (index));
          for (guint b = 0; b < a; b++)
            g_assert_cmpint (
                jug_box_contains (g_array_index (spots, JugSpot, b).box,
                                  jug_box_get_centre (spot->box)),
                ==, jug_state_equal (&g_array_index (spots, JugSpot, b).state, &spot->state));
        }
      g_assert_cmpuint (g_hash_table_size (seen), ==, jug_space_get_size (space));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph/every-state-has-its-own-spot", test_every_state_has_its_own_spot);
  return g_test_run ();
}
