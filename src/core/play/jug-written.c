#include "core/play/jug-written.h"

#include "core/play/jug-written-layout.h"

#include <glib/gi18n-lib.h>

#define SHOWN_CHARACTERS 40
#define N_ORDERS 4

/* Fewer legal moves than this may be chance. */
#define DECISIVE_LEAD 2
#define CONCLUSIVE_MOVES 24 /* and this many cannot be */

#define MOST_ITEMS_A_MOVE 4 /* its words, the states before and after it, and a remark */

/* What one layout, with the jugs in one order, makes of the text. */
typedef struct
{
  guint8 order[JUG_MAX_JUGS]; /* the jug of each level as written */
  GArray *moves;              /* the legal ones, up to the first fault */
  JugState state;
  gboolean begun; /* the text has a step, if only the start */
  JugItem last;   /* the step at fault, or else the last one */
  JugFault fault;
  const JugWrittenLine *unread; /* may have held a step that is missing just before the end */
  GError *error;
} Reading;

static void
reading_clear (Reading *self)
{
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static gboolean
check_limits (guint64 n_moves, gsize size, GError **error)
{
  if (n_moves <= JUG_WRITTEN_MAX_MOVES && size <= JUG_WRITTEN_MAX_BYTES)
    return TRUE;
  g_set_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE,
               _ ("A written solution can be at most %1$d moves and %2$d MB long"),
               JUG_WRITTEN_MAX_MOVES, JUG_WRITTEN_MAX_BYTES / 1000000);
  return FALSE;
}

/* As listed, reversed, largest first and smallest first. */
static void
make_order (const JugPuzzle *puzzle, guint variant, guint8 order[JUG_MAX_JUGS])
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      guint place = variant < 2 ? j : 0;

      for (guint k = 0; variant >= 2 && k < puzzle->n_jugs; k++)
        place += puzzle->capacity[k] > puzzle->capacity[j]
                 || (puzzle->capacity[k] == puzzle->capacity[j] && k < j);
      order[variant % 2 == 0 ? place : puzzle->n_jugs - 1 - place] = j;
    }
}

/* Whether @state restates the puzzle: “Goal: (0, 4)”, or a table's header of capacities. */
static gboolean
is_heading (const JugPuzzle *puzzle, const Reading *reading, const JugItem *item,
            const JugState *state)
{
  JugMove move;

  if (reading->moves->len > 0)
    return FALSE;
  return item->after_goal_word
         || (!reading->begun && !item->bracketed
             && memcmp (state->level, puzzle->capacity, puzzle->n_jugs * sizeof *state->level) == 0
             && !jug_find_move (puzzle, &puzzle->start, state, &move));
}

/* Returns FALSE if the state is no step: a heading, or the last state again. */
static gboolean
check_state (const JugPuzzle *puzzle, Reading *reading, const JugItem *item)
{
  JugState state = { 0 };
  gboolean exact = TRUE;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!jug_written_read_amount (puzzle, &item->level[j],
                                  &state.level[item->labelled ? j : reading->order[j]], &exact,
                                  &reading->error))
      {
        g_prefix_error (&reading->error, _ ("Line %u: "), item->line->number);
        return FALSE;
      }
  if (exact && jug_state_equal (&state, &reading->state))
    {
      reading->begun = TRUE;
      reading->unread = NULL;
      return FALSE;
    }
  if (is_heading (puzzle, reading, item, &state))
    return FALSE;
  reading->fault = jug_check_step (puzzle, &reading->state, &state);
  if (!exact && reading->fault.kind != JUG_FAULT_OVERFLOW)
    reading->fault.kind = JUG_FAULT_NOT_ONE_MOVE;
  return TRUE;
}

/* Whether the first levels run 1, 2, 3…, as step numbers would in a table that lacks a column. */
static gboolean
counts_rows (const GArray *items)
{
  guint count = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const JugItem *item = &g_array_index (items, JugItem, i);
      guint64 level;

      if (item->kind != JUG_ITEM_STATE)
        continue;
      level = g_ascii_strtoull (item->level[0].text, NULL, 10);
      if (item->bracketed || (level != count + 1 && level + count > 0))
        return FALSE;
      count = level;
    }
  return count >= 3;
}

static void
replay (const JugPuzzle *puzzle, const GArray *items, Reading *reading)
{
  const JugWrittenLine *mention = NULL;

  check_limits (items->len / MOST_ITEMS_A_MOVE, 0, &reading->error);
  for (guint i = 0; i < items->len && reading->error == NULL; i++)
    {
      const JugItem *item = &g_array_index (items, JugItem, i);

      if (item->kind == JUG_ITEM_MENTION && mention == NULL)
        mention = item->line;
      if (item->kind == JUG_ITEM_UNREAD && reading->unread == NULL)
        reading->unread = item->line;
      if (item->kind == JUG_ITEM_MOVE)
        reading->fault = jug_check_move (puzzle, &reading->state, item->move);
      else if (item->kind != JUG_ITEM_STATE || !check_state (puzzle, reading, item))
        continue;

      reading->begun = TRUE;
      reading->last = *item;
      if (reading->fault.kind != JUG_FAULT_NONE)
        break;
      reading->state = jug_move_apply (puzzle, &reading->state, reading->fault.move).after;
      g_array_append_val (reading->moves, reading->fault.move);
      check_limits (reading->moves->len, 0, &reading->error);
      /* A legal state shows that nothing was missed; a legal move does not. */
      if (item->kind == JUG_ITEM_STATE)
        reading->unread = mention = NULL;
    }
  if (reading->unread == NULL && reading->last.kind == JUG_ITEM_MOVE)
    reading->unread = mention;
  if (reading->fault.kind != JUG_FAULT_NONE && counts_rows (items))
    reading->unread = reading->last.line;
}

static gboolean
is_solved (const JugPuzzle *puzzle, const Reading *reading)
{
  return reading->moves != NULL && reading->begun && reading->error == NULL
         && reading->fault.kind == JUG_FAULT_NONE && jug_puzzle_is_goal (puzzle, &reading->state);
}

static gboolean
mentions (const GArray *lines, const char *kinds)
{
  for (guint i = 0; i < lines->len; i++)
    if (strpbrk (g_array_index (lines, JugWrittenLine, i).shape, kinds) != NULL)
      return TRUE;
  return FALSE;
}

/* Where brackets hold the states, numbers among words are remarks. */
static gboolean
has_bracketed_state (const JugPuzzle *puzzle, const GArray *lines)
{
  const JugWrittenLine *misfit;
  g_autoptr (GArray) items = jug_written_lay_out (
      puzzle, lines, &(JugWrittenLayout){ JUG_ROWS_END, .states_only = TRUE }, &misfit);

  for (guint i = 0; items != NULL && i < items->len; i++)
    if (g_array_index (items, JugItem, i).bracketed)
      return TRUE;
  return FALSE;
}

/* The layouts worth trying, plainest first. */
static GArray *
list_layouts (const JugPuzzle *puzzle, const GArray *lines)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (JugWrittenLayout));
  gboolean bracketed = has_bracketed_state (puzzle, lines);
  guint useful = mentions (lines, "-") | (puzzle->unit > 1) << 1 | mentions (lines, "FEPk") << 2
                 | mentions (lines, "FEPtj") << 3;

  for (guint rows = 0; rows < JUG_N_ROW_KINDS; rows++)
    for (int bits = 0; bits < 16; bits++)
      if ((bits & ~useful) == 0 && (!bracketed || rows == JUG_ROWS_WORDLESS))
        g_array_append_vals (
            layouts, &(JugWrittenLayout){ rows, bits & 1, bits & 2, bits & 4, bits & 8 }, 1);
  return layouts;
}

typedef struct
{
  Reading best;       /* a solution, or else the plainest that no other leads decisively */
  gboolean contested; /* another gets further, but not decisively */
  const JugWrittenLine *misfit; /* of the plainest layout */
} Choice;

static gboolean
is_settled (const JugPuzzle *puzzle, const Reading *reading)
{
  return is_solved (puzzle, reading) || reading->error != NULL
         || (reading->begun && reading->moves->len >= CONCLUSIVE_MOVES);
}

static gboolean
is_better (const JugPuzzle *puzzle, const Reading *reading, const Reading *plainer)
{
  return !plainer->begun || is_solved (puzzle, reading)
         || (plainer->moves->len < DECISIVE_LEAD
             && reading->moves->len >= plainer->moves->len + DECISIVE_LEAD);
}

static void
choose (const JugPuzzle *puzzle, const GArray *lines, Choice *choice)
{
  g_autoptr (GArray) layouts = list_layouts (puzzle, lines);
  Reading *best = &choice->best;

  for (guint i = 0; i < layouts->len && !is_settled (puzzle, best); i++)
    {
      const JugWrittenLine *misfit;
      g_autoptr (GArray) items = jug_written_lay_out (
          puzzle, lines, &g_array_index (layouts, JugWrittenLayout, i), &misfit);
      guint n_orders = N_ORDERS;

      if (i == 0)
        choice->misfit = misfit;
      for (guint variant = 0; items != NULL && variant < n_orders && !is_settled (puzzle, best);
           variant++)
        {
          g_auto (Reading) reading = { .moves = g_array_new (FALSE, FALSE, sizeof (JugMove)),
                                       .state = puzzle->start };

          make_order (puzzle, variant, reading.order);
          replay (puzzle, items, &reading);

          /* Moves that are legal as listed are not those of another jug of the same size. */
          if (variant == 0 && reading.moves->len > 0 && reading.fault.kind == JUG_FAULT_NONE)
            n_orders = 1;
          if (is_better (puzzle, &reading, best))
            {
              Reading beaten = *best;

              *best = reading;
              reading = beaten;
              choice->contested = FALSE;
            }
          else
            choice->contested |= reading.moves->len > best->moves->len;
        }
    }
}

/* Whether the state at fault can have been meant only as it was read. */
static gboolean
is_plain (const JugPuzzle *puzzle, const Reading *reading)
{
  const JugItem *item = &reading->last;

  if (item->kind == JUG_ITEM_MOVE || item->bracketed)
    return TRUE;
  for (guint j = 0; j < puzzle->n_jugs && puzzle->unit == 1; j++)
    if (*item->level[j].text != '-'
        && strspn (item->level[j].text, "0123456789") < item->level[j].length)
      return FALSE;
  return item->set_apart || reading->moves->len > 0;
}

/* The line that stands in the way of saying what is wrong with the text, or NULL. */
static const JugWrittenLine *
find_doubt (const JugPuzzle *puzzle, const Choice *choice)
{
  const Reading *reading = &choice->best;
  gboolean faulty = reading->fault.kind != JUG_FAULT_NONE;

  if (is_solved (puzzle, reading))
    return NULL;
  if (!reading->begun && choice->misfit != NULL)
    return choice->misfit;
  if (reading->unread != NULL)
    return reading->unread;
  return faulty && (choice->contested || !is_plain (puzzle, reading)) ? reading->last.line : NULL;
}

static void
refuse (const JugPuzzle *puzzle, const JugWrittenLine *line, GError **error)
{
  g_autofree char *whole = jug_text_quote (line != NULL ? line->text : "");
  g_autofree char *shown =
      g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), SHOWN_CHARACTERS));
  g_autofree char *state = jug_puzzle_state_to_notation (puzzle, &puzzle->start);

  if (line == NULL)
    g_set_error (
        error, JUG_ERROR, JUG_ERROR_INPUT,
        _ ("No moves are given. Write the levels after each move, such as %s, or the moves "
           "themselves, such as “Fill A”."),
        state);
  else
    /* Translators: %2$s is what was typed, %3$s is “…” or nothing, and %4$s is like "(0, 0)". */
    g_set_error (
        error, JUG_ERROR, JUG_ERROR_INPUT,
        _ ("Line %1$u could not be read: “%2$s%3$s”. Write one level for each jug, such as "
           "%4$s, or a move, such as “Fill A”."),
        line->number, shown, strlen (shown) < strlen (whole) ? "…" : "", state);
}

static char *
print_typed_state (const JugPuzzle *puzzle, const Reading *reading)
{
  g_auto (GStrv) levels = g_new0 (char *, puzzle->n_jugs + 1);
  g_autofree char *joined = NULL;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    levels[reading->last.labelled ? j : reading->order[j]] =
        g_strndup (reading->last.level[j].text, reading->last.level[j].length);
  joined = g_strjoinv (", ", levels);
  return g_strconcat ("(", joined, ")", NULL);
}

JugWritten *
jug_written_parse (const JugPuzzle *puzzle, const char *text, GError **error)
{
  g_autofree char *valid = NULL;
  g_autoptr (GArray) lines = NULL;
  const JugWrittenLine *doubt;
  Choice choice = { 0 };
  JugWritten *self;

  if (!check_limits (0, strlen (text), error))
    return NULL;
  valid = g_utf8_make_valid (text, -1);
  lines = jug_written_split_lines (puzzle, valid);
  choose (puzzle, lines, &choice);
  doubt = find_doubt (puzzle, &choice);

  g_auto (Reading) reading = choice.best;

  if (reading.error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&reading.error));
      return NULL;
    }
  if (doubt != NULL || !reading.begun)
    {
      refuse (puzzle, doubt, error);
      return NULL;
    }

  self = g_new0 (JugWritten, 1);
  self->attempt =
      jug_solution_new_from_moves (puzzle, (JugMove *) reading.moves->data, reading.moves->len);
  self->fault = reading.fault;
  memcpy (self->order, reading.order, sizeof self->order);
  if (reading.fault.kind != JUG_FAULT_NONE && reading.last.line != NULL)
    self->line = reading.last.line->number;
  if (reading.fault.kind != JUG_FAULT_NONE && reading.last.kind == JUG_ITEM_STATE)
    self->state = print_typed_state (puzzle, &reading);
  return self;
}

void
jug_written_free (JugWritten *self)
{
  jug_solution_unref (self->attempt);
  g_free (self->state);
  g_free (self);
}

char *
jug_written_print (const JugSolution *attempt, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint64 length = jug_solution_get_length (attempt);

  for (guint64 n = 0; n <= length; n++)
    {
      JugState state = jug_solution_get_state (attempt, n);
      g_autofree char *levels =
          jug_puzzle_state_to_notation (jug_solution_get_puzzle (attempt), &state);

      g_string_append_printf (text, "%s%s", n > 0 ? " " : "", levels);
      if (!check_limits (length, text->len, error))
        return NULL;
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}
