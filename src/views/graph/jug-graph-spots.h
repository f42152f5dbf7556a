/* What can be pointed at in the Graph tab. */
#pragma once

typedef enum
{
  JUG_SPOT_STATE,
  JUG_SPOT_PATH,  /* a state too; its id is its position on the path */
  JUG_SPOT_LEVEL, /* one jug's amount */
} JugGraphSpot;
