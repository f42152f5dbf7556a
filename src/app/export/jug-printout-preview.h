/* A printout, one page at a time, painted on a worker. */
#pragma once

#include "export/jug-printout.h"

#include <gtk/gtk.h>

#define JUG_TYPE_PRINTOUT_PREVIEW (jug_printout_preview_get_type ())
G_DECLARE_FINAL_TYPE (JugPrintoutPreview, jug_printout_preview, JUG, PRINTOUT_PREVIEW, GtkBox)

/* Keeps its place, unless @printout is of another part. NULL shows nothing. */
void jug_printout_preview_show (JugPrintoutPreview *self, JugPrintout *printout);

/* Shows a spinner until the next printout comes. */
void jug_printout_preview_wait (JugPrintoutPreview *self);

/* The image of the page, or NULL until it is up to date. */
cairo_surface_t *jug_printout_preview_get_image (JugPrintoutPreview *self);
