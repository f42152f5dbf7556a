/* A list to click, with one row marked as current. A list view cannot scroll through 10^18 rows, so
 * this is a screenful of rows over a 64-bit offset.
 *
 * Signal: "activated", with the row's index as a guint64. */
#pragma once

#include <gtk/gtk.h>

/* Plain texts, which the pager frees. Without the last, the middle one takes its room. */
typedef struct
{
  char *number;
  char *text;
  char *aside;
} JugRow;

typedef JugRow (*JugRowFunc) (gpointer data, guint64 index);

#define JUG_TYPE_LONG_LIST (jug_long_list_get_type ())
G_DECLARE_FINAL_TYPE (JugLongList, jug_long_list, JUG, LONG_LIST, GtkWidget)

/* Every row may have changed. @data must last until the next call. */
void jug_long_list_set_rows (JugLongList *self, guint64 count, JugRowFunc func, gpointer data);

/* Marks that row and brings it into view; an index past the last marks none. */
void jug_long_list_set_current (JugLongList *self, guint64 index);
