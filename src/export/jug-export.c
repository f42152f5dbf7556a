#include "export/jug-export.h"

#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-space.h"
#include "core/sets/jug-file.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "export/jug-writers.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *extension;
  const char *name;
} formats[JUG_N_FORMATS] = {
  [JUG_FORMAT_PDF] = { "pdf", N_ ("PDF document") },
  [JUG_FORMAT_SVG] = { "svg", N_ ("SVG drawing") },
  [JUG_FORMAT_PNG] = { "png", N_ ("PNG image") },
  [JUG_FORMAT_GIF] = { "gif", N_ ("GIF animation") },
  [JUG_FORMAT_XLSX] = { "xlsx", N_ ("XLSX spreadsheet") },
  [JUG_FORMAT_CSV] = { "csv", N_ ("CSV file for programs") },
  [JUG_FORMAT_DOT] = { "dot", N_ ("Graphviz graph") },
};

typedef struct
{
  JugSubject subject;
  JugFormat format;
  void (*write) (JugOutput *output, const JugExport *request);
  guint64 limit; /* in moves */
} Writer;

static const Writer writers[] = {
  { JUG_SUBJECT_VIEW, JUG_FORMAT_PDF, jug_write_figure },
  { JUG_SUBJECT_VIEW, JUG_FORMAT_SVG, jug_write_figure },
  { JUG_SUBJECT_VIEW, JUG_FORMAT_PNG, jug_write_figure },
  { JUG_SUBJECT_STEPS, JUG_FORMAT_PDF, jug_write_steps, 2000 },
  { JUG_SUBJECT_STEPS, JUG_FORMAT_SVG, jug_write_steps, 100 },
  { JUG_SUBJECT_STEPS, JUG_FORMAT_PNG, jug_write_steps, 100 },
  { JUG_SUBJECT_STEPS, JUG_FORMAT_XLSX, jug_write_move_table, 1000000 },
  { JUG_SUBJECT_STEPS, JUG_FORMAT_CSV, jug_write_move_table, 1000000 },
  { JUG_SUBJECT_ANIMATION, JUG_FORMAT_GIF, jug_write_gif, 100 },
  { JUG_SUBJECT_STATES, JUG_FORMAT_DOT, jug_write_dot, JUG_MAX_DOT_STATES },
  { JUG_SUBJECT_TRACE, JUG_FORMAT_XLSX, jug_write_trace_table },
  { JUG_SUBJECT_TRACE, JUG_FORMAT_CSV, jug_write_trace_table },
};

static const Writer *
find_writer (JugFormat format, JugSubject subject)
{
  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    if (writers[i].format == format && writers[i].subject == subject)
      return &writers[i];
  return NULL;
}

const char *
jug_format_get_extension (JugFormat format)
{
  return formats[format].extension;
}

const char *
jug_format_get_name (JugFormat format)
{
  return _ (formats[format].name);
}

gboolean
jug_format_takes (JugFormat format, JugSubject subject)
{
  return find_writer (format, subject) != NULL;
}

gboolean
jug_format_find (const char *filename, JugFormat *format)
{
  const char *dot = strrchr (filename, '.');

  for (guint i = 0; dot != NULL && i < JUG_N_FORMATS; i++)
    if (g_ascii_strcasecmp (dot + 1, formats[i].extension) == 0)
      {
        *format = i;
        return TRUE;
      }
  return FALSE;
}

guint64
jug_export_get_limit (const JugExport *self)
{
  const Writer *writer = find_writer (self->format, self->subject);

  return writer != NULL ? writer->limit : 0;
}

static guint64
count_moves (const JugExport *self)
{
  guint64 length = jug_solution_get_length (self->scene->path);
  guint64 rest = length - MIN (length, MAX (self->first, 1) - 1);

  return self->count > 0 ? MIN (self->count, rest) : rest;
}

static char *
say_no_states (const JugPuzzle *puzzle)
{
  g_autoptr (JugSpace) space = jug_space_new (puzzle, JUG_MAX_DOT_STATES, NULL);
  g_autofree char *limit = jug_say_count (JUG_MAX_DOT_STATES);

  if (jug_puzzle_is_endless (puzzle))
    return g_strdup (_ ("A vat can rise for ever, so there is no end to the states."));
  if (jug_space_is_complete (space))
    return NULL;
  return g_strdup_printf (_ ("This puzzle has more than %s states, which is too many for Graphviz. "
                             "Export the graph as a picture instead."),
                          limit);
}

static char *
say_no_moves (const JugScene *scene)
{
  g_autofree char *verdict = NULL;

  if (jug_solution_get_length (scene->path) > 0
      || jug_puzzle_is_goal (&scene->puzzle, &scene->puzzle.start))
    return NULL;
  if (scene->outcome == NULL || scene->outcome->kind == JUG_OUTCOME_SOLVED)
    return g_strdup (_ ("There are no moves to export yet."));
  verdict = jug_say_verdict (scene->outcome);
  /* Translators: %s is the reason, in whole sentences. */
  return g_strdup_printf (_ ("There are no moves to export. %s"), verdict);
}

/* Why there is nothing to export, or NULL. */
static char *
get_unavailable_reason (const JugExport *self)
{
  gboolean figure = self->subject == JUG_SUBJECT_VIEW;
  gboolean states = self->subject == JUG_SUBJECT_STATES;
  gboolean trace = self->subject == JUG_SUBJECT_TRACE;

  if (figure)
    return jug_view_say_why_missing (self->view, self->scene);
  if ((states || trace) && self->scene->concealed)
    return g_strdup (_ ("This would give the answer away. Show the answer first."));
  if (trace)
    return NULL;
  return states ? say_no_states (&self->scene->puzzle) : say_no_moves (self->scene);
}

static gboolean
check_range (const JugExport *self, guint64 limit, GError **error)
{
  guint64 length = jug_solution_get_length (self->scene->path);
  gboolean past = self->first > MAX (length, 1);
  g_autofree char *asked = past ? jug_say_count (self->first) : jug_say_moves (count_moves (self));
  g_autofree char *most = jug_say_moves (past ? length : limit);

  if (past)
    /* Translators: %1$s is a number; %2$s is a count, such as "6 moves". */
    g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT,
                 _ ("There is no move %1$s: the solution has %2$s."), asked, most);
  else if (count_moves (self) > limit)
    /* Translators: %1$s and %3$s are counts, such as "100 moves"; %2$s is a format, such as
     * "GIF animation". */
    g_set_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE,
                 _ ("%1$s are too many for one %2$s, which takes at most %3$s. Pick a range: the "
                    "first move, and how many."),
                 asked, jug_format_get_name (self->format), most);
  else
    return TRUE;
  return FALSE;
}

gboolean
jug_export_check (const JugExport *self, GError **error)
{
  const Writer *writer = find_writer (self->format, self->subject);
  g_autofree char *reason = writer != NULL ? get_unavailable_reason (self) : NULL;

  if (writer == NULL)
    g_set_error_literal (error, JUG_ERROR, JUG_ERROR_INPUT,
                         _ ("This cannot be exported in that format."));
  else if (reason != NULL)
    g_set_error_literal (error, JUG_ERROR, JUG_ERROR_DECLINED, reason);
  else
    return writer->limit == 0 || check_range (self, writer->limit, error);
  return FALSE;
}

gboolean
jug_export_check_puzzle (const JugExport *self, const JugPuzzle *puzzle, GError **error)
{
  g_autoptr (JugScene) scene = jug_scene_new (puzzle, NULL, NULL, NULL);
  JugExport unsolved = { scene, NULL, self->subject, self->format, self->view };
  JugVerdict verdict = jug_decide (puzzle);

  if (self->subject == JUG_SUBJECT_STEPS || self->subject == JUG_SUBJECT_ANIMATION)
    return TRUE;
  if (self->subject != JUG_SUBJECT_VIEW || !(self->view->flags & JUG_VIEW_DISPROVES))
    return jug_export_check (&unsolved, error);
  if (!verdict.decided || verdict.reason != JUG_REASON_NONE)
    return TRUE;
  g_set_error_literal (error, JUG_ERROR, JUG_ERROR_DECLINED,
                       _ ("This puzzle has a solution, so there is nothing to rule out."));
  return FALSE;
}

gboolean
jug_export_needs_answer (const JugExport *self)
{
  return self->subject != JUG_SUBJECT_VIEW || !(self->view->flags & JUG_VIEW_NO_ANSWER);
}

GBytes *
jug_export_to_bytes (const JugExport *self, _Atomic double *progress, GCancellable *cancellable,
                     GError **error)
{
  JugOutput output = { progress, cancellable };
  JugExport request = *self;
  g_autofree char *title = NULL;

  if (!jug_export_check (self, error) || !jug_output_check_memory (error))
    return NULL;
  title = self->title != NULL && *self->title != '\0' ? g_utf8_make_valid (self->title, -1)
                                                      : jug_say_puzzle (&self->scene->puzzle);
  request.title = title;
  request.first = MAX (self->first, 1);
  request.count = count_moves (self);
  find_writer (self->format, self->subject)->write (&output, &request);
  return jug_output_finish (&output, error);
}

gboolean
jug_export_save (const JugExport *self, GFile *file, _Atomic double *progress,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (jug_file_check_writable (file, error))
    bytes = jug_export_to_bytes (self, progress, cancellable, error);
  return bytes != NULL && jug_file_write (file, bytes, error);
}
