#include "app/jug-presenter.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "core/jug-notation.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "explain/play/jug-lesson-words.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugPresenter
{
  GObject parent_instance;
  JugContext *context;
  GtkWidget *head, *bar;
  GtkLabel *heading, *remark, *place;
  GtkButton *reveal;
  GMenuModel *layouts;
  GSignalGroup *steps; /* the picture's timeline */
  gboolean active;
  gboolean found_lesson; /* one was under way before, and so goes on afterwards */
};

G_DEFINE_FINAL_TYPE (JugPresenter, jug_presenter, G_TYPE_OBJECT)

static JugTimeline *
get_timeline (JugPresenter *self)
{
  return jug_picture_widget_get_timeline (jug_panes_get_lead (self->context->panes));
}

static gboolean
is_at_end (JugTimeline *timeline)
{
  return jug_timeline_get_position (timeline) == jug_timeline_get_length (timeline);
}

static gboolean
is_revealed (JugContext *context)
{
  return jug_tutor_get_page (context->tutor) != NULL
             ? jug_tutor_is_answered (context->tutor)
             : !jug_session_get_scene (context->session)->concealed;
}

static char *
say_heading (JugContext *context)
{
  const JugLessonPage *page = jug_tutor_get_page (context->tutor);
  const char *title = page != NULL ? page->title : jug_session_get_title (context->session);
  g_autofree char *text = page != NULL && !page->plain
                              ? jug_say_page_question (page)
                              : jug_say_puzzle (jug_session_get_puzzle (context->session));

  return *title != '\0' ? g_strdup_printf (C_ ("title and puzzle", "%1$s: %2$s"), title, text)
                        : g_steal_pointer (&text);
}

static gboolean
shows_answer_as_target (JugContext *context)
{
  const JugLessonPage *page = jug_tutor_get_page (context->tutor);

  return page != NULL
         && page->fact.puzzle.goal.kind != jug_session_get_puzzle (context->session)->goal.kind;
}

/* The explanation waits for the last step. So does the answer, unless the picture has it. */
static char *
say_remark (JugPresenter *self, JugTone *tone)
{
  JugContext *context = self->context;
  const JugLessonPage *page = jug_tutor_get_page (context->tutor);
  const JugOutcome *outcome = jug_session_get_outcome (context->session);
  const char *feedback = page != NULL ? jug_tutor_get_feedback (context->tutor, tone)
                                      : jug_play_get_message (context->play, tone);
  const char *comment = jug_tutor_get_comment (context->tutor);
  gboolean revealed = is_revealed (context);
  g_autofree char *headline = NULL;
  g_autofree char *verdict = NULL;
  g_autofree char *summary = NULL;

  if (revealed && !is_at_end (get_timeline (self)) && shows_answer_as_target (context))
    return g_strdup (feedback);
  if (revealed ? !is_at_end (get_timeline (self)) : feedback == NULL)
    {
      *tone = JUG_TONE_PLAIN;
      return g_strdup (page != NULL ? page->note : jug_session_get_note (context->session));
    }
  if (revealed)
    *tone = JUG_TONE_SUCCESS;
  if (feedback != NULL || outcome == NULL)
    return feedback != NULL ? JUG_SAY_ALL (feedback, comment) : g_strdup (comment);
  headline = jug_say_headline (outcome);
  verdict = jug_say_verdict (outcome);
  summary = g_strdup_printf (C_ ("title and puzzle", "%1$s: %2$s"), headline, verdict);
  return JUG_SAY_ALL (summary, comment);
}

static void
update (JugPresenter *self)
{
  JugTutor *tutor = self->context->tutor;
  JugTimeline *timeline = get_timeline (self);
  g_autofree char *heading = NULL;
  g_autofree char *remark = NULL;
  g_autofree char *place = NULL;
  JugTone tone;

  if (!self->active)
    return;
  heading = say_heading (self->context);
  remark = say_remark (self, &tone);
  if (jug_tutor_get_page (tutor) != NULL)
    place = g_strdup_printf (_ ("Page %1$u of %2$u"), jug_tutor_get_page_number (tutor) + 1,
                             jug_tutor_get_n_pages (tutor));
  else if (timeline == jug_session_get_timeline (self->context->session))
    place =
        jug_say_position (jug_timeline_get_position (timeline), jug_timeline_get_length (timeline));
  if (!g_str_equal (heading, gtk_label_get_label (self->heading)))
    jug_announce (self->heading, heading);
  if (g_strcmp0 (remark, gtk_label_get_label (self->remark)) != 0)
    jug_announce (self->remark, remark);
  jug_show_text (self->heading, heading);
  jug_show_note (self->remark, remark, tone);
  gtk_label_set_label (self->place, place != NULL ? place : "");
  gtk_button_set_label (self->reveal, is_revealed (self->context) ? _ ("Hide the Answer")
                                                                  : _ ("Reveal the Answer"));
  g_signal_group_set_target (self->steps, timeline);
}

/* Whether the question is answered by the moves of a solution, rather than by a picture's steps. */
static gboolean
is_about_moves (JugPresenter *self)
{
  const JugLessonPage *page = jug_tutor_get_page (self->context->tutor);

  return page == NULL || page->plain
         || (page->fact.kind <= JUG_FACT_MOVES
             && get_timeline (self) == jug_session_get_timeline (self->context->session));
}

static void
go_towards_answer (JugPresenter *self)
{
  JugContext *context = self->context;
  gboolean pouring = is_about_moves (self);
  JugSolution *attempt;
  JugState last;

  jug_play_set_active (context->play, TRUE);
  if (pouring && jug_play_show_next_move (context->play))
    return;
  if (!pouring && !is_at_end (get_timeline (self)))
    {
      jug_timeline_step (get_timeline (self), 1);
      return;
    }
  attempt = jug_play_get_attempt (context->play);
  last = jug_solution_get_state (attempt, jug_solution_get_length (attempt));
  pouring &= jug_puzzle_is_goal (jug_solution_get_puzzle (attempt), &last);
  if (jug_tutor_get_page (context->tutor) != NULL)
    jug_tutor_reveal (context->tutor, pouring);
  else if (pouring)
    jug_session_set_mode (context->session, TRUE, FALSE);
  else
    jug_play_set_active (context->play, FALSE);
}

static void
go_forward (JugPresenter *self)
{
  JugTutor *tutor = self->context->tutor;

  if (!is_revealed (self->context))
    go_towards_answer (self);
  else if (!is_at_end (get_timeline (self)))
    jug_timeline_step (get_timeline (self), 1);
  else if (jug_tutor_get_lesson (tutor) != NULL
           || jug_tutor_get_page_number (tutor) + 1 < jug_tutor_get_n_pages (tutor))
    jug_tutor_turn (tutor, 1);
  else if (jug_tutor_get_page (tutor) != NULL)
    jug_notices_show (&self->context->notices, _ ("That was the last one"));
}

/* To the explanation that was left, so that a press too many costs one press. */
static void
go_to_previous_page (JugPresenter *self)
{
  jug_tutor_turn (self->context->tutor, -1);
  jug_tutor_reveal (self->context->tutor, FALSE);
  jug_timeline_reset (get_timeline (self), jug_timeline_get_length (get_timeline (self)),
                      G_MAXUINT64);
}

/* A move is taken back, not stepped over, so that the route ahead is hidden again. */
static void
go_back (JugPresenter *self)
{
  JugContext *context = self->context;
  const JugIllustration *shown = jug_tutor_get_illustration (context->tutor);
  gboolean revealed = is_revealed (context);
  gboolean fixed = shown != NULL && !revealed && shown->picture.step != JUG_ANY_STEP;
  gboolean poured = is_about_moves (self) && (shown != NULL || jug_play_get_active (context->play))
                    && jug_timeline_get_position (jug_session_get_timeline (context->session)) > 0;

  if (poured && !jug_play_get_active (context->play))
    jug_play_take_over (context->play);
  if (poured && revealed && shown != NULL)
    jug_tutor_conceal (context->tutor);
  else if (poured && revealed)
    jug_session_set_mode (context->session, TRUE, TRUE);
  else if (poured)
    jug_play_take_back (context->play);
  else if (jug_timeline_get_position (get_timeline (self)) > 0 && !fixed)
    jug_timeline_step (get_timeline (self), -1);
  else if (shown != NULL && revealed)
    jug_tutor_turn (context->tutor, 0);
  else if (jug_tutor_get_page_number (context->tutor) > 0)
    go_to_previous_page (self);
}

static void
choose_view (GSimpleAction *action, GVariant *id, gpointer data)
{
  JugPanes *panes = JUG_PRESENTER (data)->context->panes;

  jug_panes_illustrate (panes, NULL);
  jug_tabs_set_view (jug_panes_get_tabs (panes), jug_view_find (g_variant_get_string (id, NULL)),
                     NULL);
  if (jug_panes_get_lead (panes) == jug_panes_get_jugs (panes))
    gtk_widget_activate_action (GTK_WIDGET (panes), "panes.enlarge", "s", "");
}

static void
list_views (GtkMenuButton *button, gpointer data)
{
  JugPresenter *self = data;
  const JugScene *scene = jug_session_get_scene (self->context->session);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) views = g_menu_new ();
  const JugView *view;

  for (guint i = 0; (view = jug_view_get (i)) != NULL; i++)
    if (jug_view_get_tab (view) != NULL && jug_view_applies (view, scene))
      {
        g_autofree char *action = g_strconcat ("presenter.view::", view->id, NULL);
        g_autofree char *name = jug_view_dup_full_name (view);

        g_menu_append (views, name, action);
      }
  g_menu_append_section (menu, NULL, self->layouts);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (views));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static gboolean
shows_puzzle_of_set (JugContext *context)
{
  guint current = jug_document_get_current (context->document);

  return jug_tutor_get_page (context->tutor) == NULL && current != JUG_NO_PUZZLE
         && jug_puzzle_equal (
             jug_session_get_puzzle (context->session),
             jug_set_get_puzzle (jug_document_get_set (context->document), current));
}

void
jug_presenter_set_active (JugPresenter *self, gboolean active)
{
  self->active = active;
  jug_set_visible (self->head, active);
  jug_set_visible (self->bar, active);
  if (!active && !self->found_lesson && jug_tutor_get_lesson (self->context->tutor) == NULL)
    jug_tutor_leave (self->context->tutor);
  self->found_lesson = jug_tutor_get_page (self->context->tutor) != NULL;
  if (active && shows_puzzle_of_set (self->context))
    gtk_widget_activate_action (GTK_WIDGET (self->context->window), "set.preview", NULL);
  update (self);
}

static void
jug_presenter_finalize (GObject *object)
{
  g_object_unref (JUG_PRESENTER (object)->layouts);
  g_object_unref (JUG_PRESENTER (object)->steps);
  G_OBJECT_CLASS (jug_presenter_parent_class)->finalize (object);
}

static void
jug_presenter_class_init (JugPresenterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_presenter_finalize;
}

static void
jug_presenter_init (JugPresenter *self)
{
  self->steps = g_signal_group_new (JUG_TYPE_TIMELINE);
  g_signal_group_connect_swapped (self->steps, "changed", G_CALLBACK (update), self);
}

JugPresenter *
jug_presenter_new (JugContext *context, GtkBox *column)
{
  static const GActionEntry view = { "view", choose_view, "s" };
  static const JugCommandEntry commands[] = { { "back", G_CALLBACK (go_back) },
                                              { "forward", G_CALLBACK (go_forward) },
                                              { NULL } };
  JugPresenter *self = g_object_new (JUG_TYPE_PRESENTER, NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (JUG_RESOURCE ("presenter.ui"));
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (context->window), "presenter", &view, 1, self);

  self->context = context;
  self->head = GTK_WIDGET (gtk_builder_get_object (builder, "head"));
  self->bar = GTK_WIDGET (gtk_builder_get_object (builder, "bar"));
  self->heading = GTK_LABEL (gtk_builder_get_object (builder, "heading"));
  self->remark = GTK_LABEL (gtk_builder_get_object (builder, "remark"));
  self->place = GTK_LABEL (gtk_builder_get_object (builder, "place"));
  self->reveal = GTK_BUTTON (gtk_builder_get_object (builder, "reveal"));
  self->layouts = G_MENU_MODEL (g_object_ref (gtk_builder_get_object (builder, "layouts")));
  gtk_menu_button_set_create_popup_func (
      GTK_MENU_BUTTON (gtk_builder_get_object (builder, "views")), list_views, self, NULL);
  gtk_box_prepend (column, self->head);
  gtk_box_append (column, self->bar);
  jug_finish_controls (self->bar);
  jug_add_commands (actions, commands, self, NULL);
  jug_listen (context->session, "changed", G_CALLBACK (update), self);
  jug_listen (context->play, "changed", G_CALLBACK (update), self);
  jug_listen (context->tutor, "changed", G_CALLBACK (update), self);
  jug_listen (context->panes, "notify::lead", G_CALLBACK (update), self);
  jug_listen (jug_panes_get_picture (context->panes), "prepared", G_CALLBACK (update), self);
  return self;
}
