#include "app/sets/jug-page-dialog.h"

#include "app/jug-widgets.h"
#include "core/jug-notation.h"
#include "core/jug-phrase.h"
#include "explain/jug-words.h"
#include "explain/play/jug-lesson-words.h"

#include <glib/gi18n.h>

#define JUG_TYPE_PAGE_DIALOG (jug_page_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugPageDialog, jug_page_dialog, JUG, PAGE_DIALOG, AdwWindow)

#define N_FIELDS (JUG_KEY_THEN + 1)

struct _JugPageDialog
{
  AdwWindow parent_instance;
  GtkEditable *title, *unit;
  GtkEditable *jugs, *target; /* the notation before and after its “to” */
  GtkLabel *sentence, *truth;
  GObject *field[N_FIELDS];    /* by JugKey: entries, text views and drop-downs */
  GPtrArray *values[N_FIELDS]; /* of a drop-down's choices, as the file has them */
  char *loaded[N_FIELDS];
  JugPuzzle read; /* the last that the entry held */
  gboolean filling;
  JugContext *context;
};

G_DEFINE_FINAL_TYPE (JugPageDialog, jug_page_dialog, ADW_TYPE_WINDOW)

static GObject *
get_text_holder (GObject *field)
{
  return GTK_IS_TEXT_VIEW (field) ? G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (field)))
                                  : field;
}

static char *
dup_value (JugPageDialog *self, JugKey key)
{
  char *text = NULL;

  if (key < JUG_KEY_ANSWER)
    g_object_get (get_text_holder (self->field[key]), "text", &text, NULL);
  else if (self->values[key] != NULL)
    text = g_strdup (
        self->values[key]->pdata[gtk_drop_down_get_selected (GTK_DROP_DOWN (self->field[key]))]);
  return text != NULL ? text : g_strdup (self->loaded[key]);
}

/* Takes both texts. */
static void
add_choice (GPtrArray *values, GtkStringList *names, char *value, char *name)
{
  g_ptr_array_add (values, value);
  gtk_string_list_take (names, name);
}

static void
list_facts (const JugPuzzle *puzzle, GPtrArray *values, GtkStringList *names)
{
  g_autoptr (GArray) facts = jug_list_facts (puzzle);

  for (guint i = 0; i < facts->len; i++)
    {
      const JugFact *fact = &g_array_index (facts, JugFact, i);

      add_choice (values, names, i > 0 ? jug_fact_to_notation (fact) : g_strdup (""),
                  jug_name_fact (fact));
    }
}

static void
list_views (const JugPuzzle *puzzle, GPtrArray *values, GtkStringList *names)
{
  const JugView *view;

  add_choice (values, names, g_strdup (""), g_strdup (_ ("Automatic")));
  for (guint i = 0; (view = jug_view_get (i)) != NULL; i++)
    {
      g_autofree char *problem = jug_view_check (view->id, puzzle);

      if (problem == NULL)
        add_choice (values, names, g_strdup (view->id),
                    i > 0 ? jug_view_dup_full_name (view) : g_strdup (_ ("Only the jugs")));
    }
}

/* What was chosen stays on the list even if it is not offered, so that nothing is lost. */
static void
refill (JugPageDialog *self, JugKey key, const JugPuzzle *puzzle)
{
  g_autofree char *chosen = dup_value (self, key);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GPtrArray *values = g_ptr_array_new_with_free_func (g_free);
  guint place = 0;

  (key == JUG_KEY_ANSWER ? list_facts : list_views) (puzzle, values, names);
  if (!g_ptr_array_find_with_equal_func (values, chosen, g_str_equal, &place))
    {
      place = values->len;
      add_choice (values, names, g_strdup (chosen),
                  g_utf8_substring (chosen, 0, MIN (40, g_utf8_strlen (chosen, -1))));
    }
  g_clear_pointer (&self->values[key], g_ptr_array_unref);
  self->values[key] = values;
  self->filling = TRUE;
  gtk_drop_down_set_model (GTK_DROP_DOWN (self->field[key]), G_LIST_MODEL (names));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->field[key]), place);
  self->filling = FALSE;
}

static void
show_remark (GtkLabel *label, const char *text, const GError *error)
{
  jug_show_text (label, error != NULL ? error->message : text);
  jug_set_css_class (GTK_WIDGET (label), "error", error != NULL);
}

static void
on_answer_changed (JugPageDialog *self)
{
  g_autofree char *name = self->filling ? NULL : dup_value (self, JUG_KEY_ANSWER);
  g_autofree char *question = NULL;
  g_autofree char *answer = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (JugIllustration) then = { .path = NULL };
  JugFact fact;

  if (self->filling)
    return;
  jug_fact_init (&fact, *name != '\0' ? name : "solve", &self->read, &error);
  question = jug_say_question (&fact);
  answer = jug_say_answer (&fact);
  then = jug_illustrate_answer (&fact, &(JugPictureName){ "" }, &(JugPictureName){ "" });
  g_object_set (self->field[JUG_KEY_QUESTION], "placeholder-text", question, NULL);
  show_remark (self->truth, answer != NULL ? answer : _ ("Pupils answer by pouring."), error);
  refill (self, JUG_KEY_PICTURE, &fact.puzzle);
  refill (self, JUG_KEY_THEN, &then.puzzle);
}

static char *
dup_notation (JugPageDialog *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->unit)));
  g_autofree char *unit = *typed != '\0' ? jug_word_to_notation (typed) : NULL;

  return g_strconcat (gtk_editable_get_text (self->jugs), " to ",
                      gtk_editable_get_text (self->target), unit != NULL ? " unit " : NULL, unit,
                      NULL);
}

static gboolean
on_puzzle_changed (JugPageDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notation = dup_notation (self);
  gboolean valid = jug_notation_parse (notation, &self->read, &error);
  g_autofree char *sentence = jug_say_puzzle (&self->read);

  show_remark (self->sentence, sentence, error);
  refill (self, JUG_KEY_ANSWER, &self->read);
  on_answer_changed (self);
  if (!valid)
    jug_show_text (self->truth, NULL);
  return valid;
}

/* “3 5” could be read as thirty-five, so it has commas wherever they change nothing. */
static void
show_numbers (JugPageDialog *self, const JugPuzzle *puzzle)
{
  g_autofree char *notation = jug_notation_print (puzzle);
  g_auto (GStrv) halves = g_strsplit (notation, " to ", 2);
  g_auto (GStrv) jugs = g_strsplit (halves[0], " ", -1);
  g_autofree char *list = g_strjoinv (", ", jugs);
  g_autofree char *whole = g_strjoin (" to ", list, halves[1], NULL);
  JugPuzzle read;
  gboolean same = g_strv_length (jugs) == puzzle->n_jugs && jug_notation_parse (whole, &read, NULL)
                  && jug_puzzle_equal (&read, puzzle);

  gtk_editable_set_text (self->jugs, same ? list : halves[0]);
  gtk_editable_set_text (self->target, halves[1]);
}

static void
show_puzzle (JugPageDialog *self, JugPuzzle puzzle)
{
  gtk_editable_set_text (self->unit, puzzle.unit_name);
  memset (puzzle.unit_name, 0, sizeof puzzle.unit_name);
  show_numbers (self, &puzzle);
}

static void
load (JugPageDialog *self)
{
  const JugSet *set = jug_document_get_set (self->context->document);
  guint index = jug_document_get_current (self->context->document);
  g_autofree char *place =
      g_strdup_printf (_ ("Page %1$u of %2$u"), index + 1, jug_set_get_size (set));

  for (JugKey key = 0; key < N_FIELDS; key++)
    {
      g_autofree char *value = jug_set_dup_whole_property (set, index, key);

      g_free (self->loaded[key]);
      self->loaded[key] = g_strdup (value != NULL ? value : "");
      g_clear_pointer (&self->values[key], g_ptr_array_unref);
      if (key < JUG_KEY_ANSWER)
        g_object_set (get_text_holder (self->field[key]), "text", self->loaded[key], NULL);
    }
  self->read = *jug_set_get_puzzle (set, index);
  gtk_window_set_title (GTK_WINDOW (self), place);
  gtk_editable_set_text (self->title, jug_set_get_title (set, index));
  show_puzzle (self, *jug_set_get_puzzle (set, index));
  on_puzzle_changed (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.previous", index > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.next",
                                 index + 1 < jug_set_get_size (set));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->title));
}

/* Only what differs is written, so the other lines stay byte for byte. */
static void
save (JugPageDialog *self)
{
  const JugSet *set = jug_document_get_set (self->context->document);
  guint index = jug_document_get_current (self->context->document);
  const char *title = gtk_editable_get_text (self->title);
  g_auto (GStrv) values = g_new0 (char *, N_FIELDS + 1);
  JugEdit edit = { NULL };

  if (!on_puzzle_changed (self))
    self->read = *jug_set_get_puzzle (set, index);
  edit.title = g_str_equal (title, jug_set_get_title (set, index)) ? NULL : title;
  edit.puzzle =
      jug_puzzle_equal (&self->read, jug_set_get_puzzle (set, index)) ? NULL : &self->read;
  for (JugKey key = 0; key < N_FIELDS; key++)
    {
      values[key] = dup_value (self, key);
      edit.value[key] = g_str_equal (values[key], self->loaded[key]) ? NULL : values[key];
    }
  if (memcmp (&edit, &(JugEdit){ NULL }, sizeof edit) != 0)
    jug_document_edit (self->context->document, &edit);
}

/* Closing does without a puzzle that cannot be read, but the buttons ask for it to be put right. */
static gboolean
save_if_valid (JugPageDialog *self)
{
  if (!on_puzzle_changed (self))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->jugs));
      return FALSE;
    }
  save (self);
  return TRUE;
}

static gboolean
on_close_request (JugPageDialog *self)
{
  save (self);
  return GDK_EVENT_PROPAGATE;
}

static void
finish (GtkWidget *widget, const char *name, GVariant *parameter)
{
  JugContext *context = JUG_PAGE_DIALOG (widget)->context;

  if (!save_if_valid (JUG_PAGE_DIALOG (widget)))
    return;
  gtk_window_destroy (GTK_WINDOW (widget));
  if (g_str_equal (name, "page.preview"))
    gtk_widget_activate_action (GTK_WIDGET (context->window), "set.preview", NULL);
}

static void
turn (GtkWidget *widget, const char *name, GVariant *parameter)
{
  JugPageDialog *self = JUG_PAGE_DIALOG (widget);

  if (!save_if_valid (self))
    return;
  jug_document_step (self->context->document, g_str_equal (name, "page.next") ? 1 : -1);
  load (self);
}

static void
add_page (GtkWidget *widget, const char *name, GVariant *parameter)
{
  JugPageDialog *self = JUG_PAGE_DIALOG (widget);

  if (!save_if_valid (self))
    return;
  jug_session_open_titled (self->context->session, &self->read, NULL, NULL);
  jug_document_add (self->context->document);
  load (self);
}

static void
jug_page_dialog_finalize (GObject *object)
{
  JugPageDialog *self = JUG_PAGE_DIALOG (object);

  for (JugKey key = 0; key < N_FIELDS; key++)
    {
      g_free (self->loaded[key]);
      g_clear_pointer (&self->values[key], g_ptr_array_unref);
    }
  G_OBJECT_CLASS (jug_page_dialog_parent_class)->finalize (object);
}

static void
jug_page_dialog_class_init (JugPageDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = jug_page_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "page.preview", NULL, finish);
  gtk_widget_class_install_action (widget_class, "page.done", NULL, finish);
  gtk_widget_class_install_action (widget_class, "page.previous", NULL, turn);
  gtk_widget_class_install_action (widget_class, "page.next", NULL, turn);
  gtk_widget_class_install_action (widget_class, "page.add", NULL, add_page);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("page-dialog.ui"));
  for (JugKey key = 0; key < N_FIELDS; key++)
    gtk_widget_class_bind_template_child_full (
        widget_class, jug_key_get_name (key), FALSE,
        (gssize) (offsetof (JugPageDialog, field) + key * sizeof (GObject *)));
  gtk_widget_class_bind_template_child (widget_class, JugPageDialog, title);
  gtk_widget_class_bind_template_child (widget_class, JugPageDialog, jugs);
  gtk_widget_class_bind_template_child (widget_class, JugPageDialog, target);
  gtk_widget_class_bind_template_child (widget_class, JugPageDialog, unit);
  gtk_widget_class_bind_template_child (widget_class, JugPageDialog, sentence);
  gtk_widget_class_bind_template_child (widget_class, JugPageDialog, truth);
  gtk_widget_class_bind_template_callback (widget_class, on_puzzle_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_answer_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_close_request);
}

static void
jug_page_dialog_init (JugPageDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  jug_finish_controls (GTK_WIDGET (self));
}

void
jug_page_dialog_present (JugContext *context)
{
  JugPageDialog *self = g_object_new (JUG_TYPE_PAGE_DIALOG, "transient-for", context->window, NULL);

  self->context = context;
  load (self);
  jug_present_soon (GTK_WINDOW (self));
}
