#include "app/pictures/jug-layer-cache.h"

#include "draw/jug-shapes.h"

struct _JugLayerCache
{
  JugPicture *picture;
  JugCanvas canvas; /* as last painted */
  JugFrame frame;
  int scale;
  cairo_surface_t *images[JUG_LAYER_MOTION + 1]; /* each is the layers up to its own */
  GArray *spots;
  guint n_still_spots;
  JugBox highlight;
  GAsyncQueue *done; /* gets the sheet itself once its still layer is painted */
};

JugLayerCache *
jug_layer_cache_new (JugPicture *picture, const JugCanvas *canvas, int scale)
{
  JugLayerCache *self = g_atomic_rc_box_new0 (JugLayerCache);

  self->picture = jug_picture_ref (picture);
  self->canvas = *canvas;
  self->scale = scale;
  self->done = g_async_queue_new ();
  self->spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  return self;
}

JugLayerCache *
jug_layer_cache_ref (JugLayerCache *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
sheet_clear (gpointer memory)
{
  JugLayerCache *self = memory;

  for (guint i = 0; i < G_N_ELEMENTS (self->images); i++)
    g_clear_pointer (&self->images[i], cairo_surface_destroy);
  g_array_unref (self->spots);
  g_async_queue_unref (self->done);
  jug_picture_unref (self->picture);
}

void
jug_layer_cache_unref (JugLayerCache *self)
{
  g_atomic_rc_box_release_full (self, sheet_clear);
}

static gboolean
is_heavy (const JugLayerCache *self)
{
  return (self->picture->view->flags & JUG_VIEW_HEAVY) != 0;
}

static void
paint (JugLayerCache *self, JugLayer layer, const JugSpot *spot)
{
  JugCanvas canvas = self->canvas;

  if (self->images[layer] == NULL)
    {
      self->images[layer] = cairo_image_surface_create (
          CAIRO_FORMAT_RGB24, (int) canvas.width * self->scale, (int) canvas.height * self->scale);
      cairo_surface_set_device_scale (self->images[layer], self->scale, self->scale);
    }
  canvas.cr = cairo_create (self->images[layer]);
  canvas.drawn = jug_drawn_list_new ();
  if (layer == JUG_LAYER_STILL)
    jug_paint_background (&canvas);
  self->frame.spots = layer != JUG_LAYER_MOTION ? self->spots : NULL;
  if (layer != JUG_LAYER_STILL)
    {
      cairo_set_source_surface (canvas.cr, self->images[layer - 1], 0, 0);
      cairo_paint (canvas.cr);
    }
  jug_picture_paint_layer (self->picture, &canvas, &self->frame, layer);
  if (spot != NULL)
    jug_picture_highlight (self->picture, &canvas, &self->frame, spot);
  cairo_destroy (canvas.cr);
  g_array_unref (canvas.drawn);
}

void
jug_layer_cache_paint_still (JugLayerCache *self)
{
  paint (self, JUG_LAYER_STILL, NULL);
  self->n_still_spots = self->spots->len;
  if (is_heavy (self))
    paint (self, JUG_LAYER_STEP, NULL);
  g_async_queue_push (self->done, self);
}

gboolean
jug_layer_cache_wait (JugLayerCache *self, guint64 microseconds)
{
  return g_async_queue_timeout_pop (self->done, microseconds) != NULL;
}

JugPicture *
jug_layer_cache_get_picture (const JugLayerCache *self)
{
  return self->picture;
}

int
jug_layer_cache_get_scale (const JugLayerCache *self)
{
  return self->scale;
}

static gboolean
is_same_point (JugPoint a, JugPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static gboolean
is_same_step (JugMoment a, JugMoment b)
{
  return a.move == b.move && (a.phase > 0) == (b.phase > 0);
}

gboolean
jug_layer_cache_matches (const JugLayerCache *self, const JugPicture *picture,
                         const JugCanvas *canvas, int scale)
{
  const JugCanvas *own = &self->canvas;

  return picture == self->picture && scale == self->scale && canvas->width == own->width
         && canvas->height == own->height && canvas->em == own->em
         && canvas->palette == own->palette && is_same_point (canvas->zoom.scale, own->zoom.scale)
         && is_same_point (canvas->zoom.shift, own->zoom.shift);
}

cairo_surface_t *
jug_layer_cache_paint_frame (JugLayerCache *self, JugMoment now, JugHeld grip, const JugSpot *spot)
{
  JugFrame *canvas = &self->frame;
  JugBox highlight = spot != NULL ? spot->box : (JugBox){ 0 };
  gboolean stepped;

  /* A heavy picture stays on its step until the worker brings the next. */
  if (is_heavy (self) && !is_same_step (now, canvas->now))
    now = canvas->now;
  stepped = !is_heavy (self)
            && (self->images[JUG_LAYER_STEP] == NULL || !is_same_step (now, canvas->now)
                || grip.active != canvas->held.active || grip.jug != canvas->held.jug);
  if (!stepped && self->images[JUG_LAYER_MOTION] != NULL && now.phase == canvas->now.phase
      && is_same_point (grip.offset, canvas->held.offset)
      && highlight.width == self->highlight.width
      && is_same_point (jug_box_get_centre (highlight), jug_box_get_centre (self->highlight)))
    return NULL;

  canvas->now = now;
  canvas->held = grip;
  self->highlight = highlight;
  if (stepped)
    {
      g_array_set_size (self->spots, self->n_still_spots);
      paint (self, JUG_LAYER_STEP, NULL);
    }
  paint (self, JUG_LAYER_MOTION, spot);
  return self->images[JUG_LAYER_MOTION];
}

const JugSpot *
jug_layer_cache_get_spot (const JugLayerCache *self, guint index)
{
  return index < self->spots->len ? &g_array_index (self->spots, JugSpot, index) : NULL;
}

const JugSpot *
jug_layer_cache_find_spot (const JugLayerCache *self, JugPoint point)
{
  const JugSpot *best = NULL;
  double least = INFINITY;
  const JugSpot *spot;

  for (guint i = 0; (spot = jug_layer_cache_get_spot (self, i)) != NULL; i++)
    {
      JugPoint centre = jug_box_get_centre (spot->box);
      double distance = hypot (centre.x - point.x, centre.y - point.y);

      if (jug_box_contains (spot->box, point) && distance <= least + 0.01)
        {
          best = spot;
          least = distance;
        }
    }
  return best;
}

const JugSpot *
jug_layer_cache_find_next_spot (const JugLayerCache *self, JugPoint point, JugPoint direction)
{
  const JugSpot *best = NULL;
  double least = INFINITY;
  const JugSpot *spot;

  for (guint i = 0; (spot = jug_layer_cache_get_spot (self, i)) != NULL; i++)
    {
      JugPoint centre = jug_box_get_centre (spot->box);
      double ahead = (centre.x - point.x) * direction.x + (centre.y - point.y) * direction.y;
      double aside = fabs ((centre.x - point.x) * direction.y - (centre.y - point.y) * direction.x);

      if (ahead > 0.5 && ahead + 2 * aside <= least + 0.01)
        {
          best = spot;
          least = ahead + 2 * aside;
        }
    }
  return best;
}

JugPoint
jug_layer_cache_find_anchor (const JugLayerCache *self, const JugZoom *lens,
                             const JugPoint *pointer)
{
  const JugCanvas *canvas = &self->canvas;
  JugPoint best = pointer != NULL ? *pointer : (JugPoint){ canvas->width / 2, canvas->height / 2 };
  double least = 2.5 * canvas->em;
  const JugSpot *spot;

  for (guint i = 0; (spot = jug_layer_cache_get_spot (self, i)) != NULL; i++)
    {
      JugPoint at = jug_box_get_centre (spot->box);
      double distance;

      at.x = (at.x - canvas->zoom.shift.x) / canvas->zoom.scale.x * lens->scale.x + lens->shift.x;
      at.y = (at.y - canvas->zoom.shift.y) / canvas->zoom.scale.y * lens->scale.y + lens->shift.y;
      distance = pointer != NULL ? hypot (at.x - pointer->x, at.y - pointer->y) : 0;
      if (distance <= least)
        {
          best = at;
          least = distance;
        }
    }
  return best;
}
