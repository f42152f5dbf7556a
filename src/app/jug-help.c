#include "app/jug-help.h"

#include "app/jug-widgets.h"
#include "views/jug-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* One table both binds the keys and lists them. An entry without keys starts a group; one without
 * an action is bound by the part that it belongs to. */
static const struct
{
  const char *title;
  const char *keys;
  const char *action;
} shortcuts[] = {
  { N_ ("Moves") },
  { N_ ("Play or pause"), "space", "player.toggle" },
  { N_ ("Next move"), "Right Page_Down", "player.next" },
  { N_ ("Previous move"), "Left Page_Up", "player.previous" },
  { N_ ("First move"), "Home", "player.first" },
  { N_ ("Last move"), "End", "player.last" },
  { N_ ("Go to a move"), "<Control>g", "player.go-to" },
  { N_ ("Slower"), "bracketleft", "player.slower" },
  { N_ ("Faster"), "bracketright", "player.faster" },
  { N_ ("Pictures") },
  { N_ ("Choose a tab"), "<Alt>1...6" },
  { N_ ("Zoom in"), "<Control>plus <Control>equal", "panes.zoom-in" },
  { N_ ("Zoom out"), "<Control>minus", "panes.zoom-out" },
  { N_ ("Fit the picture"), "<Control>0", "panes.fit" },
  { N_ ("Pan the focused picture"), "<Shift>Left <Shift>Up" },
  { N_ ("Move within the focused picture"), "Up Down Return" },
  { N_ ("Choose a size or the target, then change it"), "Tab Up Down" },
  { N_ ("Trying It Yourself") },
  { N_ ("Switch between Watch and Try"), "<Control>m", "play.toggle" },
  { N_ ("Pick up a jug, or pour into it"), "a...h" },
  { N_ ("Fill it from the tap"), "t" },
  { N_ ("Empty it into the drain"), "x" },
  { N_ ("Hint"), "question F1", "play.hint" },
  { N_ ("Next puzzle, after a win"), "<Control>n", "play.next-puzzle" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "play.redo" },
  { N_ ("In Class") },
  { N_ ("Projector mode"), "F11 F5", "win.projector" },
  { N_ ("Leave projector mode"), "Escape", "win.leave-projector" },
  { N_ ("Hide or reveal the answer"), "r", "win.conceal" },
  { N_ ("Next puzzle of the set"), "n", "set.next" },
  { N_ ("Previous puzzle of the set"), "p", "set.previous" },
  { N_ ("General") },
  { N_ ("Edit the puzzle"), "<Control>l", "win.edit" },
  { N_ ("Copy the puzzle"), "<Control>c", "win.copy" },
  { N_ ("Paste a puzzle"), "<Control>v", "win.paste" },
  { N_ ("Copy the picture"), "<Control><Shift>c", "win.copy-picture" },
  { N_ ("Learn"), "<Control>k", "win.learn" },
  { N_ ("Library"), "<Control>b", "win.library" },
  { N_ ("Open a set"), "<Control>o", "file.open" },
  { N_ ("Add the puzzle to the set"), "<Control>d", "win.add-to-set" },
  { N_ ("Edit the set’s puzzle"), "F2", "set.edit" },
  { N_ ("Save the set"), "<Control>s", "file.save" },
  { N_ ("Export"), "<Control>e", "win.export" },
  { N_ ("Worksheet"), "<Control>p", "win.worksheet" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w <Control>q", "window.close" },
};

/* A key whose action is disabled still does nothing else, such as moving the focus. */
static gboolean
activate (GtkWidget *window, GVariant *arguments, gpointer action)
{
  gtk_widget_activate_action (window, action, NULL);
  return TRUE;
}

void
jug_add_shortcuts (GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      {
        g_autofree char *keys = g_strdelimit (g_strdup (shortcuts[i].keys), " ", '|');

        gtk_shortcut_controller_add_shortcut (
            GTK_SHORTCUT_CONTROLLER (controller),
            gtk_shortcut_new (
                gtk_shortcut_trigger_parse_string (keys),
                gtk_callback_action_new (activate, (gpointer) shortcuts[i].action, NULL)));
      }
  for (guint i = 0; jug_tab_get (i) != NULL; i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (GDK_KEY_1 + i, GDK_ALT_MASK),
                                         gtk_named_action_new ("panes.tab"), "i", i));
  gtk_widget_add_controller (window, controller);
}

void
jug_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (JUG_RESOURCE ("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkWidget *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      GtkWidget *row;

      if (shortcuts[i].keys == NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page")),
                                    ADW_PREFERENCES_GROUP (group));
          continue;
        }
      row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcuts[i].title), NULL);
      adw_action_row_add_suffix (
          ADW_ACTION_ROW (row), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                              shortcuts[i].keys, "valign", GTK_ALIGN_CENTER, NULL));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
    }
  gtk_window_set_transient_for (window, parent);
  jug_present_soon (window);
}
