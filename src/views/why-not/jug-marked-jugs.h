/* The jugs of Why Not, with their marks and the target that misses them. */
#pragma once

#include "views/jugs/jug-bench.h"
#include "views/why-not/jug-why-not.h"

/* One jug holding @level, with those of its marks that can be told apart. */
void jug_draw_marked_jug (JugCanvas *canvas, const JugWhyNot *proof, const JugBench *bench,
                          guint jug, JugAmount level);

/* Water that has no room. */
void jug_draw_excess (JugCanvas *canvas, JugBox box);

/* All the jugs on their shelf and, where they cannot show it, a gauge of the target's place. */
void jug_draw_marked_jugs (JugCanvas *canvas, const JugWhyNot *proof, JugBox box);
