/* Two strips of one length: the water that came in, over where it went. Long ones slide left. */
#pragma once

#include "core/analysis/jug-tally.h"
#include "draw/jug-canvas.h"
#include "views/jug-frame.h"

typedef struct
{
  JugTally before, after; /* the move under way; the same at rest */
  double flowed;          /* below 1 */
  JugTally end;           /* sets the scale and the order, so that those hold still */
  gboolean open_ended;    /* the student is making it, so leave room */
  gboolean unpoured;      /* a sum with no moves */
  JugAmount piece;        /* the strips are cut into these; 0 for none */
  JugAmount target;       /* laid under what is left; 0 for none */
} JugStrips;

void jug_draw_strips (JugCanvas *canvas, const JugFrame *frame, JugBox box,
                      const JugStrips *strips);
