#include "core/solve/jug-solve.h"
#include "explain/pictures/jug-jugs-words.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/common/jug-amount-row.h"
#include "views/jugs/jug-jugs-view.h"
#include "views/jugs/jug-pour.h"

#define PHASES 100

static JugCanvas
make_canvas (guint index)
{
  const JugTestScreen *screen = jug_test_get_screen (index);
  JugCanvas canvas =
      jug_canvas_make (screen->width, screen->height, jug_palette_get (JUG_PALETTE_LIGHT));

  jug_canvas_scale_text (&canvas, screen->text_scale);
  return canvas;
}

static void
get_corners (const JugVessel *vessel, JugPose pose, JugPoint corners[4])
{
  for (guint i = 0; i < 4; i++)
    corners[i] = jug_pose_apply (
        pose, (JugPoint){ (i % 2 - 0.5) * vessel->width, i < 2 ? 0 : -vessel->height });
}

/* Two rectangles are apart just when their shadows are, along the side of one of them. */
static gboolean
are_apart (const JugPoint a[4], const JugPoint b[4], double angle)
{
  const double axes[] = { 0, G_PI_2, angle, angle + G_PI_2 };

  for (guint k = 0; k < G_N_ELEMENTS (axes); k++)
    {
      JugPoint axis = { cos (axes[k]), sin (axes[k]) };
      double least = INFINITY;
      double most = -INFINITY;

      for (guint i = 0; i < 16; i++)
        {
          double gap = (a[i / 4].x - b[i % 4].x) * axis.x + (a[i / 4].y - b[i % 4].y) * axis.y;

          least = MIN (least, gap);
          most = MAX (most, gap);
        }
      if (least > 0 || most < 0)
        return TRUE;
    }
  return FALSE;
}

static void
check_instant (const JugShelf *shelf, const JugStep *step, double phase)
{
  guint from = step->move.from;
  JugPour pour = jug_pour_at (shelf, step, phase);
  double share = jug_shelf_get_share (shelf, from, step->before.level[from])
                 - pour.flowed * jug_shelf_get_share (shelf, from, step->amount);
  double surface = jug_pose_get_surface (pour.pose, &pour.vessel, share);
  JugPoint moving[4];
  JugPoint other[4];

  /* The water never stands above the lip, and meets it while it runs. */
  g_assert_cmpfloat (surface, >=, pour.spout.y - 0.5);
  if (pour.flow > 0)
    g_assert_cmpfloat_with_epsilon (surface, pour.spout.y, 0.5);
  get_corners (&pour.vessel, pour.pose, moving);
  for (guint i = 0; i < 4; i++)
    g_assert_true (jug_box_contains (jug_box_inset (shelf->air, -0.5, -0.5), moving[i]));
  for (guint j = 0; j < shelf->puzzle->n_jugs; j++)
    {
      get_corners (&shelf->vessel[j], jug_pose_at_rest (shelf, j), other);
      g_assert_true (j == from || are_apart (moving, other, pour.pose.angle));
    }
  g_assert_cmpfloat (pour.vessel.height / shelf->vessel[from].height, >=,
                     phase == 0 || phase == 1     ? 1
                     : shelf->puzzle->n_jugs == 2 ? 0.6
                                                  : 0.19);
  if (phase == 0 || phase == 1)
    g_assert_cmpfloat (
        hypot (pour.pose.base.x - shelf->vessel[from].x, pour.pose.base.y - shelf->y), <, 0.01);
}

static void
test_moving_jug_is_clear (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  /* Each number of jugs on each screen, with jugs that are alike and jugs that are not. */
  for (guint i = 0; i < 7 * 5 * 12; i++)
    {
      static const int least[] = { 1, 1, 30, 95 };
      JugCanvas canvas = make_canvas (i % 5);
      JugPuzzle puzzle = jug_puzzle_make (2 + i % 7, (JugAmount[JUG_MAX_JUGS]){ 0 }, 1);
      JugMove moves[JUG_MAX_MOVES];
      JugShelf shelf;
      guint count;

      puzzle.drain = i % 3 > 0;
      for (guint j = 0; j < puzzle.n_jugs; j++)
        {
          int capacity = g_rand_int_range (rand, least[i % 4], 100);
          int level = g_rand_int_range (rand, -capacity / 2, 3 * capacity / 2 + 1);

          puzzle.capacity[j] = capacity;
          puzzle.start.level[j] = CLAMP (level, 0, capacity);
        }
      shelf = jug_shelf_lay_out (&canvas, &puzzle, NULL);
      g_assert_true (jug_box_encloses ((JugBox){ 0, 0, canvas.width, canvas.height }, shelf.air));
      count = jug_list_moves (&puzzle, &puzzle.start, moves);
      for (guint m = 0; m < count; m++)
        {
          JugStep step = jug_move_apply (&puzzle, &puzzle.start, moves[m]);

          for (guint t = 0; t <= PHASES && moves[m].from != JUG_OUTSIDE; t++)
            check_instant (&shelf, &step, (double) t / PHASES);
        }
    }
}

static void
test_jugs_are_large_and_to_scale (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  JugPuzzle three = jug_test_parse ("6 10 15 to 7");

  for (guint i = 0; jug_test_get_screen (i) != NULL; i++)
    {
      JugCanvas canvas = make_canvas (i);
      JugShelf shelf = jug_shelf_lay_out (&canvas, &puzzle, NULL);

      g_assert_cmpfloat (jug_shelf_get_box (&shelf, 1).height, >, 0.54 * canvas.height);
      g_assert_cmpfloat (jug_shelf_lay_out (&canvas, &three, NULL).vessel[2].height, >,
                         0.45 * canvas.height);
      g_assert_cmpfloat_with_epsilon (shelf.vessel[0].height / shelf.vessel[1].height, 0.6, 1e-9);
      g_assert_cmpfloat (shelf.scale_note.height, ==, 0);
      g_assert_cmpfloat (
          jug_shelf_lay_out (&canvas, (JugPuzzle[]){ jug_test_parse ("2 1000 to 6") }, NULL)
              .scale_note.height,
          >, 0);
    }
}

static void
test_long_labels_are_whole (void)
{
  static const char *const sizes[] = { "99", "9999", "99999", "9999999999999999" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GString) text =
          g_string_new (i % 2 ? "X1 X2 X3 X4 X5 X6 X7 X8 to X1 _ _ _ _ _ X7 X8"
                              : "X1 X2 X3 X4 X5 X6 X7 X8 to X8");
      g_autoptr (JugPicture) picture = NULL;

      g_string_replace (text, "X", sizes[i / 2], 0);
      picture = jug_test_prepare ("jugs", text->str, NULL);
      jug_test_check_picture (picture);
    }
}

static void
test_heading_says_why_a_pour_stops (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("jugs", "3 5 to 4", NULL);
  g_autoptr (JugPicture) state = jug_test_prepare ("jugs", "3 5 7 to _ 4 0", NULL);
  g_autofree char *full = jug_say_jugs_heading (picture->scene, 2);
  g_autofree char *empty = jug_say_jugs_heading (picture->scene, 4);
  g_autofree char *goal = jug_say_jugs_heading (state->scene, 0);

  g_assert_cmpstr (full, ==, "Pour B into A until A is full");
  g_assert_cmpstr (empty, ==, "Pour B into A until B is empty");
  g_assert_cmpstr (goal, ==, "End with 4 in B and 0 in C");
}

static GArray *
list_spots (const JugPicture *picture, JugFrame frame)
{
  JugCanvas canvas = make_canvas (JUG_TEST_LAPTOP);

  frame.spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  cairo_surface_destroy (jug_test_paint (picture, &canvas, &frame));
  return frame.spots;
}

static guint
count_spots (const JugPicture *picture, JugFrame frame, guint kind)
{
  g_autoptr (GArray) spots = list_spots (picture, frame);
  guint count = 0;

  for (guint i = 0; i < spots->len; i++)
    count += g_array_index (spots, JugSpot, i).kind == kind;
  return count;
}

static JugSpot
find_handle (const char *view, const char *text, const JugPuzzle *before, JugField field)
{
  g_autoptr (JugPicture) picture = jug_test_prepare (view, text, NULL);
  g_autoptr (GArray) spots = list_spots (picture, (JugFrame){ .before_drag = before });

  for (guint i = 0; i < spots->len; i++)
    {
      JugSpot spot = g_array_index (spots, JugSpot, i);

      if (spot.kind == JUG_SPOT_HANDLE && spot.handle.field.kind == field.kind
          && spot.handle.field.index == field.index)
        return spot;
    }
  g_assert_not_reached ();
}

/* Drags a handle of "6 10 to 9" by @steps, to the puzzle @text. */
static void
check_drag (JugField field, int steps, const char *view, const char *text)
{
  JugPuzzle before = jug_test_parse ("6 10 to 9");
  JugSpot first = find_handle ("why-not", "6 10 to 9", NULL, field);
  JugPoint from = jug_box_get_centre (first.box);
  JugPoint to = jug_box_get_centre (find_handle (view, text, &before, field).box);

  g_assert_cmpfloat (hypot (first.handle.step.x, first.handle.step.y), >, 10);
  g_assert_cmpfloat_with_epsilon (to.x, from.x + steps * first.handle.step.x, 0.01);
  g_assert_cmpfloat_with_epsilon (to.y, from.y + steps * first.handle.step.y, 0.01);
}

static void
test_handle_stays_under_the_pointer (void)
{
  check_drag ((JugField){ JUG_FIELD_CAPACITY, 1 }, 1, "jugs", "6 11 to 9");
  check_drag ((JugField){ JUG_FIELD_CAPACITY, 1 }, 3, "jugs", "6 13 to 9");
  check_drag ((JugField){ JUG_FIELD_CAPACITY, 1 }, -3, "why-not", "6 7 to 9");
  check_drag ((JugField){ JUG_FIELD_CAPACITY, 0 }, -5, "jugs", "1 10 to 9");
  check_drag ((JugField){ JUG_FIELD_TARGET }, -5, "jugs", "6 10 to 4");
}

static void
test_handles_only_where_they_work (void)
{
  g_autoptr (JugPicture) open = jug_test_prepare ("jugs", "3 5 to 4", NULL);
  g_autoptr (JugPicture) state = jug_test_prepare ("jugs", "3 5 7 to _ 4 0", NULL);
  g_autoptr (JugPicture) play = jug_test_prepare_hidden (&jug_jugs_view, "3 5 to 4");
  g_autoptr (GArray) spots = list_spots (play, (JugFrame){ 0 });

  g_assert_cmpuint (count_spots (open, (JugFrame){ 0 }, JUG_SPOT_HANDLE), ==, 3);
  g_assert_cmpuint (count_spots (state, (JugFrame){ 0 }, JUG_SPOT_HANDLE), ==, 5);
  g_assert_cmpuint (count_spots (open, (JugFrame){ .locked = TRUE }, JUG_SPOT_HANDLE), ==, 0);
  g_assert_cmpuint (count_spots (open, (JugFrame){ .exported = TRUE }, JUG_SPOT_HANDLE), ==, 0);
  g_assert_cmpuint (spots->len, ==, 4);
  g_assert_cmpuint (count_spots (play, (JugFrame){ 0 }, JUG_SPOT_JUG), ==, 2);
  g_assert_cmpuint (count_spots (play, (JugFrame){ 0 }, JUG_SPOT_TAP), ==, 1);
  g_assert_cmpuint (count_spots (play, (JugFrame){ 0 }, JUG_SPOT_DRAIN), ==, 1);
}

static void
test_row_agrees_with_the_solver (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 400; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 9);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
      g_autoptr (JugAmounts) amounts = jug_amounts_new (scene, NULL);
      JugGoalKind kind = puzzle.goal.kind == JUG_GOAL_TOTAL ? JUG_GOAL_TOTAL : JUG_GOAL_ANY;
      guint count = 0;

      /* Beside a state, the row is about any one vessel, which no goal with a vat can ask. */
      if (puzzle.vats != 0 && puzzle.goal.kind == JUG_GOAL_STATE)
        continue;
      for (JugAmount amount = 0; amount <= amounts->room + (puzzle.vats == 0); amount++)
        {
          g_autoptr (JugOutcome) outcome = NULL;

          puzzle.goal = (JugGoal){ kind, amount };
          outcome = jug_solve (&puzzle, NULL, NULL);
          count += amount > 0 && outcome->solution != NULL;
          g_assert_cmpint (jug_amounts_judge (amounts, amount), ==,
                           outcome->solution != NULL ? JUG_AMOUNT_POSSIBLE : JUG_AMOUNT_IMPOSSIBLE);
        }
      g_assert_cmpuint (amounts->n_possible, ==, count);
    }
}

/* Fill B, pour, empty A and pour: 10, then 6 and 4. Fill B, pour: 8. Empty A, pour: 2. */
static void
test_row_follows_the_moves (void)
{
  static const JugMove moves[] = { { JUG_OUTSIDE, 1 }, { 1, 0 }, { 0, JUG_OUTSIDE }, { 1, 0 },
                                   { JUG_OUTSIDE, 1 }, { 1, 0 }, { 0, JUG_OUTSIDE }, { 1, 0 } };
  JugPuzzle puzzle = jug_test_parse ("6 10 to 9");
  g_autoptr (JugSolution) path = jug_solution_new_from_moves (&puzzle, moves, G_N_ELEMENTS (moves));
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, path, NULL);
  g_autoptr (JugAmounts) shown = jug_amounts_new (scene, NULL);
  g_autoptr (JugAmounts) hidden = NULL;

  g_assert_cmpuint (jug_amounts_find_move (shown, 4), ==, 2);
  g_assert_cmpuint (jug_amounts_find_move (shown, 8), ==, 6);
  g_assert_cmpuint (jug_amounts_find_move (shown, 9), ==, JUG_NEVER_MADE);
  g_assert_cmpuint (shown->all_made_at, ==, 8);

  /* To say that all have been made would tell the student that 9 cannot be. */
  scene->concealed = TRUE;
  hidden = jug_amounts_new (scene, NULL);
  g_assert_cmpuint (jug_amounts_find_move (hidden, 8), ==, 6);
  g_assert_cmpuint (hidden->all_made_at, ==, JUG_NEVER_MADE);
  g_assert_cmpint (jug_amounts_judge (hidden, 9), ==, JUG_AMOUNT_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jugs/moving-jug-is-clear", test_moving_jug_is_clear);
  g_test_add_func ("/jugs/are-large-and-to-scale", test_jugs_are_large_and_to_scale);
  g_test_add_func ("/jugs/long-labels-are-whole", test_long_labels_are_whole);
  g_test_add_func ("/jugs/heading-says-why-a-pour-stops", test_heading_says_why_a_pour_stops);
  g_test_add_func ("/jugs/handle-stays-under-the-pointer", test_handle_stays_under_the_pointer);
  g_test_add_func ("/jugs/handles-only-where-they-work", test_handles_only_where_they_work);
  g_test_add_func ("/jugs/row-agrees-with-the-solver", test_row_agrees_with_the_solver);
  g_test_add_func ("/jugs/row-follows-the-moves", test_row_follows_the_moves);
  return g_test_run ();
}
