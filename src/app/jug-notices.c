#include "app/jug-notices.h"

#include "app/jug-speech.h"

#define SECONDS 5

/* The toast on show. It is rewritten rather than dismissed and replaced: libadwaita 1.2 can crash
 * if a toast is dismissed while it is still sliding in. */
typedef struct
{
  AdwToast *toast;
  gulong handler;
  guint timer;
} Notice;

static void
notice_free (gpointer data)
{
  Notice *notice = data;

  g_clear_handle_id (&notice->timer, g_source_remove);
  g_signal_handler_disconnect (notice->toast, notice->handler);
  g_object_unref (notice->toast);
  g_free (notice);
}

static void
on_dismissed (GObject *overlay)
{
  g_object_set_data (overlay, "notice", NULL);
}

static void
on_timeout (gpointer data)
{
  Notice *notice = data;

  notice->timer = 0;
  adw_toast_dismiss (notice->toast);
}

void
jug_notices_show (AdwToastOverlay *overlay, const char *text, const char *button,
                  const char *action)
{
  Notice *notice = g_object_get_data (G_OBJECT (overlay), "notice");
  g_autofree char *markup = g_markup_escape_text (text, -1);
  gboolean fresh = notice == NULL;

  if (fresh)
    {
      notice = g_new0 (Notice, 1);
      notice->toast = g_object_new (ADW_TYPE_TOAST, "timeout", 0, NULL);
      notice->handler =
          g_signal_connect_swapped (notice->toast, "dismissed", G_CALLBACK (on_dismissed), overlay);
      g_object_set_data_full (G_OBJECT (overlay), "notice", notice, notice_free);
    }
  g_object_set (notice->toast, "title", markup, "button-label", button, "action-name", action,
                NULL);
  g_clear_handle_id (&notice->timer, g_source_remove);
  notice->timer =
      g_timeout_add_once ((button != NULL ? 2 : 1) * SECONDS * 1000, on_timeout, notice);
  jug_announce (overlay, text);
  if (fresh)
    adw_toast_overlay_add_toast (overlay, g_object_ref (notice->toast));
}
