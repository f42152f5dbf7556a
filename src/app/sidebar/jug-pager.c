#include "app/sidebar/jug-pager.h"

#include "app/jug-widgets.h"

#include <math.h>

#define MAX_ROWS 64
#define MIN_ROWS 3

typedef struct
{
  GtkWidget *button;
  GtkInscription *number, *text, *aside;
  guint64 index; /* that its texts show */
  char *name;    /* all of them together; NULL while they are out of date */
} Row;

struct _JugPager
{
  GtkWidget parent_instance;
  GtkWidget *scrollbar;
  GtkAdjustment *adjustment;
  JugRowFunc func;
  gpointer data;
  guint64 count;
  guint64 current;
  Row rows[MAX_ROWS];
  guint n_rows;  /* made so far */
  guint n_shown; /* that fit */
  guint64 first;
  double scrolled; /* the part of a row that smooth scrolling has not yet moved */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (JugPager, jug_pager, GTK_TYPE_WIDGET)

static guint activated_signal;

static void
fill_row (JugPager *self, Row *row, guint64 index)
{
  JugRow texts = self->func (self->data, index);

  row->index = index;
  g_free (row->name);
  row->name = g_strstrip (g_strjoin (" ", texts.number, texts.text, texts.aside, NULL));
  gtk_inscription_set_text (row->number, texts.number);
  gtk_inscription_set_text (row->text, texts.text);
  gtk_inscription_set_text (row->aside, texts.aside);
  jug_set_visible (row->aside, texts.aside != NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (row->text), texts.aside == NULL);
  jug_set_accessible_name (row->button, row->name);
  g_free (texts.number);
  g_free (texts.text);
  g_free (texts.aside);
}

static void
scroll_to (JugPager *self, guint64 first)
{
  guint digits = 1;

  self->first = MIN (first, self->count - MIN (self->count, self->n_shown));
  for (guint64 rest = MIN (self->first + self->n_shown, self->count); rest > 9 && digits < 6;
       rest /= 10)
    digits++;
  for (guint i = 0; i < MIN (self->n_shown, self->count); i++)
    {
      Row *row = &self->rows[i];

      if (row->name == NULL || row->index != self->first + i)
        fill_row (self, row, self->first + i);
      gtk_inscription_set_min_chars (row->number, digits);
      jug_set_css_class (row->button, "current", row->index == self->current);
    }
  self->updating = TRUE;
  gtk_adjustment_configure (self->adjustment, (double) self->first, 0, (double) self->count, 1,
                            self->n_shown, (double) MIN (self->n_shown, self->count));
  self->updating = FALSE;
}

/* Turning a whole page at a time leaves the rows alone for most moves. */
void
jug_pager_set_current (JugPager *self, guint64 index)
{
  self->current = index;
  if (index < self->first)
    scroll_to (self, index - MIN (index, MAX (self->n_shown, 2) - 2));
  else if (index >= self->first + self->n_shown && index < self->count)
    scroll_to (self, MAX (index, 1) - 1);
  else
    scroll_to (self, self->first);
}

static void
on_row_clicked (JugPager *self, GtkWidget *button)
{
  for (guint i = 0; i < MIN (self->n_shown, self->count); i++)
    if (self->rows[i].button == button)
      g_signal_emit (self, activated_signal, 0, self->rows[i].index);
}

/* Asked for rather than set, which would cost a round trip to the display for every row. */
static gboolean
on_tooltip (JugPager *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  for (guint i = 0; i < MIN (self->n_shown, self->count); i++)
    if (gtk_widget_get_state_flags (self->rows[i].button) & GTK_STATE_FLAG_PRELIGHT)
      {
        gtk_tooltip_set_text (tooltip, self->rows[i].name);
        return g_utf8_strlen (self->rows[i].name, -1) > 26;
      }
  return FALSE;
}

/* Unlike labels, inscriptions change their text without a new layout of the window. */
static GtkInscription *
add_cell (GtkWidget *box, guint chars, float align, const char *css_class)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", chars, "xalign", align,
                                  "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_START,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (cell, css_class);
  gtk_box_append (GTK_BOX (box), cell);
  return GTK_INSCRIPTION (cell);
}

static void
add_row (JugPager *self)
{
  Row *row = &self->rows[self->n_rows++];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  row->number = add_cell (box, 1, 1, "dim-label");
  row->text = add_cell (box, 11, 0, "text");
  gtk_inscription_set_text_overflow (row->text, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  row->aside = add_cell (box, 3, 1, "dim-label");
  gtk_inscription_set_text_overflow (row->aside, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  gtk_widget_set_hexpand (GTK_WIDGET (row->aside), TRUE);
  /* Keys reach every row from anywhere, so Tab need not stop at each. */
  row->button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focusable", FALSE, NULL);
  g_signal_connect_swapped (row->button, "clicked", G_CALLBACK (on_row_clicked), self);
  gtk_widget_insert_before (row->button, GTK_WIDGET (self), self->scrollbar);
}

void
jug_pager_set_rows (JugPager *self, guint64 count, JugRowFunc func, gpointer data)
{
  self->count = count;
  self->func = func;
  self->data = data;
  while (self->n_rows < MIN (count, MAX_ROWS))
    add_row (self);
  for (guint i = 0; i < self->n_rows; i++)
    g_clear_pointer (&self->rows[i].name, g_free);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  scroll_to (self, self->first);
}

static void
jug_pager_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  JugPager *self = JUG_PAGER (widget);

  gtk_widget_measure (self->rows[0].button, orientation, -1, minimum, NULL, NULL, NULL);
  *natural = *minimum =
      orientation == GTK_ORIENTATION_VERTICAL ? MIN_ROWS * *minimum : *minimum + 16;
}

static void
jug_pager_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugPager *self = JUG_PAGER (widget);
  int pitch;
  int bar;

  gtk_widget_measure (self->rows[0].button, GTK_ORIENTATION_VERTICAL, -1, &pitch, NULL, NULL, NULL);
  gtk_widget_measure (self->scrollbar, GTK_ORIENTATION_HORIZONTAL, -1, &bar, NULL, NULL, NULL);
  if (self->n_shown != (guint) MIN (height / pitch, MAX_ROWS))
    {
      self->n_shown = MIN (height / pitch, MAX_ROWS);
      jug_pager_set_current (self, self->current);
    }

  gtk_widget_set_child_visible (self->scrollbar, self->count > self->n_shown);
  gtk_widget_size_allocate (self->scrollbar, &(GtkAllocation){ width - bar, 0, bar, height }, -1);
  for (guint i = 0; i < self->n_rows; i++)
    {
      gboolean shown = i < MIN (self->n_shown, self->count);
      int spare = self->count > self->n_shown ? MIN (bar, 12) : 0;

      gtk_widget_set_child_visible (self->rows[i].button, shown);
      if (shown)
        gtk_widget_size_allocate (self->rows[i].button,
                                  &(GtkAllocation){ 0, (int) i * pitch, width - spare, pitch }, -1);
    }
}

static void
on_scrollbar (JugPager *self)
{
  double value = gtk_adjustment_get_value (self->adjustment);
  gboolean at_end = value + self->n_shown >= gtk_adjustment_get_upper (self->adjustment);

  if (!self->updating)
    scroll_to (self, at_end ? G_MAXUINT64 : (guint64) round (value));
}

static gboolean
on_scroll (JugPager *self, double x, double y, GtkEventControllerScroll *controller)
{
  gint64 rows;

  self->scrolled +=
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? 3 * y : y / 12;
  rows = (gint64) self->scrolled;
  self->scrolled -= (double) rows;
  scroll_to (self, MAX ((gint64) self->first + rows, 0));
  return TRUE;
}

static void
jug_pager_dispose (GObject *object)
{
  JugPager *self = JUG_PAGER (object);

  for (; self->n_rows > 0; self->n_rows--)
    {
      gtk_widget_unparent (self->rows[self->n_rows - 1].button);
      g_free (self->rows[self->n_rows - 1].name);
    }
  g_clear_pointer (&self->scrollbar, gtk_widget_unparent);
  self->count = 0;
  G_OBJECT_CLASS (jug_pager_parent_class)->dispose (object);
}

static void
jug_pager_class_init (JugPagerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_pager_dispose;
  widget_class->measure = jug_pager_measure;
  widget_class->size_allocate = jug_pager_size_allocate;
  activated_signal = g_signal_new ("activated", JUG_TYPE_PAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
  gtk_widget_class_set_css_name (widget_class, "pager");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
jug_pager_init (JugPager *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->adjustment = gtk_adjustment_new (0, 0, 1, 1, 1, 1);
  self->scrollbar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->adjustment);
  gtk_widget_set_parent (self->scrollbar, GTK_WIDGET (self));
  add_row (self); /* to measure */
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_tooltip), NULL);
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (on_scrollbar), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}
