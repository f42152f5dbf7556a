#include "app/sidebar/jug-long-list.h"

#include "app/jug-widgets.h"

#include <math.h>

#define MAX_ROWS 64
#define USUAL_ROWS 3
#define GAP 8
#define LEAST_WIDTH 160

enum
{
  NUMBER,
  TEXT,
  ASIDE,
  N_CELLS,
};

typedef struct
{
  GtkWidget *button;
  GtkWidget *cell[N_CELLS];
  int width[N_CELLS]; /* of each text */
  guint64 index;      /* that its texts show */
  char *name;         /* all of them together; NULL while they are out of date */
} Row;

struct _JugLongList
{
  GtkWidget parent_instance;
  GtkWidget *scrollbar;
  GtkAdjustment *adjustment;
  JugRowFunc func;
  gpointer data;
  guint64 count;
  guint64 current;
  Row rows[MAX_ROWS];
  guint n_rows;        /* made so far */
  guint n_shown;       /* that fit */
  int column[N_CELLS]; /* the widest text of each among the rows shown */
  guint font_serial;
  guint64 first;
  guint64 first_at_drag;
  double scrolled; /* the part of a row that smooth scrolling has not yet moved */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (JugLongList, jug_long_list, GTK_TYPE_WIDGET)

static guint activated_signal;

/* An inscription's own width is an estimate, which many fonts exceed. This follows style.css. */
static int
measure_text (JugLongList *self, const char *text, gboolean bold)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();
  int width;

  pango_attr_list_insert (style, pango_attr_font_features_new ("tnum"));
  if (bold)
    pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, style);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static void
fill_row (JugLongList *self, Row *row, guint64 index)
{
  JugRow given = self->func (self->data, index);
  char *texts[] = { given.number, given.text, given.aside };

  row->index = index;
  g_free (row->name);
  row->name = g_strstrip (g_strjoin (" ", given.number, given.text, given.aside, NULL));
  jug_set_accessible_name (row->button, row->name);
  for (guint c = 0; c < N_CELLS; c++)
    {
      gtk_inscription_set_text (GTK_INSCRIPTION (row->cell[c]), texts[c]);
      row->width[c] = measure_text (self, texts[c], c == TEXT);
      g_free (texts[c]);
    }
}

static void
scroll_to (JugLongList *self, guint64 first)
{
  int column[N_CELLS] = { 0 };

  self->first = MIN (first, self->count - MIN (self->count, self->n_shown));
  for (guint i = 0; i < MIN (self->n_shown, self->count); i++)
    {
      Row *row = &self->rows[i];

      if (row->name == NULL || row->index != self->first + i)
        fill_row (self, row, self->first + i);
      for (guint c = 0; c < N_CELLS; c++)
        column[c] = MAX (column[c], row->width[c]);
      jug_set_css_class (row->button, "current", row->index == self->current);
    }
  if (memcmp (column, self->column, sizeof column) != 0)
    for (guint i = 0; i < self->n_rows; i++)
      gtk_widget_queue_allocate (gtk_widget_get_parent (self->rows[i].cell[TEXT]));
  memcpy (self->column, column, sizeof column);
  self->updating = TRUE;
  gtk_adjustment_configure (self->adjustment, (double) self->first, 0, (double) self->count, 1,
                            self->n_shown, (double) MIN (self->n_shown, self->count));
  self->updating = FALSE;
}

/* Turning a whole page at a time leaves the rows alone for most moves. */
void
jug_long_list_set_current (JugLongList *self, guint64 index)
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
on_row_clicked (JugLongList *self, GtkWidget *button)
{
  for (guint i = 0; i < MIN (self->n_shown, self->count); i++)
    if (self->rows[i].button == button)
      g_signal_emit (self, activated_signal, 0, self->rows[i].index);
}

/* Asked for rather than set, which would cost a round trip to the display for every row. */
static gboolean
on_tooltip (JugLongList *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  for (guint i = 0; i < MIN (self->n_shown, self->count); i++)
    if (gtk_widget_get_state_flags (self->rows[i].button) & GTK_STATE_FLAG_PRELIGHT)
      {
        gtk_tooltip_set_text (tooltip, self->rows[i].name);
        return g_utf8_strlen (self->rows[i].name, -1) > 26;
      }
  return FALSE;
}

static void
measure_cells (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
               int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (box), orientation, -1, minimum, natural, NULL,
                      NULL);
}

/* An aside is shown whole or not at all. A number loses its first digits only when it would take
 * over half of the row from a text that needs it. */
static void
allocate_cells (GtkWidget *box, int width, int height, int baseline)
{
  const int *column = JUG_LONG_LIST (gtk_widget_get_ancestor (box, JUG_TYPE_LONG_LIST))->column;
  int number = MIN (column[NUMBER], MAX (width / 2, width - GAP - column[TEXT]));
  int rest = MAX (0, width - number - GAP);
  int aside = column[TEXT] + GAP + column[ASIDE] <= rest ? column[ASIDE] : 0;
  const GtkAllocation places[] = { { 0, 0, number, height },
                                   { number + GAP, 0, rest - aside, height },
                                   { width - aside, 0, aside, height } };
  GtkWidget *cell = gtk_widget_get_first_child (box);

  for (guint c = 0; c < N_CELLS; c++, cell = gtk_widget_get_next_sibling (cell))
    {
      gtk_widget_set_child_visible (cell, places[c].width > 0);
      gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (cell, &places[c], -1);
    }
}

static void
add_row (JugLongList *self)
{
  Row *row = &self->rows[self->n_rows++];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_layout_manager (box, gtk_custom_layout_new (NULL, measure_cells, allocate_cells));

  /* Unlike labels, inscriptions change their text without a new layout of the window. */
  for (guint c = 0; c < N_CELLS; c++)
    {
      row->cell[c] = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 0, "xalign",
                                   c == TEXT ? 0. : 1., "text-overflow",
                                   c == NUMBER ? GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_START
                                               : GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_widget_add_css_class (row->cell[c], c == TEXT ? "text" : "dim-label");
      gtk_box_append (GTK_BOX (box), row->cell[c]);
    }
  /* Keys reach every row from anywhere, so Tab need not stop at each. */
  row->button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focusable", FALSE, NULL);
  g_signal_connect_swapped (row->button, "clicked", G_CALLBACK (on_row_clicked), self);
  gtk_widget_insert_before (row->button, GTK_WIDGET (self), self->scrollbar);
}

static void
refill (JugLongList *self)
{
  for (guint i = 0; i < self->n_rows; i++)
    g_clear_pointer (&self->rows[i].name, g_free);
  scroll_to (self, self->first);
}

void
jug_long_list_set_rows (JugLongList *self, guint64 count, JugRowFunc func, gpointer data)
{
  self->count = count;
  self->func = func;
  self->data = data;
  while (self->n_rows < MIN (count, MAX_ROWS))
    add_row (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  refill (self);
}

static void
jug_long_list_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  JugLongList *self = JUG_LONG_LIST (widget);

  gtk_widget_measure (self->rows[0].button, orientation, -1, minimum, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = *minimum = LEAST_WIDTH;
  else
    {
      int bar;

      gtk_widget_measure (self->scrollbar, orientation, -1, &bar, NULL, NULL, NULL);
      *natural = MAX (USUAL_ROWS * *minimum, bar);
      *minimum = MAX (2 * *minimum, bar);
    }
}

static void
jug_long_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugLongList *self = JUG_LONG_LIST (widget);
  guint font_serial = pango_context_get_serial (gtk_widget_get_pango_context (widget));
  int pitch;
  int bar;

  if (font_serial != self->font_serial)
    refill (self);
  self->font_serial = font_serial;
  gtk_widget_measure (self->rows[0].button, GTK_ORIENTATION_VERTICAL, -1, &pitch, NULL, NULL, NULL);
  gtk_widget_measure (self->scrollbar, GTK_ORIENTATION_HORIZONTAL, -1, &bar, NULL, NULL, NULL);
  if (self->n_shown != (guint) MIN (height / pitch, MAX_ROWS))
    {
      self->n_shown = MIN (height / pitch, MAX_ROWS);
      jug_long_list_set_current (self, self->current);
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
on_scrollbar (JugLongList *self)
{
  double value = gtk_adjustment_get_value (self->adjustment);
  gboolean at_end = value + self->n_shown >= gtk_adjustment_get_upper (self->adjustment);

  if (!self->updating)
    scroll_to (self, at_end ? G_MAXUINT64 : (guint64) round (value));
}

static gboolean
on_scroll (JugLongList *self, double x, double y, GtkEventControllerScroll *controller)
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
on_drag_begin (JugLongList *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  self->first_at_drag = self->first;
  if (target == NULL || gtk_widget_get_ancestor (target, GTK_TYPE_SCROLLBAR) != NULL)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

/* A finger sends no scroll events. Claiming its drag keeps the row under it from being clicked. */
static void
on_drag_update (JugLongList *self, double x, double y, GtkGesture *gesture)
{
  double pitch = (double) gtk_widget_get_height (GTK_WIDGET (self)) / MAX (self->n_shown, 1);

  if (gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, 0, (int) y))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  scroll_to (self, MAX ((gint64) self->first_at_drag - lround (y / pitch), 0));
}

static void
jug_long_list_dispose (GObject *object)
{
  JugLongList *self = JUG_LONG_LIST (object);

  for (; self->n_rows > 0; self->n_rows--)
    {
      gtk_widget_unparent (self->rows[self->n_rows - 1].button);
      g_free (self->rows[self->n_rows - 1].name);
    }
  g_clear_pointer (&self->scrollbar, gtk_widget_unparent);
  self->count = 0;
  G_OBJECT_CLASS (jug_long_list_parent_class)->dispose (object);
}

static void
jug_long_list_class_init (JugLongListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_long_list_dispose;
  widget_class->measure = jug_long_list_measure;
  widget_class->size_allocate = jug_long_list_size_allocate;
  activated_signal = g_signal_new ("activated", JUG_TYPE_LONG_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
  gtk_widget_class_set_css_name (widget_class, "longlist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
jug_long_list_init (JugLongList *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  self->adjustment = gtk_adjustment_new (0, 0, 1, 1, 1, 1);
  self->scrollbar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->adjustment);
  gtk_widget_set_parent (self->scrollbar, GTK_WIDGET (self));
  add_row (self); /* to measure */
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_tooltip), NULL);
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (on_scrollbar), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
}
