#include "export/jug-gif-palette.h"

#define RGB_MASK 0xffffffU
#define CACHE_BITS 16
#define BLOCK 64 /* pixels compared at once */

struct _JugGifPalette
{
  GHashTable *counts; /* pixels, by colour */
  guint32 ink[JUG_MAX_GIF_COLOURS];
  guint n_inks;
  guint32 cached[1 << CACHE_BITS];
  guint8 nearest[1 << CACHE_BITS];
};

typedef struct
{
  guint32 colour;
  double weight;
  guint distance; /* to the nearest ink so far */
} Candidate;

JugGifPalette *
jug_gif_palette_new (void)
{
  JugGifPalette *self = g_try_new0 (JugGifPalette, 1);

  if (self == NULL)
    return NULL;
  self->counts = g_hash_table_new (NULL, NULL);
  memset (self->cached, 0xff, sizeof self->cached);
  return self;
}

void
jug_gif_palette_free (JugGifPalette *self)
{
  g_hash_table_unref (self->counts);
  g_free (self);
}

void
jug_gif_palette_sample (JugGifPalette *self, const guint32 *pixels, gsize count)
{
  for (gsize start = 0, end = 0; start < count; start = end)
    {
      gpointer colour = GUINT_TO_POINTER (pixels[start] & RGB_MASK);
      gsize seen = GPOINTER_TO_SIZE (g_hash_table_lookup (self->counts, colour));

      while (end < count && pixels[end] == pixels[start])
        end++;
      g_hash_table_insert (self->counts, colour, GSIZE_TO_POINTER (seen + end - start));
    }
}

/* Squared, with green counting most and blue least, as in the eye. */
static guint
get_distance (guint32 a, guint32 b)
{
  int red = (int) (a >> 16) - (int) (b >> 16);
  int green = (int) (a >> 8 & 255) - (int) (b >> 8 & 255);
  int blue = (int) (a & 255) - (int) (b & 255);

  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* Takes the colour that is worst served, for how common it is, until none is left or no ink. */
void
jug_gif_palette_choose (JugGifPalette *self, guint8 table[3 * JUG_MAX_GIF_COLOURS])
{
  guint count = g_hash_table_size (self->counts);
  g_autofree Candidate *candidates = g_new0 (Candidate, count);
  GHashTableIter iter;
  gpointer colour;
  gpointer pixels;

  g_hash_table_iter_init (&iter, self->counts);
  for (guint i = 0; g_hash_table_iter_next (&iter, &colour, &pixels); i++)
    candidates[i] =
        (Candidate){ GPOINTER_TO_UINT (colour), (double) GPOINTER_TO_SIZE (pixels), G_MAXUINT };

  for (; self->n_inks < MIN (count, JUG_MAX_GIF_COLOURS); self->n_inks++)
    {
      const Candidate *worst = candidates;

      for (guint i = 1; i < count; i++)
        if (candidates[i].weight * candidates[i].distance > worst->weight * worst->distance)
          worst = &candidates[i];
      self->ink[self->n_inks] = worst->colour;
      for (guint i = 0; i < count; i++)
        candidates[i].distance =
            MIN (candidates[i].distance, get_distance (candidates[i].colour, worst->colour));
      for (guint shift = 24; shift > 0; shift -= 8)
        *table++ = worst->colour >> (shift - 8);
    }
}

static guint8
find_nearest (JugGifPalette *self, guint32 colour)
{
  guint slot = colour * 0x9e3779b1U >> (32 - CACHE_BITS);
  guint least = G_MAXUINT;

  for (guint i = 0; self->cached[slot] != colour && i < self->n_inks; i++)
    if (get_distance (colour, self->ink[i]) < least)
      {
        least = get_distance (colour, self->ink[i]);
        self->nearest[slot] = i;
      }
  self->cached[slot] = colour;
  return self->nearest[slot];
}

void
jug_gif_palette_match (JugGifPalette *self, const guint32 *pixels, guint32 *shown, guint8 *palette,
                       gsize count)
{
  memset (palette, JUG_GIF_CLEAR, count);
  for (gsize start = 0; start < count; start += BLOCK)
    {
      gsize end = MIN (count, start + BLOCK);

      if (memcmp (pixels + start, shown + start, (end - start) * sizeof *pixels) == 0)
        continue;
      for (gsize i = start; i < end; i++)
        if (pixels[i] != shown[i])
          palette[i] = find_nearest (self, (shown[i] = pixels[i]) & RGB_MASK);
    }
}
