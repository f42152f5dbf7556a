#include "render/jug-view.h"

extern const JugView jug_jugs_view;
extern const JugView jug_graph_view;
extern const JugView jug_why_not_view;
extern const JugView jug_euclid_view;
extern const JugView jug_bezout_view;
extern const JugView jug_clock_view;
extern const JugView jug_map_view;
extern const JugView jug_search_view;

static const JugView *const views[] = {
  &jug_jugs_view,   &jug_graph_view, &jug_why_not_view, &jug_euclid_view,
  &jug_bezout_view, &jug_clock_view, &jug_map_view,     &jug_search_view,
};

const JugView *
jug_view_get (guint index)
{
  return index < G_N_ELEMENTS (views) ? views[index] : NULL;
}

const JugView *
jug_view_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    if (g_str_equal (views[i]->id, id))
      return views[i];
  return NULL;
}

const JugView *
jug_view_get_stage (const JugScene *scene)
{
  gboolean impossible = scene->outcome != NULL && scene->outcome->kind == JUG_OUTCOME_IMPOSSIBLE;

  return impossible ? &jug_why_not_view : &jug_jugs_view;
}
