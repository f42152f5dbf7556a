/* The two pictures: taking hold of them, arranging them, and what reaches the screen. */
#include "core/jug-notation.h"
#include "draw/jug-shapes.h"
#include "model/jug-work.h"
#include "support/jug-test-window.h"
#include "support/jug-test.h"

#define STRAY_BYTES 12 /* four pixels, where the edges of shapes meet */

static const JugField jug_b = { JUG_FIELD_CAPACITY, 1 };

static JugPictureWidget *
get_jugs (JugWindow *window)
{
  return jug_panes_get_jugs (jug_window_get_panes (window));
}

static JugPictureWidget *
get_picture (JugWindow *window)
{
  return jug_panes_get_picture (jug_window_get_panes (window));
}

static gboolean
shows (JugPictureWidget *pane, const char *text)
{
  const JugPicture *picture = jug_picture_widget_get_picture (pane);
  JugPuzzle puzzle = jug_test_parse (text);

  return picture != NULL && jug_puzzle_equal (&picture->scene->puzzle, &puzzle);
}

static void
open_puzzle (JugWindow *window, const char *text)
{
  JugPuzzle puzzle = jug_test_parse (text);

  jug_session_open (jug_window_get_session (window), &puzzle);
  jug_test_settle (window);
}

static void
test_dragging_a_size (void)
{
  JugWindow *window = jug_test_open ("6 10 to 9", 1366, 740);
  const JugSpot *handle = jug_test_find_handle (get_jugs (window), jug_b);
  JugPoint at = jug_test_locate (get_jugs (window), handle);
  JugPoint step = handle->handle.step;

  jug_test_input ("mousemove %.0f %.0f mousedown 1 mousemove %.0f %.0f", at.x, at.y, at.x + step.x,
                  at.y + step.y);
  jug_test_wait (shows (get_jugs (window), "6 11 to 9"));

  /* By then everything has followed, with no worker. */
  g_assert_true (shows (get_picture (window), "6 11 to 9") && jug_work_is_idle ());
  g_assert_cmpstr (jug_picture_widget_get_picture (get_jugs (window))->view->id, ==, "jugs");
  g_assert_nonnull (jug_test_find (window, "12 moves"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (jug_test_find (window, "Jug B capacity"))),
                   ==, "11");

  /* The handle has stayed under the pointer. */
  jug_test_settle (window);
  g_assert_cmpfloat_with_epsilon (
      jug_test_locate (get_jugs (window), jug_test_find_handle (get_jugs (window), jug_b)).y,
      at.y + step.y, 2);
  jug_test_input ("mousemove %.0f %.0f mouseup 1", at.x - step.x, at.y - step.y);
  jug_test_wait (shows (get_jugs (window), "6 9 to 9"));
  jug_test_input ("key Down Down");
  jug_test_wait (shows (get_picture (window), "6 7 to 9"));
  jug_test_close (window);
}

static void
test_a_drag_is_overtaken (gconstpointer other)
{
  JugWindow *window = jug_test_open ("6 10 to 9", 1366, 740);
  JugPictureWidget *jugs = get_jugs (window);
  const JugSpot *handle = jug_test_find_handle (jugs, jug_b);
  JugPoint at = jug_test_locate (jugs, handle);
  double step = handle->handle.step.y;

  jug_test_input ("mousemove %.0f %.0f mousedown 1 mousemove %.0f %.0f", at.x, at.y, at.x,
                  at.y + step);
  jug_test_wait (shows (jugs, "6 11 to 9"));
  if (other != NULL)
    open_puzzle (window, other);
  else
    jug_test_click (window, "Try");
  jug_test_input ("mousemove %.0f %.0f mouseup 1", at.x, at.y - step);
  jug_test_wait (jug_picture_widget_get_frame (jugs).before_drag == NULL);
  jug_test_settle (window);
  g_assert_true (shows (jugs, other != NULL ? other : "6 11 to 9"));
  jug_test_close (window);
}

static void
test_keys_alone_change_the_target (void)
{
  JugWindow *window = jug_test_open ("6 10 to 9", 1366, 740);
  const JugSpot *handle = jug_test_find_handle (get_jugs (window), (JugField){ JUG_FIELD_TARGET });
  gboolean sideways = handle->handle.step.x != 0;

  jug_test_input ("key Tab Tab Tab"); /* jug A, jug B, the target */
  jug_test_input ("key %s", sideways ? "Left" : "Down");
  jug_test_wait (shows (get_picture (window), "6 10 to 8"));
  jug_test_close (window);
}

static void
test_a_set_puzzle_has_no_handles (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1366, 740);
  JugSession *session = jug_window_get_session (window);

  g_assert_nonnull (jug_test_find_handle (get_jugs (window), jug_b));
  jug_test_click (window, "Try");
  jug_test_settle (window);
  g_assert_null (jug_test_find_handle (get_jugs (window), jug_b));
  jug_test_click (window, "Watch");
  jug_session_open_titled (session, jug_session_get_puzzle (session), "Homework", NULL);
  jug_test_settle (window);
  g_assert_null (jug_test_find_handle (get_jugs (window), jug_b));
  jug_test_close (window);
}

static void
test_tabs_that_do_not_apply_are_hidden (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1366, 740);

  jug_test_choose_view (window, jug_view_find ("clock"));
  open_puzzle (window, "6 10 15 to 7");
  g_assert_null (jug_test_find (window, "Clock"));
  g_assert_cmpstr (jug_picture_widget_get_picture (get_picture (window))->view->id, ==, "graph");
  jug_test_input ("key alt+4 alt+2");
  jug_test_wait (jug_tabs_get_view (jug_panes_get_tabs (jug_window_get_panes (window)))
                 == jug_view_find ("euclid"));
  open_puzzle (window, "6 10 to 9");
  g_assert_nonnull (jug_test_find (window, "Clock"));
  jug_test_close (window);
}

static void
assert_has_the_window (JugWindow *window, JugPictureWidget *pane)
{
  jug_test_settle (window);
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (pane)));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (pane)), >=,
                   gtk_widget_get_width (GTK_WIDGET (window)) - 1);
  g_assert_true (jug_panes_get_lead (jug_window_get_panes (window)) == pane);
}

static void
test_either_pane_can_be_enlarged (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1366, 740);

  jug_test_click (window, "Enlarge the Jugs");
  assert_has_the_window (window, get_jugs (window));
  jug_test_click (window, "Next Move");
  g_assert_cmpuint (jug_test_get_position (window), ==, 1);
  jug_test_click (window, "Enlarge the Jugs");
  jug_test_click (window, "Enlarge the Picture");
  assert_has_the_window (window, get_picture (window));
  jug_test_click (window, "Try");
  g_assert_nonnull (jug_test_find (window, "Solve"));
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (get_jugs (window))));
  jug_test_close (window);
}

static cairo_surface_t *
new_image (JugPictureWidget *pane)
{
  return cairo_image_surface_create (CAIRO_FORMAT_RGB24, gtk_widget_get_width (GTK_WIDGET (pane)),
                                     gtk_widget_get_height (GTK_WIDGET (pane)));
}

static cairo_surface_t *
paint_through_cache (JugPictureWidget *pane)
{
  cairo_surface_t *image = new_image (pane);
  cairo_t *cr = cairo_create (image);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *node;

  GTK_WIDGET_GET_CLASS (pane)->snapshot (GTK_WIDGET (pane), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  return image;
}

static cairo_surface_t *
paint_directly (JugPictureWidget *pane)
{
  cairo_surface_t *image = new_image (pane);
  JugCanvas canvas = jug_picture_widget_get_canvas (pane);
  JugFrame frame = jug_picture_widget_get_frame (pane);
  g_autoptr (GArray) drawn = jug_drawn_list_new ();

  canvas.cr = cairo_create (image);
  canvas.drawn = drawn;
  jug_paint_background (&canvas);
  jug_picture_paint (jug_picture_widget_get_picture (pane), &canvas, &frame);
  cairo_destroy (canvas.cr);
  return image;
}

/* Blending in two stages rounds differently, so only a difference that can be seen counts. */
static guint
count_wrong_bytes (JugPictureWidget *pane)
{
  cairo_surface_t *cached = paint_through_cache (pane);
  cairo_surface_t *direct = paint_directly (pane);
  const guchar *a = cairo_image_surface_get_data (cached);
  const guchar *b = cairo_image_surface_get_data (direct);
  int size = cairo_image_surface_get_stride (cached) * cairo_image_surface_get_height (cached);
  guint count = 0;

  for (int i = 0; i < size; i++)
    count += i % 4 != 3 && ABS (a[i] - b[i]) > 24;
  cairo_surface_destroy (cached);
  cairo_surface_destroy (direct);
  return count > STRAY_BYTES ? count : 0;
}

/* Stops the clock there, as no frame is drawn until the main loop runs again. */
static void
check_moments (JugWindow *window, JugPictureWidget *pane)
{
  JugTimeline *timeline = jug_picture_widget_get_timeline (pane);
  guint64 length = jug_timeline_get_length (timeline);
  const guint64 positions[] = { 0, length, length / 2 };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      jug_timeline_reset (timeline, length, positions[i]);
      jug_test_settle (window);
      g_assert_cmpuint (count_wrong_bytes (pane), ==, 0);
      jug_timeline_step (timeline, 1);
      for (guint n = 0; n < 3 && jug_picture_widget_is_settled (pane); n++)
        {
          jug_timeline_advance (timeline, 0.4);
          if (jug_picture_widget_is_settled (pane))
            g_assert_cmpuint (count_wrong_bytes (pane), ==, 0);
        }
    }
}

static void
test_cached_pixels_match_a_direct_paint (gconstpointer puzzle)
{
  JugWindow *window = jug_test_open (puzzle, 1100, 600);
  const JugView *view;

  check_moments (window, get_jugs (window));
  for (guint i = 0; (view = jug_view_get (i)) != NULL; i++)
    if (jug_view_get_tab (view) != NULL
        && jug_view_applies (view, jug_session_get_scene (jug_window_get_session (window))))
      {
        g_test_message ("%s", view->id);
        jug_test_choose_view (window, view);
        check_moments (window, get_picture (window));
      }
  jug_test_close (window);
}

static void
test_an_amount_is_lit_in_the_other_pane (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1366, 740);
  const JugSpot *spot;
  JugPoint at;
  guint index = 0;

  jug_test_choose_view (window, jug_view_find ("map"));
  do
    spot = jug_spots_get (jug_picture_widget_get_spots (get_picture (window)), index++);
  while (!spot->has_amount || spot->amount != 2);
  at = jug_test_locate (get_picture (window), spot);
  g_assert_cmpuint (count_wrong_bytes (get_jugs (window)), ==, 0);
  jug_test_input ("mousemove %.0f %.0f", at.x, at.y);
  jug_test_wait (count_wrong_bytes (get_jugs (window)) > 0);
  jug_test_input ("mousemove 1919 1079");
  jug_test_wait (count_wrong_bytes (get_jugs (window)) == 0);
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/panes/dragging-a-size", test_dragging_a_size);
  g_test_add_data_func ("/panes/a-drag-ends/at-another-puzzle", "3 5 7 to 4",
                        test_a_drag_is_overtaken);
  g_test_add_data_func ("/panes/a-drag-ends/at-play", NULL, test_a_drag_is_overtaken);
  g_test_add_func ("/panes/keys-alone-change-the-target", test_keys_alone_change_the_target);
  g_test_add_func ("/panes/a-set-puzzle-has-no-handles", test_a_set_puzzle_has_no_handles);
  g_test_add_func ("/panes/tabs-that-do-not-apply-are-hidden",
                   test_tabs_that_do_not_apply_are_hidden);
  g_test_add_func ("/panes/either-pane-can-be-enlarged", test_either_pane_can_be_enlarged);
  g_test_add_func ("/panes/an-amount-is-lit-in-the-other-pane",
                   test_an_amount_is_lit_in_the_other_pane);
  g_test_add_data_func ("/panes/cached-pixels/two-jugs", "7 11 to 2",
                        test_cached_pixels_match_a_direct_paint);
  g_test_add_data_func ("/panes/cached-pixels/three-jugs", "101 211 307 to 50",
                        test_cached_pixels_match_a_direct_paint);
  return g_test_run ();
}
