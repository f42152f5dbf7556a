#include "app/jug-notices.h"

#include "app/jug-speech.h"

#define SECONDS 5

void
jug_notices_clear (JugNotices *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_signal_handler (&self->handler, self->toast);
  g_clear_object (&self->toast);
}

static void
on_timeout (gpointer data)
{
  JugNotices *self = data;

  self->timer = 0;
  adw_toast_dismiss (self->toast);
}

/* The toast is rewritten rather than dismissed and replaced: libadwaita 1.2 can crash if one is
 * dismissed while it is still sliding in. */
void
jug_notices_offer (JugNotices *self, const char *text, const char *button, const char *action)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (self->toast == NULL)
    {
      self->toast = g_object_new (ADW_TYPE_TOAST, "timeout", 0, NULL);
      self->handler =
          g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (jug_notices_clear), self);
      adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
    }
  g_object_set (self->toast, "title", markup, "button-label", button, "action-name", action, NULL);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once ((button != NULL ? 2 : 1) * SECONDS * 1000, on_timeout, self);
  jug_announce (self->overlay, text);
}

void
jug_notices_show (JugNotices *self, const char *text)
{
  jug_notices_offer (self, text, NULL, NULL);
}
