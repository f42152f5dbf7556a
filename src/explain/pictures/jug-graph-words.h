/* The sentences of the Graph tab. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/analysis/jug-state-plane.h"

/* What a picture of a plane has room to show, so that its caption claims no more. */
typedef struct
{
  gboolean billiard;
  gboolean circles; /* every state in reach */
  gboolean route;   /* the whole path, rather than its latest moves */
} JugPlaneShown;

/* @plane is NULL for the columns. */
char *jug_say_graph_heading (const JugScene *scene, const JugStatePlane *plane, gboolean billiard);
char *jug_say_plane_caption (const JugScene *scene, const JugStatePlane *plane, JugPlaneShown shown,
                             JugMoment now, gboolean exported);
char *jug_say_route_caption (const JugScene *scene, guint64 position, gboolean whole,
                             gboolean exported);

/* "A = 8 − B − C", and then with the numbers of @state unless that is NULL. */
char *jug_say_third_jug (const JugStatePlane *plane, const JugState *state);

/* Labels: "Jug A"; "A full"; "A: 4 B: 4" or "4, 4"; "Goal: 4 in B", on two lines; "Start" or a
 * move; "and 3 more". */
char *jug_say_axis (const JugPuzzle *puzzle, guint jug, gboolean stacked);
char *jug_say_wall (const JugPuzzle *puzzle, const JugPlaneLine *side);
char *jug_say_levels (const JugPuzzle *puzzle, const JugState *state, gboolean named);
char *jug_say_goal_line (const JugPuzzle *puzzle, const JugPlaneLine *line);
char *jug_say_route_stop (const JugSolution *path, const JugPuzzle *names, guint64 position);
char *jug_say_more_moves (guint count);

/* NULL if there is a billiard table. */
char *jug_say_why_no_table (const JugScene *scene);

/* For a screen reader: the state at @position, and where each move from it leads. */
char *jug_say_graph (const JugScene *scene, guint64 position);
