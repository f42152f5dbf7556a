#pragma once

#include "export/jug-printout.h"

#include <gtk/gtk.h>

/* An operation that prints the same pages as the PDF has, laid out again for the paper chosen. */
GtkPrintOperation *jug_print_operation_new (JugPrintout *printout);

/* Runs one, with the print dialog. */
void jug_print (GtkWindow *parent, JugPrintout *printout);
