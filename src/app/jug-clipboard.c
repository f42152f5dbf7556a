#include "app/jug-clipboard.h"

#include "app/export/jug-export-job.h"
#include "app/jug-widgets.h"
#include "core/sets/jug-set-line.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>

static void
copy_puzzle (JugClipboard *self)
{
  g_autofree char *text = jug_notation_print (jug_session_get_puzzle (self->context->session));
  g_autofree char *message = g_strdup_printf (_ ("Copied “%s”"), text);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->context->window)), text);
  jug_notices_show (&self->context->notices, message);
}

/* Takes a bare puzzle, or a “Title: puzzle” line of a set. */
static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  JugContext *context = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);
  g_autofree char *line = g_utf8_make_valid (text != NULL ? text : "", -1);
  JugPuzzle puzzle;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return; /* the window may be gone */
  g_clear_error (&error);
  if (jug_line_parse_puzzle (line + strspn (line, "# \t\r\n"), &puzzle, &error))
    jug_session_open (context->session, &puzzle);
  else
    jug_notices_show (&context->notices, error->message);
}

static void
paste_puzzle (JugClipboard *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self->context->window)),
                                 self->pasting, on_text, self->context);
}

static void
on_painted (gpointer data, gpointer png, const GError *error)
{
  JugContext *context = data;

  if (error != NULL)
    jug_notices_show (&context->notices, error->message);
  else
    jug_export_copy (context, png);
}

static void
copy_picture (JugClipboard *self)
{
  static const JugWork work = { jug_export_job_run, on_painted, jug_export_job_free,
                                (GDestroyNotify) g_bytes_unref };
  JugExport export = jug_export_describe (self->context, jug_panes_get_lead (self->context->panes));

  jug_work_start (&self->copying, &work, self->context, jug_export_job_new (&export, NULL));
}

void
jug_clipboard_init (JugClipboard *self, JugContext *context)
{
  static const JugCommandEntry commands[] = {
    { "copy", G_CALLBACK (copy_puzzle) },
    { "paste", G_CALLBACK (paste_puzzle) },
    { "copy-picture", G_CALLBACK (copy_picture) },
    { NULL },
  };

  *self = (JugClipboard){ context, .pasting = g_cancellable_new () };
  jug_add_commands (context->window, commands, self, NULL);
}

void
jug_clipboard_clear (JugClipboard *self)
{
  jug_work_cancel (&self->copying);
  jug_work_cancel (&self->pasting);
}
