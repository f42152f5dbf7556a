/* Prints the tables of docs/performance.md. Usage: bench-solve DECANT-CLI BASELINE
 *
 * BASELINE is baseline.c, built. The benchmark fails only if an answer is wrong or unproved, never
 * on time. */
#include "core/solve/jug-solve.h"
#include "support/jug-test.h"

#include <locale.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum
{
  RUNS = 3,
  FRESH_PUZZLES = 40,
  VARIANT_PUZZLES = 4, /* of each family and number of jugs */
  HEAD_BYTES = 1024,
};

typedef struct
{
  double seconds;
  double mebibytes;
  guint64 answer;
} Run;

typedef struct
{
  const char *jugs;
  const char *target; /* NULL to explore */
  const char *rules;  /* the baseline knows only the usual ones */
} Workload;

static const char *cli;
static const char *baseline;

static double
to_seconds (struct timeval time)
{
  return (double) time.tv_sec + (double) time.tv_usec / 1e6;
}

/* Processor time, which other programs disturb less than the clock. Only the head of the output is
 * kept, because a child's peak memory is never reported as less than its parent's. */
static Run
run_once (char **argv, const char *answer_pattern)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) parts = NULL;
  char head[HEAD_BYTES] = { 0 };
  char rest[1 << 16];
  struct rusage usage;
  FILE *output;
  GPid child;
  int status;
  int fd;

  g_spawn_async_with_pipes (NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, NULL,
                            &fd, NULL, &error);
  g_assert_no_error (error);
  output = fdopen (fd, "r");
  g_assert_cmpuint (fread (head, 1, sizeof head - 1, output), >, 0);
  while (fread (rest, 1, sizeof rest, output) > 0)
    continue;
  g_assert_cmpint (fclose (output), ==, 0);
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_cmpint (status, ==, 0);

  parts = g_regex_split_simple (answer_pattern, head, G_REGEX_RAW, 0);
  g_assert_cmpuint (g_strv_length (parts), >, 1);
  return (Run){ to_seconds (usage.ru_utime) + to_seconds (usage.ru_stime),
                (double) usage.ru_maxrss / 1024, g_ascii_strtoull (parts[1], NULL, 10) };
}

static Run
run_best (const char *program, const char *arguments, const char *answer_pattern, guint runs)
{
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  Run best = { 0 };

  g_strv_builder_add (builder, program);
  g_strv_builder_addv (builder, (const char **) words);
  argv = g_strv_builder_end (builder);
  for (guint i = 0; i < runs; i++)
    {
      Run run = run_once (argv, answer_pattern);

      if (i == 0 || run.seconds < best.seconds)
        best = run;
    }
  return best;
}

/* All zeros if there is nothing to compare with. */
static Run
run_baseline (const Workload *load, guint64 answer, guint runs)
{
  g_autofree char *arguments =
      g_strjoin (" ", load->target != NULL ? load->target : "all", load->jugs, NULL);
  Run run = { 0 };

  if (load->rules == NULL)
    {
      run = run_best (baseline, arguments, "^(\\d+)", runs);
      g_assert_cmpuint (run.answer, ==, answer);
    }
  return run;
}

static char *
workload_to_string (const Workload *load)
{
  if (load->target != NULL)
    return g_strjoin (" ", load->jugs, "to", load->target, load->rules, NULL);
  return g_strjoin (" ", load->jugs, load->rules, NULL);
}

/* Returns the baseline's seconds. */
static double
bench_process (const Workload *load)
{
  const char *command = load->target != NULL ? "solve --method=bfs" : "explore";
  g_autofree char *text = workload_to_string (load);
  g_autofree char *arguments = g_strjoin (" ", command, "--json", text, NULL);
  Run ours = run_best (cli, arguments, "\"(?:states|move_count)\" *: *\"(\\d+)", RUNS);
  Run theirs = run_baseline (load, ours.answer, RUNS);

  g_print ("| `%s %s` | %" G_GUINT64_FORMAT " | %.3f | %.0f |", command, text, ours.answer,
           ours.seconds, ours.mebibytes);
  if (theirs.seconds > 0)
    g_print (" %.3f | %.0f | %.1f× |\n", theirs.seconds, theirs.mebibytes,
             theirs.seconds / ours.seconds);
  else
    g_print (" – | – | – |\n");
  return theirs.seconds;
}

static Run
time_auto (const JugPuzzle *puzzle, guint repeats)
{
  Run best = { G_MAXDOUBLE };

  for (guint i = 0; i < RUNS; i++)
    {
      clock_t began = clock ();

      for (guint k = 0; k < repeats; k++)
        {
          g_autoptr (JugOutcome) outcome = jug_solve (puzzle, NULL, NULL);

          g_assert_true (outcome->optimal || outcome->kind == JUG_OUTCOME_IMPOSSIBLE);
          best.answer = outcome->optimal ? jug_solution_get_length (outcome->solution) : 0;
        }
      best.seconds = MIN (best.seconds, (double) (clock () - began) / CLOCKS_PER_SEC / repeats);
    }
  return best;
}

static void
bench_auto (const Workload *load)
{
  g_autofree char *text = workload_to_string (load);
  JugPuzzle puzzle = jug_test_parse (text);
  Run ours = time_auto (&puzzle, 20);
  Run theirs = run_baseline (load, ours.answer, 1);

  g_print ("| `%s` | %" G_GUINT64_FORMAT " | %.1f |", text, ours.answer, ours.seconds * 1e6);
  if (theirs.seconds > 0)
    g_print (" %.2f | %.0f× |\n", theirs.seconds, theirs.seconds / ours.seconds);
  else
    g_print (" – | – |\n");
}

typedef enum
{
  RANDOM,
  NEAR_EQUAL,
  NEAR_MULTIPLES,
  TINY_AND_HUGE,
  COMMON_FACTOR,
  N_FAMILIES,
} Family;

static JugAmount
below (GRand *rand, JugAmount limit)
{
  guint64 high = g_rand_int (rand);

  return (high << 32 | g_rand_int (rand)) % limit;
}

static JugPuzzle
make_fresh (GRand *rand, Family family, guint n)
{
  static const JugAmount scales[] = { 10000, 1000000, 1000000000, 1000000000000 };
  JugAmount scale = n == 2 ? JUG_MAX_AMOUNT / 8 : scales[below (rand, G_N_ELEMENTS (scales))];
  JugAmount base = scale / 4 + below (rand, scale / 2);
  JugAmount factor = family == COMMON_FACTOR ? 2 + below (rand, 6) : 1;
  JugAmount capacity[JUG_MAX_JUGS];
  guint tiny = 1 + below (rand, n - 1);
  JugPuzzle puzzle;

  for (guint j = 0; j < n; j++)
    if (family == NEAR_EQUAL || family == NEAR_MULTIPLES)
      capacity[j] = base * (family == NEAR_EQUAL ? 1 : j + 1) + below (rand, 40);
    else if (family == TINY_AND_HUGE && j < tiny)
      capacity[j] = 2 + below (rand, 20);
    else
      capacity[j] = factor * (scale / 4 + below (rand, scale / 4 * 3));
  puzzle = jug_puzzle_make (n, capacity, 0);
  puzzle.goal.amount = below (rand, jug_puzzle_get_largest (&puzzle) / factor) * factor;
  return puzzle;
}

static void
bench_fresh (guint32 seed, double allowed)
{
  static const char *const names[N_FAMILIES] = { "random", "near-equal", "near-multiples",
                                                 "tiny and huge", "common factor" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (Family family = 0; family < N_FAMILIES; family++)
    {
      g_autofree char *slowest = NULL;
      double most = -1;

      for (guint i = 0; i < FRESH_PUZZLES * (JUG_MAX_JUGS - 1); i++)
        {
          JugPuzzle puzzle = make_fresh (rand, family, 2 + i / FRESH_PUZZLES);
          double seconds = time_auto (&puzzle, 1).seconds;

          if (seconds > most)
            {
              most = seconds;
              g_free (slowest);
              slowest = jug_notation_print (&puzzle);
            }
        }
      g_print ("| %s | %.2f | ", names[family], most * 1e3);
      if (allowed > 0)
        g_print ("%.3f | `%s` |\n", most / allowed, slowest);
      else
        g_print ("– | `%s` |\n", slowest);
    }
}

typedef struct
{
  const char *name;
  const char *cost;
  guint most_jugs;
  gboolean filled; /* the start is not empty */
  JugGoalKind goal;
  guint n_partial; /* of the jugs, in a goal state */
  gboolean exact;  /* arithmetic must prove it */
  gboolean sharing;
} Variant;

static JugPuzzle
make_variant (GRand *rand, const Variant *variant, Family family, guint n)
{
  g_autofree char *text = g_strconcat ("1 to 1 cost ", variant->cost, NULL);
  JugPuzzle puzzle = make_fresh (rand, family, n);
  JugAmount gcd = jug_puzzle_get_gcd (&puzzle);

  puzzle.cost = jug_test_parse (text).cost;
  puzzle.goal.kind = variant->goal;
  puzzle.goal.amount = below (rand, jug_puzzle_get_room (&puzzle) / gcd) * gcd;
  for (guint j = 0; j < n; j++)
    {
      JugAmount capacity = puzzle.capacity[j];

      puzzle.start.level[j] = variant->filled ? below (rand, capacity) : 0;
      if (variant->goal == JUG_GOAL_STATE)
        puzzle.goal.state.level[j] = j < MIN (variant->n_partial, n - 1)
                                         ? below (rand, capacity / gcd) * gcd
                                         : below (rand, 2) * capacity;
    }
  if (variant->goal == JUG_GOAL_STATE)
    puzzle.goal.amount = 0;
  if (variant->sharing)
    {
      puzzle.capacity[n] = jug_puzzle_get_total_capacity (&puzzle);
      puzzle.start.level[n] = puzzle.capacity[n];
      puzzle.n_jugs++;
      puzzle.tap = puzzle.drain = FALSE;
    }
  return puzzle;
}

static void
note_first (JugOutcome *outcome, gpointer data)
{
  clock_t *first = data;

  if (*first == 0)
    *first = clock ();
}

typedef struct
{
  double first; /* seconds to the first solution */
  double proof; /* and to the proof, if there was one */
  guint proved;
} Worst;

/* Arithmetic alone, which is how "auto" begins. */
static void
time_arithmetic (const JugPuzzle *puzzle, gboolean exact, Worst *worst)
{
  clock_t first = 0;
  JugSolveOptions options = { jug_method_find ("bezout"), .improved = note_first,
                              .improved_data = &first };
  clock_t began = clock ();
  g_autoptr (JugOutcome) outcome = jug_solve (puzzle, &options, NULL);
  clock_t ended = clock ();

  g_assert_true (outcome->kind == JUG_OUTCOME_SOLVED && (outcome->shortest || !exact));
  worst->first =
      MAX (worst->first, (double) ((first > 0 ? first : ended) - began) / CLOCKS_PER_SEC);
  if (outcome->optimal)
    worst->proof = MAX (worst->proof, (double) (ended - began) / CLOCKS_PER_SEC);
  worst->proved += outcome->optimal;
}

static void
bench_variant (GRand *rand, const Variant *variant, guint least_jugs, guint most_jugs,
               double allowed)
{
  guint count = VARIANT_PUZZLES * N_FAMILIES * (most_jugs - least_jugs + 1);
  Worst worst = { 0 };

  for (guint i = 0; i < count; i++)
    {
      JugPuzzle puzzle = make_variant (rand, variant, i % N_FAMILIES,
                                       least_jugs + i / N_FAMILIES / VARIANT_PUZZLES);

      time_arithmetic (&puzzle, variant->exact, &worst);
    }
  g_print ("| %s | %u–%u | %u of %u | %.3f | %.3f |\n", variant->name, least_jugs, most_jugs,
           worst.proved, count, worst.first / allowed, worst.proof / allowed);
}

static void
bench_variants (guint32 seed, double allowed)
{
  static const Variant variants[] = {
    { "any start", "1 1 1", 2, TRUE, JUG_GOAL_ANY, 0, TRUE },
    { "a total, prices", "0 7 2", 2, TRUE, JUG_GOAL_TOTAL, 0, TRUE },
    { "a state, cost tap", "tap", 2, TRUE, JUG_GOAL_STATE, 1, TRUE },
    { "sharing with a third jug", "poured", 2, FALSE, JUG_GOAL_ANY, 0, TRUE, TRUE },
    { "any start", "1 1 1", 8, TRUE, JUG_GOAL_ANY, 0, TRUE },
    { "pouring dearest", "1 0 2", 8, FALSE, JUG_GOAL_ANY, 0, TRUE },
    { "pouring dearest, any start", "3 2 3", 8, TRUE, JUG_GOAL_ANY, 0, TRUE },
    { "cost poured", "poured", 8, FALSE, JUG_GOAL_ANY, 0, TRUE },
    { "cost poured, any start", "poured", 8, TRUE, JUG_GOAL_ANY, 0, TRUE },
    { "one jug partly full", "1 1 1", 8, FALSE, JUG_GOAL_STATE, 1, TRUE },
    { "a total", "1 1 1", 8, FALSE, JUG_GOAL_TOTAL },
    { "a total, any start", "1 1 1", 8, TRUE, JUG_GOAL_TOTAL },
    { "any state, any start", "1 1 1", 8, TRUE, JUG_GOAL_STATE, JUG_MAX_JUGS },
    { "filling dearest", "5 3 1", 8, FALSE, JUG_GOAL_ANY },
    { "cost tap", "tap", 8, FALSE, JUG_GOAL_ANY },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  for (const Variant *variant = variants; variant < variants + G_N_ELEMENTS (variants); variant++)
    if (variant->most_jugs == 2)
      bench_variant (rand, variant, 2, 2, allowed);
    else
      {
        bench_variant (rand, variant, 3, 5, allowed);
        bench_variant (rand, variant, 6, variant->most_jugs, allowed);
      }
}

static void
bench_effort (const char *text)
{
  static const char *const ids[] = { "bfs", "bidirectional", "dijkstra", "astar" };
  JugPuzzle puzzle = jug_test_parse (text);

  g_print ("| `%s` |", text);
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (JugOutcome) outcome =
          jug_solve (&puzzle, &(JugSolveOptions){ jug_method_find (ids[i]) }, NULL);

      if (outcome->optimal)
        g_print (" %" G_GUINT64_FORMAT " (%.1f) |", outcome->effort.expanded,
                 (double) outcome->effort.microseconds / 1e3);
      else
        g_print (" – |");
    }
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  static const Workload processes[] = {
    { "499 701 997" },
    { "41 53 67 79" },
    { "101 211 307 401", "50" },
    { "31 61 97 127 151", "75" },
    { "999983 1000003" },
    { "13 17 19 23 29" },
    { "5 7 8 9 11 13" },
    { "2 3 4 5 5 6 7 7" },
    { "999983 1000003", "500000" },
    { "701 1009 1511", "600" },
    { "61 97 127 151 181 211", "50" },
    { "2 3 100000" },
    { "1139202 1872643", "1531807" },
    { "40000 40004 40008 40001", "50" },
    { "499 701 997", NULL, "no-drain" },
    { "2003 1009 701 499", NULL, "from 2003 0 0 0 no-tap no-drain" },
  };
  static const Workload solves[] = {
    { "1009 2003 3001", "1500" },
    { "9999991 10000019", "5000000" },

    { "3 5", "4", "cost 5 3 1" },
    { "99999989 100000007", "50000000", "cost moved" },
    { "999999937 1000000007 vat", "999999999999999999", "whole-jugs" },
    { "3 5 vat", "100000", "no-drain" },
    { "7 11 vat", "999999999999999999", "cost 1 1 1" },
    { "6 9 20 vat", "999999999999999999", "whole-jugs" },
    { "10007 12347 17389 19997 vat", "1000000000000", "whole-jugs" },
    { "8 5 3 from 8 0 0", "4", "no-tap no-drain" },
  };
  static const char *const efforts[] = {
    "3 5 to 4",
    "101 211 307 to 50",
    "31 61 97 127 to total 75",
    "31 61 97 127 to 20 30 40 0",
    "1009 701 499 307 from 1009 0 0 0 to 504 no-tap no-drain",
    "101 211 307 to 50 cost 5 3 1",
    "101 211 307 to 50 cost tap",
    "101 211 307 to 50 cost poured",
  };
  guint32 seed = g_random_int ();
  double yardstick;

  g_return_val_if_fail (argc == 3, 2);
  (void) setlocale (LC_CTYPE, "");
  cli = argv[1];
  baseline = argv[2];

  g_print ("| `decant-cli` | States or moves | Seconds | MiB | Baseline seconds | Baseline MiB | "
           "Ratio |\n|---|--:|--:|--:|--:|--:|--:|\n");
  yardstick = bench_process (&processes[0]);
  for (guint i = 1; i < G_N_ELEMENTS (processes); i++)
    bench_process (&processes[i]);

  g_print (
      "\n| `auto` | Moves | Microseconds | Baseline seconds | Ratio |\n|---|--:|--:|--:|--:|\n");
  for (guint i = 0; i < G_N_ELEMENTS (solves); i++)
    bench_auto (&solves[i]);

  g_print ("\n| Family (seed %u) | Slowest proof, ms | Share of the allowance | Slowest puzzle "
           "|\n|---|--:|--:|---|\n",
           seed);
  bench_fresh (seed, yardstick / 10);

  g_print ("\n| Other rules | Jugs | Proved by arithmetic | Slowest first solution, share of the "
           "allowance | Slowest proof, share |\n|---|---|--:|--:|--:|\n");
  bench_variants (seed, yardstick / 10);

  g_print ("\n| States expanded (ms) | `bfs` | `bidirectional` | `dijkstra` | `astar` "
           "|\n|---|--:|--:|--:|--:|\n");
  for (guint i = 0; i < G_N_ELEMENTS (efforts); i++)
    bench_effort (efforts[i]);
  return 0;
}
