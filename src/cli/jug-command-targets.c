#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/analysis/jug-targets.h"
#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/jug-notation.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

static struct
{
  char *upto;
  char *memory;
  gboolean json;
} given;

/* An amount and then its cost, for each amount that was reached. */
static GPtrArray *
list_cells (const JugPuzzle *puzzle, const JugTargets *targets)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  g_auto (JugInteger) cost;

  mpz_init (cost);
  for (guint i = 0; i < targets->count; i++)
    if (targets->cost[i] < JUG_COST_IMPOSSIBLE)
      {
        JugAmount amount = jug_targets_get_amount (targets, i);

        jug_integer_set_wide (cost, targets->cost[i]);
        g_ptr_array_add (cells, given.json ? jug_puzzle_amount_to_notation (puzzle, amount)
                                           : jug_puzzle_amount_to_string (puzzle, amount));
        g_ptr_array_add (cells, given.json ? jug_puzzle_cost_to_notation (puzzle, cost)
                                           : jug_puzzle_cost_to_string (puzzle, cost));
      }
  return cells;
}

static void
print_json (const GPtrArray *cells, JugReason limit)
{
  printf ("{\"targets\": [");
  for (guint i = 0; i < cells->len && !ferror (stdout); i += 2)
    printf ("%s{\"amount\": \"%s\", \"cost\": \"%s\"}", i > 0 ? ", " : "", (char *) cells->pdata[i],
            (char *) cells->pdata[i + 1]);
  printf ("]");
  if (limit != JUG_REASON_NONE)
    printf (", \"outcome\": \"limit\", \"limit\": \"%s\"", jug_reason_get_id (limit));
  printf ("}\n");
}

static void
print_table (const JugPuzzle *puzzle, const GPtrArray *cells)
{
  const char *titles[] = {
    puzzle->goal.kind == JUG_GOAL_TOTAL ? C_ ("targets", "total") : C_ ("targets", "amount"),
    jug_puzzle_counts_moves (puzzle) ? C_ ("targets", "fewest moves")
                                     : C_ ("targets", "least cost"),
  };
  int widths[] = { jug_count_columns (titles[0]), jug_count_columns (titles[1]) };

  for (guint i = 0; i < cells->len; i++)
    widths[i % 2] = MAX (widths[i % 2], jug_count_columns (cells->pdata[i]));
  printf ("\n");
  for (guint i = 0; i < cells->len + 2 && !ferror (stdout); i++)
    {
      jug_print_cell (i < 2 ? titles[i] : cells->pdata[i - 2], widths[i % 2]);
      printf ("%s", i % 2 ? "\n" : "  ");
    }
}

static void
print_text (const JugPuzzle *puzzle, JugAmount upto, const GPtrArray *cells, JugReason limit)
{
  g_autofree char *count = jug_say_count (cells->len / 2);
  g_autofree char *most = jug_puzzle_amount_to_string (puzzle, upto);
  guint holders = puzzle->goal.holders;
  JugPuzzle jugs = *puzzle;

  jugs.goal = (JugGoal){ .kind = JUG_GOAL_NONE };
  jug_print_puzzle (&jugs);
  if (limit == JUG_REASON_MEMORY)
    printf ("%s\n", _ ("The search reached its limit on memory, so some amounts may be missing."));
  else if (limit == JUG_REASON_WORK)
    printf ("%s\n", _ ("The search reached its limit on work, so some amounts may be missing."));
  else
    /* Translators: %1$s is a count; %2$s is the largest amount that was tried. */
    jug_print_line (
        g_strdup_printf (ngettext ("%1$s amount up to %2$s can be measured.",
                                   "%1$s amounts up to %2$s can be measured.", cells->len / 2),
                         count, most));
  if (jug_puzzle_wants_several (puzzle))
    jug_print_line (g_strdup_printf (ngettext ("Each must be in %u place at once.",
                                               "Each must be in %u places at once.", holders),
                                     holders));
  if (cells->len > 0)
    print_table (puzzle, cells);
}

/* A vat has no top. Without a tap the list goes as far as the water does; for coins, until so many
 * amounts in a row can be paid that all later ones can; and otherwise to two rounds of the jugs. */
static JugAmount
choose_last (const JugPuzzle *puzzle)
{
  JugAmount water = jug_state_get_total (&puzzle->start);
  g_autoptr (JugCoins) coins = jug_coins_applies (puzzle) ? jug_coins_new (puzzle) : NULL;
  JugWide last = water + (JugWide) 2 * puzzle->tap * jug_puzzle_get_total_capacity (puzzle);
  JugWide gap;

  if (puzzle->vats == 0)
    return jug_puzzle_get_room (puzzle);
  if (coins != NULL && jug_coins_count_gaps (coins, &gap) > 0)
    last = MAX (last, gap + (JugWide) coins->size[0] * coins->gcd);
  return (JugAmount) MIN (MAX (last, puzzle->goal.amount), JUG_MAX_AMOUNT);
}

/* The last amount to try: the value of --upto, or the most that fits if that is less. */
static gboolean
find_last (JugPuzzle puzzle, JugAmount *upto, GError **error)
{
  g_autofree char *text = given.upto != NULL ? g_utf8_make_valid (given.upto, -1) : NULL;
  g_auto (JugRational) value;
  g_auto (JugInteger) amount;

  mpq_init (value);
  mpz_init (amount);
  *upto = choose_last (&puzzle);
  if (text == NULL)
    return TRUE;
  if (!jug_number_parse (text, value, NULL, NULL))
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("--upto needs an amount, such as 20 or 2.5, not “%s”"), text);
  jug_integer_set_wide (amount, puzzle.unit);
  mpz_mul (amount, amount, mpq_numref (value));
  mpz_fdiv_q (amount, amount, mpq_denref (value));
  puzzle.goal.amount = mpz_cmp_ui (amount, G_MAXINT64) < 0 ? mpz_get_ui (amount) : G_MAXINT64;
  *upto = MIN (puzzle.goal.amount, jug_puzzle_get_room (&puzzle));
  return TRUE;
}

static gboolean
check_count (JugAmount count, GError **error)
{
  g_autofree char *most = jug_say_count (JUG_MAX_TARGETS);

  return count <= JUG_MAX_TARGETS
         || jug_refuse (error, JUG_ERROR_TOO_LARGE,
                        /* Translators: %s is a million. */
                        _ ("There are more than %s amounts to list. Use --upto to list fewer."),
                        most);
}

static JugExit
run (const char *text, GError **error)
{
  g_autoptr (JugTargets) targets = NULL;
  g_autoptr (GPtrArray) cells = NULL;
  JugSolveOptions options = { 0 };
  JugPuzzle puzzle;
  JugAmount upto;
  JugAmount step;

  if (!jug_option_parse_memory (given.memory, &options, error)
      || !jug_notation_parse_jugs (text, &puzzle, error))
    return JUG_EXIT_FAILED;
  if (puzzle.goal.kind == JUG_GOAL_NONE || puzzle.goal.kind == JUG_GOAL_STATE)
    puzzle.goal = (JugGoal){ .kind = JUG_GOAL_ANY };
  step = jug_decide (&puzzle).divisor;
  step = MAX (step, 1);
  if (!find_last (puzzle, &upto, error) || !check_count (upto / step, error))
    return JUG_EXIT_FAILED;
  puzzle.goal.amount = step;
  targets = upto < step ? g_new0 (JugTargets, 1)
                        : jug_targets_new (&puzzle, step, upto / step, &options, error);
  if (targets == NULL)
    return JUG_EXIT_FAILED;
  cells = list_cells (&puzzle, targets);
  if (given.json)
    print_json (cells, targets->limit);
  else
    print_text (&puzzle, upto, cells, targets->limit);
  return targets->limit == JUG_REASON_NONE ? JUG_EXIT_DONE : JUG_EXIT_LIMIT;
}

const JugCommand jug_command_targets = {
  .name = "targets",
  .arguments = N_ ("PUZZLE"),
  .summary = N_ ("List the least cost of every amount; the goal may be left out"),
  .options =
      (const GOptionEntry[]){
          { "upto", 0, 0, G_OPTION_ARG_FILENAME, &given.upto, N_ ("List only the amounts up to N"),
            "N" },
          JUG_OPTION_MEMORY (&given.memory),
          JUG_OPTION_JSON (&given.json),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
