#include "app/pictures/jug-picture-input.h"

typedef struct
{
  JugPictureWidget *easel;
  JugPoint pointer;
  JugPoint dragged; /* so far */
  gboolean moved;   /* too far for a click */
  double pinch;
  gboolean roaming; /* since Up or Down; until then Left and Right stay with the transport */
  JugPoint cursor;  /* of the keyboard */
} Input;

static const JugSpot *
find_spot (const Input *input, JugPoint point)
{
  JugLayerCache *sheet = jug_picture_widget_get_cache (input->easel);

  return sheet != NULL ? jug_layer_cache_find_spot (sheet, point) : NULL;
}

static void
on_motion (Input *input, double x, double y)
{
  const JugSpot *spot = find_spot (input, (JugPoint){ x, y });

  /* GTK repeats the last position after a layout; that must not undo the keyboard's choice. */
  if (x == input->pointer.x && y == input->pointer.y)
    return;
  input->pointer = (JugPoint){ x, y };
  gtk_widget_set_cursor_from_name (GTK_WIDGET (input->easel), spot != NULL ? "pointer" : NULL);
  jug_picture_widget_set_highlight (input->easel, spot);
}

static void
on_leave (Input *input)
{
  jug_picture_widget_set_highlight (input->easel, NULL);
}

static void
on_drag_begin (Input *input, double x, double y)
{
  input->dragged = (JugPoint){ 0 };
  input->moved = input->roaming = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (input->easel));
}

static void
on_drag_update (Input *input, double x, double y)
{
  input->moved |= gtk_drag_check_threshold (GTK_WIDGET (input->easel), 0, 0, (int) x, (int) y);
  if (!input->moved)
    return;
  jug_picture_widget_pan (input->easel, (JugPoint){ x - input->dragged.x, y - input->dragged.y });
  input->dragged = (JugPoint){ x, y };
}

static void
on_drag_end (Input *input, double x, double y, GtkGestureDrag *gesture)
{
  JugPoint start;

  if (!input->moved && gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y))
    jug_picture_widget_pick (input->easel, find_spot (input, start));
}

static gboolean
on_scroll (Input *input, double x, double y, GtkEventControllerScroll *controller)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  jug_picture_widget_zoom (input->easel, pow (JUG_ZOOM_STEP, wheel ? -y : -y / 30),
                           &input->pointer);
  return TRUE;
}

static void
on_pinch_begin (Input *input)
{
  input->pinch = 1;
  input->moved = TRUE;
}

static void
on_pinch (Input *input, double scale, GtkGesture *gesture)
{
  JugPoint centre;

  if (gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y))
    jug_picture_widget_zoom (input->easel, scale / input->pinch, &centre);
  input->pinch = scale;
}

static void
stop_roaming (Input *input)
{
  input->roaming = FALSE;
  jug_picture_widget_set_highlight (input->easel, NULL);
}

static gboolean
on_arrow (Input *input, JugPoint direction, GdkModifierType modifiers)
{
  JugLayerCache *sheet = jug_picture_widget_get_cache (input->easel);
  const JugSpot *spot;

  if (modifiers & GDK_SHIFT_MASK)
    {
      jug_picture_widget_pan (input->easel, (JugPoint){ -60 * direction.x, -60 * direction.y });
      return TRUE;
    }
  if (sheet == NULL || jug_layer_cache_get_spot (sheet, 0) == NULL
      || (!input->roaming && direction.y == 0))
    return FALSE;

  spot = find_spot (input, input->cursor);
  if (spot == NULL)
    spot = find_spot (input, jug_box_get_centre (jug_layer_cache_get_spot (sheet, 0)->box));
  else if (jug_picture_widget_get_highlight (input->easel) != NULL)
    spot = jug_layer_cache_find_next_spot (sheet, input->cursor, direction);
  if (spot != NULL)
    {
      input->roaming = TRUE;
      input->cursor = jug_box_get_centre (spot->box);
      jug_picture_widget_set_highlight (input->easel, spot);
    }
  return TRUE;
}

static gboolean
on_key (Input *input, guint key, guint code, GdkModifierType modifiers)
{
  const JugSpot *spot = jug_picture_widget_get_highlight (input->easel);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    return on_arrow (input, (JugPoint){ key == GDK_KEY_Left ? -1 : 1, 0 }, modifiers);
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    return on_arrow (input, (JugPoint){ 0, key == GDK_KEY_Up ? -1 : 1 }, modifiers);
  if (key == GDK_KEY_Escape)
    stop_roaming (input);
  if (spot == NULL || (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter))
    return FALSE;
  jug_picture_widget_pick (input->easel, spot);
  return TRUE;
}

typedef struct
{
  const char *signal;
  GCallback callback;
} Handler;

static void
add (Input *input, gpointer controller, const Handler *handlers)
{
  for (; handlers->signal != NULL; handlers++)
    g_signal_connect_swapped (controller, handlers->signal, handlers->callback, input);
  gtk_widget_add_controller (GTK_WIDGET (input->easel), controller);
}

void
jug_picture_widget_add_input (JugPictureWidget *easel)
{
  Input *input = g_new0 (Input, 1);

  input->easel = easel;
  g_object_set_data_full (G_OBJECT (easel), "input", input, g_free);
  add (input, gtk_event_controller_motion_new (),
       (Handler[]){
           { "motion", G_CALLBACK (on_motion) }, { "leave", G_CALLBACK (on_leave) }, { 0 } });
  add (input, gtk_gesture_drag_new (),
       (Handler[]){ { "drag-begin", G_CALLBACK (on_drag_begin) },
                    { "drag-update", G_CALLBACK (on_drag_update) },
                    { "drag-end", G_CALLBACK (on_drag_end) },
                    { 0 } });
  add (input, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
       (Handler[]){ { "scroll", G_CALLBACK (on_scroll) }, { 0 } });
  add (input, gtk_gesture_zoom_new (),
       (Handler[]){ { "begin", G_CALLBACK (on_pinch_begin) },
                    { "scale-changed", G_CALLBACK (on_pinch) },
                    { 0 } });
  add (input, gtk_event_controller_focus_new (),
       (Handler[]){ { "leave", G_CALLBACK (stop_roaming) }, { 0 } });
  add (input, gtk_event_controller_key_new (),
       (Handler[]){ { "key-pressed", G_CALLBACK (on_key) }, { 0 } });
}
