#include "app/sidebar/jug-solution-chooser.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "explain/jug-alternatives-words.h"
#include "explain/jug-verdict-words.h"
#include "model/jug-signal.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>
#include <math.h>

/* A drag opens its next puzzle sooner than this, and so counts nothing. */
#define PAUSE_MS 200

/* Nobody asked for the count, so it gets little memory and about a second. For each move, its
 * estimate adds up three terms for every jug. */
#define COUNT_MEMORY ((gsize) 32 << 20)
#define COUNT_SUMS 2e8

struct _JugSolutionChooser
{
  GtkBox parent_instance;
  GtkWidget *stepper;
  GtkLabel *place;
  GtkToggleButton *other_way;
  GtkLabel *other_way_label;
  GtkButton *restore;
  JugSession *session;
  JugOutcome *outcome; /* the answer whose alternatives are wanted, or NULL */
  JugAlternatives *alternatives;
  JugSolution *chosen; /* the best solution at @index, unless that is 0 */
  guint index;
  guint pause;
  GCancellable *work;
};

G_DEFINE_FINAL_TYPE (JugSolutionChooser, jug_solution_chooser, GTK_TYPE_BOX)

static void
forget (JugSolutionChooser *self)
{
  jug_work_cancel (&self->work);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->outcome, jug_outcome_unref);
  g_clear_pointer (&self->alternatives, jug_alternatives_unref);
  g_clear_pointer (&self->chosen, jug_solution_unref);
}

/* A row that waits for a count keeps its room, so that the moves below do not jump in a drag. */
static void
show_row (JugSolutionChooser *self, gpointer row, gboolean wanted)
{
  gboolean waiting = self->outcome != NULL && self->alternatives == NULL;

  if (waiting)
    jug_release_focus (row);
  else
    jug_set_visible (row, wanted);
  gtk_widget_set_child_visible (row, !waiting);
}

static void
show_choices (JugSolutionChooser *self)
{
  const JugScene *scene = jug_session_get_scene (self->session);
  const JugAlternatives *found = self->alternatives;
  const JugSolution *answer = scene->outcome != NULL ? scene->outcome->solution : NULL;
  const JugSolution *other_way = found != NULL ? found->other_way : NULL;
  gboolean on_best = scene->path == answer || scene->path == self->chosen;
  gboolean several = found != NULL && found->n_listed > 1 && on_best;
  gboolean astray = !scene->playing && answer != NULL && !on_best && scene->path != other_way;
  g_autofree char *place = NULL;
  g_autofree char *label = other_way != NULL ? jug_say_brief_other_way (other_way) : NULL;

  if (scene->path != self->chosen)
    self->index = 0;
  if (several)
    place = jug_say_best_place (found, self->index);
  gtk_label_set_label (self->place, place != NULL ? place : "");
  gtk_label_set_label (self->other_way_label, label != NULL ? label : "");
  jug_set_accessible_name (GTK_WIDGET (self->other_way), label != NULL ? label : "");
  gtk_toggle_button_set_active (self->other_way, scene->path == other_way);
  gtk_button_set_label (self->restore, jug_session_is_behind (self->session)
                                           ? _ ("Show This Better Solution")
                                           : _ ("Back to This Solution"));
  show_row (self, self->stepper, several);
  show_row (self, self->other_way, other_way != NULL && !astray);
  jug_set_visible (self->restore, astray);
}

static gpointer
count (gpointer input, GCancellable *cancellable, GError **error)
{
  const JugOutcome *outcome = input;
  guint n = MAX (outcome->puzzle.n_jugs, 3);
  JugSolveOptions options = { .memory = MIN (COUNT_MEMORY, jug_work_get_memory ()),
                              .work = (guint64) (COUNT_SUMS / pow (3, n) / n / (n + 1)),
                              .cancellable = cancellable };

  return jug_alternatives_new (outcome, &options, error);
}

static void
on_counted (gpointer owner, gpointer result, const GError *error)
{
  JugSolutionChooser *self = owner;

  self->alternatives = jug_alternatives_ref (result);
  show_choices (self);
}

static void
on_paused (gpointer data)
{
  static const JugWork work = { count, on_counted, (GDestroyNotify) jug_outcome_unref,
                                (GDestroyNotify) jug_alternatives_unref };
  JugSolutionChooser *self = data;

  self->pause = 0;
  jug_work_start (&self->work, &work, self, jug_outcome_ref (self->outcome));
}

/* The answer, if it is in sight and proved best. */
static JugOutcome *
get_countable (JugSolutionChooser *self)
{
  const JugScene *scene = jug_session_get_scene (self->session);
  JugOutcome *outcome = jug_session_get_outcome (self->session);

  return outcome != NULL && outcome->shortest && !scene->concealed && !scene->playing ? outcome
                                                                                      : NULL;
}

static void
update (JugSolutionChooser *self)
{
  JugOutcome *outcome = get_countable (self);

  if (outcome != self->outcome)
    {
      forget (self);
      jug_announce (self, NULL);
      self->outcome = outcome != NULL ? jug_outcome_ref (outcome) : NULL;
    }
  if (outcome != NULL && self->alternatives == NULL && self->work == NULL && self->pause == 0
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->pause = g_timeout_add_once (PAUSE_MS, on_paused, self);
  show_choices (self);
}

/* The previous answer may stay on screen for a moment yet, but nothing more is asked of it. */
static void
on_opened (JugSolutionChooser *self)
{
  jug_work_cancel (&self->work);
  g_clear_handle_id (&self->pause, g_source_remove);
}

static gboolean
is_current (JugSolutionChooser *self)
{
  return self->alternatives != NULL && self->outcome == jug_session_get_outcome (self->session);
}

/* They go round, so that neither button is ever a dead end for the focus. */
static void
step (JugSolutionChooser *self, int direction)
{
  if (!is_current (self))
    return;
  self->index =
      (self->index + self->alternatives->n_listed + direction) % self->alternatives->n_listed;
  g_clear_pointer (&self->chosen, jug_solution_unref);
  if (self->index > 0)
    self->chosen = jug_alternatives_dup (self->alternatives, self->index);
  jug_session_show (self->session, self->chosen, 0);
  jug_announce (self, gtk_label_get_label (self->place));
}

static void
on_previous (JugSolutionChooser *self)
{
  step (self, -1);
}

static void
on_next (JugSolutionChooser *self)
{
  step (self, 1);
}

static void
on_other_way (JugSolutionChooser *self)
{
  JugSolution *path = NULL;
  g_autofree char *news = NULL;

  if (!is_current (self))
    return;
  if (jug_session_get_scene (self->session)->path != self->alternatives->other_way)
    path = self->alternatives->other_way;
  news = path != NULL ? jug_say_other_way (path) : jug_say_headline (self->outcome);
  jug_session_show (self->session, path, 0);
  jug_announce (self, news);
}

static void
on_restore (JugSolutionChooser *self)
{
  jug_session_show (self->session, NULL, 0);
}

void
jug_solution_chooser_attach (JugSolutionChooser *self, JugSession *session)
{
  self->session = session;
  jug_listen (session, "opened", G_CALLBACK (on_opened), self);
  jug_listen (session, "changed", G_CALLBACK (update), self);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  update (self);
}

static void
jug_solution_chooser_dispose (GObject *object)
{
  forget (JUG_SOLUTION_CHOOSER (object));
  gtk_widget_dispose_template (GTK_WIDGET (object), JUG_TYPE_SOLUTION_CHOOSER);
  G_OBJECT_CLASS (jug_solution_chooser_parent_class)->dispose (object);
}

static void
jug_solution_chooser_class_init (JugSolutionChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_solution_chooser_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("solution-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugSolutionChooser, stepper);
  gtk_widget_class_bind_template_child (widget_class, JugSolutionChooser, place);
  gtk_widget_class_bind_template_child (widget_class, JugSolutionChooser, other_way);
  gtk_widget_class_bind_template_child (widget_class, JugSolutionChooser, other_way_label);
  gtk_widget_class_bind_template_child (widget_class, JugSolutionChooser, restore);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_other_way);
  gtk_widget_class_bind_template_callback (widget_class, on_restore);
}

static void
jug_solution_chooser_init (JugSolutionChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
