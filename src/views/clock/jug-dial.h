/* The face of the clock, and the path drawn on it. */
#pragma once

#include "views/clock/jug-clock.h"
#include "views/jug-old.h"

/* More moves would cover the face and slow each step, so only the latest are drawn. */
#define JUG_MAX_CLOCK_TRAIL 120

typedef struct
{
  const JugClock *clock;
  JugBox box;
  JugPoint centre;
  double radius;
  double dot;        /* the radius of an hour's mark */
  gboolean numbered; /* FALSE: the numbers are too long to stand round the rim */
  guint n_goals;     /* of the clock's, how many are shown */
} JugDial;

JugDial jug_dial_fit (const JugClock *clock, const JugCanvas *canvas, JugBox box);

/* Whether there is room to mark every hour, and every hour in reach. */
gboolean jug_dial_shows_hours (const JugDial *self, const JugCanvas *canvas);
gboolean jug_dial_shows_stars (const JugDial *self, const JugCanvas *canvas);

/* The rim, the hours and, unless the scene is concealed, the whole of each star. */
void jug_dial_draw_face (const JugDial *self, JugCanvas *canvas);

/* The turns made so far, and the goals. Each hour visited is a spot whose id is the move. */
void jug_dial_draw_trail (const JugDial *self, JugCanvas *canvas);

/* The hand, and the turn under way. */
void jug_dial_draw_hand (const JugDial *self, JugCanvas *canvas);
