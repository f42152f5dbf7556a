#include "app/homework/jug-marks-window.h"

#include "app/homework/jug-mark-grid.h"
#include "app/jug-compat.h"
#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "explain/play/jug-mark-words.h"
#include "export/jug-mark-table.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>

#define MOST_UNMARKED_SHOWN 500
#define MOST_UNSCROLLED 3 /* a scrollbar is taller than so few lines */

struct _JugMarksWindow
{
  AdwWindow parent_instance;
  JugContext *context;
  JugNotices notices;
  JugMarking *marking;
  GCancellable *work, *saving;
  AdwWindowTitle *title;
  GtkStack *stack;
  JugMarkGrid *grid;
  GtkWidget *unmarked;
  GtkScrolledWindow *unmarked_scroller;
  GtkLabel *unmarked_count, *unmarked_list, *place, *explanation;
};

G_DEFINE_FINAL_TYPE (JugMarksWindow, jug_marks_window, ADW_TYPE_WINDOW)

/* To mark, or to save. */
typedef struct
{
  JugSet *set;
  GFile *file;
  GListModel *files;
  JugMarking *marking;
} MarkJob;

static void
job_free (gpointer data)
{
  MarkJob *job = data;

  g_clear_pointer (&job->set, jug_set_free);
  g_clear_object (&job->file);
  g_clear_object (&job->files);
  g_clear_pointer (&job->marking, jug_marking_unref);
  g_free (job);
}

static char *
say_place (JugMarksWindow *self, JugMarkPlace place)
{
  const JugPupil *pupil = self->marking->pupils->pdata[place.pupil];
  g_autofree char *page = jug_name_marked_page (self->marking->markers->pdata[place.page]);

  /* Translators: %1$s is a pupil's name, and %3$s is the puzzle's title. */
  return g_strdup_printf (_ ("%1$s, puzzle %2$u: %3$s"), pupil->name, place.page + 1, page);
}

static void
on_moved (JugMarksWindow *self)
{
  JugMarkPlace place = jug_mark_grid_get_place (self->grid);
  const JugPupil *pupil = self->marking->pupils->pdata[place.pupil];
  g_autofree char *heading = say_place (self, place);
  g_autofree char *explanation =
      jug_explain_mark (self->marking->markers->pdata[place.page], pupil->marks[place.page]);
  g_autofree char *spoken = g_strjoin ("\n", heading, explanation, NULL);

  gtk_label_set_label (self->place, heading);
  gtk_label_set_label (self->explanation, explanation);
  jug_describe (self->grid, spoken);
}

/* With no moves to replay, this only shows the puzzle, and returns FALSE. */
static gboolean
replay_moves (JugContext *context, const JugMarking *marking, const JugPupil *pupil, guint index,
              const char *verdict)
{
  const JugLessonPage *page = ((JugMarker *) marking->markers->pdata[index])->page;
  const JugPupilMark *mark = pupil->marks[index];

  jug_session_open_titled (context->session, &page->fact.puzzle, pupil->name, page->note);
  if (index < jug_document_get_size (context->document)
      && jug_puzzle_equal (jug_set_get_puzzle (jug_document_get_set (context->document), index),
                           &page->fact.puzzle))
    jug_document_follow (context->document, index);
  if (mark->attempt != NULL
      && jug_play_replay (context->play, mark->attempt,
                          mark->wrong_move > 0 ? mark->wrong_move : mark->moves, verdict))
    return TRUE;
  jug_play_set_active (context->play, FALSE);
  return FALSE;
}

static void
replay (JugMarksWindow *self)
{
  JugContext *context = self->context;
  JugMarkPlace place = jug_mark_grid_get_place (self->grid);
  const JugPupil *pupil = self->marking->pupils->pdata[place.pupil];
  const JugMarker *marker = self->marking->markers->pdata[place.page];
  g_autofree char *words = jug_explain_mark (marker, pupil->marks[place.page]);

  /* A reply has no moves, and the line under the table already says all there is. */
  if (marker->best == NULL)
    return;
  if (!replay_moves (context, self->marking, pupil, place.page, words))
    jug_notices_offer (&context->notices, words, _ ("Back to Marks"), "homework.show-marks");
  gtk_widget_activate_action (GTK_WIDGET (context->window), "win.focus-picture", NULL);
  gtk_window_present (context->window);
}

static gpointer
save (gpointer input, GCancellable *cancellable, GError **error)
{
  MarkJob *job = input;

  jug_mark_table_save (job->marking, job->file, cancellable, error);
  return NULL;
}

static void
on_saved (gpointer owner, gpointer result, const GError *error)
{
  if (error != NULL)
    jug_show_message (owner, "failure", error->message);
  else
    jug_notices_show (&JUG_MARKS_WINDOW (owner)->notices, _ ("Marks saved"));
}

static void
on_destination_chosen (gpointer owner, GFile *file)
{
  static const JugWork work = { save, on_saved, job_free };
  JugMarksWindow *self = owner;

  if (file != NULL)
    jug_work_start (&self->saving, &work, self,
                    g_memdup2 (&(MarkJob){ .file = g_object_ref (file),
                                           .marking = jug_marking_ref (self->marking) },
                               sizeof (MarkJob)));
}

static void
choose_destination (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *suggestion = g_strconcat (_ ("Marks"), ".xlsx", NULL);

  jug_choose_file (GTK_WINDOW (widget), suggestion, _ ("XLSX spreadsheet"), "xlsx",
                   on_destination_chosen, widget);
}

static void
show_unmarked (JugMarksWindow *self, const GPtrArray *unmarked)
{
  guint count = unmarked->len;
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u file was not marked", "%u files were not marked", count), count);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (count, MOST_UNMARKED_SHOWN); i++)
    {
      g_autofree char *line = jug_say_unmarked (unmarked->pdata[i]);

      g_string_append_printf (list, "%s%s", i > 0 ? "\n" : "", line);
    }
  gtk_scrolled_window_set_policy (self->unmarked_scroller, GTK_POLICY_NEVER,
                                  count > MOST_UNSCROLLED ? GTK_POLICY_AUTOMATIC
                                                          : GTK_POLICY_NEVER);
  gtk_widget_set_visible (self->unmarked, count > 0);
  jug_show_text (self->unmarked_count, count > 0 ? heading : NULL);
  gtk_label_set_label (self->unmarked_list, list->str);
}

static gpointer
mark (gpointer input, GCancellable *cancellable, GError **error)
{
  MarkJob *job = input;
  g_autoptr (JugClassWork) work = jug_class_work_load (job->files, job->file, cancellable);

  return jug_marking_new (job->set, work, cancellable);
}

static void
on_marked (gpointer owner, gpointer result, const GError *error)
{
  JugMarksWindow *self = owner;
  JugMarking *marking = result;
  guint count = marking->pupils->len;
  g_autofree char *pupils = g_strdup_printf (ngettext ("%u pupil", "%u pupils", count), count);

  show_unmarked (self, marking->unmarked);
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "table" : "none");
  if (count == 0)
    return;
  g_clear_pointer (&self->marking, jug_marking_unref);
  self->marking = jug_marking_ref (marking);
  jug_mark_grid_set_marking (self->grid, marking);
  adw_window_title_set_subtitle (self->title, pupils);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.save", TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

void
jug_marks_window_mark (JugMarksWindow *self, GListModel *files)
{
  static const JugWork work = { mark, on_marked, job_free, (GDestroyNotify) jug_marking_unref };
  JugDocument *document = self->context->document;
  MarkJob *job = g_new0 (MarkJob, 1);

  if (jug_document_get_size (document) > 0)
    job->set = jug_set_copy (jug_document_get_set (document));
  g_set_object (&job->file, jug_document_get_file (document));
  job->files = g_object_ref (files);
  jug_work_start (&self->work, &work, self, job);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (self->unmarked, FALSE);
  adw_window_title_set_subtitle (self->title, "");
  gtk_stack_set_visible_child_name (self->stack, "marking");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.save", FALSE);
  gtk_window_present (GTK_WINDOW (self));
}

static void
on_hidden (JugMarksWindow *self)
{
  jug_work_cancel (&self->work);
}

static void
jug_marks_window_dispose (GObject *object)
{
  JugMarksWindow *self = JUG_MARKS_WINDOW (object);

  jug_work_cancel (&self->work);
  jug_work_cancel (&self->saving);
  jug_notices_clear (&self->notices);
  G_OBJECT_CLASS (jug_marks_window_parent_class)->dispose (object);
  g_clear_pointer (&self->marking, jug_marking_unref);
}

static void
jug_marks_window_class_init (JugMarksWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_marks_window_dispose;
  g_type_ensure (JUG_TYPE_MARK_GRID);
  gtk_widget_class_install_action (widget_class, "marks.save", NULL, choose_destination);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "marks.save",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("marks-window.ui"));
  gtk_widget_class_bind_template_child_full (widget_class, "toasts", FALSE,
                                             offsetof (JugMarksWindow, notices.overlay));
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, title);
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, grid);
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, unmarked);
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, unmarked_scroller);
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, unmarked_count);
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, unmarked_list);
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, place);
  gtk_widget_class_bind_template_child (widget_class, JugMarksWindow, explanation);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_hidden);
  gtk_widget_class_bind_template_callback (widget_class, replay);
}

static void
jug_marks_window_init (JugMarksWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  jug_set_size_within_screen (GTK_WINDOW (self), 1000, 600);
}

JugMarksWindow *
jug_marks_window_new (JugContext *context)
{
  JugMarksWindow *self = g_object_new (JUG_TYPE_MARKS_WINDOW, NULL);

  self->context = context;
  return self;
}
