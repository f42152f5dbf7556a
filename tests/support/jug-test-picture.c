#include "support/jug-test-picture.h"

#include "core/solve/jug-solve.h"
#include "draw/jug-shapes.h"
#include "support/jug-test.h"

static const JugTestScreen screens[] = {
  [JUG_TEST_NETBOOK] = { "netbook", 377, 410, 1, 12 },
  [JUG_TEST_LAPTOP] = { "laptop", 548, 575, 1, 14 },
  [JUG_TEST_PROJECTOR] = { "projector", 640, 610, 1.35, 20 },
  [JUG_TEST_DESKTOP] = { "desktop", 825, 890, 1, 14 },
  [JUG_TEST_ENLARGED] = { "enlarged", 1096, 575, 1, 14 },
};

const JugTestScreen *
jug_test_get_screen (guint index)
{
  return index < G_N_ELEMENTS (screens) ? &screens[index] : NULL;
}

JugCanvas
jug_test_make_canvas (const JugPicture *picture, const JugTestScreen *screen)
{
  gboolean wide = picture->view->flags & JUG_VIEW_WIDE && !picture->scene->concealed
                  && screen != &screens[JUG_TEST_ENLARGED];
  JugCanvas canvas = jug_canvas_make ((1 + wide) * screen->width, screen->height,
                                      jug_palette_get (JUG_PALETTE_LIGHT));

  jug_canvas_scale_text (&canvas, screen->text_scale);
  return canvas;
}

JugPicture *
jug_test_prepare (const char *view, const char *text, const JugChoices *choices)
{
  JugPuzzle puzzle = jug_test_parse (text);
  g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, outcome, NULL, NULL);

  g_assert_nonnull (jug_view_find (view));
  return jug_picture_new (jug_view_find (view), scene, choices, NULL);
}

JugPicture *
jug_test_prepare_hidden (const JugView *view, const char *text)
{
  JugPuzzle puzzle = jug_test_parse (text);
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);

  scene->concealed = scene->playing = TRUE;
  return jug_picture_new (view, scene, NULL, NULL);
}

static void
paint_on (const JugPicture *picture, JugCanvas *canvas, const JugFrame *frame,
          cairo_surface_t *image)
{
  canvas->cr = cairo_create (image);
  jug_paint_background (canvas);
  jug_picture_paint (picture, canvas, frame);
  g_assert_cmpint (cairo_status (canvas->cr), ==, CAIRO_STATUS_SUCCESS);
  g_clear_pointer (&canvas->cr, cairo_destroy);
}

cairo_surface_t *
jug_test_paint (const JugPicture *picture, JugCanvas *canvas, const JugFrame *frame)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) canvas->width, (int) canvas->height);
  g_autoptr (GArray) drawn = jug_drawn_list_new ();
  JugCanvas recording = *canvas;

  if (recording.drawn == NULL)
    recording.drawn = drawn;
  paint_on (picture, &recording, frame, image);
  return image;
}

/* Only the record matters, and a single pixel is quick to paint. */
GArray *
jug_test_record (const JugPicture *picture, const JugTestScreen *screen, JugMoment now)
{
  cairo_surface_t *pixel = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  JugCanvas canvas = jug_test_make_canvas (picture, screen);

  canvas.drawn = jug_drawn_list_new ();
  paint_on (picture, &canvas, &(JugFrame){ .now = now }, pixel);
  cairo_surface_destroy (pixel);
  return canvas.drawn;
}

void
jug_test_complain (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_test_message ("FAULT %s", g_strdelimit (text, "\n", ' '));
  g_test_fail ();
}

/* What is wrong with text @index, or NULL. */
static char *
find_fault (const GArray *drawn, guint index, const JugCanvas *canvas, const JugTestScreen *screen)
{
  const JugDrawn *text = &g_array_index (drawn, JugDrawn, index);
  JugBox box = jug_box_inset (text->box, 0.5, 0.5);

  if (!jug_box_encloses ((JugBox){ 0, 0, canvas->width, canvas->height }, box))
    return g_strdup ("is clipped");
  if (text->cut_short || text->size < screen->least_text)
    return g_strdup (text->cut_short ? "is cut short" : "is too small");
  for (guint i = 0; i < drawn->len; i++)
    {
      const JugDrawn *other = &g_array_index (drawn, JugDrawn, i);

      if (i != index && jug_box_overlaps (box, other->box))
        return g_strdup_printf ("overlaps “%s”", other->text != NULL ? other->text : "a mark");
    }
  return NULL;
}

static gboolean
check_moment (const JugPicture *picture, const JugTestScreen *screen, JugMoment now)
{
  g_autofree char *puzzle = jug_notation_print (&picture->scene->puzzle);
  g_autoptr (GArray) drawn = jug_test_record (picture, screen, now);
  JugCanvas canvas = jug_test_make_canvas (picture, screen);

  g_assert_cmpuint (drawn->len, >, 0);
  for (guint i = 0; i < drawn->len; i++)
    {
      const char *text = g_array_index (drawn, JugDrawn, i).text;
      g_autofree char *fault =
          text != NULL && *text != '\0' ? find_fault (drawn, i, &canvas, screen) : NULL;

      if (fault == NULL)
        continue;
      jug_test_complain ("%s of “%s” on the %s at %" G_GUINT64_FORMAT ".%.0f: “%s” %s",
                         picture->view->id, puzzle, screen->name, now.move, 10 * now.phase, text,
                         fault);
      return FALSE;
    }
  return TRUE;
}

void
jug_test_check_picture (const JugPicture *picture)
{
  guint64 length = jug_picture_get_length (picture);
  const JugMoment moments[] = { { 0 },
                                { length },
                                { length / 2 },
                                { MIN (1, length / 2), 0.5 },
                                { length - MIN (length, 1), 0.5 } };
  JugCanvas cramped = jug_canvas_make (14, 30, jug_palette_get (JUG_PALETTE_DARK));
  g_autofree char *description = jug_picture_describe (picture, length / 2);

  g_assert_cmpuint (strlen (description), >, 0);
  cairo_surface_destroy (
      jug_test_paint (picture, &cramped, &(JugFrame){ .now.move = length, .exported = TRUE }));
  for (guint s = 0; s < G_N_ELEMENTS (screens); s++)
    for (guint m = 0; m < (length > 0 ? G_N_ELEMENTS (moments) : 1); m++)
      if (!check_moment (picture, &screens[s], moments[m]))
        return;
}
