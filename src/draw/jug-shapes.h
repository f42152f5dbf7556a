/* The shapes and marks that every picture shares, so that a goal looks the same everywhere. Line
 * widths are in ems. */
#pragma once

#include "draw/jug-canvas.h"

typedef enum
{
  JUG_MARK_UNREACHED, /* a faint dot */
  JUG_MARK_STATE,     /* a ring */
  JUG_MARK_PATH,      /* a disc */
  JUG_MARK_START,     /* a square */
  JUG_MARK_GOAL,      /* a star */
  JUG_MARK_MISSED,    /* the outline of a star: a goal out of reach */
  JUG_MARK_CURRENT,   /* a disc in a halo */
} JugMark;

void jug_set_colour (JugCanvas *canvas, JugColour colour);

void jug_paint_background (JugCanvas *canvas);

/* These use up cairo's current path. */
void jug_fill (JugCanvas *canvas, JugColour colour);
void jug_stroke (JugCanvas *canvas, double width, JugColour colour);

void jug_trace_rounded (JugCanvas *canvas, JugBox box, double radius);
void jug_trace_circle (JugCanvas *canvas, JugPoint centre, double radius);
void jug_trace_polygon (JugCanvas *canvas, const JugPoint *points, guint count);

/* Adds the part of a line that lies on the canvas; its ends may be any distance away. */
void jug_trace_line (JugCanvas *canvas, JugPoint from, JugPoint to);

void jug_fill_rounded (JugCanvas *canvas, JugBox box, double radius, JugColour colour);
void jug_draw_line (JugCanvas *canvas, JugPoint from, JugPoint to, double width, JugColour colour);

/* The head of an arrow of that line width, with its tip at @tip, pointing away from @from. */
void jug_draw_arrowhead (JugCanvas *canvas, JugPoint from, JugPoint tip, double width,
                         JugColour colour);

/* @dash is the length of each dash in line widths. */
void jug_stroke_dashed (JugCanvas *canvas, double width, double dash, JugColour colour);

/* It stops @gap short of both ends. */
void jug_draw_arrow (JugCanvas *canvas, JugPoint from, JugPoint to, double gap, double width,
                     JugColour colour);

/* Labels keep off a mark, unless it is the moving one or the faint one. */
void jug_draw_mark (JugCanvas *canvas, JugPoint centre, double radius, JugMark mark);

/* The mark of what is proved impossible. */
void jug_draw_cross (JugCanvas *canvas, JugPoint centre, double radius);

/* Clips to @box until cairo_restore (). */
void jug_save_and_clip (JugCanvas *canvas, JugBox box);
