#include "export/web/jug-web-art.h"

#include <cairo-svg.h>

#define DECIMALS 2 /* that a coordinate keeps */

typedef struct
{
  JugPoint size;
  guint count;
  const JugPalette *palette;
  JugWebPainter paint;
  gconstpointer data;
} Batch;

/* Rewrites cairo's SVG, in which each drawing is a page. */
typedef struct
{
  JugWebArt *art;
  GPtrArray *dark_styles; /* of every element, in order */
  guint n_elements;
  GHashTable *definitions; /* their numbers, by cairo's ids */
  GPtrArray *open;         /* the tags to close; NULL for an element that is left out */
  GString *part;
  guint whole;   /* the depth of the element that the part is being kept whole for, or 0 */
  char *defined; /* that element's id, if it is a definition */
  gboolean on_page;
} Reader;

JugWebArt
jug_web_art_make (JugOutput *output)
{
  return (JugWebArt){ output, jug_web_pool_make (), jug_web_pool_make (), jug_web_pool_make (),
                      g_string_new ("[") };
}

void
jug_web_art_clear (JugWebArt *self)
{
  jug_web_pool_clear (&self->definitions);
  jug_web_pool_clear (&self->parts);
  jug_web_pool_clear (&self->styles);
  g_string_free (self->drawings, TRUE);
}

static void
paint_page (gconstpointer data, cairo_t *cr, guint page)
{
  const Batch *batch = data;
  JugCanvas canvas = jug_canvas_make (batch->size.x, batch->size.y, batch->palette);
  g_autoptr (GArray) drawn = jug_drawn_list_new ();

  /* Only this version has pages, which share one copy of each glyph. */
  if (page == 0)
    cairo_svg_surface_restrict_to_version (cairo_get_target (cr), CAIRO_SVG_VERSION_1_2);
  canvas.cr = cr;
  canvas.drawn = drawn;
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (page < batch->count)
    batch->paint (batch->data, &canvas, page);
  cairo_restore (cr);
}

/* Cairo 1.16 writes a style, and later versions write an attribute for each property. */
static gboolean
is_style (const char *name)
{
  return g_str_equal (name, "style") || g_str_has_prefix (name, "fill")
         || g_str_has_prefix (name, "stroke");
}

static char *
dup_style (const char **names, const char **values)
{
  GString *style = g_string_new (NULL);

  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], "style"))
      g_string_append (style, values[i]);
    else if (is_style (names[i]))
      g_string_append_printf (style, "%s:%s;", names[i], values[i]);
  return g_string_free (style, FALSE);
}

static void
note_dark_style (GMarkupParseContext *context, const char *tag, const char **names,
                 const char **values, gpointer data, GError **error)
{
  g_ptr_array_add (((Reader *) data)->dark_styles, dup_style (names, values));
}

static void
append_coordinates (GString *part, const char *text)
{
  int decimals = -1; /* so far, after a point */

  for (; *text != '\0'; text++)
    {
      decimals = *text == '.' ? 0 : decimals >= 0 && g_ascii_isdigit (*text) ? decimals + 1 : -1;
      if (decimals <= DECIMALS)
        g_string_append_c (part, *text);
    }
}

static guint
find_definition (const Reader *self, const char *reference)
{
  const char *start = strchr (reference, '#') + 1;
  g_autofree char *id = g_strndup (start, strcspn (start, ")"));

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->definitions, id));
}

/* The values are cairo's own, so they need no escaping. */
static void
append_attribute (const Reader *self, const char *name, const char *value)
{
  g_string_append_printf (self->part, " %s='", g_str_equal (name, "xlink:href") ? "href" : name);
  if (*value == '#' || g_str_has_prefix (value, "url(#"))
    g_string_append_printf (self->part, *value == '#' ? "#d%u" : "url(#d%u)",
                            find_definition (self, value));
  else if (strlen (name) == 1) /* d, x or y */
    append_coordinates (self->part, value);
  else
    g_string_append (self->part, value);
  g_string_append_c (self->part, '\'');
}

static void
end_part (Reader *self)
{
  JugWebArt *art = self->art;

  if (self->defined != NULL)
    g_hash_table_insert (self->definitions, g_steal_pointer (&self->defined),
                         GUINT_TO_POINTER (jug_web_pool_add (&art->definitions, self->part->str)));
  else
    g_string_append_printf (art->drawings, "%u,", jug_web_pool_add (&art->parts, self->part->str));
  g_string_truncate (self->part, 0);
  self->whole = 0;
}

static const char *
find_id (const char **names, const char **values)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], "id"))
      return values[i];
  return NULL;
}

/* A definition, a shape or a run of text is one part. A clip's two tags are parts of their own, so
 * that what lies between them can be shared. */
static void
on_start (GMarkupParseContext *context, const char *tag, const char **names, const char **values,
          gpointer data, GError **error)
{
  Reader *self = data;
  g_autofree char *light = dup_style (names, values);
  guint place = self->n_elements++;
  const char *dark = place < self->dark_styles->len ? self->dark_styles->pdata[place] : light;
  const char *id = find_id (names, values);
  gboolean kept = self->whole > 0 || self->on_page == (id == NULL);

  g_ptr_array_add (self->open, kept ? g_strdup (g_str_equal (tag, "symbol") ? "g" : tag) : NULL);
  if (g_str_equal (tag, "page"))
    {
      self->on_page = TRUE;
      g_string_append_c (self->art->drawings, '[');
    }
  if (!kept)
    return;
  if (self->whole == 0 && (id != NULL || *light != '\0'))
    {
      self->whole = self->open->len;
      self->defined = g_strdup (id);
    }
  g_string_append_printf (self->part, "<%s", (char *) self->open->pdata[self->open->len - 1]);
  if (*light != '\0')
    g_string_append_printf (
        self->part, " class='s%u'",
        jug_web_pool_take (&self->art->styles, g_strjoin ("\n", light, dark, NULL)));
  for (guint i = 0; names[i] != NULL; i++)
    if (!is_style (names[i]) && values[i] != id)
      append_attribute (self, names[i], values[i]);
  g_string_append_c (self->part, '>');
  if (self->whole == 0)
    end_part (self);
}

static void
on_end (GMarkupParseContext *context, const char *tag, gpointer data, GError **error)
{
  Reader *self = data;
  g_autofree char *kept = g_ptr_array_steal_index (self->open, self->open->len - 1);

  if (kept != NULL)
    g_string_append_printf (self->part, "</%s>", kept);
  if (kept != NULL && (self->whole == 0 || self->whole > self->open->len))
    end_part (self);
  if (g_str_equal (tag, "page"))
    {
      self->on_page = FALSE;
      self->art->n_drawings++;
      jug_web_json_close (self->art->drawings, "],");
    }
}

static void
paint_and_read (Reader *reader, const JugPages *pages, const GMarkupParser *parser)
{
  JugOutput *output = reader->art->output;
  JugOutput svg = { .cancellable = output->cancellable };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (parser, 0, reader, NULL);

  jug_output_paint (&svg, JUG_FORMAT_SVG, pages);
  if (svg.failure != NULL
      || (!g_cancellable_is_cancelled (output->cancellable)
          && !g_markup_parse_context_parse (context, svg.data, (gssize) svg.size, NULL)))
    jug_output_fail (output, svg.failure);
  g_free (svg.data);
}

guint
jug_web_art_paint (JugWebArt *self, JugPoint size, guint count, JugWebPainter paint,
                   gconstpointer data)
{
  g_autoptr (GPtrArray) dark_styles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) open = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) part = g_string_new (NULL);
  Reader reader = { self, dark_styles, .definitions = ids, .open = open, .part = part };
  Batch batch = { size, count, jug_palette_get (JUG_PALETTE_DARK), paint, data };
  guint first = self->n_drawings;

  /* Cairo marks the pages only if there are several. */
  JugPages pages = { NULL, size.x, size.y, MAX (2, count), paint_page, &batch };

  paint_and_read (&reader, &pages, &(GMarkupParser){ note_dark_style });
  batch.palette = jug_palette_get (JUG_PALETTE_LIGHT);
  paint_and_read (&reader, &pages, &(GMarkupParser){ on_start, on_end });
  return first;
}

void
jug_web_art_write (const JugWebArt *self, GString *json)
{
  jug_web_pool_write (&self->definitions, g_string_append (json, "\"definitions\":"));
  jug_web_pool_write (&self->parts, g_string_append (json, "\"parts\":"));
  g_string_append_printf (json, "\"drawings\":%s", self->drawings->str);
  jug_web_json_close (json, "],");
}

static void
write_theme (const JugWebArt *self, GString *css, gboolean dark)
{
  const JugPalette *palette = jug_palette_get (dark ? JUG_PALETTE_DARK : JUG_PALETTE_LIGHT);
  const struct
  {
    const char *name;
    JugColour colour;
  } colours[] = {
    { "background", palette->background },
    { "card", palette->card },
    { "ink", palette->ink },
    { "dim", palette->dim },
    { "faint", palette->faint },
    { "water", palette->water },
    { "accent", palette->accent },
    { "goal", palette->goal },
    { "warning", palette->warning },
  };

  g_string_append (css, ":root{");
  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    g_string_append_printf (
        css, "--%s:#%02lx%02lx%02lx;", colours[i].name, lround (255 * colours[i].colour.red),
        lround (255 * colours[i].colour.green), lround (255 * colours[i].colour.blue));
  g_string_append (css, "}\n");
  for (guint i = 0; i < self->styles.items->len; i++)
    {
      g_auto (GStrv) pair = g_strsplit (self->styles.items->pdata[i], "\n", 2);

      g_string_append_printf (css, ".s%u{%s}\n", i, pair[dark]);
    }
}

void
jug_web_art_write_css (const JugWebArt *self, GString *css)
{
  write_theme (self, css, FALSE);
  g_string_append (css, "@media screen and (prefers-color-scheme: dark){\n");
  write_theme (self, css, TRUE);
  g_string_append (css, "}\n");
}
