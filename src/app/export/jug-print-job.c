#include "app/export/jug-print-job.h"

#include "app/jug-compat.h"

#include <glib/gi18n.h>

static JugPaperSize
get_paper (GtkPrintContext *context)
{
  return (JugPaperSize){ gtk_print_context_get_width (context),
                         gtk_print_context_get_height (context) };
}

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, JugWorksheet *worksheet)
{
  gtk_print_operation_set_n_pages (
      operation, (int) jug_worksheet_count_pages (worksheet, get_paper (context)));
}

static void
on_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, JugWorksheet *worksheet)
{
  jug_worksheet_paint_page (worksheet, gtk_print_context_get_cairo_context (context),
                            get_paper (context), page);
}

GtkPrintOperation *
jug_print_operation_new (JugWorksheet *worksheet)
{
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", _ ("Worksheet"), "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, "show-progress", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), "worksheet", worksheet,
                          (GDestroyNotify) jug_worksheet_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), worksheet);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_page), worksheet);
  return operation;
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *parent)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    jug_show_message (parent, "failure", error->message);
}

void
jug_print_worksheet (GtkWindow *parent, JugWorksheet *worksheet)
{
  g_autoptr (GtkPrintOperation) operation = jug_print_operation_new (worksheet);

  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
