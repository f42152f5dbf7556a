/* The table of pupils by pages, for a GtkScrolledWindow. It draws only the cells in view, under
 * headings that stay put. One cell is current; the pointer and the keys both move it.
 *
 * Signals: "moved" when another cell is current; "activated" for a click or Enter on it. */
#pragma once

#include "core/homework/jug-marking.h"

#include <gtk/gtk.h>

#define JUG_TYPE_MARK_GRID (jug_mark_grid_get_type ())
G_DECLARE_FINAL_TYPE (JugMarkGrid, jug_mark_grid, JUG, MARK_GRID, GtkWidget)

typedef struct
{
  guint pupil, page;
} JugMarkPlace;

/* @marking has at least one pupil, and is borrowed until the next is set. */
void jug_mark_grid_set_marking (JugMarkGrid *self, const JugMarking *marking);

JugMarkPlace jug_mark_grid_get_place (JugMarkGrid *self);

/* Where a cell is now, in the widget. */
graphene_rect_t jug_mark_grid_locate (JugMarkGrid *self, JugMarkPlace place);
