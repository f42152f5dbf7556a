/* The row of amounts under the jugs, and the target that points into it. */
#pragma once

#include "core/analysis/jug-amounts.h"
#include "views/common/jug-shelf.h"

/* With @lit, the amounts that the frame's moves have made are blue. */
void jug_draw_amount_row (JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf,
                          const JugAmounts *amounts, gboolean lit);

/* The target under its amount or, if the goal is a state, one under each jug. @caption says what
 * the row shows, in the room that is left under it. */
void jug_draw_targets (JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf,
                       const char *caption);

/* For a JUG_SPOT_HANDLE or a JUG_SPOT_AMOUNT. */
char *jug_name_shelf_spot (const JugAmounts *amounts, const JugSpot *spot);
