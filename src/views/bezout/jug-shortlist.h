/* The picture for more than two jugs: the cheapest identities, ranked. */
#pragma once

#include "views/bezout/jug-staircase.h"
#include "views/jug-old.h"

#define JUG_SHORTLIST_LENGTH 10

typedef struct
{
  guint count;
  JugIdentity identity[JUG_SHORTLIST_LENGTH];
  gboolean proved; /* no solution has fewer moves than the first */
  JugStaircase staircase;
} JugShortlist;

/* For a scene whose puzzle jug_list_identities () takes. It is empty only if cancelled. Free it
 * with g_free (). */
JugShortlist *jug_shortlist_new (const JugScene *scene, GCancellable *cancellable);

/* Each row is a spot whose id is its index. */
void jug_draw_shortlist (JugCanvas *canvas, JugBox box, const JugShortlist *list, JugLayer layer);
void jug_draw_shortlist_legend (JugCanvas *canvas, JugBox box, const JugShortlist *list);
