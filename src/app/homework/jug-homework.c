#include "app/homework/jug-homework.h"

#include "app/homework/jug-marks-window.h"
#include "app/jug-compat.h"
#include "app/jug-widgets.h"
#include "core/homework/jug-hand-in.h"
#include "model/jug-signal.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>

#define LONGEST_NAME_PART 36 /* characters: two of them fit in a file name's 255 bytes */

struct _JugHomework
{
  GObject parent_instance;
  JugContext *context;
  JugMarksWindow *marks;
  char *pupil;     /* the name last given */
  JugSet *hand_in; /* while a file is chosen for it */
  GCancellable *looking, *saving;
};

G_DEFINE_FINAL_TYPE (JugHomework, jug_homework, G_TYPE_OBJECT)

typedef struct
{
  JugSet *hand_in;
  GFile *file;
} HandInJob;

static void
job_free (gpointer data)
{
  HandInJob *job = data;

  jug_set_free (job->hand_in);
  g_object_unref (job->file);
  g_free (job);
}

static gpointer
save (gpointer input, GCancellable *cancellable, GError **error)
{
  HandInJob *job = input;

  jug_set_save (job->hand_in, job->file, error);
  return NULL;
}

static void
on_saved (gpointer owner, gpointer result, const GError *error)
{
  JugContext *context = JUG_HOMEWORK (owner)->context;

  if (error != NULL)
    jug_show_message (context->window, "failure", error->message);
  else
    jug_notices_show (&context->notices, _ ("Hand-in saved. Give the file to your teacher."));
}

static void
on_destination_chosen (gpointer owner, GFile *file)
{
  static const JugWork work = { save, on_saved, job_free };
  JugHomework *self = owner;

  if (file != NULL)
    jug_work_start (
        &self->saving, &work, self,
        g_memdup2 (&(HandInJob){ g_steal_pointer (&self->hand_in), g_object_ref (file) },
                   sizeof (HandInJob)));
}

static char *
dup_work (const JugFact *fact, gpointer data)
{
  JugContext *context = data;

  return fact->reply == JUG_REPLY_POURED
             ? jug_play_dup_work (context->play, &fact->puzzle)
             : g_strdup (jug_tutor_get_first_reply (context->tutor, fact));
}

/* Short, and without what Windows forbids in a file's name. */
static char *
dup_name_part (const char *text)
{
  return g_strdelimit (
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), LONGEST_NAME_PART)), "/\\:*?\"<>|",
      '_');
}

static char *
suggest_name (JugHomework *self)
{
  g_autofree char *name = jug_document_dup_name (self->context->document);
  g_autofree char *set = dup_name_part (name);
  g_autofree char *pupil = dup_name_part (self->pupil);

  return g_str_has_suffix (name, pupil) ? g_strconcat (name, ".jugs", NULL)
                                        : g_strdup_printf ("%s - %s.jugs", set, pupil);
}

static char *
dup_typed_name (AdwMessageDialog *dialog)
{
  return jug_text_quote (
      gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog))));
}

static void
on_named (JugHomework *self, const char *response, AdwMessageDialog *dialog)
{
  JugContext *context = self->context;
  const JugSet *set = jug_document_get_set (context->document);
  g_autoptr (GError) error = NULL;
  g_autofree char *suggestion = NULL;

  if (!g_str_equal (response, "save") || set == NULL)
    return;
  g_free (self->pupil);
  self->pupil = dup_typed_name (dialog);
  g_clear_pointer (&self->hand_in, jug_set_free);
  self->hand_in = jug_hand_in_new (set, self->pupil, dup_work, context, &error);
  suggestion = suggest_name (self);
  if (error != NULL)
    jug_show_message (context->window, "failure", error->message);
  else
    jug_choose_file (context->window, suggestion, _ ("Hand-ins"), "jugs", on_destination_chosen,
                     self);
}

static void
require_name (AdwMessageDialog *dialog)
{
  g_autofree char *name = dup_typed_name (dialog);

  adw_message_dialog_set_response_enabled (dialog, "save", *name != '\0');
}

static char *
say_tried (JugContext *context)
{
  g_autoptr (JugSet) hand_in =
      jug_hand_in_new (jug_document_get_set (context->document), "", dup_work, context, NULL);
  guint size = jug_document_get_size (context->document);
  guint tried = 0;

  for (guint i = 0; hand_in != NULL && i < jug_set_get_size (hand_in); i++)
    tried += jug_set_find_property (hand_in, i, JUG_KEY_ATTEMPT) > 0;
  return g_strdup_printf (ngettext ("You have tried %1$u of %2$u puzzle.",
                                    "You have tried %1$u of %2$u puzzles.", size),
                          tried, size);
}

static void
ask_name (JugHomework *self)
{
  JugContext *context = self->context;
  g_autofree char *kept = jug_hand_in_dup_pupil (jug_document_get_set (context->document), NULL);
  const char *name = kept != NULL ? kept : self->pupil;
  g_autofree char *body = say_tried (context);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (jug_show_message (context->window, "hand-in", body));
  GtkWidget *entry = adw_message_dialog_get_extra_child (dialog);

  gtk_editable_set_text (GTK_EDITABLE (entry), name != NULL ? name : "");
  require_name (dialog);
  jug_listen (entry, "changed", G_CALLBACK (require_name), dialog);
  jug_listen (dialog, "response", G_CALLBACK (on_named), self);
  gtk_widget_grab_focus (entry);
}

static void
mark (gpointer owner, GListModel *files)
{
  JugHomework *self = owner;

  if (self->marks == NULL)
    g_set_weak_pointer (&self->marks, jug_marks_window_new (self->context));
  jug_marks_window_mark (self->marks, files);
}

static void
choose_and_mark (JugHomework *self)
{
  jug_choose_files (self->context->window, _ ("Hand-ins"), "jugs", mark, self);
}

static void
show_marks (JugHomework *self)
{
  if (self->marks != NULL)
    gtk_window_present (GTK_WINDOW (self->marks));
}

/* Returns the file to open, or else @files. */
static gpointer
look (gpointer files, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = g_list_model_get_item (files, 0);
  g_autoptr (JugSet) set = NULL;

  if (g_list_model_get_n_items (files) > 1
      || g_file_query_file_type (file, 0, cancellable) == G_FILE_TYPE_DIRECTORY)
    return g_object_ref (files);
  set = jug_set_load (file, cancellable, NULL);
  return g_object_ref (set != NULL && jug_set_is_hand_in (set) ? files : (gpointer) file);
}

static void
on_looked (gpointer owner, gpointer result, const GError *error)
{
  JugHomework *self = owner;
  g_autofree char *uri = G_IS_FILE (result) ? g_file_get_uri (result) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->context->window), "file.open-uri", "s", uri);
  else
    mark (self, result);
}

void
jug_homework_take_files (JugHomework *self, GListModel *files)
{
  static const JugWork work = { look, on_looked, g_object_unref, g_object_unref };

  if (g_list_model_get_n_items (files) > 0)
    jug_work_start (&self->looking, &work, self, g_object_ref (files));
}

static void
jug_homework_finalize (GObject *object)
{
  JugHomework *self = JUG_HOMEWORK (object);
  GtkWindow *marks = GTK_WINDOW (self->marks);

  jug_work_cancel (&self->looking);
  jug_work_cancel (&self->saving);
  g_clear_weak_pointer (&self->marks);
  g_clear_pointer (&marks, gtk_window_destroy);
  g_clear_pointer (&self->hand_in, jug_set_free);
  g_free (self->pupil);
  G_OBJECT_CLASS (jug_homework_parent_class)->finalize (object);
}

static void
jug_homework_class_init (JugHomeworkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_homework_finalize;
}

static void
jug_homework_init (JugHomework *self)
{
}

JugHomework *
jug_homework_new (JugContext *context)
{
  static const JugCommandEntry commands[] = {
    { "hand-in", G_CALLBACK (ask_name), "chosen" },
    { "mark", G_CALLBACK (choose_and_mark), "chosen" },
    { "show-marks", G_CALLBACK (show_marks) },
    { NULL },
  };
  JugHomework *self = g_object_new (JUG_TYPE_HOMEWORK, NULL);
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (context->window), "homework", NULL, 0, self);

  self->context = context;
  jug_add_commands (actions, commands, self, context->document);
  return self;
}
