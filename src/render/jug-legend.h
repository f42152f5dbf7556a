/* The row under a picture that says what its marks mean. */
#pragma once

#include "render/jug-shapes.h"

typedef struct
{
  const char *label; /* translated */
  void (*draw) (JugCanvas *canvas, JugBox box, guint value);
  guint value;
} JugKey;

/* Swatches for a JugKey whose value is a JugMark or a JugMoveKind, and for the cross. */
void jug_key_mark (JugCanvas *canvas, JugBox box, guint mark);
void jug_key_move (JugCanvas *canvas, JugBox box, guint kind);
void jug_key_cross (JugCanvas *canvas, JugBox box, guint unused);

/* A centred legend: one row, or two if it needs them and @box has the height. */
void jug_draw_legend (JugCanvas *canvas, JugBox box, const JugKey *keys, guint count);
