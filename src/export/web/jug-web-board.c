/* The jugs of a web page. The painters draw each piece once: the shelf, the row of amounts dark and
 * lit, the tap, each jug empty and full, and each level's number. The script puts them together. */
#include "core/play/jug-fault.h"
#include "explain/jug-words.h"
#include "explain/play/jug-play-words.h"
#include "export/web/jug-web-book.h"
#include "views/common/jug-amount-row.h"
#include "views/jugs/jug-jugs-view.h"
#include "views/jugs/jug-pour.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

#define SIZE ((JugPoint){ 420, 430 }) /* about a phone's width, so that text is full size there */
#define INSTANTS 24                   /* of a pour, after the first */
#define BANDS 5    /* pours from about the same level, to this share of a jug, move alike */
#define PIPE 2000. /* long enough to come from the edge of any screen */

/* Then each jug empty and full, and then the levels. */
enum
{
  PIECE_SHELF,
  PIECE_ROW,
  PIECE_LIT_ROW,
  PIECE_TAP,
  N_PIECES,
};

typedef struct
{
  guint jug;
  JugAmount amount;
  gboolean is_goal;
} Level;

typedef struct
{
  JugWebBook *book;
  JugScene *scene;
  const JugPuzzle *puzzle;
  JugPicture *picture;
  JugCanvas canvas;
  JugShelf shelf;
  GArray *ends, *cells; /* spots: the jugs, the tap and the drain; and the row's amounts */
  JugWebPool level_keys, pour_keys;
  GArray *levels, *pours; /* for each key, a Level; and the first JugStep that had it */
} Board;

static void
draw_row (const Board *self, JugCanvas *canvas, gboolean lit, GArray *spots)
{
  JugScene watched = *self->scene;
  JugAmounts amounts = *(const JugAmounts *) self->picture->data;

  watched.playing = FALSE; /* or the cells would have no spots */
  amounts.made_at = NULL;
  jug_draw_amount_row (canvas,
                       &(JugFrame){ &watched, { lit ? JUG_NEVER_MADE : 0 }, .spots = spots },
                       &self->shelf, &amounts, TRUE);
}

static void
paint_piece (gconstpointer data, JugCanvas *canvas, guint index)
{
  const Board *self = data;
  const JugShelf *shelf = &self->shelf;
  guint n_glasses = 2 * self->puzzle->n_jugs;
  guint glass = index - N_PIECES;

  if (index == PIECE_SHELF)
    jug_picture_paint_layer (self->picture, canvas, &(JugFrame){ .exported = TRUE },
                             JUG_LAYER_STILL);
  else if (index == PIECE_ROW || index == PIECE_LIT_ROW)
    draw_row (self, canvas, index == PIECE_LIT_ROW, NULL);
  else if (index == PIECE_TAP)
    {
      cairo_translate (canvas->cr, -PIPE, 0);
      if (self->puzzle->tap)
        jug_draw_tap (canvas, shelf, (JugPoint){ shelf->tap.x + PIPE, shelf->tap.y });
    }
  else if (glass < n_glasses)
    {
      jug_draw_glass (canvas, shelf, glass / 2, jug_pose_at_rest (shelf, glass / 2), glass % 2);
      jug_draw_vat_target (canvas, shelf, glass / 2, canvas->palette->goal);
    }
  else
    {
      const Level *level = &g_array_index (self->levels, Level, glass - n_glasses);

      jug_draw_level (canvas, shelf, level->jug, jug_pose_at_rest (shelf, level->jug),
                      level->amount, level->is_goal);
    }
}

static void
find_spots (Board *self)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  g_autoptr (GArray) drawn = jug_drawn_list_new ();
  JugCanvas canvas = self->canvas;

  canvas.cr = cairo_create (surface);
  canvas.drawn = drawn;
  jug_picture_paint_layer (self->picture, &canvas,
                           &(JugFrame){ .exported = TRUE, .spots = self->ends }, JUG_LAYER_STILL);
  draw_row (self, &canvas, FALSE, self->cells);
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);
}

/* In the book, the tap and the drain have the number after the last jug's. */
static guint
number_end (const Board *self, guint end)
{
  return MIN (end, self->puzzle->n_jugs);
}

/* A jug is marked if the goal depends on its level. */
static guint
add_level (Board *self, const JugState *state, guint jug)
{
  JugState other = *state;
  Level level = { jug, other.level[jug]++ };
  guint number;

  level.is_goal =
      jug_puzzle_is_goal (self->puzzle, state) && !jug_puzzle_is_goal (self->puzzle, &other);
  number = jug_web_pool_take (
      &self->level_keys, g_strdup_printf ("%u %" PRIu64 " %d", jug, level.amount, level.is_goal));
  if (number == self->levels->len)
    g_array_append_val (self->levels, level);
  return number;
}

static long
get_band (const Board *self, guint jug, const JugState *state)
{
  return jug == JUG_OUTSIDE
             ? 0
             : lround (BANDS * jug_shelf_get_share (&self->shelf, jug, state->level[jug]));
}

static void
write_move (Board *self, const JugStep *step, guint32 next, gboolean best)
{
  JugMove move = step->move;
  guint pour = jug_web_pool_take (&self->pour_keys,
                                  g_strdup_printf ("%u %u %ld %ld", move.from, move.to,
                                                   get_band (self, move.from, &step->before),
                                                   get_band (self, move.from, &step->after)));

  if (pour == self->pours->len)
    g_array_append_vals (self->pours, step, 1);
  g_string_append_printf (self->book->json, "[%u,%u,%u,%d,\"%" G_GUINT64_FORMAT "\"],", next,
                          jug_web_pool_take (&self->book->texts, jug_say_step (self->puzzle, step)),
                          pour, best, jug_move_get_cost (self->puzzle, move, step->amount));
}

static void
write_cells_made (const Board *self, const JugState *state)
{
  JugPuzzle puzzle = *self->puzzle;
  g_autoptr (JugScene) scene = NULL;
  g_autoptr (JugAmounts) amounts = NULL;

  puzzle.start = *state;
  scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
  scene->concealed = TRUE; /* so that nothing is searched for */
  amounts = jug_amounts_new (scene, NULL);
  g_string_append (self->book->json, "\"cells\":[");
  for (guint i = 0; i < self->cells->len; i++)
    if (jug_amounts_find_move (amounts, jug_spots_get (self->cells, i)->amount) == 0)
      g_string_append_printf (self->book->json, "%u,", i);
  jug_web_json_close (self->book->json, "],");
}

static void
begin_state (Board *self, const JugState *state)
{
  GString *json = self->book->json;

  g_string_append (json, "{\"levels\":[");
  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    g_string_append_printf (json, "%u,", add_level (self, state, j));
  jug_web_json_close (json, "],");
  write_cells_made (self, state);
  jug_web_book_take_text (self->book, "words", jug_say_state (self->puzzle, state));
}

/* For each pair of ends, the move or why there is none. */
static void
write_moves (Board *self, const JugWebTable *table, const JugState *state)
{
  guint n_jugs = self->puzzle->n_jugs;

  g_string_append (self->book->json, "\"moves\":[");
  for (guint from = 0; from <= n_jugs; from++)
    for (guint to = 0; to <= n_jugs; to++)
      {
        JugMove move = { from < n_jugs ? from : JUG_OUTSIDE, to < n_jugs ? to : JUG_OUTSIDE };
        JugFault fault = jug_check_move (self->puzzle, state, move);

        if (jug_web_table_leaves_out (self->puzzle, state, move))
          g_string_append_printf (
              self->book->json, "%u,",
              jug_web_pool_add (&self->book->texts, _ ("More water in that vat cannot help.")));
        else if (fault.kind == JUG_FAULT_NONE)
          {
            JugStep step = jug_move_apply (self->puzzle, state, move);

            write_move (self, &step, jug_web_table_find (table, &step.after),
                        jug_web_table_is_best (table, &step));
          }
        else
          g_string_append_printf (
              self->book->json, "%u,",
              jug_web_pool_take (&self->book->texts, jug_say_fault (self->puzzle, fault)));
      }
  jug_web_json_close (self->book->json, "],");
}

static void
write_table (Board *self, const JugWebTable *table)
{
  JugWebBook *book = self->book;

  for (guint32 i = 0; i < jug_web_table_get_size (table)
                      && !g_cancellable_is_cancelled (book->art.output->cancellable);
       i++)
    {
      JugState state = jug_web_table_get_state (table, i);
      g_autoptr (JugHint) hint = jug_web_table_find_hint (table, i);

      begin_state (self, &state);
      jug_web_book_take_text (book, "notation",
                              jug_puzzle_state_to_notation (self->puzzle, &state));
      if (jug_puzzle_is_goal (self->puzzle, &state))
        g_string_append (book->json, "\"goal\":true,");
      if (book->hints)
        g_string_append_printf (
            book->json, "\"hints\":[%u,%u],",
            jug_web_pool_take (&book->texts, jug_say_hint (hint, JUG_GRADE_DISTANCE)),
            jug_web_pool_take (&book->texts, jug_say_hint (hint, JUG_GRADE_NEXT_MOVE)));
      write_moves (self, table, &state);
      jug_web_json_close (book->json, "},");
    }
}

static void
write_path (Board *self)
{
  const JugSolution *path = self->scene->path;
  guint64 length = jug_solution_get_length (path);

  for (guint64 n = 0; n <= length; n++)
    {
      JugState state = jug_solution_get_state (path, n);

      begin_state (self, &state);
      jug_web_book_take_text (self->book, "name",
                              n > 0 ? jug_say_position (n, length) : jug_say_moves (length));
      g_string_append (self->book->json, "\"moves\":[");
      if (n < length)
        {
          JugStep step = jug_solution_get_step (path, n + 1);

          write_move (self, &step, n + 1, TRUE);
        }
      jug_web_json_close (self->book->json, "]},");
    }
}

static void
write_instant (const Board *self, const JugStep *step, double phase)
{
  const JugShelf *shelf = &self->shelf;
  JugPour pour = jug_pour_at (shelf, step, phase);
  guint from = step->move.from;
  double scale = 1, lean = 0;

  if (from != JUG_OUTSIDE)
    {
      double before = jug_shelf_get_share (shelf, from, step->before.level[from]);
      double after = jug_shelf_get_share (shelf, from, step->after.level[from]);
      double share = before + (after - before) * pour.flowed;

      scale = pour.vessel.width / shelf->vessel[from].width;
      lean = jug_pose_get_surface (pour.pose, &pour.vessel, share) - pour.pose.base.y
             + share * pour.vessel.height * cos (pour.pose.angle);
    }
  JUG_WEB_JSON_ADD_LIST (self->book->json, "", round (pour.pose.base.x), round (pour.pose.base.y),
                         pour.pose.angle, scale, round (lean), round (pour.tap.x - shelf->tap.x),
                         round (pour.spout.x), round (pour.spout.y), pour.flow, pour.flowed);
}

static void
write_pours (const Board *self)
{
  GString *json = g_string_append (self->book->json, "\"pours\":[");

  for (guint i = 0; i < self->pours->len; i++)
    {
      const JugStep *step = &g_array_index (self->pours, JugStep, i);
      JugPoint splash = jug_pour_at (&self->shelf, step, 0).splash;

      g_string_append_printf (json, "{\"from\":%u,\"to\":%u,", number_end (self, step->move.from),
                              number_end (self, step->move.to));
      JUG_WEB_JSON_ADD_LIST (json, "\"splash\":", splash.x, splash.y);
      g_string_append (json, "\"instants\":[");
      for (guint n = 0; n <= INSTANTS; n++)
        write_instant (self, step, (double) n / INSTANTS);
      jug_web_json_close (json, "]},");
    }
  jug_web_json_close (json, "],");
}

static void
write_end (const Board *self, const JugSpot *spot)
{
  JugWebBook *book = self->book;
  gboolean is_jug = spot->kind == JUG_SPOT_JUG, is_tap = spot->kind == JUG_SPOT_TAP;
  const char *kind = is_jug ? "jug" : is_tap ? "tap" : "drain";
  const char *key = is_jug ? jug_letter (spot->id) : is_tap ? "T" : "X";
  JugBox box = spot->box;

  g_string_append_printf (book->json, "{\"kind\":\"%s\",\"key\":\"%s\",\"number\":%u,", kind, key,
                          number_end (self, spot->id));
  jug_web_book_take_text (book, "name", jug_picture_name_spot (self->picture, spot));
  JUG_WEB_JSON_ADD_LIST (book->json, "\"box\":", box.x, box.y, box.width, box.height);
  jug_web_json_close (book->json, "},");
}

static void
write_spots (const Board *self)
{
  GString *json = g_string_append (self->book->json, "\"ends\":[");

  for (guint i = 0; i < self->ends->len; i++)
    write_end (self, jug_spots_get (self->ends, i));
  jug_web_json_close (json, "],\"cells\":[");
  for (guint i = 0; i < self->cells->len; i++)
    {
      JugBox box = jug_spots_get (self->cells, i)->box;

      JUG_WEB_JSON_ADD_LIST (json, "", box.x, box.y, box.width, box.height);
    }
  jug_web_json_close (json, "],");
}

static void
write_pieces (const Board *self)
{
  const JugShelf *shelf = &self->shelf;
  GString *json = self->book->json;
  guint n_jugs = self->puzzle->n_jugs;
  guint first = jug_web_art_paint (&self->book->art, SIZE,
                                   N_PIECES + 2 * n_jugs + self->levels->len, paint_piece, self);
  guint next = first + N_PIECES;
  double top = shelf->heading.y + shelf->heading.height; /* the page has its own heading */

  JUG_WEB_JSON_ADD_LIST (json, "\"box\":", 0, top, SIZE.x, SIZE.y - top);
  g_string_append_printf (json, "\"shelf\":%u,\"row\":%u,\"litRow\":%u,\"tap\":%u,\"jugs\":[",
                          first + PIECE_SHELF, first + PIECE_ROW, first + PIECE_LIT_ROW,
                          first + PIECE_TAP);
  for (guint j = 0; j < n_jugs; j++, next += 2)
    JUG_WEB_JSON_ADD_LIST (json, "", next, next + 1, shelf->vessel[j].x, shelf->y);
  jug_web_json_close (json, "],\"levels\":[");
  for (guint i = 0; i < self->levels->len; i++, next++)
    {
      const Level *level = &g_array_index (self->levels, Level, i);
      double depth = shelf->y - jug_shelf_get_y (shelf, level->jug, level->amount);

      /* Even a drop shows, so that a jug looks empty only when it is. */
      JUG_WEB_JSON_ADD_LIST (json, "", next,
                             level->amount > 0 ? MAX (depth, 0.25 * self->canvas.em) : 0);
    }
  jug_web_json_close (json, "],");
}

void
jug_web_write_board (JugWebBook *book, JugScene *scene, const JugWebTable *table)
{
  g_autoptr (JugPicture) picture =
      jug_output_prepare (book->art.output, &jug_jugs_view, scene, NULL);
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (Level));
  g_autoptr (GArray) pours = g_array_new (FALSE, FALSE, sizeof (JugStep));
  Board self = { book,         scene,          &scene->puzzle,   picture,
                 .ends = ends, .cells = cells, .levels = levels, .pours = pours };

  if (picture == NULL)
    return;
  self.canvas = jug_canvas_make (SIZE.x, SIZE.y, jug_palette_get (JUG_PALETTE_LIGHT));
  self.shelf = jug_shelf_lay_out (&self.canvas, self.puzzle, NULL);
  self.level_keys = jug_web_pool_make ();
  self.pour_keys = jug_web_pool_make ();
  find_spots (&self);

  g_string_append (book->json, "\"board\":{\"states\":[");
  if (table != NULL)
    write_table (&self, table);
  else
    write_path (&self);
  jug_web_json_close (book->json, "],");
  write_pours (&self);
  write_spots (&self);
  write_pieces (&self);
  jug_web_json_close (book->json, "},");
  jug_web_pool_clear (&self.level_keys);
  jug_web_pool_clear (&self.pour_keys);
}
