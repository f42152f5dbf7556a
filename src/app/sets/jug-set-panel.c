#include "app/sets/jug-set-panel.h"

#include "app/jug-widgets.h"
#include "app/sidebar/jug-long-list.h"
#include "explain/jug-words.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS_SHOWN 8

struct _JugSetPanel
{
  GtkBox parent_instance;
  GtkLabel *name;
  GtkWidget *empty;
  JugLongList *pager;
  GtkMenuButton *retitle;
  GtkEditable *title;
  GtkWidget *problems;
  GtkLabel *problem_list;
  JugWindow *window; /* which holds the panel */
  JugDocument *document;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (JugSetPanel, jug_set_panel, GTK_TYPE_BOX)

static JugRow
get_row (gpointer document, guint64 index)
{
  const JugSet *set = jug_document_get_set (document);
  const char *title = jug_set_get_title (set, index);

  return (JugRow){ g_strdup_printf ("%u", (guint) index + 1),
                   *title != '\0' ? g_strdup (title)
                                  : jug_say_puzzle (jug_set_get_puzzle (set, index)) };
}

static char *
say_problems (const JugSet *set)
{
  guint count = jug_set_get_n_problems (set);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   ngettext ("%u line could not be read. It stays in the file.",
                             "%u lines could not be read. They stay in the file.", count),
                   count);
  for (guint i = 0; i < MIN (count, MAX_PROBLEMS_SHOWN); i++)
    {
      guint line;
      const char *cause = jug_set_get_problem (set, i, &line);

      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Line %1$u: %2$s"), line, cause);
    }
  return g_string_free (text, FALSE);
}

static void
update (JugSetPanel *self)
{
  const JugSet *set = jug_document_get_set (self->document);
  guint size = set != NULL ? jug_set_get_size (set) : 0;
  guint current = jug_document_get_current (self->document);
  gboolean chosen = current != JUG_NO_PUZZLE;
  g_autofree char *name = jug_document_dup_name (self->document);
  g_autofree char *marked =
      g_strconcat (jug_document_is_modified (self->document) ? "• " : "", name, NULL);
  g_autofree char *problems =
      set != NULL && jug_set_get_n_problems (set) > 0 ? say_problems (set) : NULL;

  jug_show_text (self->name, marked);
  jug_show_text (self->problem_list, problems);
  jug_set_visible (self->problems, problems != NULL);
  jug_set_visible (self->empty, size == 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->retitle), chosen);
  jug_long_list_set_rows (self->pager, size, get_row, self->document);
  jug_long_list_set_current (self->pager, current);
  jug_enable_action (self->actions, "up", chosen && current > 0);
  jug_enable_action (self->actions, "previous", chosen && current > 0);
  jug_enable_action (self->actions, "down", chosen && current + 1 < size);
  jug_enable_action (self->actions, "next", chosen && current + 1 < size);
  jug_enable_action (self->actions, "remove", chosen);
  jug_enable_action (self->actions, "restore", jug_document_can_restore (self->document));
}

static void
on_loaded (JugSetPanel *self)
{
  const JugSet *set = jug_document_get_set (self->document);
  g_autofree char *problems = jug_set_get_n_problems (set) > 0 ? say_problems (set) : NULL;

  if (problems != NULL)
    jug_window_notify (self->window, g_strdelimit (problems, "\n", ' '));
}

static void
on_activated (JugSetPanel *self, guint64 index)
{
  jug_document_choose (self->document, index);
}

static void
on_retitle_shown (JugSetPanel *self)
{
  guint current = jug_document_get_current (self->document);

  if (current != JUG_NO_PUZZLE)
    gtk_editable_set_text (self->title,
                           jug_set_get_title (jug_document_get_set (self->document), current));
  gtk_editable_select_region (self->title, 0, -1);
}

static void
on_title_entered (JugSetPanel *self)
{
  jug_document_retitle (self->document, gtk_editable_get_text (self->title));
  gtk_menu_button_popdown (self->retitle);
}

static void
run_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  JugSetPanel *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "up") || g_str_equal (name, "down"))
    jug_document_move (self->document, *name == 'u' ? -1 : 1);
  else if (g_str_equal (name, "next") || g_str_equal (name, "previous"))
    jug_document_choose (self->document,
                         jug_document_get_current (self->document) + (*name == 'n' ? 1 : -1));
  else if (g_str_equal (name, "restore"))
    jug_document_restore (self->document);
  else
    {
      jug_document_remove (self->document);
      jug_window_offer (self->window, _ ("Puzzle removed"), _ ("Put Back"), "set.restore");
    }
}

void
jug_set_panel_attach (JugSetPanel *self, JugWindow *window)
{
  static const GActionEntry entries[] = {
    { "up", run_action },       { "down", run_action },   { "next", run_action },
    { "previous", run_action }, { "remove", run_action }, { "restore", run_action },
  };

  self->window = window;
  self->document = g_object_ref (jug_window_get_document (window));
  self->actions =
      jug_add_actions (GTK_WIDGET (window), "set", entries, G_N_ELEMENTS (entries), self);
  jug_listen (self->document, "changed", G_CALLBACK (update), self);
  jug_listen (self->document, "loaded", G_CALLBACK (on_loaded), self);
  update (self);
}

static void
jug_set_panel_dispose (GObject *object)
{
  JugSetPanel *self = JUG_SET_PANEL (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_SET_PANEL);
  g_clear_object (&self->document);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (jug_set_panel_parent_class)->dispose (object);
}

static void
jug_set_panel_class_init (JugSetPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_set_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("set-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, name);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, pager);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, retitle);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, title);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, problems);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, problem_list);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_retitle_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_title_entered);
}

static void
jug_set_panel_init (JugSetPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
