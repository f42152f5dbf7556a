/* Two strips of one length: the water that came in, over where it went. Long ones slide left. */
#pragma once

#include "core/analysis/jug-sum.h"
#include "draw/jug-canvas.h"
#include "views/jug-frame.h"

typedef struct
{
  JugTally before, after; /* the move under way; the same at rest */
  double flowed;          /* below 1 */
  JugTally end;           /* sets the order, so that it holds still */
  gboolean open_ended;    /* the student is adding to it, so leave room */
  gboolean making;        /* the student's own sum, which has no moves */
} JugStrips;

void jug_draw_strips (JugCanvas *canvas, const JugFrame *frame, JugBox box,
                      const JugStrips *strips);

/* Each jug and the target as bars, cut into @piece unless that is 0. */
void jug_draw_gcd_bars (JugCanvas *canvas, const JugPuzzle *puzzle, JugBox box, JugAmount piece);

/* The target as a bar, over a bar of jugfuls for each miss. */
void jug_draw_near_misses (JugCanvas *canvas, const JugPuzzle *puzzle, JugBox box,
                           const JugNearMisses *misses);
