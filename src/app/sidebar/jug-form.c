#include "app/sidebar/jug-form.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "core/jug-draft.h"
#include "core/jug-notation.h"
#include "core/jug-phrase.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

/* The grid has the headings, then for each jug and for each single field a row and, under it, a
 * place for its error. */
#define TARGET_ROW JUG_MAX_JUGS
#define GRID_ROW(row) (1 + 2 * (int) (row))

/* In the order of the lists in rules.ui, which otherwise follow JugGoalKind and JugCostKind. */
enum
{
  GOAL_SEVERAL = JUG_GOAL_STATE + 1,
  COST_MOVES = JUG_COST_PRICES,
  COST_PRICES = JUG_COST_MOVED + 1,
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
  gboolean tap, drain, started, vat, whole, named, measured;
  gboolean vat_fits;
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

/* The row of a field that the whole puzzle has one of, or else 0. */
static int
get_single_row (JugFieldKind kind)
{
  static const int places[JUG_N_FIELD_KINDS] = {
    [JUG_FIELD_TARGET] = 1, [JUG_FIELD_HOLDERS] = 3, [JUG_FIELD_UNIT] = 5
  };

  return places[kind] > 0 ? GRID_ROW (TARGET_ROW) + places[kind] : 0;
}

static void
show_error (JugForm *self, JugField field, const char *message)
{
  g_autoptr (GtkWidget) error = g_object_ref (self->error);
  int row = MAX (get_single_row (field.kind), GRID_ROW (field.index >> self->paired));

  gtk_grid_remove (GTK_GRID (gtk_widget_get_parent (error)), error);
  if (field.kind == JUG_FIELD_PRICE)
    gtk_grid_attach (self->prices, error, 0, 2, 3, 1);
  else
    gtk_grid_attach (self->grid, error, 0, row + 1, self->columns, 1);
  jug_show_text (GTK_LABEL (error), message);

  self->culprit = self->entry[field.kind][field.index];
  gtk_widget_add_css_class (self->culprit, "error");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->culprit), GTK_ACCESSIBLE_STATE_INVALID,
                               GTK_ACCESSIBLE_INVALID_TRUE, -1);
  gtk_widget_grab_focus (self->culprit);
  jug_describe (self->culprit, message);
}

static gboolean
is_shown (JugForm *self, JugFieldKind kind, guint index)
{
  gboolean jug = index < self->n_jugs;
  const gboolean shown[JUG_N_FIELD_KINDS] = {
    [JUG_FIELD_CAPACITY] = jug,
    [JUG_FIELD_START] = jug && self->started,
    [JUG_FIELD_TARGET] = index == 0 && self->goal != JUG_GOAL_STATE,
    [JUG_FIELD_GOAL_LEVEL] = jug && self->goal == JUG_GOAL_STATE,
    [JUG_FIELD_PRICE] = index < JUG_N_MOVE_KINDS && self->cost == COST_PRICES,
    [JUG_FIELD_HOLDERS] = index == 0 && self->goal == GOAL_SEVERAL,
    [JUG_FIELD_NAME] = jug && self->named,
    [JUG_FIELD_UNIT] = index == 0 && self->measured,
  };

  return shown[kind];
}

static const char *
get_text (JugForm *self, JugFieldKind kind, guint index)
{
  GtkWidget *entry = self->entry[kind][index];

  return entry != NULL ? gtk_editable_get_text (GTK_EDITABLE (entry)) : "";
}

static void
set_text (JugForm *self, JugFieldKind kind, guint index, const char *text)
{
  if (self->entry[kind][index] != NULL)
    gtk_editable_set_text (GTK_EDITABLE (self->entry[kind][index]), text);
}

static gboolean
is_vat (JugForm *self, guint jug)
{
  JugPhrase phrase;
  gboolean vat;

  jug_phrase_init (&phrase, get_text (self, JUG_FIELD_CAPACITY, jug));
  vat = jug_phrase_is_vat (phrase.number);
  jug_phrase_clear (&phrase);
  return vat;
}

/* A vat is whatever says so in its field, and the labels and the check box follow. */
static void
on_changed (JugForm *self)
{
  clear_error (self);
  self->vat = FALSE;
  for (guint j = 0; j < self->n_jugs; j++)
    {
      gboolean vat = is_vat (self, j);
      g_autofree char *name = g_strdup_printf (vat ? _ ("Vat %s") : _ ("Jug %s"), jug_letter (j));

      self->vat |= vat;
      gtk_label_set_text (GTK_LABEL (self->name[j]), name);
      if (self->entry[JUG_FIELD_NAME][j] != NULL)
        gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry[JUG_FIELD_NAME][j]), name);
    }
  self->vat_fits = self->vat || self->n_jugs < JUG_MAX_JUGS;
  jug_notify_changes (self);
}

static gboolean
read_puzzle (JugForm *self, JugPuzzle *puzzle)
{
  JugDraft draft = {
    .n_jugs = self->n_jugs,
    .goal = self->goal == GOAL_SEVERAL ? JUG_GOAL_ANY : self->goal,
    .cost = self->cost == COST_PRICES ? JUG_COST_PRICES : self->cost,
    .whole_jugs = self->whole,
    .tap = self->tap,
    .drain = self->drain,
  };
  g_autoptr (GError) error = NULL;
  JugField culprit;

  for (guint kind = 0; kind < JUG_N_FIELD_KINDS; kind++)
    for (guint i = 0; is_shown (self, kind, i); i++)
      draft.text[kind][i] = get_text (self, kind, i);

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

/* Unlike a change of rule, asking for the solution leaves Try. */
static gboolean
solve_and_show (JugForm *self)
{
  return solve (self) && gtk_widget_activate_action (GTK_WIDGET (self), "play.mode", "s", "watch");
}

static void
on_solve_clicked (JugForm *self, GtkWidget *button)
{
  /* A pointer's click leaves the cursor in a field, where Space would not play. */
  if (solve_and_show (self) && !gtk_widget_has_focus (button))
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
  gboolean wordy = field.kind == JUG_FIELD_CAPACITY || field.kind == JUG_FIELD_TARGET
                   || field.kind >= JUG_FIELD_NAME;

  self->entry[field.kind][field.index] = entry;
  g_object_set (entry, "width-chars", 1, "max-width-chars", 1, "hexpand", TRUE, "input-purpose",
                wordy ? GTK_INPUT_PURPOSE_FREE_FORM : GTK_INPUT_PURPOSE_NUMBER, "max-length",
                JUG_MAX_TEXT + 1, NULL);
  jug_set_accessible_name (entry, name);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (solve_and_show), self);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_changed), self);
}

static void
add_entry (JugForm *self, JugField field)
{
  const char *const hints[JUG_N_FIELD_KINDS] = {
    [JUG_FIELD_START] = "0",
    [JUG_FIELD_GOAL_LEVEL] = C_ ("level", "any"),
    /* Translators: a hint in the field for the unit. */
    [JUG_FIELD_UNIT] = _ ("such as litres"),
  };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", hints[field.kind], "text",
                                   field.kind == JUG_FIELD_PRICE     ? "1"
                                   : field.kind == JUG_FIELD_HOLDERS ? "2"
                                                                     : "",
                                   NULL);
  int row = get_single_row (field.kind);

  adopt_entry (self, entry, field);
  if (field.kind == JUG_FIELD_PRICE)
    gtk_grid_attach (self->prices, entry, (int) field.index, 1, 1, 1);
  else if (row == 0)
    gtk_grid_attach (self->grid, entry,
                     field.kind == JUG_FIELD_NAME ? 0 : MIN (1 + (int) field.kind, 3),
                     GRID_ROW (field.index), 1, 1);
  else
    {
      /* Translators: before a count of jugs that must each hold the target. */
      GtkWidget *caption =
          gtk_label_new (field.kind == JUG_FIELD_HOLDERS ? _ ("In any") : _ ("Unit"));

      gtk_label_set_xalign (GTK_LABEL (caption), 0);
      g_object_bind_property (entry, "visible", caption, "visible", G_BINDING_DEFAULT);
      gtk_grid_attach (self->grid, caption, 0, row, 1, 1);
      gtk_grid_attach (self->grid, entry, 1, row, 1, 1);
    }
}

/* Entries are costly to make, so each is made when first shown. */
static void
show_entries (JugForm *self)
{
  for (guint kind = 0; kind < JUG_N_FIELD_KINDS; kind++)
    for (guint i = 0; i < JUG_MAX_JUGS; i++)
      {
        if (self->entry[kind][i] == NULL && is_shown (self, kind, i))
          add_entry (self, (JugField){ kind, i });
        if (self->entry[kind][i] != NULL)
          jug_set_visible (self->entry[kind][i], is_shown (self, kind, i));
      }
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

  show_rules (self);
  show_entries (self);
  on_changed (self);
  jug_set_visible (self->capacity_heading, self->started || exact || self->named);
  self->paired = self->n_jugs > 4 && !self->started && !exact && !self->named;
  self->columns = exact || self->paired ? 4 : 2 + self->started;
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    {
      int column = self->paired ? 2 * (int) (j % 2) : 0;

      jug_set_visible (self->name[j], j < self->n_jugs && !self->named);
      if (self->entry[JUG_FIELD_NAME][j] != NULL)
        gtk_editable_set_width_chars (GTK_EDITABLE (self->entry[JUG_FIELD_NAME][j]),
                                      self->started || exact ? 3 : 9);
      place (self, self->name[j], column, GRID_ROW (j >> self->paired), 1);
      place (self, self->entry[JUG_FIELD_CAPACITY][j], column + 1, GRID_ROW (j >> self->paired), 1);
    }
  place (self, gtk_widget_get_parent (self->add), 1, GRID_ROW (TARGET_ROW), self->columns - 1);
  for (guint kind = 0; kind < JUG_N_FIELD_KINDS; kind++)
    if (get_single_row (kind) > 0)
      place (self, self->entry[kind][0], 1, get_single_row (kind), self->columns - 1);
  gtk_widget_set_sensitive (self->add, self->n_jugs < JUG_MAX_JUGS);
  gtk_widget_set_sensitive (self->remove, self->n_jugs > 1);
}

static void
add_vat (JugForm *self)
{
  if (self->n_jugs == JUG_MAX_JUGS)
    return;
  self->n_jugs++;
  show_entries (self);
  set_text (self, JUG_FIELD_CAPACITY, self->n_jugs - 1, C_ ("vessel with no limit", "vat"));
}

static void
remove_vats (JugForm *self)
{
  static const JugFieldKind kinds[] = { JUG_FIELD_CAPACITY, JUG_FIELD_START, JUG_FIELD_GOAL_LEVEL,
                                        JUG_FIELD_NAME };
  guint kept = 0;

  for (guint j = 0; j < self->n_jugs; j++)
    {
      gboolean vat = is_vat (self, j);

      for (guint k = 0; k < G_N_ELEMENTS (kinds) && (vat || kept < j); k++)
        {
          g_autofree char *text = g_strdup (get_text (self, kinds[k], j));

          set_text (self, kinds[k], j, "");
          set_text (self, kinds[k], kept, vat ? "" : text);
        }
      kept += !vat;
    }
  self->n_jugs = MAX (kept, 1);
  self->whole = FALSE;
}

/* A rule applies at once, unless it has just opened fields that are yet to be filled in. */
static void
jug_form_set_property (GObject *object, guint offset, const GValue *value, GParamSpec *spec)
{
  JugForm *self = JUG_FORM (object);
  guint rule =
      G_VALUE_HOLDS_UINT (value) ? g_value_get_uint (value) : (guint) g_value_get_boolean (value);
  gpointer member = G_STRUCT_MEMBER_P (self, offset);
  gboolean opens = member == &self->goal
                       ? rule == JUG_GOAL_STATE
                       : rule
                             && (member == &self->started || member == &self->named
                                 || member == &self->measured);

  if (rule == G_STRUCT_MEMBER (guint, self, offset))
    return;
  G_STRUCT_MEMBER (guint, self, offset) = rule;
  if (member == &self->vat)
    (rule ? add_vat : remove_vats) (self);
  else if (member == &self->whole && rule && !self->vat)
    add_vat (self);
  arrange (self);
  if (!opens)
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

  if (entry == NULL
      || ((field.kind == JUG_FIELD_PRICE || field.kind == JUG_FIELD_HOLDERS)
          && !gtk_widget_get_visible (entry)))
    return;
  if (field.kind == JUG_FIELD_CAPACITY && jug_puzzle_is_vat (puzzle, field.index))
    /* Translators: this is typed in a field, so jug_phrase_is_vat () must know the word. */
    text = g_strdup (C_ ("vessel with no limit", "vat"));
  else if (gtk_widget_get_visible (entry))
    text = jug_puzzle_field_to_notation (puzzle, field);
  gtk_editable_set_text (GTK_EDITABLE (entry),
                         text != NULL && !g_str_equal (text, "_") ? text : "");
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
  self->goal = puzzle->goal.holders > 1 ? GOAL_SEVERAL : puzzle->goal.kind;
  self->cost = puzzle->cost.kind != JUG_COST_PRICES ? puzzle->cost.kind : prices;
  self->whole = puzzle->whole_jugs;
  self->named = jug_puzzle_has_names (puzzle);
  self->measured = *puzzle->unit_name != '\0';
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
  jug_install_property (klass, JugForm, vat);
  jug_install_property (klass, JugForm, vat_fits);
  jug_install_property (klass, JugForm, whole);
  jug_install_property (klass, JugForm, named);
  jug_install_property (klass, JugForm, measured);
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
      self->name[j] = g_object_new (GTK_TYPE_LABEL, "xalign", 0., NULL);
      gtk_grid_attach (self->grid, self->name[j], 0, GRID_ROW (j), 1, 1);
    }
}
