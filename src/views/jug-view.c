#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

extern const JugView jug_jugs_view, jug_why_not_view, jug_ways_view;
extern const JugView jug_jugfuls_view, jug_scoop_test_view;
extern const JugTab jug_graph_tab, jug_euclid_tab, jug_bezout_tab, jug_clock_tab, jug_map_tab,
    jug_search_tab;

static const JugTab *const tabs[] = {
  &jug_graph_tab, &jug_euclid_tab, &jug_bezout_tab, &jug_clock_tab, &jug_map_tab, &jug_search_tab,
};

const JugTab *
jug_tab_get (guint index)
{
  return index < G_N_ELEMENTS (tabs) ? tabs[index] : NULL;
}

const JugView *
jug_view_get (guint index)
{
  static const JugView *const untabbed[] = { &jug_jugs_view, &jug_why_not_view, &jug_ways_view };

  if (index < G_N_ELEMENTS (untabbed))
    return untabbed[index];
  index -= G_N_ELEMENTS (untabbed);
  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    for (const JugView *const *view = tabs[i]->views; *view != NULL; view++)
      if (index-- == 0)
        return *view;
  return NULL;
}

const JugView *
jug_view_find (const char *id)
{
  guint index = 0;

  while (jug_view_get (index) != NULL && !g_str_equal (jug_view_get (index)->id, id))
    index++;
  if (g_str_equal (id, jug_jugfuls_view.id))
    return &jug_jugfuls_view;
  return g_str_equal (id, jug_scoop_test_view.id) ? &jug_scoop_test_view : jug_view_get (index);
}

const JugTab *
jug_view_get_tab (const JugView *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    for (const JugView *const *view = tabs[i]->views; *view != NULL; view++)
      if (*view == self)
        return tabs[i];
  return NULL;
}

const JugView *
jug_view_get_jugs (const JugScene *scene)
{
  gboolean impossible = scene->outcome != NULL && scene->outcome->kind == JUG_OUTCOME_IMPOSSIBLE;

  return impossible ? &jug_why_not_view : &jug_jugs_view;
}

const char *
jug_view_get_name (const JugView *self)
{
  const JugTab *tab = jug_view_get_tab (self);

  return _ (tab != NULL && tab->views[0] == self ? tab->title : self->title);
}

char *
jug_view_dup_full_name (const JugView *self)
{
  if (jug_view_get_tab (self) == NULL || g_str_equal (jug_view_get_tab (self)->title, self->title))
    return g_strdup (_ (self->title));
  return g_strdup_printf (C_ ("tab and view", "%1$s: %2$s"), _ (jug_view_get_tab (self)->title),
                          _ (self->title));
}

gboolean
jug_choices_equal (const JugChoices *a, const JugChoices *b)
{
  return memcmp (a->value, b->value, sizeof a->value) == 0
         && memcmp (a->work, b->work, sizeof a->work) == 0;
}

gboolean
jug_view_is_slow (const JugView *self, const JugScene *scene)
{
  return self->is_slow != NULL && self->is_slow (scene);
}

static char *
dup_unavailable_reason (const JugView *self, const JugScene *scene)
{
  return self->unavailable_reason != NULL ? self->unavailable_reason (scene) : NULL;
}

gboolean
jug_view_applies (const JugView *self, const JugScene *scene)
{
  g_autofree char *reason = dup_unavailable_reason (self, scene);

  return reason == NULL;
}

static gboolean
is_for_pages (const JugView *view)
{
  return view == &jug_jugs_view || view == &jug_ways_view || jug_view_get_tab (view) != NULL;
}

char *
jug_view_check (const char *id, const JugPuzzle *puzzle)
{
  const JugView *view = jug_view_find (id);
  g_autoptr (JugScene) scene = jug_scene_new (puzzle, NULL, NULL, NULL);

  if (!is_for_pages (view))
    return g_strdup (
        _ ("Decant has no such picture; try jugs, graph, euclid, bezout, clock, map or "
           "search"));
  return dup_unavailable_reason (view, scene);
}

JugPageViews
jug_page_views_make (const JugIllustration *shown, JugScene *scene)
{
  const JugView *view = jug_view_find (shown->picture.view);
  JugPageViews views = { .jugs = TRUE,
                         .scene =
                             jug_scene_new (&scene->puzzle, scene->outcome, scene->path, scene) };

  if (view == NULL || view == &jug_jugs_view || view == &jug_why_not_view
      || !jug_view_applies (view, views.scene))
    return views;
  views.picture = view;
  views.beside = shown->beside != NULL ? jug_view_find (shown->beside) : NULL;
  views.jugs = !(view->flags & JUG_VIEW_WIDE) || views.beside != NULL;
  memcpy (views.choices.work, shown->work, sizeof shown->work);
  return views;
}

char *
jug_view_say_why_missing (const JugView *self, const JugScene *scene)
{
  if (scene->concealed && self->flags & JUG_VIEW_SPOILS)
    return g_strdup (_ ("This picture would give the answer away, so it stays hidden until you ask "
                        "for the answer."));
  return dup_unavailable_reason (self, scene);
}
