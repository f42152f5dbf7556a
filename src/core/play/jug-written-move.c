#include "core/play/jug-written-move.h"

#define VERBS "FEP"
#define NAMES "jkn"

enum
{
  NOT_SAID = JUG_UNKNOWN_JUG - 1,
  THE_OTHER = JUG_UNKNOWN_JUG - 2, /* “it”, which can be told only as the other of two jugs */
};

/* What a clause says, before its verb gives the parts their meaning. */
typedef struct
{
  char verb;
  gboolean away;    /* “pour A out” */
  gboolean named;   /* it names a jug, and not only as “it” */
  gboolean crowded; /* it names more jugs than one move has */
  guint8 from, to, in;
  guint8 object[2];
  gboolean maybe_amount; /* the first object is a bare number, as in “pour 2 litres into B” */
} Clause;

guint8
jug_written_find_jug (const JugPuzzle *puzzle, const JugWrittenLine *line, gsize index,
                      gboolean by_place)
{
  const JugToken *token = &line->token[index];
  guint8 jug = JUG_UNKNOWN_JUG;
  gboolean exact = TRUE;
  JugAmount amount;

  if (line->shape[index] == JUG_TOKEN_JUG)
    return token->jug;
  if (by_place)
    return token->length == 1 && (guint) (*token->text - '1') < puzzle->n_jugs ? *token->text - '1'
                                                                               : jug;
  if (!jug_written_read_amount (puzzle, token, &amount, &exact, NULL) || !exact)
    return jug;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] == amount && !jug_puzzle_is_vat (puzzle, j))
      {
        if (jug != JUG_UNKNOWN_JUG)
          return JUG_UNKNOWN_JUG;
        jug = j;
      }
  return jug;
}

/* A clause ends at punctuation, where a second verb stands between two jugs, or after “A → B” when
 * another jug follows. */
static gsize
find_end (const char *shape, gsize start)
{
  gboolean verb = FALSE;
  gsize end = start;

  for (; shape[end] != '\0' && strchr (",.=()", shape[end]) == NULL; end++)
    if (end >= start + 3 && g_str_has_prefix (shape + end - 3, "j>jj"))
      break;
    else if (strchr (VERBS, shape[end]) != NULL)
      {
        if (verb && strchr (NAMES, shape[end - 1]) != NULL && shape[end + 1] != '\0'
            && strchr (NAMES, shape[end + 1]) != NULL)
          break;
        verb = TRUE;
      }
  return end;
}

static void
give_role (Clause *clause, char role, guint8 jug, char kind)
{
  guint8 *slot = role == JUG_TOKEN_FROM ? &clause->from
                 : role == JUG_TOKEN_TO ? &clause->to
                 : role == JUG_TOKEN_IN ? &clause->in
                                        : &clause->object[clause->object[0] != NOT_SAID];

  clause->named |= kind != JUG_TOKEN_IT;
  clause->crowded |=
      *slot != NOT_SAID && *slot != jug && jug < JUG_MAX_JUGS && kind != JUG_TOKEN_NUMBER;
  if (*slot != NOT_SAID)
    return;
  *slot = jug;
  if (slot == clause->object)
    clause->maybe_amount = kind == JUG_TOKEN_NUMBER;
}

/* Whether a jug goes by a letter or a name. A vat has no capacity to go by, so it does not count.
 */
static gboolean
is_lettered (const JugPuzzle *puzzle, const JugWrittenLine *line, gsize start, gsize end)
{
  for (gsize i = start; i < end; i++)
    if (line->shape[i] == JUG_TOKEN_JUG
        && (line->token[i].jug == JUG_UNKNOWN_JUG
            || !jug_puzzle_is_vat (puzzle, line->token[i].jug)))
      return TRUE;
  return FALSE;
}

static Clause
collect (const JugPuzzle *puzzle, const JugWrittenLine *line, gboolean by_place, gsize start,
         gsize end)
{
  Clause clause = { .from = NOT_SAID, .to = NOT_SAID, .in = NOT_SAID, { NOT_SAID, NOT_SAID } };
  gboolean lettered = is_lettered (puzzle, line, start, end);
  char role = 0;

  for (gsize i = start; i < end && line->shape[i] != JUG_TOKEN_UNTIL; i++)
    {
      char kind = line->shape[i];

      if (strchr (VERBS, kind) != NULL)
        {
          clause.away |= kind == JUG_TOKEN_EMPTY;
          clause.verb = (char) (clause.verb != 0 ? clause.verb : kind);
        }
      else if (strchr ("fti>", kind) != NULL)
        role = (char) (kind == JUG_TOKEN_ARROW ? JUG_TOKEN_TO : kind);
      /* Beside letters a bare number is an amount, and before the verb it numbers the step. */
      else if (kind == JUG_TOKEN_NUMBER && (lettered || (clause.verb == 0 && role == 0)))
        continue;
      else if (strchr ("Tx" NAMES, kind) != NULL)
        {
          give_role (&clause, role,
                     kind == JUG_TOKEN_TAP  ? JUG_OUTSIDE
                     : kind == JUG_TOKEN_IT ? THE_OTHER
                                            : jug_written_find_jug (puzzle, line, i, by_place),
                     kind);
          role = 0;
        }
    }
  return clause;
}

static guint8
first_said (guint8 a, guint8 b)
{
  return a != NOT_SAID ? a : b;
}

static JugMove
interpret (const JugPuzzle *puzzle, const Clause *clause)
{
  JugMove move;

  if (clause->verb == JUG_TOKEN_FILL)
    {
      /* “Fill the 7 with 7 litres” names no source, and “fill the 2 from the 7” does. */
      move.to = first_said (clause->to, first_said (clause->in, clause->object[0]));
      move.from = clause->from;
      if (move.from == move.to || move.from == NOT_SAID || move.from == JUG_UNKNOWN_JUG)
        move.from = JUG_OUTSIDE;
      return move;
    }

  move.from = first_said (clause->from, clause->object[0]);
  move.to = first_said (clause->to, clause->from != NOT_SAID ? NOT_SAID : clause->object[1]);
  if (clause->in != NOT_SAID && move.to == NOT_SAID && !clause->away)
    move.to = clause->in;
  else if (clause->in != NOT_SAID && clause->from == NOT_SAID && clause->maybe_amount)
    move.from = clause->in; /* “the 2 litres in the 7 jug” */
  else if (clause->in != NOT_SAID)
    move.from = first_said (move.from, clause->in);
  if (move.to == NOT_SAID && clause->away)
    move.to = JUG_OUTSIDE;
  /* Of two jugs, naming the one that receives is enough. */
  if (puzzle->n_jugs == 2 && move.to < 2 && clause->from == NOT_SAID
      && (move.from == NOT_SAID || clause->maybe_amount))
    move.from = THE_OTHER;
  return move;
}

JugClauseKind
jug_written_read_clause (const JugPuzzle *puzzle, const JugWrittenLine *line, gboolean by_place,
                         gsize *index, JugMove *move)
{
  gsize start = *index;
  gsize end = find_end (line->shape, start);
  Clause clause = collect (puzzle, line, by_place, start, end);
  gboolean added = start > 0 && end == start + 1 && strchr (NAMES, line->shape[start]) != NULL
                   && line->shape[start - 1] == JUG_TOKEN_STOP
                   && *line->token[start - 1].text == 'a'; /* the end of “fill A and B” */

  *index = MAX (end, start + 1);
  if (memchr (line->shape + start, JUG_TOKEN_REPEAT, end - start) != NULL || added || clause.crowded
      || (clause.verb != 0 && !clause.named))
    return JUG_CLAUSE_VAGUE;

  *move = interpret (puzzle, &clause);
  /* In “empty B, pouring away 3”, where letters name the jugs, the 3 may well be an amount. */
  if (clause.away && clause.maybe_amount && memchr (line->shape, JUG_TOKEN_JUG, start) != NULL)
    return JUG_CLAUSE_VAGUE;
  if (move->from == THE_OTHER && puzzle->n_jugs == 2 && move->to < 2)
    move->from = !move->to;
  /* With no verb, only “from B to A” and “B → A” are moves. */
  if (clause.verb == 0
      && (clause.to == NOT_SAID || first_said (clause.from, clause.object[0]) == NOT_SAID))
    return JUG_CLAUSE_REMARK;
  if (move->from == JUG_OUTSIDE && move->to == JUG_OUTSIDE)
    return JUG_CLAUSE_VAGUE; /* “empty the tap” */
  if (move->from <= JUG_OUTSIDE && move->to <= JUG_OUTSIDE)
    return JUG_CLAUSE_MOVE;
  return clause.verb != 0 ? JUG_CLAUSE_MISNAMED : JUG_CLAUSE_REMARK;
}
