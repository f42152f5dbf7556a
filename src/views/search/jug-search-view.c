/* The Search tab: a search replayed on the graph or as a tree, two of them side by side, or every
 * method compared. */
#include "explain/jug-words.h"
#include "views/search/jug-race-table.h"
#include "views/search/jug-search-words.h"
#include "views/search/jug-show.h"

#include <glib/gi18n-lib.h>

/* Seven methods then take about a second at worst. */
#define TIME_FOR_EACH (150 * G_TIME_SPAN_MILLISECOND)

enum
{
  OPTION_MODE,
  OPTION_METHOD,
  OPTION_RIVAL,
};

enum
{
  MODE_GRAPH,
  MODE_TREE,
  MODE_RACE,
  MODE_PAIR,
};

typedef struct
{
  JugChoices choices;
  JugRace *race;
  JugShow show; /* has no replays if there is a race */
  JugLayout layout;
} Search;

static const char *
name_mode (guint mode)
{
  static const char *const names[] = { N_ ("On the graph"), N_ ("As a tree"), N_ ("Compare all"),
                                       N_ ("Side by side") };

  return mode < G_N_ELEMENTS (names) ? _ (names[mode]) : NULL;
}

/* The methods that can be replayed; NULL past the last. */
static const JugMethod *
get_search (guint index)
{
  const JugMethod *method;

  for (guint i = 0; (method = jug_method_get (i)) != NULL; i++)
    if (method->searches && index-- == 0)
      break;
  return method;
}

/* Choice 0 follows the puzzle's own method. */
static const char *
name_method (guint choice)
{
  const JugMethod *method = choice == 0 ? jug_method_get (0) : get_search (choice - 1);

  return method != NULL ? _ (method->title) : NULL;
}

static const JugMethod *
choose_method (const JugScene *scene, guint choice)
{
  if (choice > 0 && get_search (choice - 1) != NULL)
    return get_search (choice - 1);
  return scene->outcome != NULL && scene->outcome->method->searches ? scene->outcome->method
                                                                    : jug_method_find ("bfs");
}

/* Left to itself, the second search is one that shows a contrast. */
static const JugMethod *
choose_rival (const JugScene *scene, guint choice, const JugMethod *first)
{
  const JugMethod *astar = jug_method_find ("astar");

  if (choice > 0)
    return choose_method (scene, choice);
  return first != astar ? astar : jug_method_find ("dijkstra");
}

static gboolean
has_method (const JugScene *scene, const JugChoices *choices)
{
  return choices->value[OPTION_MODE] != MODE_RACE;
}

static gboolean
has_rival (const JugScene *scene, const JugChoices *choices)
{
  return choices->value[OPTION_MODE] == MODE_PAIR;
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  const JugMethod *method = choose_method (scene, choices->value[OPTION_METHOD]);
  Search *self = g_new0 (Search, 1);

  self->choices = *choices;
  if (!has_method (scene, choices))
    {
      self->race = jug_race_new (&scene->puzzle, TIME_FOR_EACH, cancellable);
      return self;
    }
  self->show.replays[self->show.count++] = jug_replay_new (&scene->puzzle, method, cancellable);
  if (has_rival (scene, choices))
    self->show.replays[self->show.count++] = jug_replay_new (
        &scene->puzzle, choose_rival (scene, choices->value[OPTION_RIVAL], method), cancellable);
  if (choices->value[OPTION_MODE] != MODE_TREE)
    {
      self->layout = jug_layout_make (scene, FALSE, cancellable);
      self->show.crowded = self->layout.space == NULL;
      self->show.layout = self->show.crowded ? NULL : &self->layout;
    }
  return self;
}

static void
search_free (gpointer data)
{
  Search *self = data;

  g_clear_pointer (&self->race, jug_race_free);
  for (guint i = 0; i < self->show.count; i++)
    jug_replay_free (self->show.replays[i]);
  g_free (self);
}

static guint32
count_expansions (const Search *self)
{
  return MAX (self->show.replays[0]->expansions,
              self->show.replays[self->show.count - 1]->expansions);
}

/* The last step shows the result. */
static guint64
count_steps (gconstpointer data)
{
  const Search *self = data;

  if (self->race != NULL)
    return 0;
  return 1 + (self->show.count == 1 ? self->show.replays[0]->last : count_expansions (self));
}

static char *
name_step (gconstpointer data, guint64 position)
{
  const Search *self = data;
  g_autofree char *number = NULL;
  g_autofree char *total = NULL;
  gboolean whole = TRUE;

  if (self->race != NULL)
    return g_strdup (_ ("No steps"));
  if (position == 0)
    return g_strdup (_ ("Start of the search"));
  if (position >= count_steps (self))
    return g_strdup (_ ("End of the replay"));
  if (self->show.count == 1)
    {
      const JugTraceStep *step = jug_cue_get_step (jug_show_get_cue (&self->show, 0, position));

      if (step->taken == JUG_NO_ENTRY)
        return g_strdup (self->show.replays[0]->kind == JUG_TRACE_TWO_QUEUES ? _ ("Goals added")
                                                                             : _ ("New round"));
      position = step->expanded;
    }
  for (guint i = 0; i < self->show.count; i++)
    whole &= jug_replay_is_whole (self->show.replays[i]);
  number = jug_say_count (position);
  total = jug_say_count (count_expansions (self));
  return g_strdup_printf (
      whole ? _ ("Expansion %1$s of %2$s") : _ ("Expansion %1$s of the first %2$s"), number, total);
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, JugLayer layer)
{
  const Search *self = data;

  if (self->race == NULL)
    jug_draw_show (canvas, &self->show, layer);
  else if (layer == JUG_LAYER_STILL)
    jug_draw_race (canvas, self->race);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  const Search *self = data;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < self->show.count; i++)
    {
      JugCue cue = jug_show_get_cue (&self->show, i, position);

      g_ptr_array_add (lines, g_strdup (_ (cue.replay->trial.method->title)));
      if (position == 0)
        g_ptr_array_add (lines, jug_say_search_rule (cue.replay));
      g_ptr_array_add (lines, jug_say_cue (cue));
      g_ptr_array_add (lines, jug_say_frontier (cue, FALSE));
      if (cue.replay->kind == JUG_TRACE_TWO_QUEUES)
        g_ptr_array_add (lines, jug_say_frontier (cue, TRUE));
    }
  for (guint i = 0; self->race != NULL && i < self->race->n_trials; i++)
    g_ptr_array_add (lines, jug_say_trial (&self->race->trials[i]));
  if (self->race != NULL)
    g_ptr_array_add (lines, jug_say_race (self->race, FALSE));
  return g_strjoinv ("\n", (char **) lines->pdata);
}

static JugPoint
get_zoom_limit (gconstpointer data, const JugCanvas *canvas)
{
  const Search *self = data;

  if (self->show.count != 1)
    return (JugPoint){ 1, 1 };
  return jug_diagram_get_zoom_limit (canvas, jug_show_get_diagram_box (&self->show, canvas),
                                     self->show.layout, self->show.replays[0]);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  g_autofree char *name = NULL;
  g_autofree char *number = NULL;

  if (spot->kind == JUG_SPOT_METHOD)
    /* Translators: a method, such as "A* search". */
    return g_strdup_printf (_ ("Replay: %s"), _ (jug_method_get (spot->id)->title));
  name = jug_puzzle_state_to_string (&scene->puzzle, &spot->state);
  if (spot->kind != JUG_SPOT_FOUND)
    return g_steal_pointer (&name);
  number = jug_say_count (spot->id);
  return g_strdup_printf (_ ("%1$s\nFound in expansion %2$s"), name, number);
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  const Search *self = data;
  JugAction action = { .position = spot->id, .choices = self->choices };

  if (spot->kind == JUG_SPOT_FOUND)
    {
      action.kind = JUG_ACTION_SEEK;
      if (self->show.count == 1)
        action.position = jug_replay_cue_expansion (self->show.replays[0], spot->id).step;
    }
  else if (spot->kind == JUG_SPOT_METHOD)
    {
      action.kind = JUG_ACTION_CHOOSE;
      action.choices.value[OPTION_MODE] = MODE_GRAPH;
      for (guint i = 0; get_search (i) != NULL; i++)
        if (get_search (i) == jug_method_get (spot->id))
          action.choices.value[OPTION_METHOD] = i + 1;
    }
  return action;
}

const JugView jug_search_view = {
  .id = "search",
  .title = N_ ("Search"),
  .flags = JUG_VIEW_SPOILS | JUG_VIEW_HEAVY | JUG_VIEW_WIDE,
  .options = { [OPTION_MODE] = { N_ ("What to show"), name_mode },
               [OPTION_METHOD] = { N_ ("Search to replay"), name_method, has_method },
               [OPTION_RIVAL] = { N_ ("Second search"), name_method, has_rival } },
  .prepare = prepare,
  .free = search_free,
  .paint = paint,
  .describe = describe,
  .count_steps = count_steps,
  .name_step = name_step,
  .get_zoom_limit = get_zoom_limit,
  .name_spot = name_spot,
  .activate = activate,
};

const JugTab jug_search_tab = { N_ ("Search"), { &jug_search_view } };
