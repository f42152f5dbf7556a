#include "core/play/jug-written-layout.h"

#include "core/play/jug-written-move.h"

typedef struct
{
  const JugPuzzle *puzzle;
  const JugWrittenLayout *layout;
  const JugWrittenLine *line;
  const char *goal_word; /* the line's first, or NULL */
  gboolean started;
  GArray *items;
  GArray *cells; /* the JugTokens of the runs of the line or, by jug, of the text */
  GArray *runs;
} Reader;

/* Numbers with nothing but separators between them. */
typedef struct
{
  const JugWrittenLine *line;
  guint start, count; /* in the cells */
  gboolean bracketed;
} Run;

#define GET_RUN(reader, index) g_array_index ((reader)->runs, Run, index)

static JugItem *
add_item (Reader *reader, JugItemKind kind)
{
  JugItem item = { kind, reader->line };

  reader->started |= kind == JUG_ITEM_STATE || kind == JUG_ITEM_MOVE;
  g_array_append_val (reader->items, item);
  return &g_array_index (reader->items, JugItem, reader->items->len - 1);
}

static JugItem *
add_state (Reader *reader, const JugToken *cells)
{
  JugItem *item;

  /* A move with its state on the next line is one step, and the state says more. */
  if (reader->items->len > 0
      && g_array_index (reader->items, JugItem, reader->items->len - 1).kind == JUG_ITEM_MOVE
      && strpbrk (reader->line->shape, "FEP") == NULL)
    g_array_set_size (reader->items, reader->items->len - 1);
  item = add_item (reader, JUG_ITEM_STATE);
  memcpy (item->level, cells, reader->puzzle->n_jugs * sizeof *cells);
  item->after_goal_word = reader->goal_word != NULL && reader->goal_word < cells->text;
  return item;
}

static void
add_from_run (Reader *reader, const Run *run, guint skip)
{
  JugItem *item = add_state (reader, &g_array_index (reader->cells, JugToken, run->start + skip));

  item->bracketed = run->bracketed;
  item->set_apart = run->count == reader->puzzle->n_jugs;
}

/* Whether two cells in a row are the halves of “2,5” or “2 1/2”. */
static gboolean
are_halves (const JugToken *cell)
{
  const char *gap = cell[0].text + cell[0].length;
  gsize digits = strspn (cell[1].text, "0123456789");

  if (strspn (cell[0].text, "0123456789") != cell[0].length || cell[1].text != gap + 1)
    return FALSE;
  if (*gap == ',')
    return digits == cell[1].length;
  return *gap == ' ' && digits < cell[1].length && strchr (".-", cell[1].text[digits]) == NULL;
}

/* Joins the halves in a run that has too many numbers, unless that leaves too few. */
static void
join_halves (Reader *reader, Run *run)
{
  JugToken *cell = &g_array_index (reader->cells, JugToken, run->start);
  guint n = reader->puzzle->n_jugs;
  guint joined = 0;

  for (guint i = 0; i + 1 < run->count; i++)
    if (are_halves (&cell[i]))
      joined++, i++;
  if (run->count <= n || run->count - joined < n)
    return;
  for (guint from = 0, to = 0; from < run->count; from++, to++)
    {
      gboolean halves = from + 1 < run->count && are_halves (&cell[from]);

      cell[to] = cell[from];
      cell[to].length += halves ? 1 + cell[from + 1].length : 0;
      cell[to].unit = cell[from + halves].unit;
      cell[to].unit_length = cell[from + halves].unit_length;
      from += halves;
    }
  run->count -= joined;
}

/* How many tokens from @index on are the two jugs of “pour 7 → 2” or “pour 7 2”; 0 if they are not.
 */
static gsize
measure_poured_jugs (const Reader *reader, gsize index)
{
  const char *shape = reader->line->shape + index;
  gsize length = shape[1] == JUG_TOKEN_NUMBER ? 2 : 3;

  if (index == 0 || strchr ("Pf", shape[-1]) == NULL || strnlen (shape, length) < length
      || shape[length - 1] != JUG_TOKEN_NUMBER)
    return 0;
  if (shape[1] == JUG_TOKEN_ARROW)
    return length;
  for (gsize i = 0; i < length; i += length - 1)
    if (jug_written_find_jug (reader->puzzle, reader->line, index + i, reader->layout->by_place)
        == JUG_UNKNOWN_JUG)
      return 0;
  return length == 2 && shape[length] != JUG_TOKEN_NUMBER ? length : 0;
}

/* Adds the line's runs that are long enough for a state. Returns FALSE if a bracket holds a list of
 * another length. */
static gboolean
find_runs (Reader *reader)
{
  const char *shape = reader->line->shape;
  const char *levels =
      reader->layout->dash_separates && strstr (shape, ",-") == NULL && strstr (shape, "-,") == NULL
          ? "n"
          : "n-";
  guint n = reader->puzzle->n_jugs;

  for (gsize i = strcspn (shape, levels); shape[i] != '\0'; i += strcspn (shape + i, levels))
    {
      gsize end = i + strspn (shape + i, "n-,>");
      gsize jugs = shape[i] == JUG_TOKEN_NUMBER ? measure_poured_jugs (reader, i) : 0;
      Run run = { reader->line, reader->cells->len };

      run.bracketed = i > 0 && shape[i - 1] == JUG_TOKEN_OPEN && strchr ("()", shape[end]) != NULL
                      && memchr (shape + i, JUG_TOKEN_ARROW, end - i) == NULL;
      for (end = jugs > 0 ? i + jugs : end; i < end; i++)
        if (jugs == 0 && strchr (levels, shape[i]) != NULL)
          g_array_append_val (reader->cells, reader->line->token[i]);
      run.count = reader->cells->len - run.start;
      if (reader->puzzle->unit > 1 && run.count > 0
          && (run.bracketed || !reader->layout->commas_split))
        join_halves (reader, &run);
      if (run.bracketed && run.count > 1 && run.count != n)
        return FALSE;
      run.bracketed &= run.count == n;
      if (run.count >= n || (run.count > 0 && reader->layout->rows == JUG_ROWS_DIGITS))
        g_array_append_val (reader->runs, run);
    }
  return TRUE;
}

/* Reads “A=0 B=7”, “x: 0, y: 7” or “the 7 jug has 5 and the 2 jug has 2”. */
static gboolean
add_labelled (Reader *reader)
{
  const JugWrittenLine *line = reader->line;
  guint all = (1U << reader->puzzle->n_jugs) - 1;
  guint before = reader->items->len;
  JugToken cells[JUG_MAX_JUGS];
  guint seen = 0;

  for (gsize i = 0; line->shape[i] != '\0' && all > 1; i++)
    {
      const char *shape = line->shape + i;
      gsize value = 1 + (shape[1] == JUG_TOKEN_IS);
      guint8 jug;

      if (strchr (value == 2 ? "jkn" : "j", *shape) == NULL || shape[value] != JUG_TOKEN_NUMBER
          || (shape[value + 1] == JUG_TOKEN_NUMBER && shape[value + 2] != JUG_TOKEN_IS))
        continue;
      jug = jug_written_find_jug (reader->puzzle, line, i, reader->layout->by_place);
      if (jug == JUG_UNKNOWN_JUG)
        continue;
      i += value;
      cells[jug] = line->token[i];
      seen |= 1U << jug;
      if (seen == all)
        {
          JugItem *item = add_state (reader, cells);

          item->labelled = item->set_apart = TRUE;
          seen = 0;
        }
    }
  return reader->items->len > before;
}

static gboolean
is_wordless (const JugWrittenLine *line)
{
  return line->shape[strspn (line->shape, "n-,>().=")] == '\0';
}

static gboolean
add_digits (Reader *reader, const Run *run)
{
  guint n = reader->puzzle->n_jugs;

  for (guint i = 0; i < run->count; i++)
    {
      const JugToken *number = &g_array_index (reader->cells, JugToken, run->start + i);
      JugToken digits[JUG_MAX_JUGS] = { 0 };

      if (number->length != n || strspn (number->text, "0123456789") != n)
        return run->count == 1;
      for (guint j = 0; j < n; j++)
        digits[j] = (JugToken){ number->text + j, 1 };
      add_state (reader, digits);
    }
  return TRUE;
}

/* Adds the line's states. Returns FALSE if they do not fit the layout. */
static gboolean
add_states (Reader *reader)
{
  JugRowKind rows = reader->layout->rows;
  guint n = reader->puzzle->n_jugs;
  gboolean bracketed = FALSE;

  for (guint r = 0; r < reader->runs->len; r++)
    bracketed |= GET_RUN (reader, r).bracketed;
  if (!bracketed && add_labelled (reader))
    return TRUE;
  for (guint r = 0; r < reader->runs->len; r++)
    {
      const Run *run = &GET_RUN (reader, r);

      if (run->bracketed)
        add_from_run (reader, run, 0);
      else if (bracketed || (rows == JUG_ROWS_WORDLESS && !is_wordless (reader->line)))
        continue;
      else if (rows == JUG_ROWS_DIGITS)
        {
          if (!add_digits (reader, run))
            return FALSE;
        }
      else if (rows == JUG_ROWS_WHOLE || rows == JUG_ROWS_WORDLESS)
        {
          if (run->count % n != 0)
            return FALSE;
          for (guint skip = 0; skip < run->count; skip += n)
            add_from_run (reader, run, skip);
        }
      else if (r == (rows == JUG_ROWS_END ? reader->runs->len - 1 : 0))
        add_from_run (reader, run,
                      rows == JUG_ROWS_END ? run->count - n
                                           : rows == JUG_ROWS_AFTER_STEP && run->count > n);
    }
  return TRUE;
}

/* Returns FALSE if a move names a jug that the puzzle does not have. */
static gboolean
add_moves (Reader *reader)
{
  JugMove last = { 0 };

  for (gsize i = 0; reader->line->shape[i] != '\0';)
    {
      JugMove move;
      JugClauseKind kind = jug_written_read_clause (reader->puzzle, reader->line,
                                                    reader->layout->by_place, &i, &move);

      /* No move can be made twice running, so “empty the 3, pouring away 3” says one thing twice.
       */
      if (kind == JUG_CLAUSE_MOVE && move.from == last.from && move.to == last.to
          && move.from != move.to)
        continue;
      if (kind == JUG_CLAUSE_MOVE)
        last = move;
      if (kind == JUG_CLAUSE_MISNAMED && !reader->layout->states_only)
        return FALSE;
      if (kind == JUG_CLAUSE_MOVE && !reader->layout->states_only)
        add_item (reader, JUG_ITEM_MOVE)->move = move;
      else if (kind != JUG_CLAUSE_REMARK)
        add_item (reader, JUG_ITEM_UNREAD);
    }
  return TRUE;
}

static gboolean
add_line (Reader *reader)
{
  const char *shape = reader->line->shape;
  const char *goal_word = strchr (shape, JUG_TOKEN_GOAL);
  guint before = reader->items->len;
  const JugWrittenLine *latest;
  guint numbers = 0;

  reader->goal_word = goal_word != NULL ? reader->line->token[goal_word - shape].text : NULL;
  g_array_set_size (reader->cells, 0);
  g_array_set_size (reader->runs, 0);
  if (!find_runs (reader) || !add_states (reader))
    return FALSE;
  latest = reader->items->len > 0
               ? g_array_index (reader->items, JugItem, reader->items->len - 1).line
               : NULL;
  if (latest == reader->line)
    return TRUE;
  if (reader->runs->len == 0 && !add_moves (reader))
    return FALSE;
  if (reader->items->len > before)
    return TRUE;

  for (const char *kind = shape; *kind != '\0'; kind++)
    numbers += *kind == JUG_TOKEN_NUMBER;
  if (is_wordless (reader->line)
          ? numbers > 0
          : (reader->started || reader->runs->len > 0) && numbers >= reader->puzzle->n_jugs)
    add_item (reader, JUG_ITEM_UNREAD);
  else if (strpbrk (shape, reader->started ? "jkn" : "jk") != NULL)
    add_item (reader, JUG_ITEM_MENTION);
  return TRUE;
}

/* The last runs of the text are the jugs' rows. Any before them number the steps. */
static gboolean
add_columns (Reader *reader, const GArray *lines)
{
  guint n = reader->puzzle->n_jugs;
  const Run *rows;

  for (guint i = 0; i < lines->len; i++)
    {
      reader->line = &g_array_index (lines, JugWrittenLine, i);
      if (!find_runs (reader))
        return FALSE;
    }
  if (reader->runs->len != n && reader->runs->len != n + 1)
    return FALSE;
  rows = &GET_RUN (reader, reader->runs->len - n);
  reader->line = rows->line;
  for (guint column = 0; column < rows->count; column++)
    {
      JugToken cells[JUG_MAX_JUGS] = { 0 };

      for (guint j = 0; j < n; j++)
        {
          if (rows[j].count != rows->count || rows->count == n)
            return FALSE;
          cells[j] = g_array_index (reader->cells, JugToken, rows[j].start + column);
        }
      add_state (reader, cells);
    }
  return TRUE;
}

GArray *
jug_written_lay_out (const JugPuzzle *puzzle, const GArray *lines, const JugWrittenLayout *layout,
                     const JugWrittenLine **misfit)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (JugItem));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (JugToken));
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  Reader reader = { puzzle, layout, .items = items, .cells = cells, .runs = runs };
  gboolean fits = layout->rows != JUG_ROWS_BY_JUG || add_columns (&reader, lines);

  for (guint i = 0; i < lines->len && fits && layout->rows != JUG_ROWS_BY_JUG; i++)
    {
      reader.line = &g_array_index (lines, JugWrittenLine, i);
      fits = add_line (&reader);
    }
  *misfit = fits ? NULL : reader.line;
  return fits ? g_steal_pointer (&items) : NULL;
}
