/* Times the real window at 1920×1080: frames during playback and during a drag, and how long each
 * action takes to reach the screen. It prints Markdown tables. Run it with "frames", "drags" or
 * "actions" for one table, and then "1366" for a laptop's screen. */
#include "core/jug-notation.h"
#include "support/jug-test-window.h"
#include "support/jug-test.h"

#include <stdio.h>

#define HUGE_PAIR "922966780512286494 792419126058177735 to 239246775048616839"
#define PLAY_SECONDS 5
#define DRAG_FRAMES 200

typedef struct
{
  JugWindow *window;
  gint64 began;
  GArray *times; /* of frames, in ms */
  guint current; /* frames in which both pictures were up to date */
  gulong handlers[2];
  JugPuzzle before_drag;
} Frames;

static struct
{
  int width, height;
} size = { 1920, 1080 };

/* The longest that the main thread has gone without returning to its poll. */
static gint64 longest_stall;
static gint64 awake_since;

static int
timed_poll (GPollFD *fds, guint count, int timeout)
{
  int result;

  longest_stall = MAX (longest_stall, g_get_monotonic_time () - awake_since);
  result = g_poll (fds, count, timeout);
  awake_since = g_get_monotonic_time ();
  return result;
}

static void
on_before_paint (Frames *frames)
{
  frames->began = g_get_monotonic_time ();
}

static void
on_after_paint (Frames *frames)
{
  JugPanes *panes = jug_window_get_panes (frames->window);
  double time = (double) (g_get_monotonic_time () - frames->began) / 1000;

  g_array_append_val (frames->times, time);
  frames->current +=
      jug_session_get_status (jug_window_get_session (frames->window)) == JUG_STATUS_ANSWERED
      && jug_picture_widget_is_settled (jug_panes_get_jugs (panes))
      && jug_picture_widget_is_settled (jug_panes_get_picture (panes));
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static JugTimeline *
get_timeline (JugWindow *window)
{
  return jug_picture_widget_get_timeline (jug_panes_get_picture (jug_window_get_panes (window)));
}

static const char *
shorten (const char *puzzle)
{
  return g_str_equal (puzzle, HUGE_PAIR) ? "two jugs near 10^18" : puzzle;
}

/* Returns FALSE if the view does not apply. */
static gboolean
start_frames (Frames *frames, const char *puzzle, const JugView *view)
{
  JugWindow *window = jug_test_open (puzzle, size.width, size.height);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  if (!jug_view_applies (view, jug_session_get_scene (jug_window_get_session (window))))
    {
      jug_test_close (window);
      return FALSE;
    }
  jug_test_choose_view (window, view);
  *frames =
      (Frames){ window, g_get_monotonic_time (), g_array_new (FALSE, FALSE, sizeof (double)) };
  frames->handlers[0] =
      g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), frames);
  frames->handlers[1] =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), frames);
  return TRUE;
}

static void
finish_frames (Frames *frames, const char *puzzle, const JugView *view)
{
  g_autoptr (GArray) times = frames->times;
  guint quick = 0;

  for (guint i = 0; i < G_N_ELEMENTS (frames->handlers); i++)
    g_signal_handler_disconnect (gtk_widget_get_frame_clock (GTK_WIDGET (frames->window)),
                                 frames->handlers[i]);
  g_array_sort (times, compare_times);
  while (quick < times->len && g_array_index (times, double, quick) < 16)
    quick++;
  if (times->len > 0)
    printf ("| %s | %s | %u | %.1f | %.1f | %.1f | %.1f%% | %.0f%% |\n", shorten (puzzle), view->id,
            times->len, g_array_index (times, double, times->len / 2),
            g_array_index (times, double, times->len * 99 / 100),
            g_array_index (times, double, times->len - 1), 100. * quick / times->len,
            100. * frames->current / times->len);
  jug_test_close (frames->window);
}

static void
time_playback (const char *puzzle, const JugView *view)
{
  Frames frames;
  JugTimeline *timeline;
  gint64 until;

  if (!start_frames (&frames, puzzle, view))
    return;
  timeline = get_timeline (frames.window);
  until = g_get_monotonic_time () + (gint64) PLAY_SECONDS * G_USEC_PER_SEC;
  jug_timeline_set_pace (timeline, 2, TRUE);
  jug_timeline_set_playing (timeline, TRUE);
  jug_test_wait (g_get_monotonic_time () > until || !jug_timeline_is_moving (timeline));
  finish_frames (&frames, puzzle, view);
}

/* A hand that takes the last jug down by up to 80 and back, to a new size on every frame. It acts
 * within the frame, so solving is timed too. */
static gboolean
drag_on (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  Frames *frames = data;
  JugPuzzle puzzle = frames->before_drag;

  jug_puzzle_adjust (&puzzle, (JugField){ JUG_FIELD_CAPACITY, puzzle.n_jugs - 1 },
                     ABS ((gint64) frames->times->len % 160 - 80) - 80, 1);
  jug_session_adjust (jug_window_get_session (frames->window), &puzzle);
  return G_SOURCE_CONTINUE;
}

static void
time_drag (const char *puzzle, const JugView *view)
{
  Frames frames;

  if (view->flags & JUG_VIEW_WIDE || !start_frames (&frames, puzzle, view))
    return;
  frames.before_drag = jug_test_parse (puzzle);
  jug_picture_widget_set_before_drag (jug_panes_get_jugs (jug_window_get_panes (frames.window)),
                                      &frames.before_drag);
  gtk_widget_add_tick_callback (GTK_WIDGET (frames.window), drag_on, &frames, NULL);
  jug_test_wait (frames.times->len >= DRAG_FRAMES);
  finish_frames (&frames, puzzle, view);
}

/* Two puzzles on each tab's first picture, and the rest on the first tab's. */
static void
print_frames (void (*time) (const char *puzzle, const JugView *view), const char *const *puzzles)
{
  printf ("\n| Puzzle | Picture | Frames | Median ms | 99th percentile | Worst | Under 16 ms | Up "
          "to date |\n"
          "|---|---|--:|--:|--:|--:|--:|--:|\n");
  for (guint tab = 0; jug_tab_get (tab) != NULL; tab++)
    for (guint i = 0; puzzles[i] != NULL && (tab == 0 || i < 2); i++)
      time (puzzles[i], jug_tab_get (tab)->views[0]);
}

static gint64
start_timing (void)
{
  longest_stall = 0;
  return awake_since = g_get_monotonic_time ();
}

static void
print_time (JugWindow *window, gint64 began)
{
  jug_test_settle (window);
  longest_stall = MAX (longest_stall, g_get_monotonic_time () - awake_since);
  printf (" %.0f (%.0f) |", (double) (g_get_monotonic_time () - began) / 1000,
          (double) longest_stall / 1000);
}

static void
time_actions (JugWindow *window, const char *text)
{
  JugSession *session = jug_window_get_session (window);
  JugPuzzle puzzle = jug_test_parse (text);
  gint64 began = start_timing ();

  printf ("| %s |", shorten (text));
  jug_session_open (session, &puzzle);
  print_time (window, began);
  began = start_timing ();
  jug_timeline_seek (get_timeline (window),
                     jug_timeline_get_length (get_timeline (window)) / 3 * 2);
  print_time (window, began);
  for (guint i = 1; jug_tab_get (i) != NULL; i++)
    if (jug_view_applies (jug_tab_get (i)->views[0], jug_session_get_scene (session)))
      {
        began = start_timing ();
        jug_tabs_choose_tab (jug_panes_get_tabs (jug_window_get_panes (window)), i);
        print_time (window, began);
      }
    else
      printf (" – |");

  jug_tabs_set_view (jug_panes_get_tabs (jug_window_get_panes (window)), jug_view_find ("graph"),
                     NULL);
  jug_play_set_active (jug_window_get_play (window), TRUE);
  jug_play_move (jug_window_get_play (window),
                 puzzle.tap ? (JugMove){ JUG_OUTSIDE, 0 } : (JugMove){ 0, 1 });
  jug_test_wait (!jug_timeline_is_moving (get_timeline (window)));
  jug_play_hint (jug_window_get_play (window)); /* only a nudge */
  began = start_timing ();
  jug_play_hint (jug_window_get_play (window));
  print_time (window, began);
  jug_play_set_active (jug_window_get_play (window), FALSE);
  jug_test_settle (window);
  printf ("\n");
}

static void
time_cancel (JugWindow *window)
{
  JugSession *session = jug_window_get_session (window);
  JugPuzzle puzzle = jug_test_parse ("10007 20011 30011 40009 from 1 0 0 0 to 15000");
  gint64 began;

  jug_session_set_method (session, jug_method_find ("bfs"));
  jug_session_open (session, &puzzle);
  jug_test_wait (jug_session_get_progress (session) > 5000000);
  began = start_timing ();
  jug_session_cancel (session);
  printf ("\nCancelling a search after five million states:");
  print_time (window, began);
  printf ("\n");
}

static void
time_dialog (JugWindow *window, const char *action, const char *title)
{
  gint64 began = start_timing ();

  gtk_widget_activate_action (GTK_WIDGET (window), action, NULL);
  jug_test_wait (jug_test_find_window (title) != NULL);
  printf ("%s:", title);
  print_time (window, began);
  printf ("\n");
  gtk_window_destroy (jug_test_find_window (title));
}

static void
print_actions (void)
{
  static const char *const puzzles[] = {
    "11 17 to 9",
    "1201 1913 to 777",
    HUGE_PAIR,
    "47 89 131 to 60",
    "431 677 953 to 333",
    "19 23 29 31 37 41 43 47 to 2",
    "300 170 130 from 300 0 0 to 150 no-tap no-drain",
  };
  JugWindow *window = jug_test_open ("3 5 to 4", 1920, 1080);

  printf ("\nMilliseconds until every picture is up to date (longest stall of the main thread):\n\n"
          "| Puzzle | Solve | Seek | Euclid | Bézout | Clock | Map | Search | Hint |\n"
          "|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    time_actions (window, puzzles[i]);
  time_cancel (window);
  time_dialog (window, "win.library", "Library");
  time_dialog (window, "win.export", "Export");
  time_dialog (window, "win.shortcuts", "Keyboard Shortcuts");
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  setlinebuf (stdout);
  if (argc > 2 && g_str_equal (argv[2], "1366"))
    {
      size.width = 1366;
      size.height = 768;
    }
  jug_test_start ();
  g_main_context_set_poll_func (NULL, timed_poll);
  if (argc < 2 || g_str_equal (argv[1], "frames"))
    print_frames (time_playback,
                  (const char *[]){ "21 34 to 1", HUGE_PAIR, "3 5 to 4", "997 1009 to 500",
                                    "101 211 307 401 to 50", NULL });
  if (argc < 2 || g_str_equal (argv[1], "drags"))
    print_frames (time_drag,
                  (const char *[]){ "58 100 to 19", "36 70 100 to 19",
                                    "100 57 90 from 100 0 0 to 19 no-tap no-drain",
                                    "1009 2003 3001 from 1 0 0 to 500", HUGE_PAIR, NULL });
  if (argc < 2 || g_str_equal (argv[1], "actions"))
    print_actions ();
  return 0;
}
