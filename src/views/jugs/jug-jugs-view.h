/* The jugs on their bench, with a caption and the ledger. */
#pragma once

#include "views/jug-old.h"

/* In Play each jug, the tap and the drain is a spot of one of these kinds. Its id is its number
 * as an end of a JugMove. */
typedef enum
{
  JUG_SPOT_JUG,
  JUG_SPOT_TAP,
  JUG_SPOT_DRAIN,
} JugJugsSpot;

extern const JugView jug_jugs_view;
