/* Saves a view as the window would show it, beside the jugs, for whoever is drawing one.
 * usage: preview VIEW PUZZLE FILE.png [OPTION…] */
#include "core/jug-locale.h"
#include "support/jug-test-picture.h"

static struct
{
  double at;
  char *screen;
  char *choices;
  gboolean alone, dark, hidden, exported;
} given;

static const GOptionEntry options[] = {
  { "at", 0, 0, G_OPTION_ARG_DOUBLE, &given.at, "The moment, such as 2.5", "N" },
  { "screen", 0, 0, G_OPTION_ARG_STRING, &given.screen,
    "netbook, laptop (the default), projector, desktop or enlarged", "NAME" },
  { "choices", 0, 0, G_OPTION_ARG_STRING, &given.choices, "The options' values, then the work",
    "N,N…" },
  { "alone", 0, 0, G_OPTION_ARG_NONE, &given.alone, "Without the jugs" },
  { "dark", 0, 0, G_OPTION_ARG_NONE, &given.dark, "In the dark style" },
  { "hidden", 0, 0, G_OPTION_ARG_NONE, &given.hidden, "As a student sees it in Play" },
  { "exported", 0, 0, G_OPTION_ARG_NONE, &given.exported, "As for export" },
  G_OPTION_ENTRY_NULL,
};

static JugChoices
parse_choices (const char *text)
{
  g_auto (GStrv) words =
      g_strsplit (text != NULL ? text : "", ",", JUG_MAX_OPTIONS + JUG_MAX_JUGS + 1);
  JugChoices choices = { 0 };

  for (guint i = 0; words[i] != NULL; i++)
    if (i < JUG_MAX_OPTIONS)
      choices.value[i] = g_ascii_strtoll (words[i], NULL, 10);
    else
      choices.work[i - JUG_MAX_OPTIONS] = g_ascii_strtoll (words[i], NULL, 10);
  return choices;
}

static const JugTestScreen *
find_screen (const char *name)
{
  for (guint i = 0; jug_test_get_screen (i) != NULL; i++)
    if (g_strcmp0 (jug_test_get_screen (i)->name, name) == 0)
      return jug_test_get_screen (i);
  return jug_test_get_screen (JUG_TEST_LAPTOP);
}

static void
paint_pane (cairo_t *cr, const JugPicture *picture)
{
  JugCanvas canvas = jug_test_make_canvas (picture, find_screen (given.screen));
  JugFrame frame = { .now = { (guint64) given.at, fmod (given.at, 1) },
                     .exported = given.exported };
  cairo_surface_t *image;

  canvas.palette = jug_palette_get (given.dark ? JUG_PALETTE_DARK : JUG_PALETTE_LIGHT);
  image = jug_test_paint (picture, &canvas, &frame);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_translate (cr, canvas.width + 1, 0);
  cairo_surface_destroy (image);
}

static gboolean
save (const JugPicture *picture, const char *path)
{
  JugCanvas canvas = jug_test_make_canvas (picture, find_screen (given.screen));
  gboolean beside = !given.alone && jug_view_get_tab (picture->view) != NULL
                    && canvas.width < 1.5 * canvas.height;
  g_autoptr (JugPicture) jugs =
      jug_picture_new (jug_view_get_jugs (picture->scene), picture->scene, NULL, NULL);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) canvas.width * (1 + beside) + beside, (int) canvas.height);
  cairo_t *cr = cairo_create (image);
  gboolean saved;

  if (beside)
    paint_pane (cr, jugs);
  paint_pane (cr, picture);
  cairo_destroy (cr);
  saved = cairo_surface_write_to_png (image, path) == CAIRO_STATUS_SUCCESS;
  cairo_surface_destroy (image);
  return saved;
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("VIEW PUZZLE FILE.png");
  g_autoptr (JugPicture) picture = NULL;
  JugChoices choices;

  jug_locale_init ();
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 4
      || jug_view_find (argv[1]) == NULL)
    {
      g_printerr ("Give a view, a puzzle and a file. --help lists the options.\n");
      return EXIT_FAILURE;
    }
  choices = parse_choices (given.choices);
  picture = given.hidden ? jug_test_prepare_hidden (jug_view_find (argv[1]), argv[2])
                         : jug_test_prepare (argv[1], argv[2], &choices);
  return save (picture, argv[3]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
