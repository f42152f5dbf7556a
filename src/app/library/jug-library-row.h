/* A row for a built-in puzzle or lesson. */
#pragma once

#include <adwaita.h>

/* Adds one to @group. @done says how far the student has got, in the CSS class @style, or is NULL.
 * The texts are plain. */
AdwActionRow *jug_library_row_new (AdwPreferencesGroup *group, const char *title,
                                   const char *subtitle, const char *done, const char *style);

/* A button that copies it into the open set, by @action with @index. */
void jug_library_row_add_copier (AdwActionRow *row, const char *action, guint index);
