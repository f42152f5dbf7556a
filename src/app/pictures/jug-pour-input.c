#include "app/pictures/jug-pour-input.h"

#include "app/jug-speech.h"
#include "model/jug-signal.h"
#include "views/jugs/jug-jugs-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define DEMONSTRATION_MS 4500

struct _JugPourInput
{
  GObject parent_instance;
  JugPictureWidget *widget;
  JugPlay *play;
  JugSolution *path;
  JugHeld held;
  JugSpot dragged; /* none while its box is empty */
  gboolean dragging;
  AdwAnimation *demonstration;
};

G_DEFINE_FINAL_TYPE (JugPourInput, jug_pour_input, G_TYPE_OBJECT)

static void
set_held (JugPourInput *self, JugHeld held)
{
  self->held = held;
  jug_picture_widget_set_held (self->widget, held);
}

static void
stop_demonstrating (JugPourInput *self)
{
  if (self->demonstration != NULL)
    adw_animation_pause (self->demonstration);
  if (self->held.demonstrated)
    set_held (self, (JugHeld){ 0 });
}

static gboolean
is_end_of_move (const JugSpot *spot)
{
  return spot->kind == JUG_SPOT_JUG || spot->kind == JUG_SPOT_TAP || spot->kind == JUG_SPOT_DRAIN;
}

static gboolean
has_jugs_to_hold (JugPourInput *self)
{
  const JugPicture *picture = jug_picture_widget_get_picture (self->widget);

  return picture != NULL && picture->view == &jug_jugs_view && picture->scene->playing;
}

/* Whatever is held is let go when the moves or the picture change. */
static void
on_prepared (JugPourInput *self)
{
  JugSolution *path = jug_picture_widget_get_picture (self->widget)->scene->path;

  if (has_jugs_to_hold (self) && path == self->path)
    return;
  stop_demonstrating (self);
  g_clear_pointer (&self->path, jug_solution_unref);
  self->path = jug_solution_ref (path);
  self->dragged = (JugSpot){ 0 };
  set_held (self, (JugHeld){ 0 });
}

static void
on_moved (JugPourInput *self, JugTimeline *timeline)
{
  JugMoment moment = jug_timeline_get_moment (timeline);

  if (!self->held.active && (moment.phase == 0 || moment.phase > 0.5))
    set_held (self, (JugHeld){ 0 });
}

/* Brings what is held to @spot. A jug and the tap fill the jug whichever is held. */
static void
put_down (JugPourInput *self, const JugSpot *spot)
{
  JugHeld held = self->held;
  JugMove move = { held.jug, spot != NULL ? spot->id : held.jug };

  set_held (self, (JugHeld){ 0 });
  if (spot != NULL && spot->kind == JUG_SPOT_TAP)
    move = (JugMove){ JUG_OUTSIDE, held.jug };
  if (move.from == move.to || !jug_play_move (self->play, move))
    return;

  /* The move starts from where the jug was let go. */
  held.active = FALSE;
  if (jug_timeline_is_moving (jug_picture_widget_get_timeline (self->widget)))
    set_held (self, held);
}

static void
pick_up (JugPourInput *self, guint jug)
{
  JugTimeline *timeline = jug_picture_widget_get_timeline (self->widget);
  g_autofree char *words = jug == JUG_OUTSIDE
                               ? g_strdup (_ ("Holding the tap"))
                               : g_strdup_printf (_ ("Holding jug %s"), jug_letter (jug));

  jug_timeline_reset (timeline, jug_timeline_get_length (timeline),
                      jug_timeline_get_position (timeline));
  set_held (self, (JugHeld){ TRUE, jug });
  jug_announce (self->widget, words);
}

gboolean
jug_pour_input_pick (JugPourInput *self, const JugSpot *spot)
{
  stop_demonstrating (self);
  if (!has_jugs_to_hold (self) || (spot != NULL && !is_end_of_move (spot) && !self->held.active))
    return FALSE;
  if (self->held.active)
    put_down (self, spot != NULL && is_end_of_move (spot) ? spot : NULL);
  else if (spot != NULL && spot->kind != JUG_SPOT_DRAIN)
    pick_up (self, spot->id);
  return TRUE;
}

/* A jug is gripped by any part of it but a handle. */
static void
on_drag_begin (JugPourInput *self, double x, double y)
{
  const GArray *spots = jug_picture_widget_get_spots (self->widget);
  const JugSpot *top = jug_spots_find_at (spots, (JugPoint){ x, y });
  const JugSpot *spot;

  stop_demonstrating (self);
  self->dragged = (JugSpot){ 0 };
  self->dragging = FALSE;
  if (top == NULL || jug_spot_is_handle (top)
      || jug_picture_widget_get_picture (self->widget)->view != &jug_jugs_view)
    return;
  for (guint i = 0; (spot = jug_spots_get (spots, i)) != NULL; i++)
    if ((spot->kind == JUG_SPOT_JUG || spot->kind == JUG_SPOT_TAP)
        && (spot == top
            || (!is_end_of_move (top) && jug_box_contains (spot->box, (JugPoint){ x, y }))))
      self->dragged = *spot;
}

static double
get_overlap (JugBox a, JugBox b)
{
  return MAX (0, MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x))
         * MAX (0, MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y));
}

/* What is under the pointer or, failing that, what the dragged thing covers most of. */
static const JugSpot *
find_target (JugPourInput *self, GtkGestureDrag *gesture)
{
  const GArray *spots = jug_picture_widget_get_spots (self->widget);
  JugBox box = self->dragged.box;
  const JugSpot *best = NULL;
  const JugSpot *spot;
  double most = 0.15;
  JugPoint pointer = { 0 };

  gtk_gesture_drag_get_start_point (gesture, &pointer.x, &pointer.y);
  pointer = (JugPoint){ pointer.x + self->held.offset.x, pointer.y + self->held.offset.y };
  box.x += self->held.offset.x;
  box.y += self->held.offset.y;
  for (guint i = 0; (spot = jug_spots_get (spots, i)) != NULL; i++)
    {
      double share = get_overlap (box, spot->box)
                     / MIN (box.width * box.height, spot->box.width * spot->box.height);

      share += 2 * jug_box_contains (spot->box, pointer);
      if (share > most && is_end_of_move (spot)
          && (spot->kind != self->dragged.kind || spot->id != self->dragged.id))
        {
          best = spot;
          most = share;
        }
    }
  return best;
}

static void
on_drag_update (JugPourInput *self, double x, double y, GtkGestureDrag *gesture)
{
  if (self->dragged.box.width == 0
      || !(self->dragging
           || gtk_drag_check_threshold (GTK_WIDGET (self->widget), 0, 0, (int) x, (int) y)))
    return;
  if (!self->dragging && !jug_play_get_active (self->play))
    {
      JugSpot dragged = self->dragged;

      jug_play_take_over (self->play);
      self->dragged = dragged;
    }
  if (!self->dragging)
    pick_up (self, self->dragged.id);
  self->dragging = TRUE;
  set_held (self, (JugHeld){ TRUE, self->dragged.id, { x, y } });
  jug_picture_widget_set_highlight (self->widget, find_target (self, gesture));
}

static void
on_drag_end (JugPourInput *self, double x, double y, GtkGestureDrag *gesture)
{
  if (self->dragging && self->held.active)
    put_down (self, find_target (self, gesture));
  if (self->dragging)
    jug_picture_widget_set_highlight (self->widget, NULL);
  self->dragging = FALSE;
}

static void
show_drag (double time, gpointer data)
{
  JugPourInput *self = data;
  const GArray *spots = jug_picture_widget_get_spots (self->widget);
  const JugSpot *from = jug_spots_find_again (spots, &(JugSpot){ { .width = 1 }, JUG_SPOT_JUG, 0 });
  const JugSpot *to =
      jug_spots_find_again (spots, &(JugSpot){ { .width = 1 }, JUG_SPOT_TAP, JUG_OUTSIDE });
  double way = jug_ease (time, 0.3, 0.6) - jug_ease (time, 0.8, 1);

  if (from == NULL || to == NULL || time < 0.15 || time >= 1)
    set_held (self, (JugHeld){ 0 });
  else
    set_held (self, (JugHeld){ TRUE,
                               0,
                               { way * (to->box.x + to->box.width / 2 - from->box.x),
                                 way * (to->box.y + to->box.height - from->box.y) },
                               TRUE });
}

void
jug_pour_input_demonstrate (JugPourInput *self)
{
  g_clear_object (&self->demonstration);
  self->demonstration =
      adw_timed_animation_new (GTK_WIDGET (self->widget), 0, 1, DEMONSTRATION_MS,
                               adw_callback_animation_target_new (show_drag, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->demonstration), ADW_LINEAR);
  adw_animation_play (self->demonstration);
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
on_key (JugPourInput *self, guint key, guint code, GdkModifierType modifiers,
        GtkEventController *keys)
{
  guint n_jugs = jug_session_get_puzzle (jug_play_get_session (self->play))->n_jugs;
  guint32 letter = read_letter (gtk_event_controller_get_current_event (keys));
  JugSpot spot = { .id = letter - (letter >= 'a' ? 'a' : '1') };

  if (!has_jugs_to_hold (self) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Escape && self->held.active)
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
  jug_pour_input_pick (self, &spot);
  return TRUE;
}

static void
jug_pour_input_finalize (GObject *object)
{
  JugPourInput *self = JUG_POUR_INPUT (object);

  stop_demonstrating (self);
  g_clear_object (&self->demonstration);
  g_clear_pointer (&self->path, jug_solution_unref);
  g_object_unref (self->widget);
  g_object_unref (self->play);
  G_OBJECT_CLASS (jug_pour_input_parent_class)->finalize (object);
}

static void
jug_pour_input_class_init (JugPourInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_pour_input_finalize;
}

static void
jug_pour_input_init (JugPourInput *self)
{
}

JugPourInput *
jug_pour_input_new (JugPictureWidget *widget, JugPlay *play, GtkWidget *window)
{
  JugPourInput *self = g_object_new (JUG_TYPE_POUR_INPUT, NULL);
  JugSession *session = jug_play_get_session (play);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->widget = g_object_ref (widget);
  self->play = g_object_ref (play);
  jug_listen (jug_session_get_timeline (session), "moved", G_CALLBACK (on_moved), self);
  jug_listen (widget, "prepared", G_CALLBACK (on_prepared), self);
  jug_listen (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  jug_listen (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  jug_listen (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  jug_listen (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (widget), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (window, keys);
  return self;
}
