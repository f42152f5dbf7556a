/* A view is a kind of picture, and a tab is a few views of one subject. One painter serves the
 * window, the command line and export. To add a tab, define a JugTab and list it in jug-view.c. */
#pragma once

#include "core/lessons/jug-illustration.h"
#include "draw/jug-canvas.h"
#include "views/jug-frame.h"

/* Painted in this order, over the background. The window keeps each layer until it is outdated. */
typedef enum
{
  JUG_LAYER_STILL,  /* ignores the moment; painted on a worker, so it may take tens of ms */
  JUG_LAYER_STEP,   /* uses the moment's move, and whether its phase is 0; keep to 3 ms */
  JUG_LAYER_MOTION, /* uses the phase; painted each frame, so keep it to 1 ms and a small area */
} JugLayer;

typedef enum
{
  JUG_VIEW_SPOILS = 1 << 0,    /* replaced by a sentence while the answer is hidden */
  JUG_VIEW_HEAVY = 1 << 1,     /* the step layer is slow, and goes to the worker too */
  JUG_VIEW_WIDE = 1 << 2,      /* the jugs have nothing to do beside it, so it takes their space */
  JUG_VIEW_NO_ANSWER = 1 << 3, /* it is the same whether or not the puzzle has been solved */
  JUG_VIEW_DISPROVES = 1 << 4, /* it is only for an impossible puzzle */
} JugViewFlags;

#define JUG_MAX_OPTIONS 2
#define JUG_MAX_VIEWS_IN_TAB 4

/* What the user has chosen in a tab; all 0 at first. */
typedef struct
{
  guint value[JUG_MAX_OPTIONS];  /* for each option, by its place in the view's list */
  gint64 work[JUG_MAX_JUGS + 1]; /* the view's own; 0 again when the puzzle or the path changes */
} JugChoices;

gboolean jug_choices_equal (const JugChoices *a, const JugChoices *b);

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
  JUG_ACTION_CHOOSE, /* set the tab's choices to @choices */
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
 * as two threads may paint from it at once. Strings returned are translated plain text.
 *
 * A view never solves, and never asks whether the answer is hidden. A scene that hides it has no
 * outcome and lends no states, and a view that could still give it away is JUG_VIEW_SPOILS. */
typedef struct
{
  const char *id;    /* as on the command line */
  const char *title; /* untranslated; a word or two that tell it from the others in its tab */
  JugViewFlags flags;
  JugOption options[JUG_MAX_OPTIONS];

  /* One sentence on why there is no picture, or NULL if there is one. The window then hides the
   * view, so in a tab this must not depend on whether the puzzle can be solved. */
  char *(*unavailable_reason) (const JugScene *scene);

  /* Whether to prepare and paint on a worker, rather than within the frame that a drag is waiting
   * for. It should be if the two take over 4 ms. Without it, never. */
  gboolean (*is_slow) (const JugScene *scene);

  /* Has core work the picture out. If slow, it should notice @cancellable within 20 ms, and may
   * then return anything that free accepts. The scene outlives the data. */
  gpointer (*prepare) (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable);
  GDestroyNotify free;

  /* Spots may be added in the still and step layers. */
  void (*paint) (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer);

  /* The picture in words, for a screen reader. */
  char *(*describe) (gconstpointer data, const JugScene *scene, guint64 position);

  /* For a view whose steps are not moves: how many it has, and what the transport calls one,
   * as in "Division 2 of 5". It opens on step 0. */
  guint64 (*count_steps) (gconstpointer data);
  char *(*name_step) (gconstpointer data, guint64 position);

  /* For a view that zooms: how far, on each axis. */
  JugPoint (*get_zoom_limit) (gconstpointer data, const JugCanvas *canvas);

  /* A hovered or focused spot gets an outline and its name. Highlight draws anything more. */
  char *(*name_spot) (gconstpointer data, const JugScene *scene, const JugSpot *spot);
  void (*highlight) (gconstpointer data, JugCanvas *canvas, const JugFrame *frame,
                     const JugSpot *spot);
  JugAction (*activate) (gconstpointer data, const JugScene *scene, guint64 position,
                         const JugSpot *spot);
} JugView;

typedef struct
{
  const char *title;                              /* untranslated */
  const JugView *views[JUG_MAX_VIEWS_IN_TAB + 1]; /* the simplest first; NULL ends the list */
} JugTab;

/* In the window's order; NULL past the last. */
const JugTab *jug_tab_get (guint index);

/* The jugs, the reason why not, a lesson's table of ways, then each tab's views; NULL past the
 * last. */
const JugView *jug_view_get (guint index);

/* One of those, or "jugfuls" or "scoop", which draw a student's reply. */
const JugView *jug_view_find (const char *id);

/* NULL for the views that stand beside the tabs. */
const JugTab *jug_view_get_tab (const JugView *self);

/* What stands beside the tabs: the jugs or, for an impossible puzzle, the reason why not. */
const JugView *jug_view_get_jugs (const JugScene *scene);

/* Translated: its title or, for the first in a tab, the tab's. */
const char *jug_view_get_name (const JugView *self);

/* "Euclid: Squares", or the title of a view that is in no tab. */
char *jug_view_dup_full_name (const JugView *self);

gboolean jug_view_is_slow (const JugView *self, const JugScene *scene);

/* Whether there is a picture of @scene, if only once the answer is shown. */
gboolean jug_view_applies (const JugView *self, const JugScene *scene);

/* Why a lesson's page cannot show @puzzle in the view @id, or NULL. It is a JugViewCheck. */
char *jug_view_check (const char *id, const JugPuzzle *puzzle);

/* What draws a lesson's illustration: the jugs, a picture, or both. */
typedef struct
{
  gboolean jugs;
  const JugView *beside;  /* in their place, or NULL; the choices are then its */
  const JugView *picture; /* may be NULL */
  JugChoices choices;
  JugScene *scene; /* for the picture, and the caller's to free: it withholds no view and offers no
                      moves */
} JugPageViews;

/* @scene is the one that the jugs show. */
JugPageViews jug_page_views_make (const JugIllustration *shown, JugScene *scene);

/* Why there is no picture of @scene now, or NULL. This alone decides what a hidden answer hides. */
char *jug_view_say_why_missing (const JugView *self, const JugScene *scene);
