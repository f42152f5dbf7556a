#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/graph/jug-graph-parts.h"

#define SHARING "8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain"
#define ROUNDS 1500

static JugScene *
new_random_scene (GRand *rand)
{
  for (;;)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 9);

      if (puzzle.n_jugs == 3)
        puzzle.tap = puzzle.drain = FALSE;
      else if (g_rand_boolean (rand))
        puzzle.start = (JugState){ 0 };
      if (jug_state_plane_suits (&puzzle))
        return jug_scene_new (&puzzle, NULL, NULL, NULL);
    }
}

/* Returns FALSE past the last way to fill the jugs. */
static gboolean
count_on (const JugPuzzle *puzzle, JugState *state)
{
  for (guint j = 0; j < puzzle->n_jugs; state->level[j++] = 0)
    if (state->level[j]++ < puzzle->capacity[j])
      return TRUE;
  return FALSE;
}

static gboolean
lies_on (const JugPlaneLine *line, const JugState *state)
{
  gint64 run[2];
  gint64 offset[2];

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    if (state->level[j] < MIN (line->ends[0].level[j], line->ends[1].level[j])
        || state->level[j] > MAX (line->ends[0].level[j], line->ends[1].level[j]))
      return FALSE;
  for (guint j = 0; j < 2; j++)
    {
      run[j] = (gint64) (line->ends[1].level[j] - line->ends[0].level[j]);
      offset[j] = (gint64) (state->level[j] - line->ends[0].level[j]);
    }
  return run[0] * offset[1] == run[1] * offset[0];
}

static void
check_plane (const JugScene *scene)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  g_autofree JugStatePlane *plane = jug_state_plane_new (scene);
  g_autoptr (JugSpace) space = jug_space_new (puzzle, G_MAXUINT32, NULL);
  JugAmount low[] = { G_MAXUINT64, G_MAXUINT64 };
  JugAmount high[] = { 0, 0 };
  JugState state = { 0 };

  do
    {
      const JugAmount at[] = { state.level[plane->jug[0]], state.level[plane->jug[1]] };
      gboolean marked = FALSE;
      JugState found;

      if (puzzle->n_jugs == 3
          && jug_state_get_total (&state) != jug_state_get_total (&puzzle->start))
        continue;
      g_assert_cmpint (jug_state_plane_reaches (plane, at[0], at[1], &found), ==,
                       jug_space_find (space, &state) != JUG_NO_STATE);
      g_assert_true (jug_state_equal (&found, &state));
      for (guint i = 0; i < plane->n_goals; i++)
        marked |= lies_on (&plane->goals[i], &state);
      if (marked || !jug_puzzle_is_goal (puzzle, &puzzle->start))
        g_assert_cmpint (marked, ==, jug_puzzle_is_goal (puzzle, &state));
      for (guint k = 0; k < 2; k++)
        {
          low[k] = MIN (low[k], at[k]);
          high[k] = MAX (high[k], at[k]);
        }
    }
  while (count_on (puzzle, &state));
  g_assert_cmpmem (low, sizeof low, plane->low, sizeof low);
  g_assert_cmpmem (high, sizeof high, plane->high, sizeof high);
  for (guint i = 0; i < JUG_PLANE_N_SIDES; i++)
    g_assert_true (jug_state_equal (&plane->sides[i].ends[1],
                                    &plane->sides[(i + 1) % JUG_PLANE_N_SIDES].ends[0]));
}

static void
test_plane_agrees_with_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < ROUNDS; i++)
    {
      g_autoptr (JugScene) scene = new_random_scene (rand);

      check_plane (scene);
    }
}

static double
get_heading (const JugGrid *grid, const JugState *from, const JugState *to)
{
  JugPoint a = jug_grid_locate (grid, from);
  JugPoint b = jug_grid_locate (grid, to);

  return atan2 (b.y - a.y, b.x - a.x);
}

static JugSolution *
wander (const JugPuzzle *puzzle, GRand *rand)
{
  JugState state = puzzle->start;
  JugMove made[8];
  JugMove moves[JUG_MAX_MOVES];
  guint length = 0;
  guint count;

  while (length < G_N_ELEMENTS (made) && (count = jug_list_moves (puzzle, &state, moves)) > 0)
    {
      made[length] = moves[g_rand_int_range (rand, 0, (gint32) count)];
      state = jug_move_apply (puzzle, &state, made[length++]).after;
    }
  return jug_solution_new_from_moves (puzzle, made, length);
}

/* Whatever a student does, what is called a bounce is a reflection on the canvas. */
static void
test_bounces_are_reflections (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  JugCanvas canvas = jug_canvas_make (800, 600, jug_palette_get (JUG_PALETTE_LIGHT));
  guint bounces = 0;

  for (guint i = 0; i < ROUNDS; i++)
    {
      g_autoptr (JugScene) scene = new_random_scene (rand);
      g_autoptr (JugSolution) path = wander (&scene->puzzle, rand);
      g_autofree JugStatePlane *plane = jug_state_plane_new (scene);
      JugFrame frame = { scene };
      JugGrid grid = jug_grid_make (plane, &canvas, &frame, TRUE);

      for (guint64 n = 1; n < jug_solution_get_length (path); n++)
        {
          const JugPlaneLine *side = jug_state_plane_find_bounce (plane, path, n);
          JugStep in = jug_solution_get_step (path, n);
          JugStep out = jug_solution_get_step (path, n + 1);

          if (side == NULL || !jug_state_plane_can_lean (&scene->puzzle))
            continue;
          bounces++;
          g_assert_true (lies_on (side, &in.after));
          g_assert_cmpfloat_with_epsilon (
              cos (get_heading (&grid, &in.before, &in.after)
                   + get_heading (&grid, &out.before, &out.after)
                   - 2 * get_heading (&grid, &side->ends[0], &side->ends[1])),
              1, 1e-9);
        }
    }
  g_assert_cmpuint (bounces, >, 100);
}

/* The caption trusts the loop to stop wherever a move can, but for both jugs being full. */
static void
test_the_loop_visits_every_state (void)
{
  for (guint i = 0; i < 100; i++)
    {
      g_autofree char *text = g_strdup_printf ("%u %u to 1", 2 + i / 10 * 2, 2 + i % 10 * 2);
      g_autoptr (JugPicture) picture = jug_test_prepare ("graph", text, NULL);
      const JugStatePlane *plane = picture->data;
      g_autoptr (JugSpace) space = jug_space_new (plane->puzzle, G_MAXUINT32, NULL);
      JugState state = { 0 };
      JugMove move;

      for (guint n = 0; n < plane->loop_length; n++)
        g_assert_true (jug_find_move (plane->puzzle, &plane->loop[n], &plane->loop[n + 1], &move));
      g_assert_true (jug_state_equal (&plane->loop[plane->loop_length], &plane->puzzle->start));
      do
        {
          guint visits = 0;

          for (guint n = 0; n < plane->loop_length; n++)
            visits += jug_state_equal (&plane->loop[n], &state);
          g_assert_cmpuint (visits, ==,
                            jug_space_find (space, &state) != JUG_NO_STATE
                                && jug_state_get_total (&state)
                                       < jug_puzzle_get_total_capacity (plane->puzzle));
        }
      while (count_on (plane->puzzle, &state));
    }
}

static GArray *
list_spots (const JugPicture *picture, guint64 position, JugZoom zoom)
{
  JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));

  if (zoom.scale.x > 0)
    canvas.zoom = zoom;
  cairo_surface_destroy (
      jug_test_paint (picture, &canvas, &(JugFrame){ .now.move = position, .spots = spots }));
  return spots;
}

/* Clicks the middle of the last spot for @state, on whichever spot is on top there. */
static JugAction
click (const JugPicture *picture, guint64 position, JugState state)
{
  g_autoptr (GArray) spots = list_spots (picture, position, (JugZoom){ 0 });
  const JugSpot *top = NULL;
  JugPoint at = { -1, -1 };

  for (guint i = 0; i < spots->len; i++)
    {
      const JugSpot *spot = &g_array_index (spots, JugSpot, i);

      if (spot->kind != JUG_SPOT_LEVEL && jug_state_equal (&spot->state, &state))
        at = jug_box_get_centre (spot->box);
      if (jug_box_contains (spot->box, at))
        top = spot;
    }
  g_assert_nonnull (top);
  return picture->view->activate (picture->data, picture->scene, position, top);
}

static const char *const clicked[][2] = {
  { "graph", "3 5 to 4" },       { "graph-billiard", "7 11 to 2" }, { "graph", SHARING },
  { "graph-billiard", SHARING }, { "graph", "6 10 15 to 7" },
};

static void
test_clicking_the_path_seeks (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (clicked); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare (clicked[i][0], clicked[i][1], NULL);
      guint64 length = jug_picture_get_length (picture);

      for (guint64 n = 0; n <= length; n++)
        {
          JugAction action =
              click (picture, length, jug_solution_get_state (picture->scene->path, n));

          g_assert_cmpint (action.kind, ==, JUG_ACTION_SEEK);
          g_assert_cmpuint (action.position, ==, n);
        }
    }
}

static void
test_a_student_can_click_every_move (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (clicked); i++)
    {
      JugPuzzle puzzle = jug_test_parse (clicked[i][1]);
      g_autoptr (JugSolution) path = wander (&puzzle, rand);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, path, NULL);
      g_autoptr (JugPicture) picture = NULL;
      JugState state = jug_solution_get_state (path, 5);
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (&puzzle, &state, moves);

      scene->concealed = scene->playing = TRUE;
      picture = jug_picture_new (jug_view_find (clicked[i][0]), scene, NULL, NULL);
      jug_test_check_picture (picture);
      for (guint m = 0; m < count; m++)
        {
          JugAction action = click (picture, 5, jug_move_apply (&puzzle, &state, moves[m]).after);

          g_assert_cmpint (action.kind, ==, JUG_ACTION_MOVE);
          g_assert_cmpmem (&action.move, sizeof action.move, &moves[m], sizeof moves[m]);
        }
    }
}

static gboolean
says (const char *view, const char *puzzle, const char *words)
{
  g_autoptr (JugPicture) picture = jug_test_prepare (view, puzzle, NULL);
  g_autoptr (GArray) drawn =
      jug_test_record (picture, jug_test_get_screen (JUG_TEST_LAPTOP), (JugMoment){ 0 });

  for (guint i = 0; i < drawn->len; i++)
    if (g_array_index (drawn, JugDrawn, i).text != NULL
        && strstr (g_array_index (drawn, JugDrawn, i).text, words) != NULL)
      return TRUE;
  return FALSE;
}

static void
test_captions_claim_only_what_is_drawn (void)
{
  g_assert_true (says ("graph", "6 10 from 2 0 to 9", "Circles"));
  g_assert_false (says ("graph", "194 200 to 9", "Circles"));
  g_assert_true (says ("graph", "6 10 to 9", "loop"));
  g_assert_true (says ("graph", "6 10 to 9", "multiples of 2, so never on 9"));
  g_assert_false (says ("graph", "194 200 to 9", "loop"));
  g_assert_true (says ("graph", "7 11 to 2", "2 in A") && says ("graph", "7 11 to 2", "2 in B"));
  g_assert_true (says ("graph", SHARING, "A = 8 − B − C = 8 − 0 − 0 = 8"));
  g_assert_false (says ("graph", "97 100 to 50", "latest"));
  g_assert_true (says ("graph", "997 1009 to 500", "latest"));
  g_assert_false (says ("graph", "6 10 15 to 7", "part of"));
  g_assert_true (says ("graph-billiard", SHARING, "solves"));
  g_assert_false (says ("graph-billiard", "3 5 to 3 5", "solves"));
  g_assert_true (says ("graph", "1 100 200 to 50", "part of"));
}

static void
test_zooming_shows_the_states_of_large_jugs (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("graph", "100003 100019 to 7", NULL);
  JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));
  g_autoptr (GArray) far = list_spots (picture, 0, canvas.zoom);
  g_autoptr (GArray) near = NULL;
  JugFrame frame = { picture->scene };

  jug_zoom_to (&canvas.zoom, picture->view->get_zoom_limit (picture->data, &canvas),
               jug_grid_make (picture->data, &canvas, &frame, FALSE).origin);
  near = list_spots (picture, 0, canvas.zoom);
  g_assert_cmpuint (near->len, >, far->len + 10);
}

static void
test_awkward_puzzles_fit (void)
{
  static const char *const awkward[] = {
    "1/3 1/2 5/4 to 1/12",
    "1 100 200 to 50",
    "432645789861809469 684993987280849964 999999999999999999 to 346588237196215943",
    "10 7 3 from 10 0 0 to 5 no-tap no-drain",
    "12 12 12 from 12 12 5 to 7 no-tap no-drain",
    "3 5 from 3 5 to 1 no-tap",
    "3 5 to 1 1",
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (awkward); i++)
    {
      g_autoptr (JugPicture) picture =
          jug_test_prepare (i % 2 ? "graph-billiard" : "graph", awkward[i / 2], NULL);

      jug_test_check_picture (picture);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph/plane-agrees-with-brute-force", test_plane_agrees_with_brute_force);
  g_test_add_func ("/graph/bounces-are-reflections", test_bounces_are_reflections);
  g_test_add_func ("/graph/the-loop-visits-every-state", test_the_loop_visits_every_state);
  g_test_add_func ("/graph/clicking-the-path-seeks", test_clicking_the_path_seeks);
  g_test_add_func ("/graph/a-student-can-click-every-move", test_a_student_can_click_every_move);
  g_test_add_func ("/graph/captions-claim-only-what-is-drawn",
                   test_captions_claim_only_what_is_drawn);
  g_test_add_func ("/graph/zooming-shows-states", test_zooming_shows_the_states_of_large_jugs);
  g_test_add_func ("/graph/awkward-puzzles-fit", test_awkward_puzzles_fit);
  return g_test_run ();
}
