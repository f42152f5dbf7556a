#include "app/sidebar/jug-move-list.h"

#include "app/jug-widgets.h"
#include "explain/jug-words.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>
#include <inttypes.h>
#include <math.h>

#define MAX_ROWS 64
#define USUAL_ROWS 3
#define MANY_JUGS 4
#define GAP 8
#define ROW_PADDING 16 /* as in style.css */
#define LEAST_WIDTH 160

enum
{
  NUMBER,
  MOVE,
  STATE,
  N_CELLS,
};

typedef struct
{
  GtkWidget *button;
  GtkWidget *cell[N_CELLS];
  int width[N_CELLS]; /* of each text */
  guint64 index;      /* that its texts show */
  char *name;         /* all of them together; NULL while they are out of date */
} MoveRow;

struct _JugMoveList
{
  GtkWidget parent_instance;
  GtkWidget *scrollbar;
  GtkAdjustment *adjustment;
  JugTimeline *timeline;
  JugSolution *path;
  guint64 count;
  MoveRow rows[MAX_ROWS];
  guint n_rows;        /* made so far */
  guint n_shown;       /* that fit */
  int column[N_CELLS]; /* the widest text of each among the rows shown */
  guint font_serial;
  guint64 first;
  guint64 first_at_drag;
  double scrolled;    /* the part of a row that smooth scrolling has not yet moved */
  gboolean two_lines; /* the states go under the moves */
};

G_DEFINE_FINAL_TYPE (JugMoveList, jug_move_list, GTK_TYPE_WIDGET)

/* An inscription's own width is an estimate, which many fonts exceed. This follows style.css. */
static int
measure_text (JugMoveList *self, const char *text, gboolean bold)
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
fill_row (JugMoveList *self, MoveRow *row, guint64 index)
{
  JugState after = jug_solution_get_state (self->path, index);
  char *texts[] = {
    index > 0 ? g_strdup_printf ("%" PRIu64, index) : g_strdup (""),
    index > 0 ? jug_say_move (jug_solution_get_puzzle (self->path),
                              jug_solution_get_step (self->path, index).move)
              : g_strdup (C_ ("state", "Start")),
    jug_puzzle_state_to_string (jug_solution_get_puzzle (self->path), &after),
  };

  row->index = index;
  g_free (row->name);
  row->name = g_strstrip (g_strjoin (" ", texts[NUMBER], texts[MOVE], texts[STATE], NULL));
  jug_set_accessible_name (row->button, row->name);
  for (guint c = 0; c < N_CELLS; c++)
    {
      gtk_inscription_set_text (GTK_INSCRIPTION (row->cell[c]), texts[c]);
      row->width[c] = measure_text (self, texts[c], c == MOVE);
      g_free (texts[c]);
    }
}

static void
on_row_clicked (JugMoveList *self, GtkWidget *button)
{
  for (guint i = 0; i < MIN (self->n_shown, self->count); i++)
    if (self->rows[i].button == button)
      jug_timeline_seek (self->timeline, self->rows[i].index);
}

/* Asked for rather than set, which would cost a round trip to the display for every row. */
static gboolean
on_tooltip (JugMoveList *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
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

/* Beside its move, a state is shown whole or not at all. A number loses its first digits only when
 * it would take over half of the row from a move that needs it. */
static void
allocate_cells (GtkWidget *box, int width, int height, int baseline)
{
  JugMoveList *self = JUG_MOVE_LIST (gtk_widget_get_ancestor (box, JUG_TYPE_MOVE_LIST));
  const int *column = self->column;
  int line = self->two_lines ? height / 2 : height;
  int number = MIN (column[NUMBER], MAX (width / 2, width - GAP - column[MOVE]));
  int rest = MAX (0, width - number - GAP);
  int beside = !self->two_lines && column[MOVE] + GAP + column[STATE] <= rest ? column[STATE] : 0;
  int state = self->two_lines ? width : beside;
  const GtkAllocation places[] = { { 0, 0, number, line },
                                   { number + GAP, 0, rest - beside, line },
                                   { width - state, height - line, state, line } };
  GtkWidget *cell = gtk_widget_get_first_child (box);

  for (guint c = 0; c < N_CELLS; c++, cell = gtk_widget_get_next_sibling (cell))
    {
      gtk_widget_set_child_visible (cell, places[c].width > 0);
      gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (cell, &places[c], -1);
    }
}

static void
add_row (JugMoveList *self)
{
  MoveRow *row = &self->rows[self->n_rows++];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_layout_manager (box, gtk_custom_layout_new (NULL, measure_cells, allocate_cells));

  /* Unlike labels, inscriptions change their text without a new layout of the window. */
  for (guint c = 0; c < N_CELLS; c++)
    {
      row->cell[c] = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 0, "xalign",
                                   c == MOVE ? 0. : 1., "text-overflow",
                                   c == NUMBER ? GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_START
                                               : GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_widget_add_css_class (row->cell[c], c == MOVE ? "text" : "dim-label");
      gtk_box_append (GTK_BOX (box), row->cell[c]);
    }
  /* Keys reach every row from anywhere, so Tab need not stop at each. */
  row->button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focusable", FALSE, NULL);
  g_signal_connect_swapped (row->button, "clicked", G_CALLBACK (on_row_clicked), self);
  gtk_widget_insert_before (row->button, GTK_WIDGET (self), self->scrollbar);
}

static void
scroll_to (JugMoveList *self, guint64 first)
{
  int column[N_CELLS] = { 0 };

  self->first = MIN (first, self->count - MIN (self->count, self->n_shown));
  while (self->n_rows < MIN (self->n_shown, self->count))
    add_row (self);
  for (guint i = 0; i < MIN (self->n_shown, self->count); i++)
    {
      MoveRow *row = &self->rows[i];

      if (row->name == NULL || row->index != self->first + i)
        fill_row (self, row, self->first + i);
      for (guint c = 0; c < N_CELLS; c++)
        column[c] = MAX (column[c], row->width[c]);
      jug_set_css_class (row->button, "current",
                         row->index == jug_timeline_get_position (self->timeline));
    }
  if (memcmp (column, self->column, sizeof column) != 0)
    for (guint i = 0; i < self->n_rows; i++)
      gtk_widget_queue_allocate (gtk_widget_get_parent (self->rows[i].cell[MOVE]));
  memcpy (self->column, column, sizeof column);
  gtk_adjustment_configure (self->adjustment, (double) self->first, 0, (double) self->count, 1,
                            self->n_shown, (double) MIN (self->n_shown, self->count));
}

/* Turning a whole page at a time leaves the rows alone for most moves. */
static void
show_position (JugMoveList *self)
{
  guint64 index = jug_timeline_get_position (self->timeline);

  if (index < self->first)
    scroll_to (self, index - MIN (index, MAX (self->n_shown, 2) - 2));
  else if (index >= self->first + self->n_shown)
    scroll_to (self, index - MIN (index, self->n_shown > 1));
  else
    scroll_to (self, self->first);
}

static void
outdate_rows (JugMoveList *self)
{
  for (guint i = 0; i < self->n_rows; i++)
    g_clear_pointer (&self->rows[i].name, g_free);
}

static void
on_scene_changed (JugMoveList *self, JugSession *session)
{
  JugSolution *path = jug_session_get_scene (session)->path;
  guint64 length = jug_solution_get_length (path);

  if (path == self->path)
    return;
  g_clear_pointer (&self->path, jug_solution_unref);
  self->path = jug_solution_ref (path);
  self->count = length > 0 ? length + 1 : 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  outdate_rows (self);
  show_position (self);
}

void
jug_move_list_attach (JugMoveList *self, JugSession *session)
{
  self->timeline = jug_session_get_timeline (session);
  jug_listen (session, "changed", G_CALLBACK (on_scene_changed), self);
  jug_listen (self->timeline, "notify::position", G_CALLBACK (show_position), self);
  on_scene_changed (self, session);
}

static void
jug_move_list_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  JugMoveList *self = JUG_MOVE_LIST (widget);
  int row = jug_measure_least (self->rows[0].button, GTK_ORIENTATION_VERTICAL, -1);
  int bar = jug_measure_least (self->scrollbar, GTK_ORIENTATION_VERTICAL, -1);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : MAX (2 * row, bar);
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : MAX (USUAL_ROWS * row, bar);
}

/* With many jugs, the states are what tells one move from the next, so they are never left out. */
static gboolean
needs_two_lines (JugMoveList *self, int width)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (self->path);
  JugState full = { { 0 } };
  guint longest = 0;
  g_autofree char *number = g_strdup_printf ("%" PRIu64, jug_solution_get_length (self->path));
  g_autofree char *move = NULL;
  g_autofree char *state = NULL;

  if (puzzle->n_jugs < MANY_JUGS && !jug_puzzle_has_names (puzzle))
    return FALSE;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      full.level[j] =
          jug_puzzle_is_vat (puzzle, j) ? jug_puzzle_get_highest (puzzle) : puzzle->capacity[j];
      if (jug_count_columns (puzzle->name[j]) > jug_count_columns (puzzle->name[longest]))
        longest = j;
    }
  move = jug_say_move (puzzle, (JugMove){ longest, longest == 0 });
  state = jug_puzzle_state_to_string (puzzle, &full);
  return measure_text (self, number, FALSE) + measure_text (self, move, TRUE)
             + measure_text (self, state, FALSE) + 2 * GAP + ROW_PADDING
         > width;
}

static void
jug_move_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugMoveList *self = JUG_MOVE_LIST (widget);
  guint font_serial = pango_context_get_serial (gtk_widget_get_pango_context (widget));
  int pitch = jug_measure_least (self->rows[0].button, GTK_ORIENTATION_VERTICAL, -1);
  int bar = jug_measure_least (self->scrollbar, GTK_ORIENTATION_HORIZONTAL, -1);
  int spare = MIN (bar, 12);
  guint earlier = self->n_shown;

  self->two_lines = needs_two_lines (self, width - spare);
  if (self->two_lines)
    pitch += jug_measure_least (self->rows[0].cell[STATE], GTK_ORIENTATION_VERTICAL, -1);
  self->n_shown = MIN (height / pitch, MAX_ROWS);
  if (font_serial != self->font_serial)
    outdate_rows (self);
  if (font_serial != self->font_serial || self->n_shown != earlier)
    show_position (self);
  self->font_serial = font_serial;

  gtk_widget_set_child_visible (self->scrollbar, self->count > self->n_shown);
  gtk_widget_size_allocate (self->scrollbar, &(GtkAllocation){ width - bar, 0, bar, height }, -1);
  if (self->count > self->n_shown)
    width -= spare;
  for (guint i = 0; i < self->n_rows; i++)
    {
      gtk_widget_set_child_visible (self->rows[i].button, i < MIN (self->n_shown, self->count));
      if (i < MIN (self->n_shown, self->count))
        gtk_widget_size_allocate (self->rows[i].button,
                                  &(GtkAllocation){ 0, (int) i * pitch, width, pitch }, -1);
    }
}

/* A double cannot tell the rows of a long solution apart, so only a value that differs counts. */
static void
on_scrollbar (JugMoveList *self)
{
  double value = gtk_adjustment_get_value (self->adjustment);
  double end = (double) self->count - gtk_adjustment_get_page_size (self->adjustment);

  if (value != MIN ((double) self->first, end))
    scroll_to (self, value >= end ? G_MAXUINT64 : (guint64) round (value));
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

static void
on_drag_begin (JugMoveList *self, double x, double y, GtkGesture *gesture)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  self->first_at_drag = self->first;
  if (target == NULL || gtk_widget_get_ancestor (target, GTK_TYPE_SCROLLBAR) != NULL)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

/* A finger sends no scroll events. Claiming its drag keeps the row under it from being clicked. */
static void
on_drag_update (JugMoveList *self, double x, double y, GtkGesture *gesture)
{
  double pitch = (double) gtk_widget_get_height (GTK_WIDGET (self)) / MAX (self->n_shown, 1);

  if (gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, 0, (int) y))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  scroll_to (self, MAX ((gint64) self->first_at_drag - lround (y / pitch), 0));
}

static void
jug_move_list_dispose (GObject *object)
{
  JugMoveList *self = JUG_MOVE_LIST (object);

  for (; self->n_rows > 0; self->n_rows--)
    {
      gtk_widget_unparent (self->rows[self->n_rows - 1].button);
      g_free (self->rows[self->n_rows - 1].name);
    }
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_MOVE_LIST);
  g_clear_pointer (&self->path, jug_solution_unref);
  self->count = 0;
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
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("move-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugMoveList, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, JugMoveList, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, on_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, on_scrollbar);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
}

static void
jug_move_list_init (JugMoveList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_row (self); /* to measure */
}
