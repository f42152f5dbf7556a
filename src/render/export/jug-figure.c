/* Any view, as one picture for paper. */
#include "render/export/jug-writers.h"
#include "render/jug-picture.h"

#define WIDTH 1000
#define HEIGHT 560

typedef struct
{
  const JugPicture *picture;
  guint64 position;
} Figure;

static void
paint (gconstpointer data, cairo_t *cr, guint page)
{
  const Figure *figure = data;
  JugCanvas canvas = jug_canvas_make (WIDTH, HEIGHT, jug_palette_get (JUG_PALETTE_PAPER));

  canvas.cr = cr;
  canvas.now.move = figure->position;
  jug_picture_paint (figure->picture, &canvas);
}

void
jug_write_figure (JugOutput *output, const JugExport *request)
{
  g_autoptr (JugPicture) picture =
      jug_output_prepare (output, request->view, request->scene, &request->choices);
  Figure figure = { picture, request->position };

  if (picture != NULL)
    jug_output_paint (output, request->format,
                      &(JugPages){ request->title, WIDTH, HEIGHT, 1, paint, &figure });
}
