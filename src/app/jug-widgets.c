#include "app/jug-widgets.h"

#include "app/jug-speech.h"

#include <glib/gi18n.h>

typedef struct
{
  const JugCommandEntry *entry;
  gpointer data;
} BoundCommand;

static void
run_command (GSimpleAction *action, GVariant *parameter, BoundCommand *command)
{
  ((void (*) (gpointer, int)) command->entry->run) (command->data, command->entry->argument);
}

void
jug_add_commands (gpointer map, const JugCommandEntry *entries, gpointer data, gpointer model)
{
  for (const JugCommandEntry *entry = entries; entry->name != NULL; entry++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (entry->name, NULL);
      BoundCommand command = { entry, data };

      g_signal_connect_data (action, "activate", G_CALLBACK (run_command),
                             g_memdup2 (&command, sizeof command),
                             (GClosureNotify) G_CALLBACK (g_free), 0);
      if (entry->condition != NULL)
        g_object_bind_property (model, entry->condition, action, "enabled", G_BINDING_SYNC_CREATE);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

GSimpleActionGroup *
jug_add_actions (GtkWidget *widget, const char *prefix, const GActionEntry *entries, int count,
                 gpointer data)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, count, data);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  return group;
}

void
jug_set_action_state (gpointer map, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), state);
}

static void
set_label (GtkWidget *widget, const char *name)
{
  /* A button's own label would otherwise win. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
jug_set_accessible_name (GtkWidget *widget, const char *name)
{
  set_label (widget, name);

  /* These take the focus through a button inside them. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    set_label (gtk_widget_get_first_child (widget), name);
}

void
jug_set_name (GtkWidget *widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  jug_set_accessible_name (widget, name);
}

void
jug_finish_controls (GtkWidget *root)
{
  GtkWidget *widget = gtk_widget_get_first_child (root);

  while (widget != NULL)
    {
      GtkWidget *next = gtk_widget_get_first_child (widget);

      if (gtk_widget_get_tooltip_text (widget) != NULL)
        jug_set_accessible_name (widget, gtk_widget_get_tooltip_text (widget));
      if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_RANGE (widget))
        gtk_widget_set_focus_on_click (widget, FALSE);
      for (; next == NULL && widget != root; widget = gtk_widget_get_parent (widget))
        next = gtk_widget_get_next_sibling (widget);
      widget = next;
    }
}

void
jug_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/* Left to itself GTK would put the focus in some field, where Space and the arrows stop working,
 * and 4.8 leaks a widget if two that hold the focus are hidden within a frame. */
void
jug_release_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || (focus != widget && !gtk_widget_is_ancestor (focus, widget)))
    return;
  gtk_root_set_focus (root, NULL);
  gtk_widget_activate_action (GTK_WIDGET (root), "win.focus-picture", NULL);
}

void
jug_set_visible (gpointer widget, gboolean visible)
{
  gtk_widget_set_visible (widget, visible);
  if (!visible)
    jug_release_focus (widget);
}

void
jug_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  jug_set_visible (label, text != NULL && *text != '\0');
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (label)) == GTK_ACCESSIBLE_ROLE_ALERT)
    jug_announce (label, text);
}

void
jug_show_note (GtkLabel *label, const char *text, JugTone tone)
{
  static const char *const classes[] = { "plain", "hint", "refusal", "won" };

  jug_show_text (label, text);
  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    jug_set_css_class (GTK_WIDGET (label), classes[i], i == tone);
}

int
jug_measure_least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

void
jug_remove_children (GtkBox *box)
{
  GtkWidget *child;

  jug_release_focus (GTK_WIDGET (box));
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

gboolean
jug_read_count (gpointer editable, guint64 *count)
{
  g_autofree char *text = g_strstrip (jug_text_fold (gtk_editable_get_text (editable)));
  g_auto (GStrv) groups = g_strsplit_set (text, " ,", -1);
  g_autofree char *digits = g_strjoinv ("", groups);

  *count = g_ascii_strtoull (digits, NULL, 10);
  return g_regex_match_simple ("^[0-9]+$|^[0-9]{1,3}([ ,][0-9]{3})+$", text, 0, 0);
}

static void
present (gpointer dialog)
{
  if (gtk_window_get_transient_for (dialog) != NULL) /* else it has gone with its parent */
    gtk_window_present (dialog);
  g_object_unref (dialog);
}

void
jug_set_size_within_screen (GtkWindow *window, int width, int height)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  GdkRectangle most = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);
      if (area.width > most.width)
        most = area;
    }
  gtk_window_set_default_size (window, MIN (width, most.width), MIN (height, most.height));
}

void
jug_present_soon (GtkWindow *dialog)
{
  int width;
  int height;

  gtk_window_get_default_size (dialog, &width, &height);
  jug_set_size_within_screen (dialog, width, height);
  g_idle_add_once (present, g_object_ref (dialog));
}

guint32
jug_pick_seed (void)
{
  return g_random_int_range (1, 100000);
}

gboolean
jug_read_seed (gpointer editable, guint32 *seed, GError **error)
{
  guint64 number;

  if (!jug_read_count (editable, &number) || number > G_MAXUINT32)
    {
      g_set_error_literal (error, JUG_ERROR, JUG_ERROR_INPUT,
                           _ ("A seed is a whole number of up to nine digits"));
      return FALSE;
    }
  *seed = (guint32) number;
  return TRUE;
}
