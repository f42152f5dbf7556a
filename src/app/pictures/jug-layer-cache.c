#include "app/pictures/jug-layer-cache.h"

#include "draw/jug-shapes.h"

struct _JugLayerCache
{
  JugPicture *picture;
  JugCanvas canvas;
  JugFrame frame; /* as last painted */
  JugPuzzle before_drag;
  int scale;
  cairo_surface_t *still;   /* NULL until a second step needs it */
  cairo_surface_t *stepped; /* the step layer over the still one */
  GskRenderNode *node;      /* of that, once it has been shown */
  guint n_still_spots, n_still_drawn, n_stepped_drawn;
};

JugLayerCache *
jug_layer_cache_new (JugPicture *picture, const JugCanvas *canvas, const JugFrame *frame, int scale)
{
  JugLayerCache *self = g_atomic_rc_box_new0 (JugLayerCache);

  self->picture = jug_picture_ref (picture);
  self->canvas = *canvas;
  self->canvas.drawn = jug_drawn_list_new ();
  self->frame = *frame;
  self->frame.spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  if (frame->before_drag != NULL)
    {
      self->before_drag = *frame->before_drag;
      self->frame.before_drag = &self->before_drag;
    }
  self->scale = scale;
  return self;
}

JugLayerCache *
jug_layer_cache_ref (JugLayerCache *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
cache_clear (gpointer memory)
{
  JugLayerCache *self = memory;

  g_clear_pointer (&self->still, cairo_surface_destroy);
  g_clear_pointer (&self->stepped, cairo_surface_destroy);
  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_array_unref (self->canvas.drawn);
  g_array_unref (self->frame.spots);
  jug_picture_unref (self->picture);
}

void
jug_layer_cache_unref (JugLayerCache *self)
{
  g_atomic_rc_box_release_full (self, cache_clear);
}

static gboolean
worker_paints_steps (const JugLayerCache *self)
{
  return self->picture->slow && self->picture->view->flags & JUG_VIEW_HEAVY;
}

/* A copy of @under or, if that is NULL, the background. */
static cairo_surface_t *
new_image (const JugLayerCache *self, cairo_surface_t *under)
{
  JugCanvas canvas = self->canvas;
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) canvas.width * self->scale, (int) canvas.height * self->scale);

  cairo_surface_set_device_scale (image, self->scale, self->scale);
  canvas.cr = cairo_create (image);
  cairo_set_operator (canvas.cr, CAIRO_OPERATOR_SOURCE);
  if (under != NULL)
    cairo_set_source_surface (canvas.cr, under, 0, 0);
  else
    jug_set_colour (&canvas, canvas.palette->background);
  cairo_paint (canvas.cr);
  cairo_destroy (canvas.cr);
  return image;
}

static void
paint_layer (JugLayerCache *self, cairo_surface_t *image, JugLayer layer)
{
  JugCanvas canvas = self->canvas;

  canvas.cr = cairo_create (image);
  jug_picture_paint_layer (self->picture, &canvas, &self->frame, layer);
  cairo_destroy (canvas.cr);
  cairo_surface_flush (image);
}

static cairo_surface_t *
paint_still (JugLayerCache *self)
{
  cairo_surface_t *image = new_image (self, NULL);

  g_array_set_size (self->frame.spots, 0);
  g_array_set_size (self->canvas.drawn, 0);
  paint_layer (self, image, JUG_LAYER_STILL);
  self->n_still_spots = self->frame.spots->len;
  self->n_still_drawn = self->canvas.drawn->len;
  return image;
}

/* Takes @image, which holds the still layer. */
static void
paint_step (JugLayerCache *self, cairo_surface_t *image)
{
  g_array_set_size (self->frame.spots, self->n_still_spots);
  g_array_set_size (self->canvas.drawn, self->n_still_drawn);
  paint_layer (self, image, JUG_LAYER_STEP);
  self->n_stepped_drawn = self->canvas.drawn->len;
  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_clear_pointer (&self->stepped, cairo_surface_destroy);
  self->stepped = image;
}

/* In a drag a cache lasts one frame, and so is not worth a copy of its still layer. */
void
jug_layer_cache_fill (JugLayerCache *self)
{
  if (self->picture->slow && !worker_paints_steps (self))
    self->still = paint_still (self);
  paint_step (self, self->still != NULL ? new_image (self, self->still) : paint_still (self));
}

static gboolean
is_same_step (const JugFrame *a, const JugFrame *b)
{
  return a->now.move == b->now.move && (a->now.phase > 0) == (b->now.phase > 0)
         && a->held.active == b->held.active && a->held.jug == b->held.jug;
}

gboolean
jug_layer_cache_matches (const JugLayerCache *self, const JugPicture *picture,
                         const JugCanvas *canvas, const JugFrame *frame, int scale)
{
  const JugCanvas *own = &self->canvas;

  return picture == self->picture && scale == self->scale && canvas->width == own->width
         && canvas->height == own->height && canvas->em == own->em
         && canvas->palette == own->palette && jug_zoom_equal (&canvas->zoom, &own->zoom)
         && canvas->uncaptioned == own->uncaptioned && canvas->unheaded == own->unheaded
         && frame->locked == self->frame.locked
         && (frame->before_drag == NULL) == (self->frame.before_drag == NULL)
         && (!worker_paints_steps (self) || is_same_step (frame, &self->frame));
}

void
jug_layer_cache_advance (JugLayerCache *self, const JugFrame *frame)
{
  gboolean stepped = !is_same_step (frame, &self->frame);

  if (stepped && worker_paints_steps (self))
    return;
  self->frame.now = frame->now;
  self->frame.held = frame->held;
  if (stepped && self->still == NULL)
    self->still = paint_still (self);
  if (stepped)
    paint_step (self, new_image (self, self->still));
}

static void
paint_motion (JugLayerCache *self, cairo_t *cr, const JugSpot *highlight, const JugAmount *amount)
{
  JugCanvas canvas = self->canvas;
  JugFrame frame = self->frame;

  canvas.cr = cr;
  frame.spots = NULL;
  g_array_set_size (canvas.drawn, self->n_stepped_drawn);
  jug_picture_paint_layer (self->picture, &canvas, &frame, JUG_LAYER_MOTION);
  for (guint i = 0; amount != NULL && i < self->frame.spots->len; i++)
    {
      const JugSpot *spot = &g_array_index (self->frame.spots, JugSpot, i);

      if (spot->has_amount && spot->amount == *amount)
        jug_spot_outline (spot, &canvas);
    }
  if (highlight != NULL)
    jug_picture_highlight (self->picture, &canvas, &frame, highlight);
}

static GskRenderNode *
make_texture_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

/* The GPU renderers upload a cairo node on every frame, and GTK 4.8's cairo renderer copies a
 * texture on every frame, so each gets the other. */
static GskRenderNode *
make_node (cairo_surface_t *image, const graphene_rect_t *bounds, GskRenderer *renderer)
{
  static const cairo_user_data_key_t key;
  GskRenderNode *node;
  cairo_t *cr;

  if (!GSK_IS_CAIRO_RENDERER (renderer))
    return make_texture_node (image, bounds);
  node = gsk_cairo_node_new (bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);

  /* Cairo would copy an image that was freed before the node. */
  cairo_surface_set_user_data (gsk_cairo_node_get_surface (node), &key,
                               cairo_surface_reference (image),
                               (cairo_destroy_func_t) cairo_surface_destroy);
  return node;
}

/* What moves gets a node no larger than itself, so that GTK repaints no more than that. */
void
jug_layer_cache_snapshot (JugLayerCache *self, GtkSnapshot *snapshot, GskRenderer *renderer,
                          const JugSpot *highlight, const JugAmount *amount)
{
  cairo_rectangle_t whole = { 0, 0, self->canvas.width, self->canvas.height };
  cairo_surface_t *motion = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &whole);
  cairo_t *cr = cairo_create (motion);
  JugBox used;

  if (self->node == NULL)
    self->node =
        make_node (self->stepped, &GRAPHENE_RECT_INIT (0, 0, whole.width, whole.height), renderer);
  gtk_snapshot_append_node (snapshot, self->node);
  paint_motion (self, cr, highlight, amount);
  cairo_destroy (cr);
  cairo_recording_surface_ink_extents (motion, &used.x, &used.y, &used.width, &used.height);
  if (used.width > 0 && used.height > 0)
    {
      cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT (used.x, used.y, used.width, used.height));
      cairo_set_source_surface (cr, motion, 0, 0);
      cairo_paint (cr);
      cairo_destroy (cr);
    }
  cairo_surface_destroy (motion);
}

JugPicture *
jug_layer_cache_get_picture (const JugLayerCache *self)
{
  return self->picture;
}

const JugCanvas *
jug_layer_cache_get_canvas (const JugLayerCache *self)
{
  return &self->canvas;
}

const GArray *
jug_layer_cache_get_spots (const JugLayerCache *self)
{
  return self->frame.spots;
}
