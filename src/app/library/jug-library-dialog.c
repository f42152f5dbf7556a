#include "app/library/jug-library-dialog.h"

#include "app/jug-settings.h"
#include "app/jug-widgets.h"
#include "app/library/jug-random-group.h"
#include "core/sets/jug-library.h"
#include "explain/jug-words.h"

#include <glib/gi18n.h>

#define JUG_TYPE_LIBRARY_DIALOG (jug_library_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugLibraryDialog, jug_library_dialog, JUG, LIBRARY_DIALOG, AdwWindow)

struct _JugLibraryDialog
{
  AdwWindow parent_instance;
  AdwPreferencesGroup *easy, *medium, *hard, *lessons;
  JugRandomGroup *random;
  JugSet *library;
};

G_DEFINE_FINAL_TYPE (JugLibraryDialog, jug_library_dialog, ADW_TYPE_WINDOW)

static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle, const char *action,
         guint index)
{
  g_autofree char *markup = g_markup_escape_text (subtitle, -1);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set (row, "title", title, "subtitle", markup, "action-name", action, "action-target",
                g_variant_new_uint32 (index), NULL);
  adw_preferences_group_add (group, row);
  return ADW_ACTION_ROW (row);
}

static void
add_puzzle (JugLibraryDialog *self, guint index)
{
  const char *title = jug_set_get_title (self->library, index);
  g_autofree char *difficulty = jug_set_dup_property (self->library, index, "difficulty");
  g_autofree char *sentence = jug_say_puzzle (jug_set_get_puzzle (self->library, index));
  g_autofree char *name = g_strdup_printf (_ ("Play “%s”"), title);
  AdwPreferencesGroup *group = g_str_equal (difficulty, "easy")   ? self->easy
                               : g_str_equal (difficulty, "hard") ? self->hard
                                                                  : self->medium;
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", C_ ("mode", "Play"), "valign",
                                    GTK_ALIGN_CENTER, "action-name", "library.play",
                                    "action-target", g_variant_new_uint32 (index), NULL);

  jug_set_accessible_name (button, name);
  adw_action_row_add_suffix (add_row (group, title, sentence, "library.open", index), button);
}

static void
add_lesson (JugLibraryDialog *self, guint index)
{
  const JugLesson *lesson = jug_lesson_get (index);
  guint done = jug_settings_get_progress (lesson->id);
  g_autofree char *share = g_strdup_printf (_ ("%1$u of %2$u done"), done, lesson->pages->len);
  AdwActionRow *row =
      add_row (self->lessons, lesson->title, lesson->summary, "library.lesson", index);
  GtkWidget *progress = gtk_label_new (done >= lesson->pages->len ? _ ("Finished") : share);

  gtk_widget_add_css_class (progress, done >= lesson->pages->len ? "success" : "dim-label");
  jug_set_visible (progress, done > 0);
  adw_action_row_add_suffix (row, progress);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
}

static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  JugLibraryDialog *self = JUG_LIBRARY_DIALOG (widget);
  JugWindow *window = JUG_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  JugTutor *tutor = jug_window_get_tutor (window);
  guint index = parameter != NULL ? g_variant_get_uint32 (parameter) : 0;
  JugRandomOptions options;
  guint32 seed = 0;

  if (parameter == NULL && !jug_random_group_read (self->random, &options, &seed))
    return;
  if (jug_tutor_get_lesson (tutor) != NULL)
    jug_tutor_turn_to (tutor, NULL, 0);
  jug_play_set_active (jug_window_get_play (window), g_str_has_suffix (name, "play"));

  if (parameter == NULL)
    {
      JugPuzzle puzzle = jug_random_puzzle (&options, seed);
      g_autofree char *note =
          g_strdup_printf (_ ("The same choices and the seed %u give this puzzle again."), seed);

      jug_session_open_titled (jug_window_get_session (window), &puzzle, NULL, note);
    }
  else if (g_str_equal (name, "library.lesson"))
    {
      const JugLesson *lesson = jug_lesson_get (index);
      guint done = jug_settings_get_progress (lesson->id);

      jug_tutor_turn_to (tutor, lesson, done < lesson->pages->len ? done : 0);
    }
  else
    jug_session_open_from_set (jug_window_get_session (window), self->library, index);
  gtk_window_close (GTK_WINDOW (self));
}

static void
jug_library_dialog_finalize (GObject *object)
{
  jug_set_free (JUG_LIBRARY_DIALOG (object)->library);
  G_OBJECT_CLASS (jug_library_dialog_parent_class)->finalize (object);
}

static void
jug_library_dialog_class_init (JugLibraryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = jug_library_dialog_finalize;
  g_type_ensure (JUG_TYPE_RANDOM_GROUP);
  gtk_widget_class_install_action (widget_class, "library.open", "u", run_action);
  gtk_widget_class_install_action (widget_class, "library.play", "u", run_action);
  gtk_widget_class_install_action (widget_class, "library.lesson", "u", run_action);
  gtk_widget_class_install_action (widget_class, "library.random-open", NULL, run_action);
  gtk_widget_class_install_action (widget_class, "library.random-play", NULL, run_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("library-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, easy);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, medium);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, hard);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, lessons);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, random);
}

static void
jug_library_dialog_init (JugLibraryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->library = jug_library_new ();
  for (guint i = 0; i < jug_set_get_size (self->library); i++)
    add_puzzle (self, i);
  for (guint i = 0; jug_lesson_get (i) != NULL; i++)
    add_lesson (self, i);
}

void
jug_library_dialog_present (JugWindow *window)
{
  jug_present_soon (g_object_new (JUG_TYPE_LIBRARY_DIALOG, "transient-for", window, NULL));
}
