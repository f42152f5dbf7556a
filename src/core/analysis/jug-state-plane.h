/* The states of a puzzle as points of a plane. Two levels must settle a state, so there are two
 * jugs, or three whose total never changes; the largest of three then holds the rest. */
#pragma once

#include "core/jug-scene.h"
#include "core/search/jug-space.h"

/* A point's coordinates: two levels, and their sum. */
enum
{
  JUG_PLANE_ACROSS,
  JUG_PLANE_UP,
  JUG_PLANE_SUM,
  JUG_PLANE_N_COORDINATES,
};

/* Each coordinate has a least and a greatest value. Some sides may have no length. */
#define JUG_PLANE_N_SIDES 6
#define JUG_PLANE_MOST_LOOP 64   /* moves; more cannot be followed by eye */
#define JUG_PLANE_MOST_MOVES 400 /* more of a path would paint a picture solid */

/* The states along a line, or a single one. */
typedef struct
{
  JugState ends[2];
  guint jug; /* whose level is the same all along it, or JUG_OUTSIDE */
} JugPlaneLine;

typedef struct
{
  const JugPuzzle *puzzle;
  guint jug[JUG_PLANE_N_COORDINATES]; /* the last holds the rest, or is JUG_OUTSIDE */
  JugAmount low[JUG_PLANE_N_COORDINATES], high[JUG_PLANE_N_COORDINATES];
  JugAmount span[2];                     /* from low to high */
  JugPlaneLine sides[JUG_PLANE_N_SIDES]; /* anticlockwise from the bottom */
  JugPlaneLine goals[JUG_PLANE_N_COORDINATES];
  guint n_goals;
  gboolean bounces; /* the path ends on a goal, and after its first two moves it only bounces */

  /* If there is no route: the stops of pouring A into B over and over, from the start and back. */
  JugState loop[JUG_PLANE_MOST_LOOP + 1];
  guint loop_length; /* in moves; 0 unless the puzzle is a classic one and the loop fits */

  JugAmount spacing;     /* of the states in reach; 0 unless those are known */
  const JugSpace *space; /* those states, unless arithmetic tells them */
} JugStatePlane;

gboolean jug_state_plane_suits (const JugPuzzle *puzzle);

/* Whether there is a plane, and it is not too thin to draw with its axes at 60°. */
gboolean jug_state_plane_can_lean (const JugPuzzle *puzzle);

/* Borrows @scene; g_free () frees it. It visits a few thousand states at most, and none while the
 * answer is hidden. */
JugStatePlane *jug_state_plane_new (const JugScene *scene);

/* Where @coordinate has @value, lower end first. Returns FALSE if that is nowhere. */
gboolean jug_state_plane_get_line (const JugStatePlane *self, guint coordinate, JugAmount value,
                                   JugPlaneLine *line);

/* Whether the state with those two levels is known to be in reach. */
gboolean jug_state_plane_reaches (const JugStatePlane *self, JugAmount across, JugAmount up,
                                  JugState *state);

/* The side off which @path bounces after @position moves, as a ball would if the axes met at 60°;
 * or NULL if it does anything else. */
const JugPlaneLine *jug_state_plane_find_bounce (const JugStatePlane *self, const JugSolution *path,
                                                 guint64 position);

/* Whether the puzzle is proved impossible, and whether the path ends at @position, on a goal. */
static inline gboolean
jug_graph_has_no_route (const JugScene *scene)
{
  return scene->outcome != NULL && scene->outcome->kind == JUG_OUTCOME_IMPOSSIBLE;
}

static inline gboolean
jug_graph_has_arrived (const JugScene *scene, guint64 position)
{
  JugState state = jug_solution_get_state (scene->path, position);

  return position == jug_solution_get_length (scene->path)
         && jug_puzzle_is_goal (&scene->puzzle, &state);
}
