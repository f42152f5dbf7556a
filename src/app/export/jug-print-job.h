#pragma once

#include "export/jug-worksheet.h"

#include <gtk/gtk.h>

/* An operation that prints the same pages as the PDF has, on the paper chosen. Takes @worksheet. */
GtkPrintOperation *jug_print_operation_new (JugWorksheet *worksheet);

/* Runs one, with the print dialog. */
void jug_print_worksheet (GtkWindow *parent, JugWorksheet *worksheet);
