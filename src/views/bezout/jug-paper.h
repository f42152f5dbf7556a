/* Graph paper for the whole numbers x and y. */
#pragma once

#include "views/bezout/jug-line.h"
#include "views/jug-old.h"

typedef struct
{
  const JugLine *line;
  JugBox box;
  JugPoint origin; /* where (0, 0) appears; a close-up counts from a point of its own */
  JugPoint cell;   /* the size of one unit */
} JugPaper;

/* The line's frame in @box, leaving room there for the numbers on the axes. */
JugPaper jug_paper_fit (const JugLine *line, JugBox box, double em);

JugPoint jug_paper_place (const JugPaper *self, JugPoint point);

/* How far the line x·a + y·b = @amount passes from the origin, in pixels. */
double jug_paper_get_distance (const JugPaper *self, double amount);

/* The point of that line @along pixels down it from where it passes nearest to the origin. */
JugPoint jug_paper_follow_line (const JugPaper *self, double amount, double along);

/* The part of that line that lies on the paper. */
void jug_paper_draw_line (JugCanvas *canvas, const JugPaper *self, double amount, double width,
                          JugColour colour);

/* A line for each whole number and a dot at each crossing, as far as they can be told apart. */
void jug_paper_draw_grid (JugCanvas *canvas, const JugPaper *self);

/* As jug_text_draw_if_free () on the paper, with the grid rubbed out behind the text. */
gboolean jug_paper_draw_label (JugCanvas *canvas, const JugPaper *self, GArray *taken,
                               JugPoint anchor, const char *text, JugTextStyle style);

/* The axes, their numbers and what each direction means. The words join the boxes in @taken. */
void jug_paper_draw_axes (JugCanvas *canvas, const JugPaper *self, GArray *taken);

/* Joins @count stairs: along x in one jug's colour, along y in the other's. */
void jug_paper_draw_stairs (JugCanvas *canvas, const JugPaper *self, const JugPoint *stairs,
                            guint count);

/* The marker on the stairs. It is a ring, so that the point it stands on shows through. */
void jug_draw_walker (JugCanvas *canvas, JugPoint centre);
