#include "explain/pictures/jug-search-words.h"

#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-estimate.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define MOST_NAMED 3   /* moves or jugs in a sentence */
#define LONGEST_SUM 12 /* characters in "g + h = f" */

static char *
say_cost (const JugTrace *trace, JugWide cost)
{
  g_autofree char *exact = NULL;
  g_auto (JugInteger) value;

  mpz_init (value);
  jug_integer_set_wide (value, cost);
  exact = jug_puzzle_cost_to_notation (&trace->puzzle, value);
  return cost >= JUG_HOPELESS / 2 ? g_strdup ("∞") : jug_say_brief_number (exact);
}

char *
jug_say_node_cost (const JugTrace *trace, const JugTraceNode *node, gboolean total)
{
  g_autofree char *g = say_cost (trace, node->cost);
  g_autofree char *h = say_cost (trace, node->priority.cost - node->cost);
  g_autofree char *f = say_cost (trace, node->priority.cost);
  g_autofree char *sum = g_strdup_printf ("%s + %s = %s", g, h, f);

  return g_strdup (total || trace->kind != JUG_TRACE_ASTAR || strlen (sum) > LONGEST_SUM ? f : sum);
}

static void
append_term (GString *sum, const JugTraceNode *node, const JugPuzzle *puzzle, guint jug)
{
  static const char *const forms[] = {
    /* Translators: these five are terms of a sum. %1$s is an amount and %2$s a jug. */
    [JUG_TERM_KEPT] = N_ ("%1$s (in %2$s: 0 moves)"),
    [JUG_TERM_EMPTIED] = N_ ("%1$s (empty %2$s: 1 move)"),
    [JUG_TERM_FILLED] = N_ ("%1$s (fill %2$s: 1 move)"),
    [JUG_TERM_WATER] = N_ ("%1$s (from %2$s: 1 move)"),
    [JUG_TERM_ROOM] = N_ ("%1$s (top up %2$s: 1 move)"),
  };
  JugTermKind kind = node->sum.term[jug];
  JugAmount level = node->state.level[jug];
  g_autofree char *amount =
      jug_puzzle_number_to_string (puzzle, kind == JUG_TERM_EMPTIED  ? 0
                                           : kind == JUG_TERM_FILLED ? puzzle->capacity[jug]
                                           : kind == JUG_TERM_ROOM   ? puzzle->capacity[jug] - level
                                                                     : level);

  if (sum->len > 0)
    g_string_append (sum, kind == JUG_TERM_ROOM ? " − " : " + ");
  g_string_append_printf (sum, _ (forms[kind]), amount, jug_letter (jug));
}

/* "4 = 2 (in B: 0 moves) − 1 × 3 (2 moves) + 1 × 5 (2 moves)". */
static char *
say_sum (const JugPuzzle *puzzle, const JugTraceNode *node)
{
  g_autofree char *target = jug_puzzle_number_to_string (puzzle, node->sum.target);
  g_autoptr (GString) sum = g_string_new (NULL);

  for (guint kind = JUG_TERM_KEPT; kind <= JUG_TERM_ROOM; kind++)
    for (guint j = 0; j < puzzle->n_jugs; j++)
      if (node->sum.term[j] == kind)
        append_term (sum, node, puzzle, j);
  for (int sign = 1; sign >= -1; sign -= 2)
    for (guint j = 0; j < puzzle->n_jugs; j++)
      if (sign * node->sum.jugfuls[j] > 0)
        {
          guint64 times = ABS (node->sum.jugfuls[j]);
          g_autofree char *count = jug_say_count (times);
          g_autofree char *product = jug_say_product (puzzle, count, puzzle->capacity[j]);
          g_autofree char *moves = jug_say_moves (2 * times);

          g_string_append_printf (sum, " %s %s (%s)", sign > 0 ? "+" : "−", product, moves);
        }
  return g_strdup_printf ("%s = %s", target, sum->str);
}

static char *
say_estimate (const JugTrace *trace, const JugTraceNode *node)
{
  const JugPuzzle *puzzle = &trace->puzzle;
  JugWide estimate = node->priority.cost - node->cost;
  JugAmount held = jug_state_get_total (&node->state);
  g_autofree char *h = say_cost (trace, estimate);
  g_autofree char *sum = NULL;

  if (estimate >= JUG_HOPELESS && jug_decide (puzzle).reason == JUG_REASON_CAPACITY)
    return g_strdup (_ ("The goal is more water than will fit, so h = ∞."));
  if (estimate >= JUG_HOPELESS)
    return g_strdup (_ ("No sum of these levels and whole jugfuls makes the goal, so h = ∞."));
  if (!jug_estimate_applies (puzzle))
    return g_strdup (_ ("These rules allow no better guess than h = 0."));
  if (puzzle->cost.kind == JUG_COST_POURED || puzzle->cost.kind == JUG_COST_MOVED)
    return g_strdup (_ ("A pour may move very little, so h = 0."));
  if (puzzle->cost.kind == JUG_COST_TAP && estimate == 0)
    return g_strdup (_ ("The jugs hold enough water, so h = 0."));
  if (puzzle->cost.kind == JUG_COST_TAP)
    {
      g_autofree char *needs = say_cost (trace, held + estimate);
      g_autofree char *has = say_cost (trace, held);

      return g_strdup_printf (
          _ ("The goal needs %1$s and the jugs hold %2$s, so h = %1$s − %2$s = %3$s."), needs, has,
          h);
    }
  if (!node->sum.known)
    return g_strdup_printf (estimate == 0
                                ? _ ("Nothing is left to pay, so h = %s.")
                                : _ ("The sum for the goal is too long to write: h = %s."),
                            h);
  sum = say_sum (puzzle, node);
  /* Translators: %1$s is a sum that gives the moves for each of its terms. */
  return g_strdup_printf (jug_puzzle_counts_moves (puzzle)
                              ? _ ("%1$s, so h = %2$s.")
                              : _ ("%1$s, and that many moves cost at least h = %2$s."),
                          sum, h);
}

char *
jug_say_node (const JugTrace *trace, const JugTraceNode *node)
{
  g_autofree char *state = jug_say_state (&trace->puzzle, &node->state);
  g_autofree char *estimate = trace->kind == JUG_TRACE_ASTAR ? say_estimate (trace, node) : NULL;

  return g_strjoin ("\n", state, estimate, NULL);
}

char *
jug_say_leg (const JugPuzzle *puzzle, const JugTraceNode *shown, const JugTraceNode *node)
{
  guint moves = shown != NULL ? node->depth - shown->depth : 1;

  if (moves > 1)
    return g_strdup_printf (ngettext ("%u more move", "%u more moves", moves), moves);
  return node->depth > 0 ? jug_say_brief_move (puzzle, node->move)
                         : g_strdup (C_ ("search", "Start"));
}

char *
jug_say_arrival (const JugTrace *trace, const JugTraceNode *shown, const JugTraceNode *node)
{
  g_autofree char *move = jug_say_leg (&trace->puzzle, shown, node);
  g_autofree char *state = jug_puzzle_state_to_string (&trace->puzzle, &node->state);

  /* Translators: a move and the state that it leads to, as in "Fill B: (3, 5)". */
  return g_strdup_printf (C_ ("move and state", "%1$s: %2$s"), move, state);
}

char **
jug_say_search_columns (const JugTrace *trace, gboolean route, gboolean counted)
{
  g_autoptr (GString) jugs = g_string_new (jug_letter (0));
  g_autofree char *state = NULL;
  const char *waiting = counted                       ? _ ("Still to try")
                        : jug_trace_has_costs (trace) ? _ ("Still to try, least first")
                        : jug_trace_has_stack (trace) ? _ ("The way back (the stack)")
                                                      : _ ("Still to try, in turn (the queue)");

  for (guint j = 1; j < trace->puzzle.n_jugs; j++)
    g_string_append_printf (jugs, ", %s", jug_letter (j));
  /* Translators: headings in a table. %s is the jugs, such as "A, B". */
  state = g_strdup_printf (trace->kind == JUG_TRACE_ASTAR      ? _ ("From (%s): g + h")
                           : trace->kind == JUG_TRACE_DIJKSTRA ? _ ("From (%s): cost")
                                                               : _ ("From (%s)"),
                           jugs->str);
  return g_strdupv (
      (char *[]){ state, route ? _ ("The winning moves") : _ ("Moves that give something new"),
                  _ ("Moves so far"), (char *) waiting, NULL });
}

char *
jug_say_instead_of_list (const JugTrace *trace, guint step, gboolean found, guint count)
{
  if (!found && jug_trace_has_won (trace, step))
    return g_strdup (_ ("Found it, so stop"));
  if (count > 0)
    return NULL;
  if (!found)
    return g_strdup (_ ("nothing left to try"));
  return g_strdup (jug_trace_has_stack (trace) ? _ ("go back") : _ ("nothing new"));
}

const char *
jug_say_or (void)
{
  return C_ ("between two moves", "or");
}

char *
jug_say_rest_of_list (guint count)
{
  return g_strdup_printf (ngettext ("and %u other", "and %u others", count), count);
}

char *
jug_say_boxes_left_out (guint count)
{
  return g_strdup_printf (
      ngettext ("%u other box is not shown", "%u other boxes are not shown", count), count);
}

char *
jug_say_why_no_search (const JugPuzzle *puzzle, gboolean too_long)
{
  if (puzzle->goal.kind == JUG_GOAL_NONE)
    return g_strdup (_ ("A search needs a goal."));
  return too_long ? g_strdup (_ ("These amounts are too long to draw a search with.")) : NULL;
}

char *
jug_say_why_no_search_table (const JugPuzzle *puzzle)
{
  if (puzzle->n_jugs <= 2 || (!puzzle->tap && !puzzle->drain))
    return NULL;
  return g_strdup (_ ("This search has too many moves at each step for a picture. Export its table "
                      "as a spreadsheet."));
}

char *
jug_say_search_position (guint position)
{
  return g_strdup_printf (_ ("Search step %u"), position);
}

char *
jug_say_node_fate (const JugTrace *trace, const JugTraceNode *node, guint position, gboolean next)
{
  g_autofree char *cost = NULL;

  /* Translators: these labels stand beside a box in a tree, and must be very short. */
  if (node->left <= position)
    return g_strdup (node->replaced                                ? _ ("better way found")
                     : node->depth == trace->steps[position].bound ? _ ("at the limit")
                                                                   : _ ("nothing new"));
  if (jug_trace_has_stack (trace)
      || (!jug_trace_has_costs (trace) && jug_trace_has_won (trace, position)))
    return NULL;
  if (!jug_trace_has_costs (trace))
    return g_strdup (next ? C_ ("search", "next") : C_ ("search", "waiting"));
  cost = jug_say_node_cost (trace, node, FALSE);
  return g_strdup_printf (trace->kind == JUG_TRACE_ASTAR ? "g + h:\n%s" : _ ("cost %s"), cost);
}

char *
jug_say_search_heading (const JugTrace *trace, guint position)
{
  static const char *const aims[] = {
    [JUG_GOAL_ANY] = N_ ("Try moves until a jug holds %s"),
    [JUG_GOAL_TOTAL] = N_ ("Try moves until the jugs hold %s together"),
    [JUG_GOAL_STATE] = N_ ("Try moves until the jugs hold %s"),
  };
  JugPuzzle puzzle = jug_make_brief_puzzle (&trace->puzzle);
  gboolean plain = jug_puzzle_has_plain_goal (&puzzle);
  g_autofree char *goal = plain ? jug_puzzle_goal_to_string (&puzzle) : jug_say_wanted (&puzzle);
  g_autofree char *moves = NULL;

  if (position == 0 && puzzle.n_jugs <= MOST_NAMED && plain && *puzzle.unit_name == '\0'
      && !jug_puzzle_has_names (&puzzle))
    return jug_say_puzzle (&puzzle);
  if (position < trace->last)
    /* Translators: %s is a goal, such as "3 in a vat". */
    return g_strdup_printf (plain ? _ (aims[puzzle.goal.kind]) : _ ("Try moves until there is %s"),
                            goal);
  if (trace->solution == NULL)
    return g_strdup_printf (trace->end == JUG_OUTCOME_LIMIT
                                ? _ ("Still no %s, and no room to show more")
                                : _ ("%s never came up, so it is impossible"),
                            goal);
  moves = jug_say_moves (jug_solution_get_length (trace->solution));
  /* Translators: %1$s is the goal; %2$s is a count, such as "6 moves". */
  return g_strdup_printf (_ ("Found %1$s in %2$s"), goal, moves);
}

/* The sentence about the moves that led somewhere new, or about the others; "" if there are none.
 */
static char *
say_tried (const JugTrace *trace, guint position, gboolean fresh)
{
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_trace_list_tried (trace, position, fresh, moves);
  g_auto (GStrv) names = g_new0 (char *, MOST_NAMED + 1);
  g_autofree char *list = NULL;

  if (count == 0)
    return g_strdup ("");
  for (guint i = 0; i < count && count <= MOST_NAMED; i++)
    names[i] = jug_say_brief_move (&trace->puzzle, moves[i]);
  list = count <= MOST_NAMED
             ? jug_say_list ((const char *const *) names)
             : g_strdup_printf (ngettext ("%u of the moves", "%u of the moves", count), count);
  /* Translators: in these two, %s is a list of moves, or a count such as "5 of the moves". */
  return g_strdup_printf (
      fresh ? ngettext ("%s gives something new.", "%s give something new.", count)
            : ngettext ("%s repeats a result.", "%s repeat a result.", count),
      list);
}

static char *
say_win (const JugTrace *trace)
{
  const JugTraceNode *node = &trace->nodes[trace->steps[trace->last].from];
  g_autofree char *move = jug_say_brief_move (&trace->puzzle, node->move);
  JugPuzzle puzzle = jug_make_brief_puzzle (&trace->puzzle);
  g_autofree char *goal = jug_puzzle_goal_to_string (&puzzle);

  if (puzzle.goal.holders > 1)
    /* Translators: %s is a move. */
    return g_strdup_printf (_ ("%s, and that is the goal!"), move);
  /* Translators: %1$s is a move, %2$s a jug and %3$s an amount. */
  for (guint j = 0; j < trace->puzzle.n_jugs && trace->puzzle.goal.kind == JUG_GOAL_ANY; j++)
    if (node->state.level[j] == trace->puzzle.goal.amount && jug_puzzle_takes_target (&puzzle, j))
      return g_strdup_printf (_ ("%1$s, and %2$s holds %3$s!"), move,
                              jug_get_brief_name (&trace->puzzle, j), goal);
  return g_strdup_printf (_ ("%1$s, and the jugs hold %2$s!"), move, goal);
}

static char *
say_finds (const JugTrace *trace, guint position)
{
  const JugTraceStep *step = &trace->steps[position];
  g_autofree char *fresh = say_tried (trace, position, TRUE);
  g_autofree char *old = say_tried (trace, position, FALSE);

  if (jug_trace_has_won (trace, position))
    return say_win (trace);
  if (trace->nodes[step->from].depth == step->bound)
    return g_strdup (_ ("This round allows no more moves, so go back."));
  if (step->n_new == 0)
    return g_strdup (jug_trace_has_stack (trace)
                         ? _ ("No move left here gives anything new, so go back.")
                         : _ ("A dead end: every move from here repeats a result."));
  if (*old == '\0')
    return g_steal_pointer (&fresh);
  return jug_trace_has_stack (trace) ? JUG_SAY_ALL (old, fresh) : JUG_SAY_ALL (fresh, old);
}

/* Why a search by cost took @node. */
static char *
say_choice (const JugTrace *trace, const JugTraceNode *node)
{
  g_autofree char *cost = jug_say_node_cost (trace, node, FALSE);
  g_autofree char *estimate = NULL;

  if (trace->kind == JUG_TRACE_DIJKSTRA)
    return g_strdup_printf (_ ("Getting here costs %s, and nothing waiting costs less."), cost);
  estimate = say_estimate (trace, node);
  return g_strdup_printf (_ ("%1$s\ng + h is %2$s, and nothing waiting has less."), estimate, cost);
}

static const char *
say_proof (const JugTrace *trace)
{
  if (trace->end == JUG_OUTCOME_LIMIT)
    return _ ("A search this long is not traced to its end.");
  if (trace->end == JUG_OUTCOME_IMPOSSIBLE)
    return _ ("Nothing is left to try.");
  if (trace->kind == JUG_TRACE_DEPTH_FIRST)
    return _ ("This search takes the first way it finds, however long.");
  return jug_trace_has_costs (trace) ? _ ("Nothing still waiting could cost less.")
                                     : _ ("Every shorter way was tried first, and none worked.");
}

/* How much a search saw before it won, or else what sets its goal apart; or NULL. */
static char *
say_findings (const JugTrace *trace)
{
  const JugPuzzle *puzzle = &trace->puzzle;
  JugAmount gcd = jug_decide (puzzle).divisor;
  g_autofree char *divisor = jug_puzzle_number_to_string (puzzle, gcd);
  g_autofree char *goal = jug_puzzle_goal_to_string (puzzle);

  if (trace->solution != NULL)
    return g_strdup_printf (ngettext ("In all, %u result was checked.",
                                      "In all, %u results were checked.", trace->n_nodes),
                            trace->n_nodes);
  if (puzzle->goal.kind == JUG_GOAL_STATE || gcd == 0 || puzzle->goal.amount % gcd == 0)
    return NULL;
  if (g_str_equal (divisor, "2"))
    return g_strdup_printf (_ ("Every amount is even, and %s is not."), goal);
  return g_strdup_printf (_ ("Every amount is a multiple of %1$s, and %2$s is not."), divisor,
                          goal);
}

const char *
jug_say_search_difference (const JugTrace *trace, const JugScene *scene)
{
  gboolean by_moves = jug_puzzle_counts_moves (&trace->puzzle);
  int order;

  if (scene->outcome == NULL || scene->outcome->solution != scene->path
      || jug_trace_ends_on (trace, scene->path))
    return NULL;
  if (trace->solution == NULL)
    return _ ("The sidebar has the answer.");
  order = mpz_cmp (jug_solution_get_cost (scene->path), jug_solution_get_cost (trace->solution));
  if (order == 0)
    return by_moves ? _ ("The sidebar shows another way, just as short.")
                    : _ ("The sidebar shows another way, just as cheap.");
  if (order > 0)
    return _ ("This way beats the sidebar’s.");
  return by_moves ? _ ("The sidebar shows a shorter way.") : _ ("The sidebar shows a cheaper way.");
}

char *
jug_say_search_step (const JugTrace *trace, guint position)
{
  static const char *const rules[JUG_N_TRACE_KINDS] = {
    N_ ("Try every move from the start. Then do the same from each new result, in turn."),
    N_ ("Follow the first move that gives something new, and go back only when stuck."),
    N_ ("Search depth first with no moves allowed, then start again with one, then two, and so "
        "on."),
    N_ ("Always go on from whatever was cheapest to reach."),
    N_ ("Always go on from whatever has the least g + h. g is the cost so far. h is a guess at the "
        "cost to come, which is never too high."),
  };
  const JugTraceStep *step = &trace->steps[position];
  g_autofree char *finds = NULL;
  g_autofree char *choice = NULL;

  if (position == trace->last)
    {
      finds = say_findings (trace);
      return JUG_SAY_ALL (say_proof (trace), finds);
    }
  if (position == 0 && trace->kind == JUG_TRACE_ASTAR && trace->puzzle.cost.kind == JUG_COST_PRICES
      && jug_estimate_applies (&trace->puzzle))
    return JUG_SAY_ALL (_ (rules[trace->kind]),
                        _ ("It counts two moves for each whole jugful to add or take away."));
  if (position == 0)
    return g_strdup (_ (rules[trace->kind]));
  if (step->from == JUG_NO_NODE)
    {
      g_autofree char *bound = jug_say_moves (step->bound);

      /* Translators: %s is a count, such as "6 moves". */
      return g_strdup_printf (_ ("That round failed. Start again, and allow %s."), bound);
    }
  finds = say_finds (trace, position);
  choice =
      jug_trace_has_costs (trace) ? say_choice (trace, &trace->nodes[step->from]) : g_strdup ("");
  return JUG_SAY_ALL (choice, trace->kind != JUG_TRACE_ASTAR ? finds : NULL);
}

char *
jug_describe_search (const JugTrace *trace, const JugScene *scene, guint position)
{
  const JugTraceStep *step = &trace->steps[position];
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  g_ptr_array_add (lines, jug_say_search_heading (trace, position));
  if (step->from != JUG_NO_NODE)
    g_ptr_array_add (lines, jug_say_state (&trace->puzzle, &trace->nodes[step->from].state));
  g_ptr_array_add (lines, jug_say_search_step (trace, position));
  if (position == trace->last && jug_say_search_difference (trace, scene) != NULL)
    g_ptr_array_add (lines, g_strdup (jug_say_search_difference (trace, scene)));
  for (guint i = 0; i < step->n_new; i++)
    g_ptr_array_add (lines, jug_say_arrival (trace, NULL, &trace->nodes[step->first_new + i]));
  return g_strjoinv ("\n", (char **) lines->pdata);
}
