#include "app/export/jug-print-job.h"

#include "app/jug-compat.h"

#include <glib/gi18n.h>

static JugPrintout *
get_printout (GtkPrintOperation *operation)
{
  return g_object_get_data (G_OBJECT (operation), "printout");
}

/* Takes @printout. */
static void
set_printout (GtkPrintOperation *operation, JugPrintout *printout)
{
  g_object_set_data_full (G_OBJECT (operation), "printout", printout,
                          (GDestroyNotify) jug_printout_unref);
}

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context)
{
  JugPaperSize paper = { gtk_print_context_get_width (context),
                         gtk_print_context_get_height (context) };

  set_printout (operation, jug_printout_new_for_paper (get_printout (operation), paper));
  gtk_print_operation_set_n_pages (operation,
                                   (int) jug_printout_count_pages (get_printout (operation)));
}

static void
on_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  jug_printout_paint_page (get_printout (operation), gtk_print_context_get_cairo_context (context),
                           page);
}

GtkPrintOperation *
jug_print_operation_new (JugPrintout *printout)
{
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", _ ("Worksheet"), "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "embed-page-setup", TRUE, "show-progress", TRUE, NULL);

  set_printout (operation, jug_printout_ref (printout));
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_page), NULL);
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
jug_print (GtkWindow *parent, JugPrintout *printout)
{
  g_autoptr (GtkPrintOperation) operation = jug_print_operation_new (printout);

  gtk_print_operation_set_allow_async (operation, TRUE);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
