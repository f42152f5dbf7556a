#include "app/pictures/jug-jugs-pane.h"

#include "app/jug-speech.h"
#include "app/pictures/jug-spot-action.h"
#include "model/jug-signal.h"
#include "views/jugs/jug-jugs-view.h"

#include <glib/gi18n.h>

#define JUG_TYPE_STAGE (jug_stage_get_type ())
G_DECLARE_FINAL_TYPE (JugStage, jug_stage, JUG, STAGE, GObject)

struct _JugStage
{
  GObject parent_instance;
  JugPictureWidget *easel; /* which owns the stage */
  JugPlay *play;
  JugHeld grip;
  JugSpot dragged; /* none while its box is empty */
  gboolean dragging;
};

G_DEFINE_FINAL_TYPE (JugStage, jug_stage, G_TYPE_OBJECT)

static void
set_grip (JugStage *self, JugHeld grip)
{
  self->grip = grip;
  jug_picture_widget_set_held (self->easel, grip);
}

static gboolean
has_jugs_to_hold (JugStage *self)
{
  const JugPicture *picture = jug_picture_widget_get_picture (self->easel);

  return picture != NULL && picture->view == &jug_jugs_view && picture->scene->playing;
}

static void
update (JugStage *self)
{
  JugScene *scene = jug_session_get_scene (jug_play_get_session (self->play));

  if (!has_jugs_to_hold (self)
      || jug_picture_widget_get_picture (self->easel)->scene->path != scene->path
      || jug_view_get_jugs (scene) != &jug_jugs_view)
    {
      set_grip (self, (JugHeld){ 0 });
      self->dragged = (JugSpot){ 0 };
    }
  jug_picture_widget_show (self->easel, jug_view_get_jugs (scene), scene, NULL);
}

static void
on_moved (JugStage *self, JugTimeline *timeline)
{
  JugMoment moment = jug_timeline_get_moment (timeline);

  if (!self->grip.active && (moment.phase == 0 || moment.phase > 0.5))
    set_grip (self, (JugHeld){ 0 });
}

/* Brings what is held to @spot. A jug and the tap fill the jug whichever is held. */
static void
put_down (JugStage *self, const JugSpot *spot)
{
  JugHeld grip = self->grip;
  JugMove move = { grip.jug, spot != NULL ? spot->id : grip.jug };

  set_grip (self, (JugHeld){ 0 });
  if (spot != NULL && spot->kind == JUG_SPOT_TAP)
    move = (JugMove){ JUG_OUTSIDE, grip.jug };
  if (move.from == move.to || !jug_play_move (self->play, move))
    return;

  /* The move starts from where the jug was let go. */
  grip.active = FALSE;
  if (jug_timeline_is_moving (jug_picture_widget_get_timeline (self->easel)))
    set_grip (self, grip);
}

static void
pick_up (JugStage *self, guint jug)
{
  JugTimeline *timeline = jug_picture_widget_get_timeline (self->easel);
  g_autofree char *held = jug == JUG_OUTSIDE
                              ? g_strdup (_ ("Holding the tap"))
                              : g_strdup_printf (_ ("Holding jug %s"), jug_name (jug));

  jug_timeline_reset (timeline, jug_timeline_get_length (timeline),
                      jug_timeline_get_position (timeline));
  set_grip (self, (JugHeld){ TRUE, jug });
  jug_announce (self->easel, held);
}

static void
on_picked (JugStage *self, const JugSpot *spot)
{
  JugChoices unused;

  if (!has_jugs_to_hold (self))
    jug_act_on_spot (self->easel, spot, self->play, &unused);
  else if (self->grip.active)
    put_down (self, spot);
  else if (spot != NULL && spot->kind != JUG_SPOT_DRAIN)
    pick_up (self, spot->id);
}

static void
on_drag_begin (JugStage *self, double x, double y)
{
  JugLayerCache *sheet = jug_picture_widget_get_cache (self->easel);
  const JugSpot *spot =
      sheet != NULL ? jug_layer_cache_find_spot (sheet, (JugPoint){ x, y }) : NULL;
  gboolean movable = has_jugs_to_hold (self) && spot != NULL && spot->kind != JUG_SPOT_DRAIN;

  self->dragged = movable ? *spot : (JugSpot){ 0 };
  self->dragging = FALSE;
}

static double
get_overlap (JugBox a, JugBox b)
{
  return MAX (0, MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x))
         * MAX (0, MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y));
}

/* What is under the pointer or, failing that, what the dragged thing covers most of. */
static const JugSpot *
find_target (JugStage *self, GtkGestureDrag *gesture)
{
  JugLayerCache *sheet = jug_picture_widget_get_cache (self->easel);
  JugBox held = self->dragged.box;
  const JugSpot *best = NULL;
  const JugSpot *spot;
  double most = 0.15;
  JugPoint pointer = { 0 };

  gtk_gesture_drag_get_start_point (gesture, &pointer.x, &pointer.y);
  pointer = (JugPoint){ pointer.x + self->grip.offset.x, pointer.y + self->grip.offset.y };
  held.x += self->grip.offset.x;
  held.y += self->grip.offset.y;
  for (guint i = 0; sheet != NULL && (spot = jug_layer_cache_get_spot (sheet, i)) != NULL; i++)
    {
      double share = get_overlap (held, spot->box)
                     / MIN (held.width * held.height, spot->box.width * spot->box.height);

      share += 2 * jug_box_contains (spot->box, pointer);
      if (share > most && (spot->kind != self->dragged.kind || spot->id != self->dragged.id))
        {
          best = spot;
          most = share;
        }
    }
  return best;
}

static void
on_drag_update (JugStage *self, double x, double y, GtkGestureDrag *gesture)
{
  if (self->dragged.box.width == 0
      || !(self->dragging
           || gtk_drag_check_threshold (GTK_WIDGET (self->easel), 0, 0, (int) x, (int) y)))
    return;
  if (!self->dragging)
    pick_up (self, self->dragged.id);
  self->dragging = TRUE;
  set_grip (self, (JugHeld){ TRUE, self->dragged.id, { x, y } });
  jug_picture_widget_set_highlight (self->easel, find_target (self, gesture));
}

static void
on_drag_end (JugStage *self, double x, double y, GtkGestureDrag *gesture)
{
  if (self->dragging && self->grip.active)
    put_down (self, find_target (self, gesture));
  if (self->dragging)
    jug_picture_widget_set_highlight (self->easel, NULL);
  self->dragging = FALSE;
}

/* On a layout with no Latin letters, a key stands for its letter on the user's other layout. */
static guint32
read_letter (GdkEvent *event)
{
  GdkModifierType shift = gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK;

  for (guint32 letter = 'a'; letter <= 'z'; letter++)
    if (gdk_key_event_matches (event, gdk_unicode_to_keyval (letter), shift) != GDK_KEY_MATCH_NONE)
      return letter;
  return gdk_keyval_to_unicode (gdk_keyval_to_lower (gdk_key_event_get_keyval (event)));
}

static gboolean
on_key (JugStage *self, guint key, guint code, GdkModifierType modifiers, GtkEventController *keys)
{
  guint n_jugs = jug_session_get_puzzle (jug_play_get_session (self->play))->n_jugs;
  guint32 letter = read_letter (gtk_event_controller_get_current_event (keys));
  JugSpot spot = { .id = letter - (letter >= 'a' ? 'a' : '1') };

  if (!has_jugs_to_hold (self) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Escape && self->grip.active)
    {
      put_down (self, NULL);
      return TRUE;
    }
  if (letter == 't')
    spot = (JugSpot){ .kind = JUG_SPOT_TAP, .id = JUG_OUTSIDE };
  else if (letter == 'x')
    spot = (JugSpot){ .kind = JUG_SPOT_DRAIN, .id = JUG_OUTSIDE };
  else if (spot.id >= n_jugs)
    return FALSE;
  on_picked (self, &spot);
  return TRUE;
}

static void
jug_stage_finalize (GObject *object)
{
  g_object_unref (JUG_STAGE (object)->play);
  G_OBJECT_CLASS (jug_stage_parent_class)->finalize (object);
}

static void
jug_stage_class_init (JugStageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_stage_finalize;
}

static void
jug_stage_init (JugStage *self)
{
}

void
jug_stage_attach (JugPictureWidget *easel, JugPlay *play, GtkWidget *window)
{
  JugStage *self = g_object_new (JUG_TYPE_STAGE, NULL);
  JugSession *session = jug_play_get_session (play);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->easel = easel;
  self->play = g_object_ref (play);
  g_object_set_data_full (G_OBJECT (easel), "stage", self, g_object_unref);
  jug_picture_widget_set_moves (easel, jug_session_get_timeline (session));
  jug_listen (session, "changed", G_CALLBACK (update), self);
  jug_listen (jug_session_get_timeline (session), "moved", G_CALLBACK (on_moved), self);
  jug_listen (easel, "picked", G_CALLBACK (on_picked), self);
  jug_listen (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  jug_listen (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  jug_listen (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  jug_listen (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (easel), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (window, keys);
  update (self);
}
