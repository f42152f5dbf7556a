#include "model/jug-session.h"

#include "core/jug-notation.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"
#include "model/jug-solve-request.h"
#include "model/jug-work.h"

#include <glib/gi18n-lib.h>

/* Most answers come sooner than this, and then the window never flashes its waiting state.
 * It is also how often a better solution is looked for. */
#define PATIENCE_MS 70

typedef struct
{
  guint count;
  JugPuzzle puzzle[JUG_MAX_NEAREST];
} NearestGoals;

struct _JugSession
{
  GObject parent_instance;
  const JugMethod *method;
  JugSolveRequest *request;
  GCancellable *work;
  guint patience;
  guint opening; /* how deep in "opened": a listener may open another puzzle */
  JugStatus status;
  JugOutcome *outcome; /* while solving, the best so far */
  char *message;
  char *title;
  char *note;
  NearestGoals nearest;
  JugSolution *path;
  gboolean behind;
  gboolean playing;
  gboolean concealed;
  gboolean solving;
  JugScene *scene;
  JugTimeline *timeline;
};

G_DEFINE_FINAL_TYPE (JugSession, jug_session, G_TYPE_OBJECT)

static guint opened_signal;
static guint changed_signal;

static void
set_path (JugSession *self, JugSolution *path)
{
  JugSolution *shown = path != NULL ? jug_solution_ref (path) : NULL;

  g_clear_pointer (&self->path, jug_solution_unref);
  self->path = shown;
  self->behind = FALSE;
}

static void
forget (JugSession *self)
{
  jug_work_cancel (&self->work);
  g_clear_handle_id (&self->patience, g_source_remove);
  g_clear_pointer (&self->request, jug_solve_request_unref);
  g_clear_pointer (&self->outcome, jug_outcome_unref);
  set_path (self, NULL);
  g_clear_pointer (&self->message, g_free);
  self->nearest.count = 0;
}

static void
jug_session_finalize (GObject *object)
{
  JugSession *self = JUG_SESSION (object);

  forget (self);
  g_free (self->title);
  g_free (self->note);
  jug_scene_unref (self->scene);
  g_object_unref (self->timeline);
  G_OBJECT_CLASS (jug_session_parent_class)->finalize (object);
}

static void
jug_session_class_init (JugSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_session_finalize;
  opened_signal = jug_signal_new ("opened", JUG_TYPE_SESSION);
  changed_signal = jug_signal_new ("changed", JUG_TYPE_SESSION);
  jug_install_property (klass, JugSession, concealed);
  jug_install_property (klass, JugSession, solving);
}

static void
jug_session_init (JugSession *self)
{
  self->timeline = jug_timeline_new ();
}

#define KEEP_POSITION G_MAXUINT64 /* unless the path has changed */

/* The scene goes first, so that whoever hears from the timeline finds a path of its length.
 * The properties go last: what is bound to them may hand the focus to a picture, whose description
 * must by then have lost a hidden answer. */
static void
publish (JugSession *self, guint64 position)
{
  g_autoptr (JugScene) earlier = self->scene;
  JugOutcome *shown = self->concealed ? NULL : self->outcome;

  self->scene = jug_scene_new (&self->request->puzzle, shown, self->path, earlier);
  self->scene->playing = self->playing;
  self->scene->concealed = self->concealed;
  self->solving = self->status == JUG_STATUS_SOLVING;
  if (position != KEEP_POSITION || earlier == NULL || self->scene->path != earlier->path)
    jug_timeline_reset (self->timeline, jug_solution_get_length (self->scene->path),
                        position != KEEP_POSITION ? position : 0);
  g_signal_emit (self, changed_signal, 0);
  jug_notify_changes (self);
}

static void
set_status (JugSession *self, JugStatus status)
{
  if (status != JUG_STATUS_SOLVING)
    g_clear_handle_id (&self->patience, g_source_remove);
  self->status = status;
  publish (self, KEEP_POSITION);
}

/* What @outcome has proved, said of a @solution that is just as good as its own. */
static JugOutcome *
restate (const JugOutcome *outcome, JugSolution *solution)
{
  JugOutcome *same = jug_outcome_new_solved (jug_solution_ref (solution), outcome->optimal);

  same->method = outcome->method;
  same->shortest = outcome->shortest;
  same->effort = outcome->effort;
  mpz_set (same->lower_bound, outcome->lower_bound);
  return same;
}

/* Someone who is stepping through the last solution keeps it. */
static void
set_outcome (JugSession *self, JugOutcome *outcome)
{
  g_autoptr (JugOutcome) last = self->outcome;
  gboolean stepping = last != NULL && self->scene->path == last->solution && self->path == NULL
                      && (jug_timeline_get_position (self->timeline) > 0
                          || jug_timeline_is_moving (self->timeline));

  if (stepping && jug_solution_compare (outcome->solution, last->solution) == 0)
    {
      self->outcome = restate (outcome, last->solution);
      return;
    }
  self->outcome = jug_outcome_ref (outcome);
  if (stepping)
    {
      set_path (self, last->solution);
      self->behind = TRUE;
    }
}

static gboolean
take_news (JugSession *self)
{
  g_autoptr (JugOutcome) news = jug_solve_request_take_news (self->request);

  if (news != NULL)
    set_outcome (self, news);
  return news != NULL;
}

static gpointer
find_nearest (gpointer input, GCancellable *cancellable, GError **error)
{
  NearestGoals *nearest = g_new (NearestGoals, 1);

  nearest->count =
      jug_find_nearest (&((JugSolveRequest *) input)->puzzle, nearest->puzzle, cancellable);
  return nearest;
}

static void
on_nearest (gpointer owner, gpointer result, const GError *error)
{
  JUG_SESSION (owner)->nearest = *(NearestGoals *) result;
  g_signal_emit (owner, changed_signal, 0);
}

static void
on_solved (gpointer owner, gpointer result, const GError *error)
{
  static const JugWork work = { find_nearest, on_nearest, jug_solve_request_unref, g_free };
  JugSession *self = owner;
  const JugPuzzle *puzzle = &self->request->puzzle;

  if (error != NULL)
    {
      self->message = g_strdup (error->message);
      set_status (self, JUG_STATUS_STOPPED);
      return;
    }
  set_outcome (self, result);
  if (self->outcome->kind == JUG_OUTCOME_IMPOSSIBLE && jug_puzzle_is_classic (puzzle))
    self->nearest.count = jug_find_nearest (puzzle, self->nearest.puzzle, NULL);
  else if (self->outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
    jug_work_start (&self->work, &work, self, g_atomic_rc_box_acquire (self->request));
  set_status (self, JUG_STATUS_ANSWERED);
}

static gboolean
on_slow (gpointer data)
{
  JugSession *self = data;

  if ((take_news (self) && !self->concealed) || self->status == JUG_STATUS_STARTING)
    set_status (self, JUG_STATUS_SOLVING);
  return G_SOURCE_CONTINUE;
}

static void
start_solving (JugSession *self)
{
  static const JugWork work = { jug_solve_request_run, on_solved, jug_solve_request_unref,
                                (GDestroyNotify) jug_outcome_unref };
  g_autoptr (JugOutcome) outcome = jug_solve_request_try (self->request);

  if (outcome != NULL)
    {
      on_solved (self, outcome, NULL);
      return;
    }
  self->patience = g_timeout_add (PATIENCE_MS, on_slow, self);
  jug_work_start (&self->work, &work, self, g_atomic_rc_box_acquire (self->request));
}

void
jug_session_open_titled (JugSession *self, const JugPuzzle *puzzle, const char *title,
                         const char *note)
{
  JugSolveRequest *request = jug_solve_request_new (puzzle, self->method);
  char *new_title = g_strdup (title != NULL ? title : ""); /* the arguments may be the old ones */
  char *new_note = g_strdup (note != NULL ? note : "");

  g_free (self->title);
  g_free (self->note);
  self->title = new_title;
  self->note = new_note;
  forget (self);
  self->request = request;
  self->status = JUG_STATUS_STARTING;
  if (self->scene == NULL || self->playing || self->concealed)
    publish (self, 0);
  self->opening++;
  g_signal_emit (self, opened_signal, 0);
  if (--self->opening > 0)
    return;
  if (self->request->puzzle.goal.kind != JUG_GOAL_NONE)
    start_solving (self);
  else
    set_status (self, JUG_STATUS_STOPPED);
}

void
jug_session_open (JugSession *self, const JugPuzzle *puzzle)
{
  gboolean same = self->request != NULL && jug_puzzle_equal (puzzle, &self->request->puzzle);

  jug_session_open_titled (self, puzzle, same ? self->title : NULL, same ? self->note : NULL);
}

void
jug_session_adjust (JugSession *self, const JugPuzzle *puzzle)
{
  guint64 position = jug_timeline_get_position (self->timeline);
  gboolean finished = position > 0 && position == jug_timeline_get_length (self->timeline);

  if (jug_puzzle_equal (puzzle, &self->request->puzzle))
    return;
  jug_session_open (self, puzzle);
  if (self->status == JUG_STATUS_STARTING)
    set_status (self, JUG_STATUS_SOLVING);
  else if (finished)
    jug_timeline_reset (self->timeline, jug_solution_get_length (self->scene->path), G_MAXUINT64);
}

void
jug_session_open_from_set (JugSession *self, const JugSet *set, guint index)
{
  g_autofree char *note = jug_set_dup_property (set, index, JUG_KEY_NOTE);

  jug_session_open_titled (self, jug_set_get_puzzle (set, index), jug_set_get_title (set, index),
                           note);
}

const char *
jug_session_get_title (JugSession *self)
{
  return self->title;
}

const char *
jug_session_get_note (JugSession *self)
{
  return self->note;
}

JugSession *
jug_session_new (const JugPuzzle *puzzle)
{
  JugSession *self = g_object_new (JUG_TYPE_SESSION, NULL);

  jug_session_open (self, puzzle);
  return self;
}

void
jug_session_cancel (JugSession *self)
{
  if (self->status > JUG_STATUS_SOLVING)
    return;
  jug_work_cancel (&self->work);
  take_news (self);
  if (self->outcome == NULL)
    self->message = g_strdup (_ ("You cancelled before the answer was found."));
  set_status (self, self->outcome != NULL ? JUG_STATUS_ANSWERED : JUG_STATUS_STOPPED);
}

void
jug_session_set_method (JugSession *self, const JugMethod *method)
{
  self->method = method;
}

const JugMethod *
jug_session_get_method (JugSession *self)
{
  return self->method;
}

const JugPuzzle *
jug_session_get_puzzle (JugSession *self)
{
  return &self->request->puzzle;
}

JugStatus
jug_session_get_status (JugSession *self)
{
  return self->status;
}

JugScene *
jug_session_get_scene (JugSession *self)
{
  return self->scene;
}

JugTimeline *
jug_session_get_timeline (JugSession *self)
{
  return self->timeline;
}

JugOutcome *
jug_session_get_outcome (JugSession *self)
{
  return self->status == JUG_STATUS_ANSWERED ? self->outcome : NULL;
}

const char *
jug_session_get_message (JugSession *self)
{
  return self->message != NULL ? self->message : "";
}

guint64
jug_session_get_progress (JugSession *self)
{
  return atomic_load (&self->request->progress);
}

const JugPuzzle *
jug_session_get_nearest (JugSession *self, guint index)
{
  return index < self->nearest.count ? &self->nearest.puzzle[index] : NULL;
}

void
jug_session_show (JugSession *self, JugSolution *path, guint64 position)
{
  set_path (self, path);
  publish (self, position);
}

gboolean
jug_session_is_behind (JugSession *self)
{
  return self->behind;
}

void
jug_session_set_mode (JugSession *self, gboolean playing, gboolean concealed)
{
  if (playing == self->playing && concealed == self->concealed)
    return;
  if (!playing || !self->playing)
    set_path (self, NULL);
  self->playing = playing;
  self->concealed = concealed;
  publish (self, self->path != NULL ? KEEP_POSITION : 0);
}
