#include "model/lessons/jug-facts.h"

#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-identity.h"
#include "core/search/jug-explore.h"
#include "core/solve/jug-solve.h"
#include "explain/jug-verdict-words.h"

#include <inttypes.h>

typedef struct
{
  const JugPuzzle *puzzle;
  const JugOutcome *outcome; /* by the method that the argument names, if it names one */
  guint jug[2];              /* the arguments as jugs */
  guint64 number;            /* the first as a number */
} Query;

static gint64
find_left (const Query *query)
{
  JugStep step = jug_move_apply (query->puzzle, &query->puzzle->start,
                                 (JugMove){ query->jug[0], query->jug[1] });

  return (gint64) step.after.level[query->jug[0]];
}

static gint64
find_choices (const Query *query)
{
  JugMove moves[JUG_MAX_MOVES];

  return jug_list_moves (query->puzzle, &query->puzzle->start, moves);
}

static gint64
find_possible (const Query *query)
{
  return query->outcome->kind == JUG_OUTCOME_SOLVED;
}

static gint64
find_shortest (const Query *query)
{
  g_autoptr (JugOutcome) best = jug_solve (query->puzzle, NULL, NULL);

  return jug_solution_get_length (query->outcome->solution)
         == jug_solution_get_length (best->solution);
}

static gint64
find_moves (const Query *query)
{
  return (gint64) jug_solution_get_length (query->outcome->solution);
}

static gint64
find_expanded (const Query *query)
{
  return (gint64) query->outcome->effort.expanded;
}

static gint64
find_states (const Query *query)
{
  g_autoptr (JugExploration) exploration = jug_explore (query->puzzle, NULL, NULL);

  return (gint64) exploration->states;
}

static gint64
find_layer (const Query *query)
{
  g_autoptr (JugExploration) exploration = jug_explore (query->puzzle, NULL, NULL);

  return query->number < exploration->n_layers ? (gint64) exploration->layers[query->number] : 0;
}

static gint64
find_gcd (const Query *query)
{
  return (gint64) jug_puzzle_get_gcd (query->puzzle);
}

static gint64
find_quotient (const Query *query)
{
  return (gint64) (query->puzzle->capacity[0] / query->puzzle->capacity[1]);
}

static gint64
find_remainder (const Query *query)
{
  return (gint64) (query->puzzle->capacity[0] % query->puzzle->capacity[1]);
}

static gint64
find_divisions (const Query *query)
{
  JugEuclid euclid;

  jug_euclid_init_fold (&euclid, query->puzzle, 1);
  return euclid.n_rows - 2;
}

static gint64
find_times (const Query *query)
{
  return query->outcome->identity[query->jug[0]];
}

static gint64
find_other_way (const Query *query)
{
  JugIdentity identity;

  for (int offset = -1; offset <= 1; offset += 2)
    if (jug_identity_init_on_line (&identity, query->puzzle, offset) && identity.laps == 0)
      return (gint64) identity.moves;
  g_return_val_if_reached (0);
}

static gint64
find_hours (const Query *query)
{
  return (gint64) (query->puzzle->capacity[1] / jug_puzzle_get_gcd (query->puzzle));
}

static gint64
find_steps (const Query *query)
{
  const JugPuzzle *puzzle = query->puzzle;
  JugAmount steps = 0;

  g_warn_if_fail (
      jug_divide_modulo (puzzle->goal.amount, puzzle->capacity[0], puzzle->capacity[1], &steps));
  return (gint64) steps;
}

static const struct
{
  const char *name;
  JugFactKind kind;
  gint64 (*find) (const Query *query);
  char *(*say) (const JugOutcome *outcome);
} facts[] = {
  { "possible", JUG_FACT_TRUTH, find_possible },
  { "shortest", JUG_FACT_TRUTH, find_shortest },
  { "left", JUG_FACT_NUMBER, find_left },
  { "choices", JUG_FACT_NUMBER, find_choices },
  { "moves", JUG_FACT_NUMBER, find_moves },
  { "expanded", JUG_FACT_NUMBER, find_expanded },
  { "states", JUG_FACT_NUMBER, find_states },
  { "layer", JUG_FACT_NUMBER, find_layer },
  { "gcd", JUG_FACT_NUMBER, find_gcd },
  { "quotient", JUG_FACT_NUMBER, find_quotient },
  { "remainder", JUG_FACT_NUMBER, find_remainder },
  { "divisions", JUG_FACT_NUMBER, find_divisions },
  { "times", JUG_FACT_NUMBER, find_times },
  { "other-way", JUG_FACT_NUMBER, find_other_way },
  { "hours", JUG_FACT_NUMBER, find_hours },
  { "steps", JUG_FACT_NUMBER, find_steps },
  { "identity", JUG_FACT_WORDS, NULL, jug_say_identity },
  { "verdict", JUG_FACT_WORDS, NULL, jug_say_verdict },
};

char *
jug_fact_find (const JugPuzzle *puzzle, const char *name, JugFactKind *kind)
{
  g_auto (GStrv) words = g_strsplit (name, " ", 3);
  const char *first = words[0] != NULL && words[1] != NULL ? words[1] : "A";
  const char *second = g_strv_length (words) > 2 ? words[2] : "A";
  JugSolveOptions options = { .method = jug_method_find (first) };
  g_autoptr (JugOutcome) outcome = jug_solve (puzzle, &options, NULL);
  Query query = {
    puzzle, outcome, { *first - 'A', *second - 'A' }, g_ascii_strtoull (first, NULL, 10)
  };

  for (guint i = 0; i < G_N_ELEMENTS (facts); i++)
    if (g_strcmp0 (facts[i].name, words[0]) == 0)
      {
        if (kind != NULL)
          *kind = facts[i].kind;
        return facts[i].say != NULL ? facts[i].say (outcome)
                                    : g_strdup_printf ("%" PRId64, facts[i].find (&query));
      }
  return NULL;
}

static gboolean
fill_in_one (const GMatchInfo *match, GString *text, gpointer puzzle)
{
  g_autofree char *name = g_match_info_fetch (match, 1);
  g_autofree char *fact = jug_fact_find (puzzle, name, NULL);

  g_return_val_if_fail (fact != NULL, FALSE);
  g_string_append (text, fact);
  return FALSE;
}

char *
jug_fact_fill_in (const JugPuzzle *puzzle, const char *text)
{
  g_autoptr (GRegex) pattern = g_regex_new ("{([^}]*)}", 0, 0, NULL);

  return g_regex_replace_eval (pattern, text, -1, 0, 0, fill_in_one, (gpointer) puzzle, NULL);
}
