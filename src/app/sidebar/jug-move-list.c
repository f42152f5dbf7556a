#include "app/sidebar/jug-move-list.h"

#include "app/jug-widgets.h"
#include "explain/jug-words.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>

#define MAX_ROWS 64
#define MIN_ROWS 3

typedef struct
{
  GtkWidget *button;
  GtkInscription *number, *move, *state;
  guint64 position; /* that its texts show */
  gboolean filled;
} Row;

struct _JugMoveList
{
  GtkWidget parent_instance;
  GtkWidget *scrollbar;
  GtkAdjustment *adjustment;
  JugSession *session;
  JugSolution *path;
  Row rows[MAX_ROWS];
  guint n_rows;  /* made so far */
  guint n_shown; /* that fit */
  guint64 first;
  double scrolled; /* the part of a row that smooth scrolling has not yet moved */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (JugMoveList, jug_move_list, GTK_TYPE_WIDGET)

static guint64
count_positions (JugMoveList *self)
{
  return jug_solution_get_length (self->path) + 1;
}

static guint64
get_position (JugMoveList *self)
{
  return jug_timeline_get_position (jug_session_get_timeline (self->session));
}

static void
fill_row (JugMoveList *self, Row *row, guint64 position)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (self->path);
  JugStep step = position > 0 ? jug_solution_get_step (self->path, position)
                              : (JugStep){ .after = puzzle->start };
  g_autofree char *number = g_strdup_printf ("%" PRIu64, position);
  g_autofree char *move =
      position > 0 ? jug_say_move (step.move) : g_strdup (C_ ("state", "Start"));
  g_autofree char *state = jug_puzzle_state_to_string (puzzle, &step.after);
  g_autofree char *name = g_strjoin (" ", number, move, state, NULL);

  row->position = position;
  row->filled = TRUE;
  gtk_inscription_set_text (row->number, position > 0 ? number : "");
  gtk_inscription_set_text (row->move, move);
  gtk_inscription_set_text (row->state, state);
  jug_set_accessible_name (row->button, name);
  gtk_widget_set_tooltip_text (row->button, strlen (state) > 11 ? name : NULL);
}

static void
scroll_to (JugMoveList *self, guint64 first)
{
  guint64 count = count_positions (self);

  self->first = MIN (first, count - MIN (count, self->n_shown));
  for (guint i = 0; i < MIN (self->n_shown, count); i++)
    {
      Row *row = &self->rows[i];
      guint64 position = self->first + i;

      if (!row->filled || row->position != position)
        fill_row (self, row, position);
      jug_set_css_class (row->button, "current", position == get_position (self));
    }
  self->updating = TRUE;
  gtk_adjustment_configure (self->adjustment, (double) self->first, 0, (double) count, 1,
                            self->n_shown, self->n_shown);
  self->updating = FALSE;
}

/* Turning a whole page at a time leaves the rows alone for most moves. */
static void
follow (JugMoveList *self)
{
  guint64 position = get_position (self);

  if (self->path != jug_session_get_scene (self->session)->path)
    return; /* the session is about to say so */
  if (position < self->first)
    scroll_to (self, position - MIN (position, MAX (self->n_shown, 2) - 2));
  else
    scroll_to (self, position >= self->first + self->n_shown ? MAX (position, 1) - 1 : self->first);
}

static void
on_row_clicked (JugMoveList *self, GtkWidget *button)
{
  for (guint i = 0; i < self->n_rows; i++)
    if (self->rows[i].button == button)
      jug_timeline_seek (jug_session_get_timeline (self->session), self->rows[i].position);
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
add_row (JugMoveList *self)
{
  Row *row = &self->rows[self->n_rows++];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  row->number = add_cell (box, 1, 1, "dim-label");
  row->move = add_cell (box, 9, 0, "move");
  row->state = add_cell (box, 3, 1, "dim-label");
  gtk_inscription_set_text_overflow (row->state, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  gtk_widget_set_hexpand (GTK_WIDGET (row->state), TRUE);
  /* The transport's keys reach every move, so Tab need not stop at each. */
  row->button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focusable", FALSE, NULL);
  g_signal_connect_swapped (row->button, "clicked", G_CALLBACK (on_row_clicked), self);
  gtk_widget_insert_before (row->button, GTK_WIDGET (self), self->scrollbar);
}

static void
on_scene_changed (JugMoveList *self)
{
  JugSolution *path = jug_session_get_scene (self->session)->path;
  guint digits = 1;

  if (path == self->path)
    return;
  g_clear_pointer (&self->path, jug_solution_unref);
  self->path = jug_solution_ref (path);
  for (guint64 rest = jug_solution_get_length (path); rest > 9 && digits < 8; rest /= 10)
    digits++;
  for (guint i = 0; i < self->n_rows; i++)
    self->rows[i].filled = FALSE;
  while (self->n_rows < MIN (count_positions (self), MAX_ROWS))
    add_row (self);
  for (guint i = 0; i < self->n_rows; i++)
    gtk_inscription_set_min_chars (self->rows[i].number, digits);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  follow (self);
}

static void
jug_move_list_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  JugMoveList *self = JUG_MOVE_LIST (widget);

  gtk_widget_measure (self->rows[0].button, orientation, -1, minimum, NULL, NULL, NULL);
  *natural = *minimum =
      orientation == GTK_ORIENTATION_VERTICAL ? MIN_ROWS * *minimum : *minimum + 16;
}

static void
jug_move_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugMoveList *self = JUG_MOVE_LIST (widget);
  int pitch;
  int bar;

  gtk_widget_measure (self->rows[0].button, GTK_ORIENTATION_VERTICAL, -1, &pitch, NULL, NULL, NULL);
  gtk_widget_measure (self->scrollbar, GTK_ORIENTATION_HORIZONTAL, -1, &bar, NULL, NULL, NULL);
  if (self->n_shown != (guint) MIN (height / pitch, MAX_ROWS))
    {
      self->n_shown = MIN (height / pitch, MAX_ROWS);
      follow (self);
    }

  gtk_widget_set_child_visible (self->scrollbar, count_positions (self) > self->n_shown);
  gtk_widget_size_allocate (self->scrollbar, &(GtkAllocation){ width - bar, 0, bar, height }, -1);
  for (guint i = 0; i < self->n_rows; i++)
    {
      gboolean shown = i < MIN (self->n_shown, count_positions (self));
      int spare = count_positions (self) > self->n_shown ? MIN (bar, 12) : 0;

      gtk_widget_set_child_visible (self->rows[i].button, shown);
      if (shown)
        gtk_widget_size_allocate (self->rows[i].button,
                                  &(GtkAllocation){ 0, (int) i * pitch, width - spare, pitch }, -1);
    }
}

static void
on_scrollbar (JugMoveList *self)
{
  double value = gtk_adjustment_get_value (self->adjustment);
  gboolean at_end = value + self->n_shown >= gtk_adjustment_get_upper (self->adjustment);

  if (!self->updating)
    scroll_to (self, at_end ? G_MAXUINT64 : (guint64) round (value));
}

static gboolean
on_scroll (JugMoveList *self, double x, double y, GtkEventControllerScroll *controller)
{
  gint64 rows;

  self->scrolled +=
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? 3 * y : y / 12;
  rows = (gint64) self->scrolled;
  self->scrolled -= (double) rows;
  scroll_to (self, MAX ((gint64) self->first + rows, 0));
  return TRUE;
}

void
jug_move_list_attach (JugMoveList *self, JugSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (jug_session_get_timeline (session), "changed", G_CALLBACK (follow), self,
                           G_CONNECT_SWAPPED);
  on_scene_changed (self);
}

static void
jug_move_list_dispose (GObject *object)
{
  JugMoveList *self = JUG_MOVE_LIST (object);

  for (; self->n_rows > 0; self->n_rows--)
    gtk_widget_unparent (self->rows[self->n_rows - 1].button);
  g_clear_pointer (&self->scrollbar, gtk_widget_unparent);
  g_clear_pointer (&self->path, jug_solution_unref);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (jug_move_list_parent_class)->dispose (object);
}

static void
jug_move_list_class_init (JugMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_move_list_dispose;
  widget_class->measure = jug_move_list_measure;
  widget_class->size_allocate = jug_move_list_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "movelist");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
jug_move_list_init (JugMoveList *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->adjustment = gtk_adjustment_new (0, 0, 1, 1, 1, 1);
  self->scrollbar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->adjustment);
  gtk_widget_set_parent (self->scrollbar, GTK_WIDGET (self));
  jug_set_accessible_name (GTK_WIDGET (self), _ ("Moves"));
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (on_scrollbar), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}
