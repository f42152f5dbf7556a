#include "export/jug-output.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#define WORKING_MEMORY ((gsize) 64 << 20)
#define PIXELS_PER_UNIT 2 /* in a PNG, so that it stays sharp on a slide */

static const char *
name_cause (const char *cause)
{
  return cause != NULL ? cause : _ ("there is not enough memory");
}

static void
set_error (GError **error, const char *cause)
{
  /* Translators: %s is a cause, such as "there is not enough memory". */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot export: %s"), name_cause (cause));
}

void
jug_output_fail (JugOutput *self, const char *cause)
{
  if (self->failure == NULL)
    self->failure = name_cause (cause);
}

gboolean
jug_output_append (JugOutput *self, const void *data, gsize size)
{
  if (self->failure != NULL || size == 0)
    return self->failure == NULL;
  if (size > self->allocated - self->size)
    {
      gsize allocated = (self->size + size) / 2 * 3 + 4096;
      char *grown = g_try_realloc (self->data, allocated);

      if (grown == NULL)
        {
          jug_output_fail (self, NULL);
          return FALSE;
        }
      self->data = grown;
      self->allocated = allocated;
    }
  memcpy (self->data + self->size, data, size);
  self->size += size;
  return TRUE;
}

gboolean
jug_output_advance (JugOutput *self, guint64 done, guint64 total)
{
  if (self->progress != NULL)
    atomic_store_explicit (self->progress, (double) done / (double) total, memory_order_relaxed);
  return self->failure == NULL && !g_cancellable_is_cancelled (self->cancellable);
}

void
jug_output_print (JugOutput *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  jug_output_append (self, text, strlen (text));
}

GBytes *
jug_output_finish (JugOutput *self, GError **error)
{
  g_autofree char *data = g_steal_pointer (&self->data);

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;
  if (self->failure != NULL)
    {
      set_error (error, self->failure);
      return NULL;
    }
  jug_output_advance (self, 1, 1);
  return g_bytes_new_take (g_steal_pointer (&data), self->size);
}

gboolean
jug_output_check_memory (GError **error)
{
  g_autofree char *room = g_try_malloc (WORKING_MEMORY);

  if (room == NULL)
    set_error (error, NULL);
  return room != NULL;
}

JugPicture *
jug_output_prepare (JugOutput *self, const JugView *view, JugScene *scene,
                    const JugChoices *choices)
{
  g_autoptr (JugPicture) picture = jug_picture_new (view, scene, choices, self->cancellable);

  if (picture == NULL || jug_output_check_memory (NULL))
    return g_steal_pointer (&picture);
  jug_output_fail (self, NULL);
  return NULL;
}

static cairo_status_t
write_stream (void *self, const unsigned char *data, unsigned int size)
{
  return jug_output_append (self, data, size) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
create_surface (JugOutput *self, JugFormat format, const JugPages *pages)
{
  cairo_surface_t *surface;

  switch (format)
    {
    case JUG_FORMAT_PDF:
      surface =
          cairo_pdf_surface_create_for_stream (write_stream, self, pages->width, pages->height);
      cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, pages->title);
      cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Decant");
      return surface;
    case JUG_FORMAT_SVG:
      surface =
          cairo_svg_surface_create_for_stream (write_stream, self, pages->width, pages->height);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
      return surface;
    default:
      surface =
          cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (PIXELS_PER_UNIT * pages->width),
                                      (int) (PIXELS_PER_UNIT * pages->height));
      cairo_surface_set_device_scale (surface, PIXELS_PER_UNIT, PIXELS_PER_UNIT);
      return surface;
    }
}

void
jug_output_check (JugOutput *self, cairo_status_t status)
{
  if (status != CAIRO_STATUS_SUCCESS)
    jug_output_fail (self,
                     status == CAIRO_STATUS_NO_MEMORY ? NULL : cairo_status_to_string (status));
}

/* Cairo 1.16 loses a small block for each font that it embeds. Only that is excused. */
static void
finish (cairo_surface_t *surface)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
  cairo_surface_finish (surface);
  __lsan_enable ();
#else
  cairo_surface_finish (surface);
#endif
}

void
jug_output_paint (JugOutput *self, JugFormat format, const JugPages *pages)
{
  cairo_surface_t *surface = create_surface (self, format, pages);
  cairo_t *cr = cairo_create (surface);

  jug_output_check (self, cairo_status (cr));
  for (guint page = 0; page < pages->n_pages && jug_output_advance (self, page, pages->n_pages);
       page++)
    {
      pages->paint (pages->data, cr, page);
      cairo_show_page (cr);
      jug_output_check (self, cairo_status (cr));
    }
  cairo_destroy (cr);
  if (format == JUG_FORMAT_PNG)
    jug_output_check (self, cairo_surface_write_to_png_stream (surface, write_stream, self));
  finish (surface);
  jug_output_check (self, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}
