#include "support/jug-test-picture.h"

#include "core/solve/jug-solve.h"
#include "support/jug-test.h"

JugPicture *
jug_test_prepare (const char *view, const char *text, const JugChoices *choices)
{
  JugPuzzle puzzle = jug_test_parse (text);
  g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, outcome, NULL, NULL);

  g_assert_nonnull (jug_view_find (view));
  return jug_picture_new (jug_view_find (view), scene, choices, NULL);
}

cairo_surface_t *
jug_test_paint (const JugPicture *picture, JugCanvas *canvas)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) canvas->width, (int) canvas->height);

  canvas->cr = cairo_create (image);
  jug_picture_paint (picture, canvas);
  g_assert_cmpint (cairo_status (canvas->cr), ==, CAIRO_STATUS_SUCCESS);
  g_clear_pointer (&canvas->cr, cairo_destroy);
  return image;
}

static void
check_texts (const JugPicture *picture, const JugCanvas *canvas)
{
  g_autofree char *puzzle = jug_notation_print (&picture->scene->puzzle);
  JugBox whole = { 0, 0, canvas->width, canvas->height };

  g_assert_cmpuint (canvas->texts->len, >, 0);
  for (guint i = 0; i < canvas->texts->len; i++)
    {
      /* A line's box has leading above and below its letters. */
      JugBox box = jug_box_inset (g_array_index (canvas->texts, JugBox, i), 0.5, 0.12 * canvas->em);
      gboolean wrong =
          !jug_box_contains (whole, (JugPoint){ box.x, box.y })
          || !jug_box_contains (whole, (JugPoint){ box.x + box.width, box.y + box.height });

      for (guint k = 0; k < i; k++)
        wrong |= jug_box_overlaps (
            box, jug_box_inset (g_array_index (canvas->texts, JugBox, k), 0.5, 0.12 * canvas->em));
      if (wrong)
        g_test_fail_printf ("%s of %s at %g×%g, step %" G_GUINT64_FORMAT
                            ": the text at (%.0f, %.0f) is clipped or overlaps another",
                            picture->view->id, puzzle, canvas->width, canvas->height,
                            canvas->now.move, box.x, box.y);
    }
}

void
jug_test_check_picture (const JugPicture *picture)
{
  static const JugPoint sizes[] = { { 360, 440 }, { 820, 930 }, { 1000, 560 } };
  guint64 length = jug_picture_get_length (picture);

  JugCanvas cramped = jug_canvas_make (14, 30, jug_palette_get (JUG_PALETTE_LIGHT));

  cramped.now.move = length;
  cairo_surface_destroy (jug_test_paint (picture, &cramped));
  for (guint i = 0; i < 3 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GArray) texts = g_array_new (FALSE, FALSE, sizeof (JugBox));
      JugCanvas canvas =
          jug_canvas_make (sizes[i / 3].x, sizes[i / 3].y, jug_palette_get (i % JUG_N_PALETTES));
      g_autofree char *description = NULL;

      canvas.texts = texts;
      canvas.now.move = i % 3 == 2 ? length : length / 2 * (i % 3);
      description = jug_picture_describe (picture, canvas.now.move);
      g_assert_cmpuint (strlen (description), >, 0);
      cairo_surface_destroy (jug_test_paint (picture, &canvas));
      check_texts (picture, &canvas);

      canvas.texts = NULL;
      canvas.now.phase = 0.5;
      cairo_surface_destroy (jug_test_paint (picture, &canvas));
    }
}
