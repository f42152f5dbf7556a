#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "explain/jug-equation.h"
#include "explain/play/jug-mark-words.h"
#include "export/jug-mark-table.h"

#include <glib/gi18n-lib.h>

#define LINE_WIDTH 100
#define CELL_WIDTH 16
#define GAP 2
#define WIDEST_NAME 26 /* a longer one gets a line of its own */

static struct
{
  char *output;
} given;

/* Takes @text. */
static void
put (char *text, int width, gboolean last)
{
  jug_print_cell (text, last ? 0 : -width);
  printf ("%*s", last ? 0 : GAP, last ? "\n" : "");
  g_free (text);
}

/* The pages from @first up to @end, with two lines for each pupil. */
static void
print_columns (const JugMarking *marking, guint first, guint end, int name_width)
{
  JugMarker **markers = (JugMarker **) marking->markers->pdata;

  printf ("\n");
  put (g_strdup (""), name_width, FALSE);
  for (guint i = first; i < end; i++)
    put (g_strdup_printf ("%u", i + 1), CELL_WIDTH, i + 1 == end);
  put (g_strdup (""), name_width, FALSE);
  for (guint i = first; i < end; i++)
    put (jug_say_standard (markers[i]), CELL_WIDTH, i + 1 == end);
  for (guint row = 0; row < marking->pupils->len; row++)
    {
      const JugPupil *pupil = marking->pupils->pdata[row];
      gboolean fits = jug_count_columns (pupil->name) <= name_width;

      printf ("\n");
      if (!fits)
        printf ("%s\n", pupil->name);
      put (g_strdup (fits ? pupil->name : ""), name_width, FALSE);
      for (guint i = first; i < end; i++)
        put (jug_say_mark (markers[i], pupil->marks[i]), CELL_WIDTH, i + 1 == end);
      put (jug_say_score (pupil->n_right, marking->markers->len), name_width, FALSE);
      for (guint i = first; i < end; i++)
        put (jug_say_mark_detail (markers[i], pupil->marks[i]), CELL_WIDTH, i + 1 == end);
    }
}

static void
print_table (const JugMarking *marking)
{
  guint n_pages = marking->markers->len;
  int name_width = CELL_WIDTH;
  guint n_columns;

  for (guint i = 0; i < n_pages; i++)
    {
      const JugMarker *marker = marking->markers->pdata[i];
      g_autofree char *name = jug_name_marked_page (marker);
      g_autofree char *score = jug_say_score (marker->n_right, marking->pupils->len);

      printf ("%2u  %s (%s)\n", i + 1, name, score);
    }
  for (guint row = 0; row < marking->pupils->len; row++)
    name_width = CLAMP (jug_count_columns (((JugPupil *) marking->pupils->pdata[row])->name),
                        name_width, WIDEST_NAME);
  n_columns = (LINE_WIDTH - name_width) / (CELL_WIDTH + GAP);
  for (guint first = 0; first < n_pages; first += n_columns)
    print_columns (marking, first, MIN (first + n_columns, n_pages), name_width);
}

/* Returns whether any of the class's work was left out. */
static gboolean
print_unmarked (const JugMarking *marking)
{
  gboolean amiss = FALSE;

  for (guint i = 0; i < marking->unmarked->len; i++)
    {
      const JugUnmarked *unmarked = marking->unmarked->pdata[i];
      g_autofree char *line = jug_say_unmarked (unmarked);

      jug_print_error (line);
      amiss |= !unmarked->is_copy;
    }
  return amiss;
}

static JugMarking *
mark (char **paths, GError **error)
{
  g_autoptr (GFile) set_file = g_file_new_for_path (paths[0]);
  g_autoptr (JugSet) set = jug_set_load (set_file, NULL, error);
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autoptr (JugClassWork) work = NULL;

  if (set == NULL || jug_print_bad_lines (paths[0], set) > 0)
    return NULL;
  for (char **path = paths + 1; *path != NULL; path++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*path);

      g_list_store_append (files, file);
    }
  work = jug_class_work_load (G_LIST_MODEL (files), set_file, NULL);
  return jug_marking_new (set, work, NULL);
}

static JugExit
run (char **paths, GError **error)
{
  g_autoptr (GFile) output = given.output != NULL ? g_file_new_for_path (given.output) : NULL;
  g_autoptr (JugMarking) marking = NULL;
  gboolean amiss;

  if (g_strv_length (paths) < 2)
    jug_refuse (error, JUG_ERROR_INPUT, _ ("Give a puzzle set, and then the hand-ins to mark."));
  else if (output == NULL || jug_mark_table_check_file (output, error))
    marking = mark (paths, error);
  if (marking == NULL)
    return JUG_EXIT_FAILED;
  amiss = print_unmarked (marking);
  if (marking->pupils->len == 0)
    amiss = !jug_refuse (error, JUG_ERROR_INPUT, _ ("There is no hand-in to mark."));
  else if (output != NULL)
    amiss |= !jug_mark_table_save (marking, output, NULL, error);
  else
    print_table (marking);
  return amiss ? JUG_EXIT_FAILED : JUG_EXIT_DONE;
}

const JugCommand jug_command_mark = {
  .name = "mark",
  .arguments = N_ ("SET HAND-IN…"),
  .summary = N_ ("Mark pupils’ hand-ins, or a folder of them, against a puzzle set"),
  .options =
      (const GOptionEntry[]){
          { "output", 0, 0, G_OPTION_ARG_FILENAME, &given.output,
            N_ ("Save the marks as a .csv or .xlsx spreadsheet"), N_ ("FILE") },
          G_OPTION_ENTRY_NULL,
      },
  .run_on_files = run,
};
