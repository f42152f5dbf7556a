#include "export/jug-mark-table.h"

#include "core/sets/jug-file.h"
#include "explain/play/jug-mark-words.h"
#include "export/jug-data-table.h"
#include "export/jug-export.h"

#include <glib/gi18n-lib.h>

#define MOST_PAGES 4000 /* a sheet has 16384 columns, and a page takes up to four */
#define NAME_WIDTH 24

static void
add_text (GPtrArray *cells, const char *text)
{
  g_ptr_array_add (cells, g_strconcat ("'", text, NULL));
}

static void
add_count (GPtrArray *cells, guint count, gboolean known)
{
  g_ptr_array_add (cells, known ? g_strdup_printf ("%u", count) : g_strdup (""));
}

static void
add_heading (GPtrArray *cells, guint index, const char *subject)
{
  /* Translators: a spreadsheet's heading. %2$s is the puzzle's title, or a word such as "moves". */
  g_autofree char *heading = g_strdup_printf (_ ("Puzzle %1$u: %2$s"), index + 1, subject);

  add_text (cells, heading);
}

static void
add_headings (GPtrArray *cells, const JugMarker *marker, guint index)
{
  g_autofree char *name = jug_name_marked_page (marker);
  gboolean moves = jug_puzzle_counts_moves (&marker->page->fact.puzzle);

  add_heading (cells, index, name);
  if (marker->best == NULL)
    {
      add_heading (cells, index, C_ ("heading", "reply"));
      add_heading (cells, index, C_ ("heading", "answer"));
      return;
    }
  add_heading (cells, index, moves ? C_ ("heading", "moves") : C_ ("heading", "cost"));
  add_heading (cells, index, moves ? C_ ("heading", "fewest") : C_ ("heading", "least cost"));
  add_heading (cells, index, C_ ("heading", "first wrong move"));
}

static void
add_reply (GPtrArray *cells, const JugFact *fact, const JugPupilMark *mark)
{
  gboolean replied = mark->kind == JUG_MARKED_RIGHT || mark->kind == JUG_MARKED_WRONG;

  g_ptr_array_add (cells,
                   replied ? jug_fact_reply_to_notation (fact, &mark->reply) : g_strdup (""));
  g_ptr_array_add (cells, jug_fact_reply_to_notation (fact, &fact->answer));
}

static void
add_moves (GPtrArray *cells, const JugMarker *marker, const JugPupilMark *mark)
{
  const JugPuzzle *puzzle = &marker->page->fact.puzzle;
  const JugSolution *best = jug_marker_get_best (marker);
  gboolean moved = mark->moves > 0 || mark->kind == JUG_MARKED_BEST;
  g_auto (JugInteger) cost;

  mpz_init (cost);
  jug_integer_set_wide (cost, mark->cost);
  g_ptr_array_add (cells, moved ? jug_puzzle_cost_to_notation (puzzle, cost) : g_strdup (""));
  g_ptr_array_add (cells, best != NULL
                              ? jug_puzzle_cost_to_notation (puzzle, jug_solution_get_cost (best))
                              : g_strdup (""));
  add_count (cells, mark->wrong_move, mark->wrong_move > 0);
}

static GStrv
dup_row (gconstpointer data, guint row)
{
  const JugMarking *marking = data;
  const JugPupil *pupil = row > 0 ? marking->pupils->pdata[row - 1] : NULL;
  GPtrArray *cells = g_ptr_array_new_null_terminated (16, NULL, TRUE);

  add_text (cells, pupil != NULL ? pupil->name : C_ ("heading", "Pupil"));
  add_text (cells, pupil != NULL ? pupil->file : C_ ("heading", "File"));
  if (pupil != NULL)
    add_count (cells, pupil->n_right, TRUE);
  else
    add_text (cells, C_ ("heading", "Number right"));
  for (guint i = 0; i < marking->markers->len; i++)
    {
      const JugMarker *marker = marking->markers->pdata[i];

      if (pupil == NULL)
        {
          add_headings (cells, marker, i);
          continue;
        }
      add_text (cells, jug_name_mark (pupil->marks[i]));
      if (marker->best == NULL)
        add_reply (cells, &marker->page->fact, pupil->marks[i]);
      else
        add_moves (cells, marker, pupil->marks[i]);
    }
  return (GStrv) g_ptr_array_free (cells, FALSE);
}

static gboolean
find_format (GFile *file, JugFormat *format, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);

  return (jug_format_find (name, format)
          && (*format == JUG_FORMAT_CSV || *format == JUG_FORMAT_XLSX))
         || jug_refuse (error, JUG_ERROR_INPUT,
                        _ ("Marks are saved as a spreadsheet, so the name must end in .xlsx or "
                           ".csv."));
}

gboolean
jug_mark_table_check_file (GFile *file, GError **error)
{
  JugFormat format;

  return find_format (file, &format, error) && jug_file_check_writable (file, error);
}

gboolean
jug_mark_table_save (const JugMarking *marking, GFile *file, GCancellable *cancellable,
                     GError **error)
{
  JugDataTable table = {
    "marks", marking->pupils->len + 1, dup_row, marking, { NAME_WIDTH, NAME_WIDTH },
  };
  JugOutput output = { NULL, cancellable };
  g_autoptr (GBytes) bytes = NULL;
  JugFormat format;

  if (!find_format (file, &format, error))
    return FALSE;
  if (format == JUG_FORMAT_XLSX && marking->markers->len > MOST_PAGES)
    return jug_refuse (error, JUG_ERROR_TOO_LARGE,
                       _ ("An XLSX spreadsheet holds the marks of at most %d puzzles."),
                       MOST_PAGES);

  /* Without a byte order mark, Excel garbles every name that is not ASCII. */
  if (format == JUG_FORMAT_CSV)
    jug_output_print (&output, "\xEF\xBB\xBF");
  jug_write_data_table (&output, format, &table);
  bytes = jug_output_finish (&output, error);
  return bytes != NULL && jug_file_write (file, bytes, error);
}
