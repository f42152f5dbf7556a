/* A view is a kind of picture. One painter serves the window, the command line and export; to add
 * one, define a JugView and list it in jug-view.c. */
#pragma once

#include "render/jug-canvas.h"

/* Painted in this order, over the background. The window keeps each layer until it is outdated. */
typedef enum
{
  JUG_LAYER_STILL,  /* ignores the moment; painted on a worker, so it may take tens of ms */
  JUG_LAYER_STEP,   /* uses the moment's move, and whether its phase is 0; keep to 3 ms */
  JUG_LAYER_MOTION, /* uses the phase; painted each frame, so keep it to 1 ms and a small area */
} JugLayer;

typedef enum
{
  JUG_VIEW_TAB = 1 << 0,       /* has a tab in the window */
  JUG_VIEW_SPOILS = 1 << 1,    /* replaced by a sentence while the scene is concealed */
  JUG_VIEW_INSTANT = 1 << 2,   /* all of it is quick enough for the main thread */
  JUG_VIEW_HEAVY = 1 << 3,     /* the step layer is slow too, and goes to the worker */
  JUG_VIEW_WIDE = 1 << 4,      /* takes the jugs' space as well */
  JUG_VIEW_UNFOLDS = 1 << 5,   /* its own steps start at the first, not with the finished picture */
  JUG_VIEW_SLIDES = 1 << 6,    /* its still layer slides to a new target for the same jugs */
  JUG_VIEW_NO_ANSWER = 1 << 7, /* the same picture whether or not the puzzle has been solved */
  JUG_VIEW_DISPROVES = 1 << 8, /* applies only to a puzzle that is proved impossible */
} JugViewFlags;

#define JUG_MAX_OPTIONS 4

/* What is chosen for each of a view's options; all 0 at first. */
typedef struct
{
  guint value[JUG_MAX_OPTIONS];
} JugChoices;

/* A control that the window puts above the picture. */
typedef struct
{
  const char *label; /* untranslated; NULL ends the list */
  /* The translated name of a choice, or NULL past the last. Without it the option is a switch. */
  const char *(*get_choice) (guint value);
  /* Whether to offer it. Without it, always. */
  gboolean (*applies) (const JugScene *scene, const JugChoices *choices);
} JugOption;

typedef enum
{
  JUG_ACTION_NONE,
  JUG_ACTION_SEEK,   /* go to @position on the timeline that the view follows */
  JUG_ACTION_OPEN,   /* open @puzzle */
  JUG_ACTION_SHOW,   /* play @solution, which the receiver owns */
  JUG_ACTION_MOVE,   /* the student makes @move */
  JUG_ACTION_CHOOSE, /* set the view's options to @choices */
} JugActionKind;

typedef struct
{
  JugActionKind kind;
  guint64 position;
  JugPuzzle puzzle;
  JugSolution *solution;
  JugMove move;
  JugChoices choices;
} JugAction;

/* Only paint and describe are required. The data that prepare returns never changes afterwards,
 * as two threads may paint from it at once. Strings returned are translated plain text. */
typedef struct
{
  const char *id;    /* as on the command line */
  const char *title; /* untranslated */
  const char *tip;   /* untranslated; what a click does, shown above the picture; may be NULL */
  JugViewFlags flags;
  JugOption options[JUG_MAX_OPTIONS];

  /* One sentence on why there is no picture for this scene, or NULL if there is one. Unless the
   * view disproves, it depends on the puzzle alone. */
  char *(*excuse) (const JugScene *scene);

  /* On a worker; it should notice @cancellable within 20 ms, and may then return anything that
   * free accepts. The scene outlives the data. */
  gpointer (*prepare) (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable);
  GDestroyNotify free;

  /* Spots may be added in the still and step layers. */
  void (*paint) (gconstpointer data, JugCanvas *canvas, JugLayer layer);

  /* The picture in words, for a screen reader. */
  char *(*describe) (gconstpointer data, const JugScene *scene, guint64 position);

  /* For a view whose steps are not moves: how many it has, and what the transport calls one,
   * as in "Division 2 of 5". */
  guint64 (*count_steps) (gconstpointer data);
  char *(*name_step) (gconstpointer data, guint64 position);

  /* For a view that zooms: how far, on each axis. */
  JugPoint (*get_zoom_limit) (gconstpointer data, const JugCanvas *canvas);

  /* A hovered or focused spot gets an outline and its name. Highlight draws anything more. */
  char *(*name_spot) (gconstpointer data, const JugScene *scene, const JugSpot *spot);
  void (*highlight) (gconstpointer data, JugCanvas *canvas, const JugSpot *spot);
  JugAction (*activate) (gconstpointer data, const JugScene *scene, guint64 position,
                         const JugSpot *spot);
} JugView;

/* The views, with the tabs in order; NULL past the last. */
const JugView *jug_view_get (guint index);
const JugView *jug_view_find (const char *id);

/* What stands beside the tabs: the jugs or, for an impossible puzzle, the reason why not. */
const JugView *jug_view_get_stage (const JugScene *scene);
