/* The sentences of the Graph tab. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/analysis/jug-state-plane.h"

/* What a picture of a plane has room to show, so that its caption claims no more. */
typedef struct
{
  gboolean billiard;
  gboolean circles; /* every state in reach */
  gboolean tracks;  /* every move between those */
  gboolean route;   /* the whole path, rather than its latest moves */
} JugPlaneShown;

/* "4 in B". */
char *jug_say_level_in (const JugPuzzle *puzzle, JugAmount level, guint jug);

/* "Goal: 4 in B", or just "Goal". */
char *jug_say_goal_line (const JugPuzzle *puzzle, const JugPlaneLine *line);

/* "Jug A". */
char *jug_say_axis (guint jug);

/* "A is full" or "A is empty". */
char *jug_say_side (const JugPlaneLine *side);

char *jug_say_plane_heading (const JugScene *scene, const JugStatePlane *plane, gboolean billiard);
char *jug_say_plane_caption (const JugScene *scene, const JugStatePlane *plane, JugPlaneShown shown,
                             JugMoment now, gboolean exported);

char *jug_say_route_heading (const JugScene *scene);
char *jug_say_route_caption (const JugScene *scene, guint64 position, gboolean whole,
                             gboolean exported);

/* "Start", or the move that leads to @position. */
char *jug_say_route_stop (const JugScene *scene, guint64 position);
char *jug_say_more_moves (guint count);

/* For a screen reader: the state at @position, and where each move from it leads. */
char *jug_say_graph (const JugScene *scene, guint64 position);

/* A state's levels and, unless @position is 0, the move of the path that led there. */
char *jug_say_graph_state (const JugPuzzle *puzzle, const JugState *state, guint64 position);
