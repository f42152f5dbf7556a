#include "app/sidebar/jug-form.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "core/jug-draft.h"
#include "core/jug-notation.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

/* The grid has the headings, then for each jug and for the target a row and, under it, a place for
 * its error. */
#define TARGET_ROW JUG_MAX_JUGS
#define GRID_ROW(row) (1 + 2 * (int) (row))

/* In the order of the list in rules.ui. */
enum
{
  COST_MOVES,
  COST_TAP,
  COST_POURED,
  COST_PRICES,
};

struct _JugForm
{
  GtkBox parent_instance;
  GtkGrid *grid;
  GtkWidget *capacity_heading, *add, *remove, *solve_button, *target, *error;
  GtkExpander *expander;
  GtkGrid *prices; /* this and the summary are NULL until the rules are built */
  GtkLabel *summary;
  GtkWidget *entry[JUG_N_FIELD_KINDS][JUG_MAX_JUGS];
  GtkWidget *name[JUG_MAX_JUGS];
  GtkWidget *culprit;
  JugSession *session;
  guint n_jugs;
  guint goal, cost, method; /* the rules, as properties for rules.ui */
  gboolean tap, drain, started;
  int columns;         /* of the grid, up to the last in use */
  gboolean paired;     /* two jugs to a row */
  gboolean submitting; /* what was typed stays as it was typed */
};

G_DEFINE_FINAL_TYPE (JugForm, jug_form, GTK_TYPE_BOX)

static void
clear_error (JugForm *self)
{
  if (self->culprit == NULL)
    return;
  gtk_widget_remove_css_class (self->culprit, "error");
  gtk_accessible_reset_state (GTK_ACCESSIBLE (self->culprit), GTK_ACCESSIBLE_STATE_INVALID);
  jug_describe (self->culprit, NULL);
  jug_set_visible (self->error, FALSE);
  self->culprit = NULL;
}

static void
show_error (JugForm *self, JugField field, const char *message)
{
  g_autoptr (GtkWidget) error = g_object_ref (self->error);
  guint row = field.kind == JUG_FIELD_TARGET ? TARGET_ROW : field.index >> self->paired;

  gtk_grid_remove (GTK_GRID (gtk_widget_get_parent (error)), error);
  if (field.kind == JUG_FIELD_PRICE)
    gtk_grid_attach (self->prices, error, 0, 2, 3, 1);
  else
    gtk_grid_attach (self->grid, error, 0, GRID_ROW (row) + 1 + (row == TARGET_ROW), self->columns,
                     1);
  jug_show_text (GTK_LABEL (error), message);

  self->culprit = self->entry[field.kind][field.index];
  gtk_widget_add_css_class (self->culprit, "error");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->culprit), GTK_ACCESSIBLE_STATE_INVALID,
                               GTK_ACCESSIBLE_INVALID_TRUE, -1);
  gtk_widget_grab_focus (self->culprit);
  jug_describe (self->culprit, message);
}

static gboolean
read_puzzle (JugForm *self, JugPuzzle *puzzle)
{
  JugDraft draft = {
    .n_jugs = self->n_jugs,
    .goal = self->goal,
    .cost = self->cost == COST_TAP      ? JUG_COST_TAP
            : self->cost == COST_POURED ? JUG_COST_POURED
                                        : JUG_COST_PRICES,
    .tap = self->tap,
    .drain = self->drain,
  };
  g_autoptr (GError) error = NULL;
  JugField culprit;

  for (guint kind = 0; kind < JUG_N_FIELD_KINDS; kind++)
    for (guint i = 0; i < JUG_MAX_JUGS && self->entry[kind][i] != NULL; i++)
      if ((kind != JUG_FIELD_START || self->started)
          && (kind != JUG_FIELD_PRICE || self->cost == COST_PRICES))
        draft.text[kind][i] = gtk_editable_get_text (GTK_EDITABLE (self->entry[kind][i]));

  clear_error (self);
  if (!jug_draft_to_puzzle (&draft, puzzle, &culprit, &error))
    show_error (self, culprit, error->message);
  return error == NULL;
}

static gboolean
solve (JugForm *self)
{
  JugPuzzle puzzle;

  if (!read_puzzle (self, &puzzle))
    return FALSE;
  self->submitting = TRUE;
  jug_session_set_method (self->session, jug_method_get (self->method));
  jug_session_open (self->session, &puzzle);
  self->submitting = FALSE;
  return TRUE;
}

static void
on_solve_clicked (JugForm *self, GtkWidget *button)
{
  /* A pointer's click leaves the cursor in a field, where Space would not play. */
  if (solve (self) && !gtk_widget_has_focus (button))
    gtk_widget_activate_action (button, "win.focus-picture", NULL);
}

gboolean
jug_form_submit (JugForm *self)
{
  JugPuzzle puzzle;

  return read_puzzle (self, &puzzle)
         && (jug_puzzle_equal (&puzzle, jug_session_get_puzzle (self->session)) || solve (self));
}

static void
adopt_entry (JugForm *self, GtkWidget *entry, JugField field)
{
  g_autofree char *name = jug_field_to_string (field);

  self->entry[field.kind][field.index] = entry;
  g_object_set (entry, "width-chars", 1, "max-width-chars", 1, "hexpand", TRUE, "input-purpose",
                GTK_INPUT_PURPOSE_NUMBER, "max-length", JUG_MAX_TEXT + 1, NULL);
  jug_set_accessible_name (entry, name);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (solve), self);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (clear_error), self);
}

/* Entries are costly to make, so each is made when first shown. */
static void
show_entry (JugForm *self, JugField field, gboolean shown)
{
  GtkWidget *entry = self->entry[field.kind][field.index];

  if (entry == NULL && shown)
    {
      entry = gtk_entry_new ();
      adopt_entry (self, entry, field);
      if (field.kind == JUG_FIELD_PRICE)
        gtk_grid_attach (self->prices, entry, (int) field.index, 1, 1, 1);
      else
        gtk_grid_attach (self->grid, entry, MIN (1 + (int) field.kind, 3), GRID_ROW (field.index),
                         1, 1);
      if (field.kind == JUG_FIELD_PRICE)
        gtk_editable_set_text (GTK_EDITABLE (entry), "1");
      else if (field.kind != JUG_FIELD_CAPACITY)
        gtk_entry_set_placeholder_text (GTK_ENTRY (entry),
                                        field.kind == JUG_FIELD_START ? "0" : C_ ("level", "any"));
    }
  if (entry != NULL)
    jug_set_visible (entry, shown);
}

static void
place (JugForm *self, GtkWidget *child, int column, int row, int span)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  if (child != NULL)
    g_object_set (gtk_layout_manager_get_layout_child (layout, child), "column", column, "row", row,
                  "column-span", span, NULL);
}

static void
build_rules (JugForm *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);

  for (guint i = 0; jug_method_get (i) != NULL; i++)
    gtk_string_list_append (methods, _ (jug_method_get (i)->title));
  gtk_builder_expose_object (builder, "form", G_OBJECT (self));
  gtk_builder_expose_object (builder, "methods", G_OBJECT (methods));
  gtk_builder_add_from_resource (builder, JUG_RESOURCE ("rules.ui"), NULL);
  self->prices = GTK_GRID (gtk_builder_get_object (builder, "prices"));
  self->summary = GTK_LABEL (gtk_builder_get_object (builder, "summary"));
  gtk_expander_set_child (self->expander, GTK_WIDGET (gtk_builder_get_object (builder, "rules")));

  /* GTK 4.22 tries to focus the child of a closed expander, unless that is hidden. */
  g_object_bind_property (self->expander, "expanded", gtk_expander_get_child (self->expander),
                          "visible", G_BINDING_SYNC_CREATE);
  jug_finish_controls (gtk_expander_get_child (self->expander));
}

/* The prices are read from their entries, so those must exist even while folded away. */
static void
show_rules (JugForm *self)
{
  jug_notify_changes (self);
  if (self->prices == NULL
      && (self->cost == COST_PRICES || gtk_expander_get_expanded (self->expander)))
    build_rules (self);
  if (self->prices == NULL)
    return;
  jug_set_visible (self->prices, self->cost == COST_PRICES);
  jug_show_text (self->summary, _ (jug_method_get (self->method)->summary));
}

static void
arrange (JugForm *self)
{
  gboolean exact = self->goal == JUG_GOAL_STATE;
  gboolean priced = self->cost == COST_PRICES;

  clear_error (self);
  show_rules (self);
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    {
      jug_set_visible (self->name[j], j < self->n_jugs);
      show_entry (self, (JugField){ JUG_FIELD_CAPACITY, j }, j < self->n_jugs);
      show_entry (self, (JugField){ JUG_FIELD_START, j }, j < self->n_jugs && self->started);
      show_entry (self, (JugField){ JUG_FIELD_GOAL_LEVEL, j }, j < self->n_jugs && exact);
      show_entry (self, (JugField){ JUG_FIELD_PRICE, j }, j < JUG_N_MOVE_KINDS && priced);
    }
  jug_set_visible (self->capacity_heading, self->started || exact);
  jug_set_visible (self->target, !exact);
  self->paired = self->n_jugs > 4 && !self->started && !exact;
  self->columns = exact || self->paired ? 4 : 2 + self->started;
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    {
      int column = self->paired ? 2 * (int) (j % 2) : 0;

      place (self, self->name[j], column, GRID_ROW (j >> self->paired), 1);
      place (self, self->entry[JUG_FIELD_CAPACITY][j], column + 1, GRID_ROW (j >> self->paired), 1);
    }
  place (self, gtk_widget_get_parent (self->add), 1, GRID_ROW (TARGET_ROW), self->columns - 1);
  place (self, self->target, 1, GRID_ROW (TARGET_ROW) + 1, self->columns - 1);
  gtk_widget_set_sensitive (self->add, self->n_jugs < JUG_MAX_JUGS);
  gtk_widget_set_sensitive (self->remove, self->n_jugs > 1);
}

/* A rule applies at once, unless it has just opened fields that are yet to be filled in. */
static void
jug_form_set_property (GObject *object, guint offset, const GValue *value, GParamSpec *spec)
{
  JugForm *self = JUG_FORM (object);
  guint rule =
      G_VALUE_HOLDS_UINT (value) ? g_value_get_uint (value) : (guint) g_value_get_boolean (value);
  gboolean had_start = self->started;
  gboolean had_levels = self->goal == JUG_GOAL_STATE;

  if (rule == G_STRUCT_MEMBER (guint, self, offset))
    return;
  G_STRUCT_MEMBER (guint, self, offset) = rule;
  arrange (self);
  if (self->started <= had_start && (self->goal == JUG_GOAL_STATE) <= had_levels)
    solve (self);
}

static void
on_add (JugForm *self)
{
  self->n_jugs = MIN (self->n_jugs + 1, JUG_MAX_JUGS);
  arrange (self);
  gtk_widget_grab_focus (self->entry[JUG_FIELD_CAPACITY][self->n_jugs - 1]);
}

static void
on_remove (JugForm *self)
{
  self->n_jugs = MAX (self->n_jugs - 1, 1);
  arrange (self);
}

static void
fill_entry (JugForm *self, const JugPuzzle *puzzle, JugField field)
{
  GtkWidget *entry = self->entry[field.kind][field.index];
  g_autofree char *text = NULL;

  if (entry == NULL || (field.kind == JUG_FIELD_PRICE && !gtk_widget_get_visible (entry)))
    return;
  if (gtk_widget_get_visible (entry))
    text = jug_puzzle_field_to_notation (puzzle, field);
  gtk_editable_set_text (GTK_EDITABLE (entry), text != NULL && *text != '_' ? text : "");
}

static void
on_opened (JugForm *self)
{
  const JugPuzzle *puzzle = jug_session_get_puzzle (self->session);
  guint prices = jug_puzzle_counts_moves (puzzle) ? COST_MOVES : COST_PRICES;
  const JugMethod *method = jug_session_get_method (self->session);

  if (self->submitting)
    return;
  self->method = 0;
  while (method != NULL && jug_method_get (self->method) != method)
    self->method++;
  self->n_jugs = puzzle->n_jugs;
  self->goal = puzzle->goal.kind;
  self->cost = puzzle->cost.kind == JUG_COST_TAP      ? COST_TAP
               : puzzle->cost.kind == JUG_COST_POURED ? COST_POURED
                                                      : prices;
  self->started = jug_state_get_total (&puzzle->start) > 0;
  self->tap = puzzle->tap;
  self->drain = puzzle->drain;
  arrange (self);
  for (guint n = 0; n < JUG_N_FIELD_KINDS * JUG_MAX_JUGS; n++)
    fill_entry (self, puzzle, (JugField){ n / JUG_MAX_JUGS, n % JUG_MAX_JUGS });
}

static void
on_scene_changed (JugForm *self, JugSession *session)
{
  jug_set_css_class (self->solve_button, "suggested-action",
                     !jug_session_get_scene (session)->playing);
}

void
jug_form_attach (JugForm *self, JugSession *session)
{
  self->session = session;
  jug_listen (session, "opened", G_CALLBACK (on_opened), self);
  jug_listen (session, "changed", G_CALLBACK (on_scene_changed), self);
  on_opened (self);
}

void
jug_form_edit (JugForm *self)
{
  gtk_widget_grab_focus (self->entry[JUG_FIELD_CAPACITY][0]);
}

static void
jug_form_class_init (JugFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = jug_form_set_property;
  jug_install_property (klass, JugForm, goal);
  jug_install_property (klass, JugForm, cost);
  jug_install_property (klass, JugForm, method);
  jug_install_property (klass, JugForm, tap);
  jug_install_property (klass, JugForm, drain);
  jug_install_property (klass, JugForm, started);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("form.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugForm, grid);
  gtk_widget_class_bind_template_child (widget_class, JugForm, capacity_heading);
  gtk_widget_class_bind_template_child (widget_class, JugForm, add);
  gtk_widget_class_bind_template_child (widget_class, JugForm, remove);
  gtk_widget_class_bind_template_child (widget_class, JugForm, solve_button);
  gtk_widget_class_bind_template_child (widget_class, JugForm, target);
  gtk_widget_class_bind_template_child (widget_class, JugForm, error);
  gtk_widget_class_bind_template_child (widget_class, JugForm, expander);
  gtk_widget_class_bind_template_callback (widget_class, on_solve_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, show_rules);
}

static void
jug_form_init (JugForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adopt_entry (self, self->target, (JugField){ JUG_FIELD_TARGET, 0 });
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Jug %s"), jug_name (j));

      self->name[j] = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0., NULL);
      gtk_grid_attach (self->grid, self->name[j], 0, GRID_ROW (j), 1, 1);
    }
}
