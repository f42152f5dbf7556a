/* What the four pictures of Euclid's algorithm share. Their data is a JugEuclidSteps. */
#pragma once

#include "draw/jug-caption.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-euclid-captions.h"
#include "views/jug-view.h"

#define JUG_IS_WIDE(canvas) ((canvas)->width >= 44 * (canvas)->em)

#define JUG_EUCLID_VIEW(more_flags)                                                                \
  .flags = JUG_VIEW_WIDE | JUG_VIEW_NO_ANSWER | (more_flags), .prepare = jug_euclid_tab_prepare,   \
  .free = g_free, .name_step = jug_euclid_tab_name_step

extern const JugView jug_scoop_view, jug_squares_view, jug_working_back_view, jug_euclid_table_view;

gpointer jug_euclid_tab_prepare (const JugScene *scene, const JugChoices *choices,
                                 GCancellable *cancellable);
char *jug_euclid_tab_name_step (gconstpointer data, guint64 position);

/* The question, a step for each division, and the answer. */
guint64 jug_euclid_tab_count_steps (gconstpointer data);

/* These take @words. @equation may be NULL. */
char *jug_euclid_tab_describe (JugStepWords words, const JugEquation *equation);
void jug_euclid_tab_draw_words (JugCanvas *canvas, JugAreas areas, JugStepWords words);

JugAreas jug_euclid_tab_divide (const JugCanvas *canvas);

JugColour jug_length_get_colour (const JugCanvas *canvas, const JugEuclidSteps *steps,
                                 JugLength length);

/* Returns whether there was room for @text, which labels every piece or none, and may be NULL. */
gboolean jug_draw_pieces (JugCanvas *canvas, JugBox box, guint64 count, gboolean down,
                          JugColour colour, const char *text);

/* A dashed outline. Returns whether there was room for @text, which may be NULL. */
gboolean jug_draw_leftover (JugCanvas *canvas, JugBox box, JugColour colour, const char *text);

/* @name, over a bar of @length measured out in scoops at @scale pixels a unit. Returns the bar. */
JugBox jug_draw_in_scoops (JugCanvas *canvas, const JugPuzzle *puzzle, JugBox row, const char *name,
                           JugLength length, JugAmount scoop, double scale, gboolean numbered);
