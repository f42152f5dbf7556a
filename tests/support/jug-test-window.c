#include "support/jug-test-window.h"

#include "app/jug-application.h"
#include "model/jug-work.h"
#include "support/jug-test.h"

static AdwApplication *application;

void
jug_test_start (void)
{
  application = jug_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, "gtk-font-name",
                "Cantarell 11", "gtk-recent-files-enabled", FALSE, NULL);
}

static void
wake (gpointer woken)
{
  *(guint *) woken = 0;
}

void
jug_test_turn (gint64 deadline, const char *awaited)
{
  guint timer = g_timeout_add_once (20, wake, &timer);

  if (g_get_monotonic_time () > deadline)
    g_error ("Waited in vain for %s", awaited);
  g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&timer, g_source_remove);
}

gboolean
jug_test_is_settled (JugWindow *window)
{
  return jug_work_is_idle ()
         && jug_picture_widget_is_settled (jug_panes_get_jugs (jug_window_get_panes (window)))
         && jug_picture_widget_is_settled (jug_panes_get_picture (jug_window_get_panes (window)));
}

void
jug_test_settle (JugWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 frame;

  do
    {
      jug_test_wait (jug_test_is_settled (window));
      frame = gdk_frame_clock_get_frame_counter (clock);
      gtk_widget_queue_draw (GTK_WIDGET (window));
      jug_test_wait (gdk_frame_clock_get_frame_counter (clock) > frame);
    }
  while (!jug_test_is_settled (window));
}

JugWindow *
jug_test_open (const char *puzzle, int width, int height)
{
  JugPuzzle parsed = jug_test_parse (puzzle);
  JugWindow *window = jug_window_new (GTK_APPLICATION (application), &parsed);

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  gtk_window_present (GTK_WINDOW (window));
  jug_test_settle (window);
  jug_test_input (
      "mousemove 1919 1079 search --sync --onlyvisible --name ^Decant$ windowfocus --sync");
  return window;
}

void
jug_test_close (JugWindow *window)
{
  gpointer parts[] = { window, jug_window_get_session (window),
                       jug_panes_get_jugs (jug_window_get_panes (window)) };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_object_add_weak_pointer (parts[i], &parts[i]);
  gtk_window_destroy (GTK_WINDOW (window));
  jug_test_wait (parts[0] == NULL);
  jug_test_wait (parts[1] == NULL && parts[2] == NULL);
  jug_test_wait (jug_work_is_idle ());
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *label = NULL;
  g_autofree char *other = NULL;

  if (GTK_IS_LABEL (widget))
    return gtk_label_get_mnemonic_widget (GTK_LABEL (widget)) == NULL
           && g_pattern_match_simple (name, gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_BUTTON (widget))
    g_object_get (widget, "label", &label, NULL);
  if (g_strcmp0 (label, name) == 0)
    return TRUE;
  if (ADW_IS_PREFERENCES_ROW (widget))
    return g_strcmp0 (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)), name) == 0;
  if (gtk_accessible_get_accessible_role (accessible) == GTK_ACCESSIBLE_ROLE_NONE
      || !gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  other = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return other == NULL;
}

GtkWidget *
jug_test_find (gpointer root, const char *name)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  GtkWidget *label = NULL;

  /* A control wins over a label with the same words. */
  g_ptr_array_add (queue, root);
  for (guint i = 0; i < queue->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (queue->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      {
        if (!gtk_widget_get_visible (child) || !gtk_widget_get_child_visible (child))
          continue;
        if (!has_name (child, name))
          g_ptr_array_add (queue, child);
        else if (!GTK_IS_LABEL (child))
          return child;
        else if (label == NULL)
          label = child;
      }
  return label;
}

GtkWindow *
jug_test_find_window (const char *title)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data)
        && g_strcmp0 (ADW_IS_MESSAGE_DIALOG (link->data)
                          ? adw_message_dialog_get_heading (link->data)
                          : gtk_window_get_title (link->data),
                      title)
               == 0)
      return link->data;
  return NULL;
}

static GtkWidget *
get_control (gpointer root, const char *name)
{
  GtkWidget *widget = jug_test_find (root, name);

  if (widget == NULL || !gtk_widget_is_sensitive (widget))
    g_error ("“%s” is missing or insensitive", name);
  return widget;
}

void
jug_test_click (gpointer root, const char *name)
{
  GtkWidget *widget = get_control (root, name);

  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else
    g_assert_true (gtk_widget_activate (widget));
}

void
jug_test_enter (gpointer root, const char *name, const char *text)
{
  GtkWidget *widget = get_control (root, name);

  if (ADW_IS_ACTION_ROW (widget)) /* which shares its name with the field in it */
    widget = get_control (widget, name);
  gtk_editable_set_text (GTK_EDITABLE (widget), text);
}

void
jug_test_choose_view (JugWindow *window, const JugView *view)
{
  JugTabs *tabs = jug_panes_get_tabs (jug_window_get_panes (window));

  jug_test_click (tabs, jug_view_get_tab (view)->title);
  if (jug_tabs_get_view (tabs) != view)
    jug_test_click (gtk_widget_get_last_child (GTK_WIDGET (tabs)), view->title);
  jug_test_settle (window);
  g_assert_true (jug_tabs_get_view (tabs) == view);
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer exited)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) exited = TRUE;
}

void
jug_test_input (const char *format, ...)
{
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *arguments = NULL;
  g_autofree char *command = NULL;
  g_auto (GStrv) words = NULL;
  gboolean exited = FALSE;
  va_list args;

  va_start (args, format);
  arguments = g_strdup_vprintf (format, args);
  va_end (args);
  command = g_strconcat ("xdotool ", arguments, NULL);
  g_assert_true (g_shell_parse_argv (command, NULL, &words, NULL));
  process =
      g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL);
  g_subprocess_wait_check_async (process, NULL, on_exited, &exited);
  jug_test_wait (exited);
  gdk_display_sync (gdk_display_get_default ());
  for (guint i = 0; i < 100 && g_main_context_pending (NULL); i++)
    g_main_context_iteration (NULL, FALSE);
}

JugPoint
jug_test_locate_spot (JugPictureWidget *pane, guint kind, guint64 id)
{
  const JugSpot *found = NULL;
  const JugSpot *spot;

  for (guint i = 0; (spot = jug_spots_get (jug_picture_widget_get_spots (pane), i)) != NULL; i++)
    if (spot->kind == kind && spot->id == id)
      found = spot;
  return jug_test_locate (pane, found);
}

const JugSpot *
jug_test_find_handle (JugPictureWidget *pane, JugField field)
{
  return jug_spots_find_again (jug_picture_widget_get_spots (pane),
                               &(JugSpot){ .box.width = 1, .handle = { field, { 1, 0 } } });
}

JugPoint
jug_test_locate (JugPictureWidget *pane, const JugSpot *found)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (pane));
  graphene_rect_t bounds;
  JugPoint at;
  JugPoint shift;

  g_assert_nonnull (found);
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (pane), GTK_WIDGET (native), &bounds));
  gtk_native_get_surface_transform (native, &shift.x, &shift.y);

  /* With no window manager, the window is at the screen's corner. */
  at = jug_box_get_centre (found->box);
  return (JugPoint){ at.x + bounds.origin.x + shift.x, at.y + bounds.origin.y + shift.y };
}

guint64
jug_test_get_position (JugWindow *window)
{
  return jug_timeline_get_position (jug_session_get_timeline (jug_window_get_session (window)));
}
