#include "app/sets/jug-set-panel.h"

#include "app/export/jug-publish-dialog.h"
#include "app/jug-widgets.h"
#include "app/sets/jug-page-dialog.h"
#include "explain/jug-words.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS_SHOWN 8

struct _JugSetPanel
{
  GtkBox parent_instance;
  GtkLabel *name;
  GtkWidget *list;
  GtkStringList *places; /* an empty string for each puzzle: a row in view reads the set itself */
  GtkLabel *problem_list;
  JugDocument *document;
  JugNotices *notices;
  GCancellable *checking;
  gboolean just_loaded;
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

static gpointer
check_set (gpointer set, GCancellable *cancellable, GError **error)
{
  return jug_set_list_problems (set, jug_view_check, cancellable);
}

static void
on_checked (gpointer owner, gpointer result, const GError *error)
{
  JugSetPanel *self = owner;
  GStrv problems = result;
  guint count = g_strv_length (problems);
  g_autoptr (GString) text = g_string_new (NULL);

  if (count > 0)
    g_string_printf (text,
                     ngettext ("%u line has a problem. It stays in the file.",
                               "%u lines have problems. They stay in the file.", count),
                     count);
  for (guint i = 0; i < MIN (count, MAX_PROBLEMS_SHOWN); i++)
    g_string_append_printf (text, "\n%s", problems[i]);
  jug_show_text (self->problem_list, text->str);
  if (count > 0 && self->just_loaded)
    jug_notices_show (self->notices, g_strdelimit (text->str, "\n", ' '));
  self->just_loaded = FALSE;
}

static void
start_checking (JugSetPanel *self)
{
  static const JugWork work = { check_set, on_checked, (GDestroyNotify) jug_set_free,
                                (GDestroyNotify) g_strfreev };

  jug_work_start (&self->checking, &work, self,
                  jug_set_copy (jug_document_get_set (self->document)));
}

static void
on_loaded (JugSetPanel *self)
{
  self->just_loaded = TRUE;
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

  jug_show_text (self->name, marked);
  for (guint i = 0; listed + i < size; i++)
    added[i] = "";
  gtk_string_list_splice (self->places, MIN (listed, size), listed - MIN (listed, size), added);
  if (current < size)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", current);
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

static void
run (JugContext *context, gboolean from_current)
{
  g_autofree char *name = jug_document_dup_name (context->document);

  jug_tutor_start_set (context->tutor, jug_document_get_set (context->document), name,
                       from_current ? jug_document_get_current (context->document) : 0);
  if (from_current)
    jug_tutor_mark_as_preview (context->tutor);
}

/* The editor shows the private note. */
static void
edit (JugContext *context)
{
  if (!jug_panes_is_bare (context->panes))
    jug_page_dialog_present (context);
}

static void
write_lesson (JugContext *context)
{
  jug_tutor_leave (context->tutor);
  jug_document_add (context->document);
  if (jug_document_get_current (context->document) != JUG_NO_PUZZLE)
    edit (context);
}

static void
step (JugContext *context, int direction)
{
  JugTutor *tutor = context->tutor;

  if (jug_tutor_get_page (tutor) != NULL)
    {
      if (jug_tutor_get_page_number (tutor) + direction < jug_tutor_get_n_pages (tutor))
        jug_tutor_turn (tutor, direction);
    }
  else if (jug_document_get_current (context->document) != JUG_NO_PUZZLE)
    jug_document_step (context->document, direction);
}

static gboolean
is_running (JugContext *context)
{
  return jug_tutor_get_page (context->tutor) != NULL
         && jug_tutor_get_lesson (context->tutor) == NULL;
}

static void
on_turned (JugContext *context)
{
  if (is_running (context))
    jug_document_follow (context->document, jug_tutor_get_page_number (context->tutor));
}

/* The tutor's copy of the set is out of date. */
static void
on_set_edited (JugContext *context)
{
  if (is_running (context))
    jug_tutor_leave (context->tutor);
}

/* Neither a pupil who opens a lesson nor a class at a projector may see its first answer. */
static void
on_set_loaded (JugContext *context)
{
  if (jug_panes_is_bare (context->panes)
          ? jug_document_get_size (context->document) > 0
          : jug_set_is_lesson (jug_document_get_set (context->document)))
    run (context, FALSE);
}

void
jug_add_set_actions (JugContext *context)
{
  static const GActionEntry entry = { "choose", choose, "u" };
  static const JugCommandEntry edits[] = {
    { "up", G_CALLBACK (jug_document_move), "has-previous", -1 },
    { "down", G_CALLBACK (jug_document_move), "has-next", 1 },
    { "restore", G_CALLBACK (jug_document_restore), "can-restore" },
    { NULL },
  };
  static const JugCommandEntry others[] = {
    { "previous", G_CALLBACK (step), NULL, -1 },
    { "next", G_CALLBACK (step), NULL, 1 },
    { "edit", G_CALLBACK (edit), "chosen" },
    { "write", G_CALLBACK (write_lesson) },
    { "publish", G_CALLBACK (jug_publish_dialog_present), "chosen" },
    { "remove", G_CALLBACK (remove_puzzle), "chosen" },
    { "run", G_CALLBACK (run), "chosen", FALSE },
    { "preview", G_CALLBACK (run), "chosen", TRUE },
    { NULL },
  };
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (context->window), "set", &entry, 1, context->document);

  jug_add_commands (actions, edits, context->document, context->document);
  jug_add_commands (actions, others, context, context->document);
  g_signal_connect_swapped (context->tutor, "turned", G_CALLBACK (on_turned), context);
  g_signal_connect_swapped (context->document, "edited", G_CALLBACK (on_set_edited), context);
  g_signal_connect_swapped (context->document, "loaded", G_CALLBACK (on_set_loaded), context);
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
  jug_listen (self->document, "edited", G_CALLBACK (start_checking), self);
  update (self);
  return GTK_WIDGET (self);
}

static void
jug_set_panel_dispose (GObject *object)
{
  jug_work_cancel (&JUG_SET_PANEL (object)->checking);
  G_OBJECT_CLASS (jug_set_panel_parent_class)->dispose (object);
}

static void
jug_set_panel_class_init (JugSetPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_set_panel_dispose;
  jug_install_property (klass, JugSetPanel, document);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("set-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, name);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, list);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, places);
  gtk_widget_class_bind_template_child (widget_class, JugSetPanel, problem_list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bound);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
}

static void
jug_set_panel_init (JugSetPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
