/* Arranges one replay, or two side by side: headings, diagrams, lists, the legend and sentences. */
#pragma once

#include "views/search/jug-diagram.h"

typedef struct
{
  JugReplay *replays[2];
  guint count;
  const JugLayout *layout; /* NULL to draw trees */
  gboolean crowded;        /* they are trees because the graph is too large */
} JugShow;

/* Two searches keep pace by expansions; one alone also pauses where it starts again. */
JugCue jug_show_get_cue (const JugShow *self, guint side, guint64 position);

void jug_draw_show (JugCanvas *canvas, const JugShow *show, JugLayer layer);

/* Where a lone replay's diagram goes. */
JugBox jug_show_get_diagram_box (const JugShow *self, const JugCanvas *canvas);
