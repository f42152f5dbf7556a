#include "app/library/jug-lesson-pictures.h"

#include "model/jug-properties.h"
#include "model/jug-signal.h"

struct _JugLessonPictures
{
  GObject parent_instance;
  JugContext *context;
  gboolean waiting; /* for the picture to be ready */
  guint64 from;     /* the step that was on screen, if the picture has stayed the same */
  gboolean steppable;
};

G_DEFINE_FINAL_TYPE (JugLessonPictures, jug_lesson_pictures, G_TYPE_OBJECT)

static void
jug_lesson_pictures_class_init (JugLessonPicturesClass *klass)
{
  jug_install_property (klass, JugLessonPictures, steppable);
}

static void
jug_lesson_pictures_init (JugLessonPictures *self)
{
  self->steppable = TRUE;
}

/* An answer plays from where the question left off. A question with a step stands still there. */
static void
start_steps (JugLessonPictures *self, JugTimeline *steps, const JugIllustration *shown)
{
  guint64 length = jug_timeline_get_length (steps);
  gboolean answered = jug_tutor_is_answered (self->context->tutor);

  self->steppable = length > 0 && (answered || shown->picture.step == JUG_ANY_STEP);
  jug_timeline_reset (steps, length,
                      self->steppable ? MAX (self->from, shown->first_step) : length);
  if (jug_timeline_get_position (steps) < length
      && (answered ? !jug_panes_is_bare (self->context->panes) : shown->path != NULL))
    jug_timeline_hurry (steps, G_MAXUINT64);
}

static void
start_if_ready (JugLessonPictures *self)
{
  const JugIllustration *shown = jug_tutor_get_illustration (self->context->tutor);
  JugPictureWidget *lead = jug_panes_get_lead (self->context->panes);
  JugTimeline *timeline = jug_picture_widget_get_timeline (lead);
  const JugPicture *picture = jug_picture_widget_get_picture (lead);

  if (!self->waiting || shown == NULL || picture == NULL
      || (shown->revealed && picture->scene->outcome == NULL))
    return;
  self->waiting = FALSE;
  if (jug_picture_has_own_steps (picture))
    start_steps (self, timeline, shown);
  else
    {
      self->steppable =
          jug_tutor_is_answered (self->context->tutor) && jug_timeline_get_length (timeline) > 0;
      if (jug_timeline_get_position (timeline) == 0
          && !(self->steppable && jug_panes_is_bare (self->context->panes)))
        jug_timeline_hurry (timeline, G_MAXUINT64);
    }
  jug_notify_changes (self);
}

static void
on_illustrated (JugLessonPictures *self, JugTutor *tutor)
{
  const JugIllustration *shown = jug_tutor_get_illustration (tutor);
  JugPictureWidget *lead = jug_panes_get_lead (self->context->panes);
  const JugPicture *picture = jug_picture_widget_get_picture (lead);
  gboolean same = shown != NULL && picture != NULL && jug_tutor_is_answered (tutor)
                  && g_str_equal (picture->view->id, shown->picture.view);

  self->from = same ? jug_timeline_get_position (jug_picture_widget_get_timeline (lead)) : 0;
  if (shown != NULL && jug_tutor_get_page (tutor)->plain
      && jug_panes_is_bare (self->context->panes))
    shown = NULL;
  self->waiting = FALSE;
  jug_panes_illustrate (self->context->panes, shown);
  self->waiting = shown != NULL;
  self->steppable |= shown == NULL;
  start_if_ready (self);
  jug_notify_changes (self);
}

static gboolean
on_pointed (JugLessonPictures *self, const JugSpot *spot, const JugView *view)
{
  JugTutor *tutor = self->context->tutor;
  const JugFact *fact = &jug_tutor_get_page (tutor)->fact;
  gboolean is_state = jug_view_get_tab (view) == jug_tab_get (0) && !spot->has_amount;

  if (jug_tutor_is_answered (tutor))
    return FALSE;
  if (fact->reply == JUG_REPLY_STATE && is_state)
    jug_tutor_reply (tutor, &(JugReply){ .state = spot->state });
  else if (fact->reply == JUG_REPLY_AMOUNT && fact->kind != JUG_FACT_GCD && spot->has_amount)
    jug_tutor_reply (tutor, &(JugReply){ spot->amount });
  else
    return FALSE;
  return TRUE;
}

JugLessonPictures *
jug_lesson_pictures_new (JugContext *context)
{
  JugLessonPictures *self = g_object_new (JUG_TYPE_LESSON_PICTURES, NULL);

  self->context = context;
  jug_notify_changes (self);
  jug_listen (context->tutor, "illustrated", G_CALLBACK (on_illustrated), self);
  jug_listen (context->panes, "pointed", G_CALLBACK (on_pointed), self);
  jug_listen (jug_panes_get_jugs (context->panes), "prepared", G_CALLBACK (start_if_ready), self);
  jug_listen (jug_panes_get_picture (context->panes), "prepared", G_CALLBACK (start_if_ready),
              self);
  return self;
}
