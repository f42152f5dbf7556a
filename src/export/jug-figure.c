/* Any view, as one picture for paper, cropped to what is drawn. */
#include "draw/jug-shapes.h"
#include "export/jug-writers.h"

#define WIDTH 1000 /* at most */
#define HEIGHT 560
#define MARGIN 12

typedef struct
{
  const JugExport *request;
  const JugPicture *picture;
  JugBox crop;
} Figure;

static void
paint_picture (const Figure *figure, cairo_t *cr)
{
  gboolean wide = (figure->request->view->flags & JUG_VIEW_WIDE) != 0;
  JugCanvas canvas =
      jug_canvas_make (wide ? WIDTH : 0.72 * WIDTH, HEIGHT, jug_palette_get (JUG_PALETTE_PAPER));
  g_autoptr (GArray) drawn = jug_drawn_list_new ();

  canvas.cr = cr;
  canvas.drawn = drawn;
  canvas.uncaptioned = figure->request->uncaptioned;
  jug_picture_paint (figure->picture, &canvas,
                     &(JugFrame){ .now.move = figure->request->position, .exported = TRUE });
}

static JugBox
find_crop (const Figure *figure)
{
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, WIDTH, HEIGHT });
  cairo_t *cr = cairo_create (recording);
  JugBox ink;

  paint_picture (figure, cr);
  cairo_destroy (cr);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_surface_destroy (recording);
  return jug_box_inset (ink, -MARGIN, -MARGIN);
}

static void
paint_page (gconstpointer data, cairo_t *cr, guint page)
{
  const Figure *figure = data;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, -figure->crop.x, -figure->crop.y);
  paint_picture (figure, cr);
}

void
jug_write_figure (JugOutput *output, const JugExport *request)
{
  g_autoptr (JugPicture) picture =
      jug_output_prepare (output, request->view, request->scene, &request->choices);
  Figure figure = { request, picture };

  if (picture == NULL)
    return;
  figure.crop = find_crop (&figure);
  jug_output_paint (
      output, request->format,
      &(JugPages){ request->title, figure.crop.width, figure.crop.height, 1, paint_page, &figure });
}
