#include "app/sets/jug-set-panel.h"

#include "app/jug-widgets.h"
#include "explain/jug-words.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS_SHOWN 8

struct _JugSetPanel
{
  GtkBox parent_instance;
  GtkLabel *name;
  GtkWidget *list;
  GtkStringList *places; /* an empty string for each puzzle: a row in view reads the set itself */
  GtkMenuButton *retitle;
  GtkEditable *title;
  GtkLabel *problem_list;
  JugDocument *document;
  JugNotices *notices;
};

G_DEFINE_FINAL_TYPE (JugSetPanel, jug_set_panel, GTK_TYPE_BOX)

static void
fill_row (GtkListItem *item, JugDocument *document)
{
  const JugSet *set = jug_document_get_set (document);
  guint index = gtk_list_item_get_position (item);
  GtkWidget *button = gtk_list_item_get_child (item);
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *last = g_strdup_printf ("%u", jug_document_get_size (document));
  g_autofree char *text = NULL;
  g_autofree char *name = NULL;

  if (index >= jug_document_get_size (document))
    return;
  text = *jug_set_get_title (set, index) != '\0' ? g_strdup (jug_set_get_title (set, index))
                                                 : jug_say_puzzle (jug_set_get_puzzle (set, index));
  name = g_strjoin (" ", number, text, NULL);
  g_object_set (gtk_widget_get_first_child (box), "label", number, "width-chars",
                (int) strlen (last), NULL);
  g_object_set (gtk_widget_get_last_child (box), "label", text, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  jug_set_accessible_name (button, name);
  jug_set_css_class (button, "current", index == jug_document_get_current (document));
}

static gboolean
on_tooltip (GtkLabel *label, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_label (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
on_row_setup (JugSetPanel *self, GtkListItem *item)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (JUG_RESOURCE ("set-row.ui"));

  g_object_set (item, "child", gtk_builder_get_object (builder, "row"), "activatable", FALSE, NULL);
  g_signal_connect (gtk_builder_get_object (builder, "text"), "query-tooltip",
                    G_CALLBACK (on_tooltip), NULL);
  jug_listen (self->document, "changed", G_CALLBACK (fill_row), item);
}

static void
on_row_bound (JugSetPanel *self, GtkListItem *item)
{
  fill_row (item, self->document);
}

static char *
say_problems (const JugSet *set)
{
  guint count = set != NULL ? jug_set_get_n_problems (set) : 0;
  GString *text;

  if (count == 0)
    return NULL;
  text = g_string_new (NULL);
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
  guint size = jug_document_get_size (self->document);
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  guint current = jug_document_get_current (self->document);
  g_autofree const char **added = g_new0 (const char *, size + 1);
  g_autofree char *name = jug_document_dup_name (self->document);
  g_autofree char *marked =
      g_strconcat (jug_document_is_modified (self->document) ? "• " : "", name, NULL);
  g_autofree char *problems = say_problems (jug_document_get_set (self->document));

  jug_show_text (self->name, marked);
  jug_show_text (self->problem_list, problems);
  for (guint i = 0; listed + i < size; i++)
    added[i] = "";
  gtk_string_list_splice (self->places, MIN (listed, size), listed - MIN (listed, size), added);
  if (current < size)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", current);
}

static void
on_loaded (JugSetPanel *self)
{
  g_autofree char *problems = say_problems (jug_document_get_set (self->document));

  if (problems != NULL)
    jug_notices_show (self->notices, g_strdelimit (problems, "\n", ' '));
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
choose (GSimpleAction *action, GVariant *index, gpointer document)
{
  jug_document_choose (document, g_variant_get_uint32 (index));
}

static void
remove_puzzle (JugContext *context)
{
  jug_document_remove (context->document);
  jug_notices_offer (&context->notices, _ ("Puzzle removed"), _ ("Put Back"), "set.restore");
}

void
jug_add_set_actions (JugContext *context)
{
  static const GActionEntry entry = { "choose", choose, "u" };
  static const JugCommandEntry edits[] = {
    { "up", G_CALLBACK (jug_document_move), "has-previous", -1 },
    { "down", G_CALLBACK (jug_document_move), "has-next", 1 },
    { "previous", G_CALLBACK (jug_document_step), "has-previous", -1 },
    { "next", G_CALLBACK (jug_document_step), "has-next", 1 },
    { "restore", G_CALLBACK (jug_document_restore), "can-restore" },
    { NULL },
  };
  static const JugCommandEntry removal[] = { { "remove", G_CALLBACK (remove_puzzle), "chosen" },
                                             { NULL } };
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (context->window), "set", &entry, 1, context->document);

  jug_add_commands (actions, edits, context->document, context->document);
  jug_add_commands (actions, removal, context, context->document);
}

GtkWidget *
jug_set_panel_new (JugContext *context)
{
  JugSetPanel *self = g_object_new (JUG_TYPE_SET_PANEL, NULL);

  self->document = context->document;
  self->notices = &context->notices;
  jug_notify_changes (self);
  jug_listen (self->document, "changed", G_CALLBACK (update), self);
  jug_listen (self->document, "loaded", G_CALLBACK (on_loaded), self);
  update (self);
  return GTK_WIDGET (self);
}

static void
jug_set_panel_class_init (JugSetPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  jug_install_property (klass, JugSetPanel, document);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("set-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, name);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, list);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, places);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, retitle);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, title);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, problem_list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bound);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_retitle_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_title_entered);
}

static void
jug_set_panel_init (JugSetPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
