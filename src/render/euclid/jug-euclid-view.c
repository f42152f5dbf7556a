#include "render/jug-view.h"

#include <glib/gi18n-lib.h>

static char *
excuse (const JugScene *scene)
{
  return g_strdup ("Not drawn yet.");
}

const JugView jug_euclid_view = {
  .id = "euclid", .title = N_ ("Euclid"), .flags = JUG_VIEW_TAB, .excuse = excuse
};
