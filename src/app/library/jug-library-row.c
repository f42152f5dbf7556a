#include "app/library/jug-library-row.h"

#include "app/jug-widgets.h"

#include <glib/gi18n.h>

AdwActionRow *
jug_library_row_new (AdwPreferencesGroup *group, const char *title, const char *subtitle,
                     const char *done, const char *style)
{
  g_autofree char *markup = g_markup_escape_text (subtitle, -1);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", title, "subtitle", markup, NULL);
  if (done != NULL)
    adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_LABEL, "label", done, "css-classes",
                                                  (const char *[]){ style, NULL }, NULL));
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

void
jug_library_row_add_copier (AdwActionRow *row, const char *action, guint index)
{
  g_autofree char *name = g_strdup_printf (
      _ ("Copy “%s” into My Set"), adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "has-frame",
                                    FALSE, "valign", GTK_ALIGN_CENTER, "action-name", action,
                                    "action-target", g_variant_new_uint32 (index), NULL);

  jug_set_name (button, name);
  adw_action_row_add_suffix (row, button);
}
