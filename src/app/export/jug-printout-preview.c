#include "app/export/jug-printout-preview.h"

#include "app/jug-widgets.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>

struct _JugPrintoutPreview
{
  GtkBox parent_instance;
  GtkDrawingArea *sheet;
  GtkSpinner *spinner;
  GtkLabel *position;
  GtkWidget *previous, *next;
  JugPrintout *printout;
  guint page;
  cairo_surface_t *image; /* stays until the next is ready, so that nothing flickers */
  GCancellable *painting;
};

G_DEFINE_FINAL_TYPE (JugPrintoutPreview, jug_printout_preview, GTK_TYPE_BOX)

typedef struct
{
  JugPrintout *printout;
  guint page;
  double scale; /* pixels to a point */
} PreviewJob;

static void
job_free (gpointer data)
{
  PreviewJob *job = data;

  jug_printout_unref (job->printout);
  g_free (job);
}

static gpointer
paint (gpointer input, GCancellable *cancellable, GError **error)
{
  const PreviewJob *job = input;
  JugPaperSize paper = jug_printout_get_options (job->printout)->paper;
  cairo_surface_t *image;
  cairo_t *cr;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) round (paper.width * job->scale),
                                      (int) round (paper.height * job->scale));
  cr = cairo_create (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, job->scale, job->scale);
  jug_printout_paint_page (job->printout, cr, job->page);
  cairo_destroy (cr);
  return image;
}

static void
set_image (gpointer owner, gpointer image, const GError *error)
{
  JugPrintoutPreview *self = owner;

  cairo_surface_destroy (self->image);
  self->image = cairo_surface_reference (image);
  gtk_widget_queue_draw (GTK_WIDGET (self->sheet));
}

/* The largest scale at which a sheet fits inside its outline. */
static double
fit (GtkWidget *area, double width, double height)
{
  return MIN ((gtk_widget_get_width (area) - 2) / width,
              (gtk_widget_get_height (area) - 2) / height);
}

static void
repaint (JugPrintoutPreview *self)
{
  static const JugWork work = { paint, set_image, job_free,
                                (GDestroyNotify) cairo_surface_destroy };
  GtkWidget *sheet = GTK_WIDGET (self->sheet);
  JugPaperSize paper;
  PreviewJob job;
  double height;

  if (self->printout == NULL || gtk_widget_get_height (sheet) == 0)
    return;
  paper = jug_printout_get_options (self->printout)->paper;
  height = floor (fit (sheet, paper.width, paper.height) * paper.height);
  job = (PreviewJob){ jug_printout_ref (self->printout), self->page,
                      height / paper.height * gtk_widget_get_scale_factor (sheet) };
  jug_work_start (&self->painting, &work, self, g_memdup2 (&job, sizeof job));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  JugPrintoutPreview *self = data;
  double across;
  double down;
  double scale;

  if (self->image == NULL)
    return;
  across = cairo_image_surface_get_width (self->image);
  down = cairo_image_surface_get_height (self->image);
  scale = fit (GTK_WIDGET (area), across, down);
  cairo_translate (cr, round ((width - across * scale) / 2), round ((height - down * scale) / 2));
  cairo_rectangle (cr, -1, -1, across * scale + 2, down * scale + 2);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.2);
  cairo_fill (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_paint (cr);
}

/* Goes @count pages on or back, as far as there are pages. */
static void
turn (JugPrintoutPreview *self, int count)
{
  guint n_pages = self->printout != NULL ? jug_printout_count_pages (self->printout) : 0;
  g_autofree char *position = NULL;

  if (n_pages > 0)
    {
      self->page = CLAMP ((int) self->page + count, 0, (int) n_pages - 1);
      position = g_strdup_printf (_ ("Page %1$u of %2$u"), self->page + 1, n_pages);
    }
  gtk_label_set_label (self->position, position != NULL ? position : "");
  gtk_widget_set_sensitive (self->previous, n_pages > 0 && self->page > 0);
  gtk_widget_set_sensitive (self->next, self->page + 1 < n_pages);
  repaint (self);
}

void
jug_printout_preview_show (JugPrintoutPreview *self, JugPrintout *printout)
{
  g_autoptr (JugPrintout) old = self->printout;

  self->printout = printout != NULL ? jug_printout_ref (printout) : NULL;
  if (printout == NULL || old == NULL
      || jug_printout_get_options (old)->part != jug_printout_get_options (printout)->part)
    self->page = 0;
  jug_work_cancel (&self->painting);
  if (printout == NULL)
    set_image (self, NULL, NULL);
  gtk_spinner_stop (self->spinner);
  turn (self, 0);
}

void
jug_printout_preview_wait (JugPrintoutPreview *self)
{
  gtk_spinner_start (self->spinner);
}

cairo_surface_t *
jug_printout_preview_get_image (JugPrintoutPreview *self)
{
  return self->painting == NULL && !gtk_spinner_get_spinning (self->spinner) ? self->image : NULL;
}

static void
on_turn (JugPrintoutPreview *self, GtkWidget *button)
{
  turn (self, button == self->next ? 1 : -1);
}

static void
jug_printout_preview_dispose (GObject *object)
{
  JugPrintoutPreview *self = JUG_PRINTOUT_PREVIEW (object);

  jug_work_cancel (&self->painting);
  g_clear_pointer (&self->printout, jug_printout_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  G_OBJECT_CLASS (jug_printout_preview_parent_class)->dispose (object);
}

static void
jug_printout_preview_class_init (JugPrintoutPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_printout_preview_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("printout-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugPrintoutPreview, sheet);
  gtk_widget_class_bind_template_child (widget_class, JugPrintoutPreview, spinner);
  gtk_widget_class_bind_template_child (widget_class, JugPrintoutPreview, position);
  gtk_widget_class_bind_template_child (widget_class, JugPrintoutPreview, previous);
  gtk_widget_class_bind_template_child (widget_class, JugPrintoutPreview, next);
  gtk_widget_class_bind_template_callback (widget_class, repaint);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
}

static void
jug_printout_preview_init (JugPrintoutPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->sheet, draw, self, NULL);
  jug_finish_controls (GTK_WIDGET (self));
}
