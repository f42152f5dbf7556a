#include "core/play/jug-written.h"

#include "core/play/jug-written-text.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const JugPuzzle *puzzle;
  JugState state;
  GArray *moves;
  guint n_states;
  JugFault fault;
  char *faulty_state;
} Reader;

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

/* Clears *@exact if the level falls between two of the puzzle's units. */
static gboolean
read_level (const JugPuzzle *puzzle, const char *text, JugAmount *level, gboolean *exact,
            GError **error)
{
  g_auto (JugRational) value;
  g_auto (JugInteger) count;

  mpq_init (value);
  mpz_init (count);
  if (!jug_number_parse (text, value, NULL, error))
    return FALSE;
  jug_integer_set_wide (count, puzzle->unit);
  mpz_mul (count, count, mpq_numref (value));
  *exact = *exact && mpz_divisible_p (count, mpq_denref (value));
  mpz_cdiv_q (count, count, mpq_denref (value));
  *level = mpz_cmp_ui (count, JUG_MAX_AMOUNT) > 0 ? JUG_MAX_AMOUNT + 1 : mpz_get_ui (count);
  return TRUE;
}

static gboolean
read_state (Reader *reader, char **levels, GError **error)
{
  JugState state = { 0 };
  gboolean exact = TRUE;
  JugFault fault;

  for (guint j = 0; levels[j] != NULL; j++)
    if (!read_level (reader->puzzle, levels[j], &state.level[j], &exact, error))
      return FALSE;
  if (reader->n_states == 0 && exact && jug_state_equal (&state, &reader->state))
    {
      reader->n_states = 1;
      return TRUE;
    }
  reader->n_states = MAX (reader->n_states, 1) + 1; /* the start counts, even if left out */
  if (!check_limits (reader->n_states - 1, 0, error))
    return FALSE;
  if (reader->fault.kind != JUG_FAULT_NONE)
    return TRUE;

  fault = jug_check_step (reader->puzzle, &reader->state, &state);
  if (!exact && fault.kind != JUG_FAULT_OVERFLOW)
    fault.kind = JUG_FAULT_NOT_ONE_MOVE;
  if (fault.kind == JUG_FAULT_NONE)
    {
      g_array_append_val (reader->moves, fault.move);
      reader->state = state;
    }
  else
    {
      g_autofree char *typed = g_strjoinv (", ", levels);

      reader->fault = fault;
      reader->faulty_state = g_strdup_printf ("(%s)", typed);
    }
  return TRUE;
}

static gboolean
read_line (Reader *reader, const char *line, GError **error)
{
  g_autoptr (GPtrArray) states = jug_written_split (reader->puzzle, line, error);

  for (guint i = 0; states != NULL && i < states->len; i++)
    if (!read_state (reader, states->pdata[i], error))
      return FALSE;
  return states != NULL;
}

static gboolean
read_text (Reader *reader, const char *text, GError **error)
{
  for (guint number = 1; *text != '\0'; number++)
    {
      gsize length = strcspn (text, "\r\n");
      g_autofree char *line = g_strndup (text, length);

      if (length > 0 && !read_line (reader, line, error))
        {
          if (!g_error_matches (error != NULL ? *error : NULL, JUG_ERROR, JUG_ERROR_TOO_LARGE))
            g_prefix_error (error, _ ("Line %u: "), number);
          return FALSE;
        }
      text += length;
      text += *text == '\r';
      text += *text == '\n';
    }
  if (reader->n_states == 0)
    {
      g_autofree char *start = jug_puzzle_state_to_string (reader->puzzle, &reader->state);

      g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT,
                   _ ("No states are given. Write the levels after each move, like this: %s"),
                   start);
    }
  return reader->n_states > 0;
}

JugWritten *
jug_written_parse (const JugPuzzle *puzzle, const char *text, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (JugMove));
  g_autofree char *valid = NULL;
  Reader reader = { puzzle, puzzle->start, moves };
  JugWritten *self;

  if (!check_limits (0, strlen (text), error))
    return NULL;
  valid = g_utf8_make_valid (text, -1);
  if (!read_text (&reader, valid, error))
    {
      g_free (reader.faulty_state);
      return NULL;
    }
  self = g_new (JugWritten, 1);
  self->attempt = jug_solution_new_from_moves (puzzle, (JugMove *) moves->data, moves->len);
  self->fault = reader.fault;
  self->state = reader.faulty_state;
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
          jug_puzzle_state_to_string (jug_solution_get_puzzle (attempt), &state);

      g_string_append_printf (text, "%s%s", n > 0 ? " " : "", levels);
      if (!check_limits (length, text->len, error))
        return NULL;
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}
