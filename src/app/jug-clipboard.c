#include "app/jug-clipboard.h"

#include "core/sets/jug-set-line.h"

#include <glib/gi18n.h>

void
jug_copy_puzzle (JugWindow *window)
{
  g_autofree char *text =
      jug_notation_print (jug_session_get_puzzle (jug_window_get_session (window)));
  g_autofree char *message = g_strdup_printf (_ ("Copied “%s”"), text);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  jug_window_notify (window, message);
}

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *reference = data;
  g_autoptr (JugWindow) window = g_weak_ref_get (reference);
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *line = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autoptr (GError) error = NULL;
  JugPuzzle puzzle;

  g_weak_ref_clear (reference);
  if (window == NULL)
    return; /* closed meanwhile */
  if (jug_line_parse_puzzle (line + strspn (line, "# \t\r\n"), &puzzle, &error))
    jug_session_open (jug_window_get_session (window), &puzzle);
  else
    jug_window_notify (window, error->message);
}

void
jug_paste_puzzle (JugWindow *window)
{
  GWeakRef *reference = g_new (GWeakRef, 1); /* the clipboard's owner may never answer */

  g_weak_ref_init (reference, window);
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_text,
                                 reference);
}
