#include "app/sidebar/jug-answer-panel.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "app/sidebar/jug-solution-chooser.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugAnswerPanel
{
  GtkBox parent_instance;
  GtkLabel *headline;
  GtkLabel *verdict;
  JugSolutionChooser *chooser;
  GtkLabel *looking;
  GtkProgressBar *progress;
  GtkWidget *nearest; /* a button for each */
  JugSession *session;
  guint pulse;
  char *announced;
};

G_DEFINE_FINAL_TYPE (JugAnswerPanel, jug_answer_panel, GTK_TYPE_BOX)

static gboolean
on_pulse (gpointer data)
{
  JugAnswerPanel *self = data;
  g_autofree char *count = jug_say_count (jug_session_get_progress (self->session));
  g_autofree char *text = g_strdup_printf (_ ("Examined so far: %s"), count);

  if (jug_session_get_scene (self->session)->outcome == NULL)
    jug_show_text (self->verdict, text);
  gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static void
on_nearest (JugAnswerPanel *self, GtkWidget *button)
{
  const JugPuzzle *puzzle =
      jug_session_get_nearest (self->session, gtk_widget_get_prev_sibling (button) != NULL);

  if (puzzle != NULL)
    jug_session_open (self->session, puzzle);
}

static void
offer_nearest (JugAnswerPanel *self, gboolean wanted)
{
  GtkWidget *button = gtk_widget_get_first_child (self->nearest);

  jug_set_visible (self->nearest, wanted && jug_session_get_nearest (self->session, 0) != NULL);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const JugPuzzle *puzzle = wanted ? jug_session_get_nearest (self->session, i) : NULL;
      g_autofree char *goal = NULL;
      g_autofree char *label = NULL;

      jug_set_visible (button, puzzle != NULL);
      if (puzzle == NULL)
        continue;
      goal = jug_puzzle_goal_to_string (puzzle);
      label = g_strdup_printf (
          puzzle->goal.kind == JUG_GOAL_TOTAL ? _ ("Try %s in total") : _ ("Try %s"), goal);
      gtk_button_set_label (GTK_BUTTON (button), label);
      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                               PANGO_ELLIPSIZE_MIDDLE);
    }
}

/* The session also changes in ways that leave the answer as it was. */
static void
announce (JugAnswerPanel *self, const char *headline, const char *verdict, const char *looking)
{
  char *text = g_strjoin ("\n", headline != NULL ? headline : _ ("The answer is hidden"), verdict,
                          looking, NULL);

  if (g_strcmp0 (text, self->announced) != 0)
    jug_announce (self, text);
  g_free (self->announced);
  self->announced = text;
}

static void
on_opened (JugAnswerPanel *self)
{
  if (jug_session_get_scene (self->session)->concealed)
    return;
  jug_announce (self, NULL);
  g_clear_pointer (&self->announced, g_free);
}

static void
update (JugAnswerPanel *self)
{
  const JugScene *scene = jug_session_get_scene (self->session);
  const JugOutcome *outcome = scene->outcome;
  JugStatus status = jug_session_get_status (self->session);
  gboolean solving = status == JUG_STATUS_SOLVING;
  const char *looking = solving && outcome != NULL ? _ ("Still looking…") : NULL;
  g_autofree char *headline = NULL;
  g_autofree char *verdict = NULL;

  if (outcome != NULL)
    {
      g_autofree char *words = jug_say_headline (outcome);
      g_auto (GStrv) groups = g_strsplit (words, "\u00a0", -1);

      headline = g_strjoinv (" ", groups); /* a long count wraps between its groups of digits */
      verdict = jug_say_verdict (outcome);
    }
  else if (status == JUG_STATUS_STOPPED && !scene->concealed)
    {
      headline = g_strdup (_ ("No answer"));
      verdict = g_strdup (jug_session_get_message (self->session));
    }
  else if (!scene->concealed || solving)
    headline = g_strdup (_ ("Solving…"));

  jug_show_text (self->headline, headline);
  jug_show_text (self->verdict, verdict);
  jug_show_text (self->looking, looking);
  announce (self, headline, scene->playing ? NULL : verdict, looking); /* Try has its own reasons */
  jug_set_css_class (GTK_WIDGET (self->headline), "error",
                     outcome != NULL && outcome->kind == JUG_OUTCOME_IMPOSSIBLE);
  offer_nearest (self, outcome != NULL);
  g_clear_handle_id (&self->pulse, g_source_remove);
  if (solving)
    self->pulse = g_timeout_add (100, on_pulse, self);
}

static void
on_cancel (JugAnswerPanel *self)
{
  jug_session_cancel (self->session);
}

void
jug_answer_panel_attach (JugAnswerPanel *self, JugSession *session)
{
  self->session = session;
  jug_notify_changes (self);
  jug_solution_chooser_attach (self->chooser, session);
  jug_listen (session, "opened", G_CALLBACK (on_opened), self);
  jug_listen (session, "changed", G_CALLBACK (update), self);
  update (self);
}

static void
jug_answer_panel_dispose (GObject *object)
{
  JugAnswerPanel *self = JUG_ANSWER_PANEL (object);

  g_clear_handle_id (&self->pulse, g_source_remove);
  g_clear_pointer (&self->announced, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_ANSWER_PANEL);
  G_OBJECT_CLASS (jug_answer_panel_parent_class)->dispose (object);
}

static void
jug_answer_panel_class_init (JugAnswerPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_answer_panel_dispose;
  jug_install_property (klass, JugAnswerPanel, session);
  g_type_ensure (JUG_TYPE_SOLUTION_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("answer-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugAnswerPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, JugAnswerPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, JugAnswerPanel, chooser);
  gtk_widget_class_bind_template_child (widget_class, JugAnswerPanel, looking);
  gtk_widget_class_bind_template_child (widget_class, JugAnswerPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, JugAnswerPanel, nearest);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_nearest);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
}

static void
jug_answer_panel_init (JugAnswerPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
