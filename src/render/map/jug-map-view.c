#include "render/jug-view.h"

#include <glib/gi18n-lib.h>

static char *
excuse (const JugScene *scene)
{
  return g_strdup ("Not drawn yet.");
}

const JugView jug_map_view = {
  .id = "map", .title = N_ ("Map"), .flags = JUG_VIEW_TAB, .excuse = excuse
};
