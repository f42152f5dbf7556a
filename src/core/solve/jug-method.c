#include "core/solve/jug-method.h"

#include "core/search/jug-search.h"

#include <glib/gi18n-lib.h>

static const JugMethod methods[] = {
  { "auto", N_ ("Automatic"), N_ ("Uses the fastest method that proves its solution best.") },
  { "bezout", N_ ("Bézout’s identity"),
    N_ ("Writes the target as a sum of capacities, added and taken away, and turns the cheapest "
        "sum into moves, with no search of states.") },
  { "bfs", N_ ("Breadth-first search"),
    N_ ("Tries every state one move from the start, then two, and so on, which proves that its "
        "solution has the fewest moves."),
    &jug_breadth_first_search },
  { "dfs", N_ ("Depth-first search"),
    N_ ("Follows one line of moves as far as it goes before trying another, so its solution may be "
        "far from the best."),
    &jug_depth_first_search },
  { "iddfs", N_ ("Iterative deepening"),
    N_ ("Repeats depth-first search, allowing more moves each time, which proves that its solution "
        "has the fewest moves."),
    &jug_deepening_search },
  { "bidirectional", N_ ("Bidirectional search"),
    N_ ("Searches forwards from the start and backwards from the goal until the two meet, which "
        "proves that its solution has the fewest moves."),
    &jug_bidirectional_search },
  { "astar", N_ ("A* search"),
    N_ ("Guesses the moves still to come, about two for each capacity that must be added to or "
        "taken from the levels to make the target, and goes on from the most promising state. The "
        "guess is never too high, which proves that its solution costs the least."),
    &jug_astar_search },
  { "dijkstra", N_ ("Dijkstra’s method"),
    N_ ("Always goes on from the state that was cheapest to reach, which proves that its solution "
        "costs the least."),
    &jug_dijkstra_search },
};

const JugMethod *
jug_method_get (guint index)
{
  return index < G_N_ELEMENTS (methods) ? &methods[index] : NULL;
}

const JugMethod *
jug_method_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    if (g_strcmp0 (methods[i].id, id) == 0)
      return &methods[i];
  return NULL;
}
