#include "app/library/jug-library-dialog.h"

#include "app/jug-settings.h"
#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "app/library/jug-library-row.h"
#include "core/sets/jug-library.h"
#include "core/sets/jug-random.h"
#include "explain/jug-words.h"

#include <glib/gi18n.h>

#define JUG_TYPE_LIBRARY_DIALOG (jug_library_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugLibraryDialog, jug_library_dialog, JUG, LIBRARY_DIALOG, AdwWindow)

struct _JugLibraryDialog
{
  AdwWindow parent_instance;
  AdwPreferencesGroup *easy, *medium, *hard;
  GtkSpinButton *jugs;
  AdwComboRow *difficulty;
  GtkSwitch *impossible;
  AdwActionRow *seed_row;
  GtkEditable *seed;
  JugContext *context;
  JugSet *library;
};

G_DEFINE_FINAL_TYPE (JugLibraryDialog, jug_library_dialog, ADW_TYPE_WINDOW)

static char *
say_result (JugResult result, guint64 moves)
{
  g_autofree char *count = jug_say_moves (moves);

  if (result == JUG_RESULT_NONE || result == JUG_RESULT_DISPROVED)
    return g_strdup (result != JUG_RESULT_NONE ? _ ("★ Proved") : NULL);
  /* Translators: %s is like "6 moves". */
  return g_strdup_printf (result == JUG_RESULT_BEST     ? _ ("★ %s, the best")
                          : result == JUG_RESULT_HELPED ? _ ("✓ %s, with help")
                                                        : _ ("✓ %s"),
                          count);
}

static void
add_puzzle (JugLibraryDialog *self, guint index)
{
  const char *title = jug_set_get_title (self->library, index);
  const JugPuzzle *puzzle = jug_set_get_puzzle (self->library, index);
  g_autofree char *difficulty = jug_set_dup_property (self->library, index, JUG_KEY_DIFFICULTY);
  g_autofree char *sentence = jug_say_puzzle (puzzle);
  g_autofree char *name = g_strdup_printf (_ ("Try “%s”"), title);
  guint64 moves;
  JugResult result = jug_settings_get_result (puzzle, &moves);
  g_autofree char *done = say_result (result, moves);
  AdwPreferencesGroup *group = g_str_equal (difficulty, "easy")   ? self->easy
                               : g_str_equal (difficulty, "hard") ? self->hard
                                                                  : self->medium;
  AdwActionRow *row = jug_library_row_new (group, title, sentence, done, "success");
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", C_ ("mode", "Try"), "valign",
                                    GTK_ALIGN_CENTER, "action-name", "library.puzzle",
                                    "action-target", g_variant_new ("(ub)", index, TRUE), NULL);

  g_object_set (row, "action-target", g_variant_new ("(ub)", index, FALSE), "action-name",
                "library.puzzle", NULL);
  jug_set_accessible_name (button, name);
  adw_action_row_add_suffix (row, button);
  jug_library_row_add_copier (row, "library.copy", index);
}

static void
describe_difficulty (JugLibraryDialog *self)
{
  JugBand band = jug_random_get_band (gtk_spin_button_get_value_as_int (self->jugs),
                                      adw_combo_row_get_selected (self->difficulty));
  g_autofree char *text =
      g_strdup_printf (_ ("The fewest moves is from %1$u to %2$u"), band.least, band.most);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->difficulty), text);
}

static void
set_mode (JugLibraryDialog *self, gboolean playing)
{
  jug_tutor_leave (self->context->tutor);
  jug_play_set_active (self->context->play, playing);
}

static void
open_puzzle (GtkWidget *widget, const char *name, GVariant *parameter)
{
  JugLibraryDialog *self = JUG_LIBRARY_DIALOG (widget);
  gboolean playing;
  guint index;

  g_variant_get (parameter, "(ub)", &index, &playing);
  set_mode (self, playing);
  jug_session_open_from_set (self->context->session, self->library, index);
  gtk_window_close (GTK_WINDOW (self));
}

static void
copy_puzzle (GtkWidget *widget, const char *name, GVariant *index)
{
  JugLibraryDialog *self = JUG_LIBRARY_DIALOG (widget);

  jug_tutor_leave (self->context->tutor);
  jug_document_add_copies (self->context->document, self->library, g_variant_get_uint32 (index), 1);
  jug_document_step (self->context->document, 0);
  gtk_window_close (GTK_WINDOW (self));
}

static void
open_random (GtkWidget *widget, const char *name, GVariant *playing)
{
  JugLibraryDialog *self = JUG_LIBRARY_DIALOG (widget);
  JugRandomOptions options = { 0, adw_combo_row_get_selected (self->difficulty),
                               gtk_switch_get_active (self->impossible) };
  guint32 seed = jug_pick_seed ();
  g_autoptr (GError) error = NULL;
  g_autofree char *note = NULL;
  JugPuzzle puzzle;

  if (*gtk_editable_get_text (self->seed) != '\0' && !jug_read_seed (self->seed, &seed, &error))
    {
      adw_action_row_set_subtitle (self->seed_row, error->message);
      gtk_widget_add_css_class (GTK_WIDGET (self->seed), "error");
      jug_announce (self->seed_row, error->message);
      return;
    }
  gtk_spin_button_update (self->jugs);
  options.n_jugs = gtk_spin_button_get_value_as_int (self->jugs);
  puzzle = jug_random_puzzle (&options, seed);
  note = g_strdup_printf (_ ("The same choices and the seed %u give this puzzle again."), seed);
  set_mode (self, g_variant_get_boolean (playing));
  jug_session_open_titled (self->context->session, &puzzle, NULL, note);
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
  gtk_widget_class_install_action (widget_class, "library.puzzle", "(ub)", open_puzzle);
  gtk_widget_class_install_action (widget_class, "library.copy", "u", copy_puzzle);
  gtk_widget_class_install_action (widget_class, "library.random", "b", open_random);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("library-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, easy);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, medium);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, hard);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, jugs);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, impossible);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, seed_row);
  gtk_widget_class_bind_template_child (widget_class, JugLibraryDialog, seed);
  gtk_widget_class_bind_template_callback (widget_class, describe_difficulty);
}

static void
jug_library_dialog_init (JugLibraryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  describe_difficulty (self);
  self->library = jug_library_new ();
  for (guint i = 0; i < jug_set_get_size (self->library); i++)
    add_puzzle (self, i);
}

void
jug_library_dialog_present (JugContext *context)
{
  JugLibraryDialog *self =
      g_object_new (JUG_TYPE_LIBRARY_DIALOG, "transient-for", context->window, NULL);

  self->context = context;
  jug_present_soon (GTK_WINDOW (self));
}
