/* The jugs on their shelf, pouring, over the row of amounts that they have made. */
#pragma once

#include "views/jug-view.h"

/* Each jug, the tap and the drain is a spot of one of these kinds. Its id is its number
 * as an end of a JugMove. They lie under all others. */
typedef enum
{
  JUG_SPOT_JUG,
  JUG_SPOT_TAP,
  JUG_SPOT_DRAIN,
} JugJugsSpot;

extern const JugView jug_jugs_view;
