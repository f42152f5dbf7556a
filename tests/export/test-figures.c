#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "jug-readers.h"
#include "views/jug-picture.h"

#include "draw/jug-text.h"
#include <cairo-pdf.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static GdkPixbuf *
load (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type (strrchr (name, '.') + 1, NULL);

  g_assert_true (gdk_pixbuf_loader_write_bytes (loader, bytes, NULL));
  g_assert_true (gdk_pixbuf_loader_close (loader, NULL));
  return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
}

static const guint8 *
get_pixel (const GdkPixbuf *image, gsize x, gsize y)
{
  return gdk_pixbuf_read_pixels (image) + y * gdk_pixbuf_get_rowstride (image)
         + x * gdk_pixbuf_get_n_channels (image);
}

/* The share of the pixels of @part that plainly differ from those at the left of @whole. */
static double
compare (const GdkPixbuf *part, const GdkPixbuf *whole, int tolerance)
{
  int width = gdk_pixbuf_get_width (part);
  int height = gdk_pixbuf_get_height (part);
  guint wrong = 0;

  g_assert_cmpint (gdk_pixbuf_get_width (whole), >=, width);
  g_assert_cmpint (gdk_pixbuf_get_height (whole), ==, height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        const guint8 *a = get_pixel (part, x, y);
        const guint8 *b = get_pixel (whole, x, y);

        wrong += MAX (abs (a[0] - b[0]), MAX (abs (a[1] - b[1]), abs (a[2] - b[2]))) > tolerance;
      }
  return (double) wrong / width / height;
}

/* Readers smooth edges differently, so pictures are compared small. */
static GdkPixbuf *
load_small (const char *name)
{
  g_autoptr (GdkPixbuf) image = load (name);

  return gdk_pixbuf_scale_simple (image, 200, 112, GDK_INTERP_BILINEAR);
}

static void
assert_drawn_alike (const char *name, const char *other)
{
  g_autoptr (GdkPixbuf) image = load_small (name);
  g_autoptr (GdkPixbuf) second = load_small (other);
  g_autoptr (GdkPixbuf) blank = gdk_pixbuf_copy (image);

  gdk_pixbuf_fill (blank, G_MAXUINT32);
  g_assert_cmpfloat (compare (image, blank, 40), >, 0);
  g_assert_cmpfloat (compare (image, second, 40), <, compare (image, blank, 40) / 4);
}

static void
check_svg_and_png (JugExport request)
{
  jug_test_export (request, "a.png");
  jug_test_export (request, "a.svg");
  g_free (jug_test_read ("rsvg-convert -o svg.png a.svg"));
  assert_drawn_alike ("a.png", "svg.png");
}

static void
test_every_view_in_every_format (void)
{
  g_autoptr (JugScene) solved = jug_test_make_scene ("3 5 to 4");
  g_autoptr (JugScene) impossible = jug_test_make_scene ("6 10 to 9");

  for (guint i = 0; jug_view_get (i) != NULL; i++)
    {
      JugExport request = { solved, .view = jug_view_get (i), .position = G_MAXUINT64 };

      g_test_message ("%s", request.view->id);
      if (!jug_export_check (&request, NULL))
        request.scene = impossible;
      if (request.view->unavailable_reason != NULL && !jug_export_check (&request, NULL))
        continue;
      check_svg_and_png (request);
      jug_test_export (request, "a.pdf");
      g_free (jug_test_read ("pdftoppm -png -r 72 -singlefile a.pdf pdf"));
      assert_drawn_alike ("a.png", "pdf.png");
    }
}

static void
test_figure_shows_its_moment (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("3 5 to 4");
  g_autofree char *text = NULL;

  jug_test_export ((JugExport){ scene, .view = jug_view_find ("jugs"), .position = 2 }, "a.pdf");
  text = jug_test_read ("pdftotext a.pdf -");
  g_assert_nonnull (strstr (text, "Pour B into A until A is full"));
}

static void
test_steps_in_one_image (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("13 20 to _ 4");

  check_svg_and_png ((JugExport){ scene, .subject = JUG_SUBJECT_STEPS });
}

/* Each card reads: its number, the move, the levels, the jugs' letters. */
static void
check_cards (const char *puzzle, guint64 first, guint64 count, guint least_pages)
{
  g_autoptr (JugScene) scene = jug_test_make_scene (puzzle);
  g_autofree char *text = NULL;
  const char *at;

  jug_test_export (
      (JugExport){ scene, JUG_TEST_TITLE, JUG_SUBJECT_STEPS, .first = first, .count = count },
      "a.pdf");
  jug_test_check_words ("a.pdf");
  at = text = jug_test_read ("pdftotext -raw a.pdf -");
  g_assert_cmpuint (jug_test_count (text, "\f"), >=, least_pages);
  g_assert_cmpuint (jug_test_count (text, "Move"), ==, count + (first > 1));
  g_strdelimit (text, "\n", ' ');
  for (guint64 n = first; n < first + count; n++)
    {
      JugStep step = jug_solution_get_step (scene->path, n);
      g_autofree char *move = jug_say_move (&scene->puzzle, step.move);
      g_autofree char *a = jug_puzzle_amount_to_string (&scene->puzzle, step.after.level[0]);
      g_autofree char *b = jug_puzzle_amount_to_string (&scene->puzzle, step.after.level[1]);
      g_autofree char *card = g_strdup_printf ("%s A %s B %s ", move, a, b);

      g_test_message ("%s", card);
      at = strstr (at, card);
      g_assert_nonnull (at);
    }
}

static void
test_steps_over_pages (void)
{
  check_cards ("101 211 to 50", 1, 170, 6);
  check_cards ("2/3 5/4 to 1/12", 2, 3, 1);
  check_cards ("999999999999999989 1000000000000000000 to 5", 100000000000000001, 12, 2);
}

static void
test_title_stays_text (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("3 5 to 4");
  g_autofree char *text = NULL;
  g_autofree char *info = NULL;

  jug_test_export ((JugExport){ scene, JUG_TEST_TITLE, JUG_SUBJECT_STEPS }, "a.pdf");
  text = jug_test_read ("pdftotext -raw a.pdf -");
  info = jug_test_read ("pdfinfo a.pdf");
  g_assert_nonnull (strstr (text, "<b>&amp;\"=1+1 \\N"));
  g_assert_nonnull (strstr (text, "4 = 2 × 5 − 2 × 3"));
  g_assert_nonnull (strstr (info, JUG_TEST_TITLE "\n"));
}

static void
test_attempt_is_not_called_shortest (void)
{
  g_autoptr (JugScene) solved = jug_test_make_scene ("3 5 to 4");
  g_autoptr (JugSolution) attempt =
      jug_solution_new_from_moves (&solved->puzzle, &(JugMove){ JUG_OUTSIDE, 0 }, 1);
  g_autoptr (JugScene) scene = jug_scene_new (&solved->puzzle, solved->outcome, attempt, NULL);
  g_autofree char *text = NULL;

  jug_test_export ((JugExport){ scene, .subject = JUG_SUBJECT_STEPS }, "a.pdf");
  text = jug_test_read ("pdftotext a.pdf -");
  g_assert_nonnull (strstr (text, "Fill A"));
  g_assert_null (strstr (text, "fewer"));
  g_assert_null (strstr (text, "="));
}

/* A decoded frame, against the jugs painted afresh. */
static void
check_frame (JugScene *scene, guint frame, JugMoment now)
{
  g_autoptr (JugPicture) picture = jug_picture_new (jug_view_find ("jugs"), scene, NULL, NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("fresh.png");
  JugCanvas canvas = jug_canvas_make (440, 480, jug_palette_get (JUG_PALETTE_LIGHT));
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 440, 480);
  g_autoptr (GArray) drawn = jug_drawn_list_new ();
  g_autoptr (GdkPixbuf) fresh = NULL;
  g_autoptr (GdkPixbuf) decoded = NULL;

  canvas.cr = cairo_create (image);
  canvas.em = 15;
  canvas.drawn = drawn;
  jug_paint_background (&canvas);
  jug_picture_paint (picture, &canvas, &(JugFrame){ .now = now, .exported = TRUE });
  cairo_surface_write_to_png (image, g_file_peek_path (file));
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (image);

  g_free (jug_test_read ("gifsicle --unoptimize a.gif '#%u' -o frame.gif", frame));
  fresh = load ("fresh.png");
  decoded = load ("frame.gif");
  g_assert_cmpfloat (compare (fresh, decoded, 32), <, 0.0001);
  g_assert_cmpfloat (compare (fresh, decoded, 0), <, 0.05);
}

static void
test_animation_loops_through_its_range (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("3 5 to 4");
  g_autofree char *info = NULL;

  jug_test_export ((JugExport){ scene, .subject = JUG_SUBJECT_ANIMATION, .first = 5 }, "a.gif");
  info = jug_test_read ("gifsicle --info a.gif");
  g_assert_nonnull (strstr (info, "loop forever"));
  g_assert_nonnull (strstr (info, " 57 images"));
  check_frame (scene, 0, (JugMoment){ 4, 0 });
  check_frame (scene, 42, (JugMoment){ 5, 0.5 });
  check_frame (scene, 56, (JugMoment){ 6, 0 });
}

static void
test_animation_of_no_moves (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("3 5 to 0");

  jug_test_export ((JugExport){ scene, .subject = JUG_SUBJECT_ANIMATION }, "a.gif");
  check_frame (scene, 0, (JugMoment){ 0, 0 });
}

static void
test_chinese_glyph_survives_in_a_pdf (void)
{
  JugCanvas canvas = jug_canvas_make (400, 400, jug_palette_get (JUG_PALETTE_PAPER));
  cairo_surface_t *surface = cairo_pdf_surface_create ("glyph.pdf", 400, 400);
  g_autofree char *text = NULL;
  g_autoptr (GdkPixbuf) image = NULL;
  guint dark = 0;

  canvas.cr = cairo_create (surface);
  jug_text_draw (&canvas, (JugPoint){ 20, 20 }, "<span lang='zh-cn'>如</span>",
                 (JugTextStyle){ JUG_TEXT_HUGE, .markup = TRUE });
  cairo_destroy (canvas.cr);
#ifdef __SANITIZE_ADDRESS__
  /* Cairo 1.16 loses one buffer as it embeds this font. */
  __lsan_disable ();
  cairo_surface_finish (surface);
  __lsan_enable ();
#endif
  cairo_surface_destroy (surface);
  g_free (jug_test_read ("pdftoppm -r 72 -png -singlefile glyph.pdf glyph"));
  text = jug_test_read ("pdftotext glyph.pdf -");
  image = load ("glyph.png");
  for (gsize x = 0; x < 40; x++)
    dark += *get_pixel (image, x, 20) < 128;
  g_assert_cmpuint (dark, >, 2);
  g_assert_nonnull (strstr (text, "如"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figure/every-view-in-every-format", test_every_view_in_every_format);
  g_test_add_func ("/figure/shows-its-moment", test_figure_shows_its_moment);
  g_test_add_func ("/figure/chinese-glyph-survives-in-a-pdf", test_chinese_glyph_survives_in_a_pdf);
  g_test_add_func ("/steps/in-one-image", test_steps_in_one_image);
  g_test_add_func ("/steps/over-pages", test_steps_over_pages);
  g_test_add_func ("/steps/title-stays-text", test_title_stays_text);
  g_test_add_func ("/steps/attempt-is-not-called-shortest", test_attempt_is_not_called_shortest);
  g_test_add_func ("/animation/loops-through-its-range", test_animation_loops_through_its_range);
  g_test_add_func ("/animation/of-no-moves", test_animation_of_no_moves);
  return jug_test_run_in_folder ();
}
