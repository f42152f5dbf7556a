#include "app/pictures/jug-picture-input.h"

#include "core/jug-notation.h"
#include "model/jug-signal.h"

#define PAN_STEP 60 /* pixels for each arrow key */

struct _JugPictureInput
{
  GObject parent_instance;
  JugPictureWidget *widget;
  JugPoint pointer;
  JugPoint dragged; /* so far */
  gboolean moved;   /* too far for a click */
  JugSpot grabbed;  /* where the drag began */
  JugPuzzle before_drag;
  JugPuzzle latest; /* what a handle last made of it */
  gint64 changes;   /* made by the grabbed handle */
  double pinch;
  gboolean roaming; /* since Up or Down; until then Left and Right stay with the transport */
};

G_DEFINE_FINAL_TYPE (JugPictureInput, jug_picture_input, G_TYPE_OBJECT)

static guint adjusted_signal;

static const JugSpot *
find_spot (JugPictureInput *self, JugPoint point)
{
  return jug_spots_find_at (jug_picture_widget_get_spots (self->widget), point);
}

static void
adjust (JugPictureInput *self, JugPuzzle puzzle, const JugHandle *handle, gint64 changes)
{
  jug_puzzle_adjust (&puzzle, handle->field, changes, MAX (handle->stride, 1));
  self->latest = puzzle;
  g_signal_emit (self, adjusted_signal, 0, &puzzle);
}

static const char *
name_cursor (const JugSpot *spot)
{
  if (spot == NULL || !jug_spot_is_handle (spot))
    return spot != NULL ? "pointer" : NULL;
  return fabs (spot->handle.step.x) > fabs (spot->handle.step.y) ? "ew-resize" : "ns-resize";
}

static void
on_motion (JugPictureInput *self, double x, double y)
{
  const JugSpot *spot = find_spot (self, (JugPoint){ x, y });

  /* GTK repeats the last position after a layout; that must not undo the keyboard's choice. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;
  self->pointer = (JugPoint){ x, y };
  if (jug_spot_is_handle (&self->grabbed))
    return;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->widget), name_cursor (spot));
  jug_picture_widget_set_highlight (self->widget, spot);
}

static void
stop_pointing (JugPictureInput *self)
{
  self->roaming = FALSE;
  jug_picture_widget_set_highlight (self->widget, NULL);
}

static void
on_drag_begin (JugPictureInput *self, double x, double y)
{
  const JugSpot *spot = find_spot (self, (JugPoint){ x, y });

  self->dragged = (JugPoint){ 0 };
  self->moved = self->roaming = FALSE;
  self->changes = 0;
  self->grabbed = spot != NULL ? *spot : (JugSpot){ 0 };
  gtk_widget_grab_focus (GTK_WIDGET (self->widget));
  if (!jug_spot_is_handle (&self->grabbed))
    return;
  self->before_drag = self->latest = jug_picture_widget_get_picture (self->widget)->scene->puzzle;
  jug_picture_widget_set_before_drag (self->widget, &self->before_drag);
  jug_picture_widget_set_highlight (self->widget, NULL);
}

static void
drag_handle (JugPictureInput *self, JugPoint offset)
{
  JugPoint step = self->grabbed.handle.step;
  double along = (offset.x * step.x + offset.y * step.y) / (step.x * step.x + step.y * step.y);
  gint64 changes = llround (CLAMP (along, -(double) JUG_MAX_AMOUNT, (double) JUG_MAX_AMOUNT));

  if (changes != self->changes)
    adjust (self, self->before_drag, &self->grabbed.handle, changes);
  self->changes = changes;
}

static void
on_drag_update (JugPictureInput *self, double x, double y)
{
  self->moved |= gtk_drag_check_threshold (GTK_WIDGET (self->widget), 0, 0, (int) x, (int) y);
  if (jug_spot_is_handle (&self->grabbed))
    drag_handle (self, (JugPoint){ x, y });
  else if (self->moved)
    {
      jug_picture_widget_pan (self->widget, (JugPoint){ x - self->dragged.x, y - self->dragged.y });
      self->dragged = (JugPoint){ x, y };
    }
}

/* A handle that is let go stays chosen, so that the arrow keys can go on from there. */
static void
on_drag_end (JugPictureInput *self)
{
  JugSpot grabbed = self->grabbed;

  self->grabbed = (JugSpot){ 0 };
  if (jug_spot_is_handle (&grabbed))
    {
      self->roaming = TRUE;
      jug_picture_widget_set_before_drag (self->widget, NULL);
      jug_picture_widget_set_highlight (self->widget, &grabbed);
    }
  else if (!self->moved)
    jug_picture_widget_pick (
        self->widget, jug_spots_find_again (jug_picture_widget_get_spots (self->widget), &grabbed));
}

/* Play, or a puzzle that came from elsewhere, takes the handle away. */
static void
on_prepared (JugPictureInput *self)
{
  const JugScene *scene = jug_picture_widget_get_picture (self->widget)->scene;

  if (!jug_spot_is_handle (&self->grabbed)
      || (!scene->playing && jug_puzzle_equal (&scene->puzzle, &self->latest)))
    return;
  self->grabbed = (JugSpot){ 0 };
  self->moved = TRUE;
  jug_picture_widget_set_before_drag (self->widget, NULL);
}

static gboolean
on_scroll (JugPictureInput *self, double x, double y, GtkEventControllerScroll *controller)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  jug_picture_widget_zoom (self->widget, pow (JUG_ZOOM_STEP, wheel ? -y : -y / 30), &self->pointer);
  return TRUE;
}

static void
on_pinch_begin (JugPictureInput *self)
{
  self->pinch = 1;
  self->moved = TRUE;
}

static void
on_pinch (JugPictureInput *self, double scale, GtkGesture *gesture)
{
  JugPoint centre;

  if (gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y))
    jug_picture_widget_zoom (self->widget, scale / self->pinch, &centre);
  self->pinch = scale;
}

/* Along a handle an arrow moves it. Any other way, it goes on to the next spot. */
static gboolean
on_arrow (JugPictureInput *self, JugPoint direction, GdkModifierType modifiers)
{
  const JugPicture *picture = jug_picture_widget_get_picture (self->widget);
  const GArray *spots = jug_picture_widget_get_spots (self->widget);
  const JugSpot *spot = jug_picture_widget_get_highlight (self->widget);
  JugHandle handle = spot != NULL ? spot->handle : (JugHandle){ 0 };
  double along = handle.step.x * direction.x + handle.step.y * direction.y;

  if (modifiers & GDK_SHIFT_MASK)
    jug_picture_widget_pan (self->widget,
                            (JugPoint){ -PAN_STEP * direction.x, -PAN_STEP * direction.y });
  else if (picture == NULL || (!self->roaming && direction.y == 0))
    return FALSE;
  else if (along != 0 && !jug_picture_widget_get_frame (self->widget).locked)
    adjust (self, picture->scene->puzzle, &handle, along > 0 ? 1 : -1);
  else if ((spot = jug_spots_find_next (spots, spot, direction)) != NULL)
    {
      self->roaming = TRUE;
      jug_picture_widget_set_highlight (self->widget, spot);
    }
  else
    return self->roaming;
  return TRUE;
}

/* Tab stops at each handle before it leaves the picture. */
static gboolean
choose_next_handle (JugPictureInput *self)
{
  const GArray *spots = jug_picture_widget_get_spots (self->widget);
  const JugSpot *chosen =
      jug_spots_find_again (spots, jug_picture_widget_get_highlight (self->widget));
  const JugSpot *spot;

  for (guint i = 0; (spot = jug_spots_get (spots, i)) != NULL; i++)
    if (jug_spot_is_handle (spot)
        && (chosen == NULL || !jug_spot_is_handle (chosen) || spot > chosen))
      {
        self->roaming = TRUE;
        jug_picture_widget_set_highlight (self->widget, spot);
        return TRUE;
      }
  return FALSE;
}

static gboolean
on_key (JugPictureInput *self, guint key, guint code, GdkModifierType modifiers)
{
  const JugSpot *spot = jug_spots_find_again (jug_picture_widget_get_spots (self->widget),
                                              jug_picture_widget_get_highlight (self->widget));

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    return on_arrow (self, (JugPoint){ key == GDK_KEY_Left ? -1 : 1, 0 }, modifiers);
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    return on_arrow (self, (JugPoint){ 0, key == GDK_KEY_Up ? -1 : 1 }, modifiers);
  if (key == GDK_KEY_Tab)
    return choose_next_handle (self);
  if (key == GDK_KEY_Escape)
    stop_pointing (self);
  if (spot == NULL || (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter))
    return FALSE;
  jug_picture_widget_pick (self->widget, spot);
  return TRUE;
}

static void
jug_picture_input_finalize (GObject *object)
{
  g_object_unref (JUG_PICTURE_INPUT (object)->widget);
  G_OBJECT_CLASS (jug_picture_input_parent_class)->finalize (object);
}

static void
jug_picture_input_class_init (JugPictureInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_picture_input_finalize;
  adjusted_signal = g_signal_new ("adjusted", JUG_TYPE_PICTURE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
jug_picture_input_init (JugPictureInput *self)
{
}

JugPictureInput *
jug_picture_input_new (JugPictureWidget *widget)
{
  JugPictureInput *self = g_object_new (JUG_TYPE_PICTURE_INPUT, NULL);
  gpointer motion = gtk_event_controller_motion_new ();
  gpointer drag = gtk_gesture_drag_new ();
  gpointer scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  gpointer pinch = gtk_gesture_zoom_new ();
  gpointer focus = gtk_event_controller_focus_new ();
  gpointer keys = gtk_event_controller_key_new ();
  gpointer controllers[] = { motion, drag, scroll, pinch, focus, keys };

  self->widget = g_object_ref (widget);
  jug_listen (widget, "prepared", G_CALLBACK (on_prepared), self);
  jug_listen (motion, "motion", G_CALLBACK (on_motion), self);
  jug_listen (motion, "leave", G_CALLBACK (stop_pointing), self);
  jug_listen (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  jug_listen (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  jug_listen (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  jug_listen (scroll, "scroll", G_CALLBACK (on_scroll), self);
  jug_listen (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  jug_listen (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  jug_listen (focus, "leave", G_CALLBACK (stop_pointing), self);
  jug_listen (keys, "key-pressed", G_CALLBACK (on_key), self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (widget), controllers[i]);
  return self;
}
