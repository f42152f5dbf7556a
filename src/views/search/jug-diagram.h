/* A search at one moment, drawn on the state graph or as a tree. */
#pragma once

#include "views/graph/jug-backdrop.h"
#include "views/jug-old.h"
#include "views/search/jug-replay.h"

/* The kinds of spot in the Search tab, after those of the graph's backdrop. */
enum
{
  JUG_SPOT_FOUND = JUG_SPOT_PATH + 1, /* a state; its id is the expansion that found it */
  JUG_SPOT_METHOD,                    /* its id is the method's place in the table of methods */
};

/* The marks of a search; an unseen state keeps the graph's ring. */
typedef enum
{
  JUG_SEARCH_MARK_FRONTIER,          /* a diamond */
  JUG_SEARCH_MARK_EXPANDED,          /* a disc */
  JUG_SEARCH_MARK_BACKWARD_FRONTIER, /* a triangle */
  JUG_SEARCH_MARK_BACKWARD_EXPANDED, /* a disc with a hole */
} JugSearchMark;

JugColour jug_get_frontier_colour (const JugCanvas *canvas, gboolean backward);
void jug_draw_search_mark (JugCanvas *canvas, JugPoint centre, double radius, JugSearchMark mark);

/* The width of about the longest of the puzzle's states. */
double jug_measure_state_name (const JugCanvas *canvas, const JugPuzzle *puzzle,
                               JugTextStyle style);

/* Without @layout it draws the tree. While the canvas's phase is not 0, the cue's step is under
 * way. */
void jug_draw_diagram (JugCanvas *canvas, JugBox box, const JugLayout *layout, JugCue cue,
                       JugLayer layer);

JugPoint jug_diagram_get_zoom_limit (const JugCanvas *canvas, JugBox box, const JugLayout *layout,
                                     const JugReplay *replay);
