#include "core/sets/jug-set.h"

#include "core/sets/jug-file.h"

#include <glib/gi18n-lib.h>

#define BOM "\xEF\xBB\xBF"

/* Generous bounds on the memory that reading a set takes. */
#define COPIES_OF_TEXT 8
#define BYTES_A_LINE 1024

/* A run of whole lines: a puzzle or a bad line with the comments that belong to it, or loose
 * comments and blank lines. */
typedef struct
{
  char *lead;      /* every line but the puzzle's, with the line breaks */
  char *text;      /* the puzzle's line; NULL in a loose block */
  const char *eol; /* its line break */
  char *title;
  char *problem; /* NULL unless the line is bad */
  JugPuzzle puzzle;
  guint n_lines;
  guint last_line;
} Block;

struct _JugSet
{
  GPtrArray *blocks;
  GPtrArray *puzzles;  /* borrowed from blocks */
  GPtrArray *problems; /* borrowed from blocks */
  char *tail;          /* closing comments: kept last, lest they come to describe a new puzzle */
  const char *eol;     /* for new lines */
  gboolean bom;
  gboolean open_ended; /* the last line has no line break */
  gboolean translated;
};

static void
block_free (gpointer data)
{
  Block *block = data;

  g_free (block->lead);
  g_free (block->text);
  g_free (block->title);
  g_free (block->problem);
  g_free (block);
}

/* The line break that @text starts with, or "". */
static const char *
read_eol (const char *text)
{
  if (*text == '\r')
    return text[1] == '\n' ? "\r\n" : "\r";
  return *text == '\n' ? "\n" : "";
}

/* Copies the line at *@text and steps past its line break, which goes in @eol unless NULL. */
static char *
take_line (const char **text, const char **eol)
{
  gsize length = strcspn (*text, "\r\n");
  char *line = g_strndup (*text, length);
  const char *ending = read_eol (*text + length);

  *text += length + strlen (ending);
  if (eol != NULL)
    *eol = ending;
  return line;
}

static guint
count_line_breaks (const char *text, const char *end)
{
  guint count = 0;

  for (; text < end; text++)
    count += *text == '\n' || (*text == '\r' && (text + 1 == end || text[1] != '\n'));
  return count;
}

static Block *
block_new (const char *lead, gsize length)
{
  Block *block = g_new0 (Block, 1);

  block->lead = g_strndup (lead, length);
  block->n_lines = count_line_breaks (lead, lead + length);
  return block;
}

/* Takes @text. */
static void
block_add_line (Block *block, char *text, const char *eol)
{
  g_autoptr (GError) error = NULL;

  block->text = text;
  block->eol = eol;
  block->title = jug_line_shorten (jug_line_dup_title (text));
  block->n_lines++;
  if (!jug_line_parse_puzzle (text, &block->puzzle, &error))
    block->problem = g_strdup (error->message);
}

static void
index_block (JugSet *self, guint position)
{
  Block *block = self->blocks->pdata[position];
  const Block *previous = position > 0 ? self->blocks->pdata[position - 1] : NULL;

  block->last_line = (previous != NULL ? previous->last_line : 0) + block->n_lines;
  if (block->text != NULL)
    g_ptr_array_add (block->problem != NULL ? self->problems : self->puzzles, block);
}

static void
reindex (JugSet *self)
{
  g_ptr_array_set_size (self->puzzles, 0);
  g_ptr_array_set_size (self->problems, 0);
  for (guint i = 0; i < self->blocks->len; i++)
    index_block (self, i);
}

static void
add_block (JugSet *self, Block *block)
{
  g_ptr_array_add (self->blocks, block);
  index_block (self, self->blocks->len - 1);
}

static void
add_loose_lines (JugSet *self, const char *start, const char *end)
{
  if (start < end)
    add_block (self, block_new (start, end - start));
}

static gboolean
check_count (guint count, GError **error)
{
  if (count > JUG_SET_MAX_PUZZLES)
    g_set_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE,
                 _ ("A puzzle set can hold at most %d puzzles"), JUG_SET_MAX_PUZZLES);
  return count <= JUG_SET_MAX_PUZZLES;
}

static gboolean
check_size (gsize size, GError **error)
{
  if (size > JUG_SET_MAX_BYTES)
    g_set_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE, _ ("A puzzle set can be at most %d MB"),
                 JUG_SET_MAX_BYTES / 1000000);
  return size <= JUG_SET_MAX_BYTES;
}

static gboolean
check_allocated (gconstpointer memory, GError **error)
{
  if (memory == NULL)
    g_set_error_literal (error, JUG_ERROR, JUG_ERROR_TOO_LARGE,
                         _ ("There is not enough memory to open this puzzle set"));
  return memory != NULL;
}

/* A set is made of small allocations, which abort if they fail, so see first that all will fit. */
static gboolean
check_memory (gsize size, guint n_lines, GError **error)
{
  g_autofree char *room = g_try_malloc (
      COPIES_OF_TEXT * size + (gsize) BYTES_A_LINE * MIN (n_lines, JUG_SET_MAX_PUZZLES));

  return check_allocated (room, error);
}

JugSet *
jug_set_new (void)
{
  JugSet *self = g_new0 (JugSet, 1);

  self->blocks = g_ptr_array_new_with_free_func (block_free);
  self->puzzles = g_ptr_array_new ();
  self->problems = g_ptr_array_new ();
  self->tail = g_strdup ("");
  self->eol = "\n";
  return self;
}

void
jug_set_free (JugSet *self)
{
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->puzzles);
  g_ptr_array_unref (self->problems);
  g_free (self->tail);
  g_free (self);
}

JugSet *
jug_set_copy (const JugSet *self)
{
  JugSet *copy = g_memdup2 (self, sizeof *self);

  copy->blocks = g_ptr_array_new_with_free_func (block_free);
  copy->puzzles = g_ptr_array_new ();
  copy->problems = g_ptr_array_new ();
  copy->tail = g_strdup (self->tail);
  for (guint i = 0; i < self->blocks->len; i++)
    {
      Block *block = g_memdup2 (self->blocks->pdata[i], sizeof (Block));

      block->lead = g_strdup (block->lead);
      block->text = g_strdup (block->text);
      block->title = g_strdup (block->title);
      block->problem = g_strdup (block->problem);
      add_block (copy, block);
    }
  return copy;
}

static guint
count_puzzle_lines (const char *text)
{
  guint count = 0;

  while (*text != '\0' && count <= JUG_SET_MAX_PUZZLES)
    {
      g_autofree char *line = take_line (&text, NULL);

      count += jug_line_classify (line) == JUG_LINE_PUZZLE;
    }
  return count;
}

static void
read_blocks (JugSet *self, const char *text)
{
  const char *loose = text;   /* the first line not yet in a block */
  const char *own = text;     /* the first line that belongs to the next puzzle */
  gboolean heading = TRUE;    /* still in the comments that open the file */
  gboolean described = FALSE; /* a property ties the lines from @own on to the next puzzle */

  while (*text != '\0')
    {
      const char *start = text;
      const char *eol = NULL;
      g_autofree char *line = take_line (&text, &eol);
      JugLineKind kind = jug_line_classify (line);

      heading = heading && kind == JUG_LINE_COMMENT;
      described = described || kind == JUG_LINE_PROPERTY;
      if (kind == JUG_LINE_PUZZLE)
        {
          Block *block = block_new (own, start - own);

          block_add_line (block, g_steal_pointer (&line), eol);
          add_loose_lines (self, loose, own);
          add_block (self, block);
          loose = own = text;
          described = FALSE;
        }
      else if (heading || (kind == JUG_LINE_BLANK && !described))
        own = text;
    }
  add_loose_lines (self, loose, own);
  g_free (self->tail);
  self->tail = g_strdup (own);
}

JugSet *
jug_set_parse (GBytes *bytes, GError **error)
{
  g_autoptr (JugSet) self = jug_set_new ();
  g_autoptr (GString) text = NULL;
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *end;

  if (!check_size (size, error))
    return NULL;
  if (!g_utf8_validate_len (data, size, &end))
    {
      g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT,
                   _ ("Line %u is not UTF-8 text; save the file again with the encoding UTF-8"),
                   count_line_breaks (data, end) + 1);
      return NULL;
    }

  if (!check_memory (size, count_line_breaks (data, end) + 1, error))
    return NULL;

  text = g_string_new_len (data, (gssize) size);
  self->bom = g_str_has_prefix (text->str, BOM);
  g_string_erase (text, 0, self->bom ? (gssize) strlen (BOM) : 0);
  end = strpbrk (text->str, "\r\n");
  if (end != NULL)
    self->eol = read_eol (end);
  self->open_ended = text->len > 0 && *read_eol (text->str + text->len - 1) == '\0';
  if (self->open_ended)
    g_string_append (text, self->eol);

  if (!check_count (count_puzzle_lines (text->str), error))
    return NULL;
  read_blocks (self, text->str);
  return g_steal_pointer (&self);
}

/* One byte past the limit is enough to refuse the file. */
static GBytes *
read_up_to_limit (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *data = g_try_malloc (JUG_SET_MAX_BYTES + 1);
  gsize size;

  if (stream == NULL || !check_allocated (data, error)
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), data, JUG_SET_MAX_BYTES + 1, &size,
                                   cancellable, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&data), size);
}

JugSet *
jug_set_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = read_up_to_limit (file, cancellable, error);
  g_autofree char *name = g_file_get_parse_name (file);
  JugSet *self;

  if (bytes == NULL)
    return NULL;
  self = jug_set_parse (bytes, error);
  if (self == NULL)
    g_prefix_error (error, "%s: ", name);
  return self;
}

/* With mixed line breaks, an edit can bring a CR and an LF together, which would read as one. */
static void
append_lines (GString *text, const char *lines)
{
  if (*lines == '\n' && text->len > 0 && text->str[text->len - 1] == '\r')
    g_string_append_c (text, '\n');
  g_string_append (text, lines);
}

GBytes *
jug_set_to_bytes (const JugSet *self)
{
  GString *text = g_string_new (self->bom ? BOM : "");

  for (guint i = 0; i < self->blocks->len; i++)
    {
      const Block *block = self->blocks->pdata[i];

      append_lines (text, block->lead);
      if (block->text != NULL)
        g_string_append (g_string_append (text, block->text), block->eol);
    }
  append_lines (text, self->tail);
  if (self->open_ended && g_str_has_suffix (text->str, self->eol))
    g_string_truncate (text, text->len - strlen (self->eol));
  return g_string_free_to_bytes (text);
}

gboolean
jug_set_save (const JugSet *self, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = jug_set_to_bytes (self);

  return check_size (g_bytes_get_size (bytes), error) && jug_file_write (file, bytes, error);
}

void
jug_set_enable_translation (JugSet *self)
{
  self->translated = TRUE;
}

static const char *
translate (const JugSet *self, const char *text)
{
  /* The translation of "" is the catalogue's header. */
  return self->translated && *text != '\0' ? g_dgettext (GETTEXT_PACKAGE, text) : text;
}

static Block *
get_block (const GPtrArray *blocks, guint index)
{
  g_assert (index < blocks->len);
  return blocks->pdata[index];
}

guint
jug_set_get_size (const JugSet *self)
{
  return self->puzzles->len;
}

const JugPuzzle *
jug_set_get_puzzle (const JugSet *self, guint index)
{
  return &get_block (self->puzzles, index)->puzzle;
}

const char *
jug_set_get_title (const JugSet *self, guint index)
{
  return translate (self, get_block (self->puzzles, index)->title);
}

guint
jug_set_get_line (const JugSet *self, guint index)
{
  return get_block (self->puzzles, index)->last_line;
}

void
jug_set_foreach_property (const JugSet *self, guint index,
                          void (*visit) (const JugProperty *property, guint line, gpointer data),
                          gpointer data)
{
  const Block *block = get_block (self->puzzles, index);
  guint number = block->last_line - block->n_lines + 1;

  for (const char *text = block->lead; *text != '\0'; number++)
    {
      g_autofree char *line = take_line (&text, NULL);
      g_auto (JugProperty) property = { 0 };
      const char *value;

      if (!jug_line_read_property (line, &property))
        continue;
      value = property.key < JUG_KEY_ANSWER ? translate (self, property.value) : property.value;
      visit (&(JugProperty){ property.key, property.name, (char *) value }, number, data);
    }
}

guint
jug_set_get_n_problems (const JugSet *self)
{
  return self->problems->len;
}

const char *
jug_set_get_problem (const JugSet *self, guint index, guint *line)
{
  const Block *block = get_block (self->problems, index);

  *line = block->last_line;
  return block->problem;
}

/* NULL for a puzzle that would not be read back, such as one with no goal. */
static char *
write_line (const char *title, const JugPuzzle *puzzle, GError **error)
{
  g_autofree char *notation = jug_notation_print (puzzle);
  g_autofree char *line = jug_line_retitle (notation, title);
  JugPuzzle read;

  return jug_line_parse_puzzle (line, &read, error) ? g_steal_pointer (&line) : NULL;
}

gboolean
jug_set_append (JugSet *self, const char *title, const JugPuzzle *puzzle, GError **error)
{
  char *line = check_count (self->puzzles->len + self->problems->len + 1, error)
                   ? write_line (title, puzzle, error)
                   : NULL;
  Block *block;

  if (line == NULL)
    return FALSE;
  block = block_new ("", 0);
  block_add_line (block, line, self->eol);
  add_block (self, block);
  return TRUE;
}

gboolean
jug_set_replace_puzzle (JugSet *self, guint index, const JugPuzzle *puzzle, GError **error)
{
  Block *block = get_block (self->puzzles, index);
  g_autofree char *title = jug_line_dup_title (block->text);
  char *line = write_line (title, puzzle, error);

  if (line == NULL)
    return FALSE;
  g_free (block->text);
  block->text = line;
  block->puzzle = *puzzle;
  return TRUE;
}

void
jug_set_set_property (JugSet *self, guint index, JugKey key, const char *value)
{
  Block *block = get_block (self->puzzles, index);
  g_autofree char *fresh = jug_line_write_property (key, value != NULL ? value : "");
  GString *lead = g_string_new (NULL);
  guint growth;

  for (const char *text = block->lead, *eol = self->eol; *text != '\0' || fresh != NULL;)
    {
      g_autofree char *line = *text != '\0' ? take_line (&text, &eol) : NULL;
      g_auto (JugProperty) property = { 0 };

      if (line == NULL || (jug_line_read_property (line, &property) && property.key == key))
        {
          g_free (line);
          line = g_steal_pointer (&fresh);
        }
      if (line != NULL)
        append_lines (g_string_append (lead, line), eol);
    }
  growth = count_line_breaks (lead->str, lead->str + lead->len) + 1 - block->n_lines;
  block->n_lines += growth;
  g_free (block->lead);
  block->lead = g_string_free (lead, FALSE);
  for (guint i = self->blocks->len - 1; self->blocks->pdata[i] != block; i--)
    get_block (self->blocks, i)->last_line += growth;
  block->last_line += growth;
}

void
jug_set_retitle (JugSet *self, guint index, const char *title)
{
  Block *block = get_block (self->puzzles, index);
  char *text = jug_line_retitle (block->text, title);

  g_free (block->text);
  g_free (block->title);
  block->text = text;
  block->title = jug_line_shorten (jug_line_dup_title (text));
}

static guint
get_position (const JugSet *self, guint index)
{
  guint position = 0;

  g_ptr_array_find (self->blocks, get_block (self->puzzles, index), &position);
  return position;
}

void
jug_set_move (JugSet *self, guint from, guint to)
{
  guint source = get_position (self, from);
  guint destination = get_position (self, to);

  g_ptr_array_insert (self->blocks, (int) destination,
                      g_ptr_array_steal_index (self->blocks, source));
  reindex (self);
}

void
jug_set_remove (JugSet *self, guint index)
{
  g_ptr_array_remove_index (self->blocks, get_position (self, index));
  reindex (self);
}
