/* The jugs beside the graph, as a looping GIF. As in the window, each layer is painted only when it
 * changes. */
#include "draw/jug-shapes.h"
#include "export/jug-gif-palette.h"
#include "export/jug-writers.h"
#include "views/jug-picture.h"

#include <cgif.h>

enum
{
  WIDTH = 960,
  HEIGHT = 480,
  JUGS_WIDTH = 440,
  PIXELS = WIDTH * HEIGHT,
  N_LAYERS = JUG_LAYER_MOTION + 1,
  FRAMES_PER_MOVE = 28,

  /* In hundredths of a second. */
  FRAME_DELAY = 4,
  START_DELAY = 150,
  REST_DELAY = 60,
  END_DELAY = 300,
};

typedef struct
{
  JugOutput *output;
  const JugPicture *pictures[2];
  cairo_surface_t *layers[N_LAYERS]; /* each includes those below it */
  guint32 *shown;                    /* the last frame's pixels */
  guint8 *indices;
  GArray *drawn[2];           /* for each picture */
  guint n_drawn[2][N_LAYERS]; /* before each layer */
} Animation;

static guint32 *
get_pixels (cairo_surface_t *image)
{
  cairo_surface_flush (image);
  return (guint32 *) cairo_image_surface_get_data (image);
}

static void
paint_layer (Animation *animation, JugLayer layer, JugMoment now)
{
  if (layer > JUG_LAYER_STILL)
    {
      memcpy (get_pixels (animation->layers[layer]), get_pixels (animation->layers[layer - 1]),
              PIXELS * sizeof (guint32));
      cairo_surface_mark_dirty (animation->layers[layer]);
    }
  for (guint pane = 0; pane < G_N_ELEMENTS (animation->pictures); pane++)
    {
      JugCanvas canvas = jug_canvas_make (pane == 0 ? JUGS_WIDTH : WIDTH - JUGS_WIDTH, HEIGHT,
                                          jug_palette_get (JUG_PALETTE_LIGHT));

      canvas.cr = cairo_create (animation->layers[layer]);
      canvas.em = 15;
      canvas.drawn = g_array_set_size (animation->drawn[pane], animation->n_drawn[pane][layer]);
      cairo_translate (canvas.cr, pane * JUGS_WIDTH, 0);
      cairo_rectangle (canvas.cr, 0, 0, canvas.width, canvas.height);
      cairo_clip (canvas.cr);
      if (layer == JUG_LAYER_STILL)
        jug_paint_background (&canvas);
      jug_picture_paint_layer (animation->pictures[pane], &canvas,
                               &(JugFrame){ .now = now, .exported = TRUE }, layer);
      if (layer < JUG_LAYER_MOTION)
        animation->n_drawn[pane][layer + 1] = canvas.drawn->len;
      jug_output_check (animation->output, cairo_status (canvas.cr));
      cairo_destroy (canvas.cr);
    }
}

/* With @stepped, the step layer is out of date. */
static const guint32 *
paint_frame (Animation *animation, JugMoment now, gboolean stepped)
{
  if (stepped)
    paint_layer (animation, JUG_LAYER_STEP, now);
  paint_layer (animation, JUG_LAYER_MOTION, now);
  return get_pixels (animation->layers[JUG_LAYER_MOTION]);
}

/* Both ends, and the middle of the first moves, show every colour that the rest will. */
static void
sample (Animation *animation, const JugExport *request, JugGifPalette *palette)
{
  guint64 start = request->first - 1;

  jug_gif_palette_sample (palette, paint_frame (animation, (JugMoment){ start }, TRUE), PIXELS);
  jug_gif_palette_sample (
      palette, paint_frame (animation, (JugMoment){ start + request->count }, TRUE), PIXELS);
  for (guint64 i = 0; i < MIN (request->count, 4); i++)
    jug_gif_palette_sample (palette, paint_frame (animation, (JugMoment){ start + i, 0.5 }, TRUE),
                            PIXELS);
}

static int
write_stream (void *output, const uint8_t *data, size_t size)
{
  /* The output remembers a failure, and cgif can then close in the ordinary way. */
  jug_output_append (output, data, size);
  return 0;
}

static guint
get_delay (guint frame, guint last)
{
  if (frame == 0 || frame == last)
    return frame == last ? END_DELAY : START_DELAY;
  return frame % FRAMES_PER_MOVE == 0 ? REST_DELAY : FRAME_DELAY;
}

static void
record (Animation *animation, const JugExport *request, JugGifPalette *palette)
{
  guint last = request->count * FRAMES_PER_MOVE;
  guint8 table[3 * (JUG_MAX_GIF_COLOURS + 1)] = { 0 };
  CGIF_Config config = {
    .pGlobalPalette = table,
    .attrFlags = CGIF_ATTR_IS_ANIMATED,
    .width = WIDTH,
    .height = HEIGHT,
    .numGlobalPaletteEntries = JUG_MAX_GIF_COLOURS + 1,
    .numLoops = CGIF_INFINITE_LOOP,
    .pWriteFn = write_stream,
    .pContext = animation->output,
  };
  const guint32 *opening;
  CGIF *gif;

  paint_layer (animation, JUG_LAYER_STILL, (JugMoment){ 0 });
  sample (animation, request, palette);
  jug_gif_palette_choose (palette, table);

  /* Make every pixel of the first frame count as changed. */
  opening = paint_frame (animation, (JugMoment){ request->first - 1 }, TRUE);
  for (guint i = 0; i < PIXELS; i++)
    animation->shown[i] = ~opening[i];

  gif = cgif_newgif (&config);
  for (guint frame = 0;
       gif != NULL && frame <= last && jug_output_advance (animation->output, frame, last + 1);
       frame++)
    {
      guint part = frame % FRAMES_PER_MOVE;
      JugMoment now = { request->first - 1 + frame / FRAMES_PER_MOVE,
                        (double) part / FRAMES_PER_MOVE };
      CGIF_FrameConfig picture = {
        .pImageData = animation->indices,
        .attrFlags = frame > 0 ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0,
        .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .transIndex = JUG_GIF_CLEAR,
        .delay = get_delay (frame, last),
      };

      jug_gif_palette_match (palette, paint_frame (animation, now, part <= 1), animation->shown,
                             animation->indices, PIXELS);
      if (cgif_addframe (gif, &picture) != CGIF_OK)
        jug_output_fail (animation->output, NULL);
    }
  if (gif == NULL || cgif_close (gif) != CGIF_OK)
    jug_output_fail (animation->output, NULL);
}

void
jug_write_gif (JugOutput *output, const JugExport *request)
{
  const JugView *first = jug_view_find ("graph");
  gboolean chosen = request->view != NULL
                    && jug_view_get_tab (request->view) == jug_view_get_tab (first)
                    && jug_view_applies (request->view, request->scene);
  g_autoptr (JugPicture) jugs =
      jug_output_prepare (output, jug_view_find ("jugs"), request->scene, NULL);
  g_autoptr (JugPicture) graph = jug_output_prepare (
      output, chosen ? request->view : first, request->scene, chosen ? &request->choices : NULL);
  g_autoptr (JugGifPalette) palette = jug_gif_palette_new ();
  g_autofree guint8 *indices = g_try_malloc (PIXELS);
  g_autofree guint32 *shown = g_try_new (guint32, PIXELS);
  g_autoptr (GArray) jugs_drawn = jug_drawn_list_new ();
  g_autoptr (GArray) graph_drawn = jug_drawn_list_new ();
  Animation animation = { output,
                          { jugs, graph },
                          .shown = shown,
                          .indices = indices,
                          .drawn = { jugs_drawn, graph_drawn } };

  if (palette == NULL || indices == NULL || shown == NULL)
    jug_output_fail (output, NULL);
  for (guint i = 0; i < N_LAYERS; i++)
    {
      animation.layers[i] = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
      jug_output_check (output, cairo_surface_status (animation.layers[i]));
    }
  if (jugs != NULL && graph != NULL && output->failure == NULL)
    record (&animation, request, palette);
  for (guint i = 0; i < N_LAYERS; i++)
    cairo_surface_destroy (animation.layers[i]);
}
