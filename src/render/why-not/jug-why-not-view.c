#include "render/jug-view.h"

#include <glib/gi18n-lib.h>

static char *
excuse (const JugScene *scene)
{
  return g_strdup ("Not drawn yet.");
}

const JugView jug_why_not_view = {
  .id = "why-not", .title = N_ ("Why Not"), .flags = 0, .excuse = excuse
};
