#include "app/pictures/jug-tiles.h"

#define SIDE 96

typedef struct
{
  cairo_rectangle_int_t pixels;
  cairo_surface_t *image;
  GskRenderNode *node;
} Tile;

struct _JugTiles
{
  GArray *tiles;
  int width, height, scale;
};

static void
tile_clear (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->node, gsk_render_node_unref);
  g_clear_pointer (&tile->image, cairo_surface_destroy);
}

JugTiles *
jug_tiles_new (void)
{
  JugTiles *self = g_new0 (JugTiles, 1);

  self->tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_array_set_clear_func (self->tiles, tile_clear);
  return self;
}

void
jug_tiles_free (JugTiles *self)
{
  g_array_unref (self->tiles);
  g_free (self);
}

static void
cut (JugTiles *self)
{
  /* Neighbours overlap by a pixel, so that a fractional scale shows no seams. */
  int reach = (SIDE + 1) * self->scale;

  g_array_set_size (self->tiles, 0);
  for (int y = 0; y < self->height; y += SIDE * self->scale)
    for (int x = 0; x < self->width; x += SIDE * self->scale)
      {
        Tile tile = { { x, y, MIN (reach, self->width - x), MIN (reach, self->height - y) } };

        g_array_append_val (self->tiles, tile);
      }
}

static guchar *
get_pixel (cairo_surface_t *image, int x, int y)
{
  return cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image)
         + (gsize) 4 * x;
}

static gboolean
is_current (const Tile *tile, cairo_surface_t *image)
{
  for (int y = 0; y < tile->pixels.height && tile->image != NULL; y++)
    if (memcmp (get_pixel (tile->image, 0, y),
                get_pixel (image, tile->pixels.x, tile->pixels.y + y),
                (gsize) 4 * tile->pixels.width)
        != 0)
      return FALSE;
  return tile->image != NULL;
}

static void
renew (Tile *tile, cairo_surface_t *image, int scale)
{
  const cairo_rectangle_int_t *pixels = &tile->pixels;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((float) pixels->x / scale, (float) pixels->y / scale,
                          (float) pixels->width / scale, (float) pixels->height / scale);
  cairo_t *cr;

  tile_clear (tile);
  tile->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, pixels->width, pixels->height);
  for (int y = 0; y < pixels->height; y++)
    memcpy (get_pixel (tile->image, 0, y), get_pixel (image, pixels->x, pixels->y + y),
            (gsize) 4 * pixels->width);
  cairo_surface_mark_dirty (tile->image);
  cairo_surface_set_device_scale (tile->image, scale, scale);

  /* Not a texture node: GTK 4.8's cairo renderer copies every one of those on every frame. */
  tile->node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (tile->node);
  cairo_set_source_surface (cr, tile->image, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
}

void
jug_tiles_update (JugTiles *self, cairo_surface_t *image, int scale)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);

  if (width != self->width || height != self->height || scale != self->scale)
    {
      *self = (JugTiles){ self->tiles, width, height, scale };
      cut (self);
    }
  cairo_surface_flush (image);
  for (guint i = 0; i < self->tiles->len; i++)
    if (!is_current (&g_array_index (self->tiles, Tile, i), image))
      renew (&g_array_index (self->tiles, Tile, i), image, scale);
}

void
jug_tiles_snapshot (const JugTiles *self, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < self->tiles->len; i++)
    gtk_snapshot_append_node (snapshot, g_array_index (self->tiles, Tile, i).node);
}
