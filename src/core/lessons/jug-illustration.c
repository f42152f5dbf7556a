#include "core/lessons/jug-illustration.h"

#define MOST_MOVES 200       /* that are played out */
#define MOST_JUGFULS 1000000 /* that are drawn */

static const JugPictureName jugs_alone = { "jugs", JUG_ANY_STEP };
static const JugPictureName ways = { "ways", JUG_ANY_STEP };
static const JugPictureName scoop = { "euclid", 0 };

gboolean
jug_picture_name_parse (const char *text, JugPictureName *name)
{
  g_autofree char *folded = jug_text_fold (text);
  g_auto (GStrv) parts =
      g_regex_split_simple ("^\\s*([a-z-]{1,31})(?:\\s+([0-9]{1,9}))?[\\s.]*$", folded, 0, 0);
  guint n_parts = g_strv_length (parts);

  *name = (JugPictureName){ "", JUG_ANY_STEP };
  if (n_parts < 2 || g_str_equal (parts[1], "jugfuls") || g_str_equal (parts[1], "scoop"))
    return FALSE;
  g_strlcpy (name->view, parts[1], sizeof name->view);
  if (n_parts > 2 && *parts[2] != '\0')
    name->step = g_ascii_strtoull (parts[2], NULL, 10);
  return TRUE;
}

void
jug_illustration_clear (JugIllustration *self)
{
  g_clear_pointer (&self->path, jug_solution_unref);
}

/* Pours @jugfuls of @from into the other of two jugs, emptying that whenever it is full. The last
 * jugful stops early at the goal. NULL if that is too long to watch. */
static JugSolution *
pour_through (const JugPuzzle *puzzle, guint8 from, guint64 jugfuls)
{
  guint8 to = !from;
  JugState state = puzzle->start;
  JugMove moves[MOST_MOVES];

  for (guint count = 0; count < MOST_MOVES; count++)
    {
      if (jugfuls == 0 && state.level[to] < puzzle->capacity[to]
          && (state.level[from] == 0 || jug_puzzle_is_goal (puzzle, &state)))
        return jug_solution_new_from_moves (puzzle, moves, count);
      moves[count] = state.level[to] == puzzle->capacity[to] ? (JugMove){ to, JUG_OUTSIDE }
                     : state.level[from] == 0                ? (JugMove){ JUG_OUTSIDE, from }
                                                             : (JugMove){ from, to };
      jugfuls -= moves[count].from == JUG_OUTSIDE;
      state = jug_move_apply (puzzle, &state, moves[count]).after;
    }
  return NULL;
}

/* The first @count moves of a best solution, but never the last. */
static JugSolution *
start_solving (const JugPuzzle *puzzle, guint64 count)
{
  g_autoptr (JugOutcome) outcome = jug_fact_solve (puzzle);
  guint64 length = jug_solution_get_length (outcome->solution);
  JugMove moves[MOST_MOVES];

  count = MIN (count < length ? count : length / 2, MOST_MOVES);
  for (guint i = 0; i < count; i++)
    moves[i] = jug_solution_get_step (outcome->solution, i + 1).move;
  return jug_solution_new_from_moves (puzzle, moves, count);
}

/* Two jugs go once round their loop, which shows every amount. Otherwise the reason is shown. */
static void
draw_failure (JugIllustration *self)
{
  const JugPuzzle *puzzle = &self->puzzle;
  const JugAmount *capacity = puzzle->capacity;
  guint8 large = capacity[1] > capacity[0];

  if (puzzle->n_jugs == 2 && capacity[!large] > 0 && jug_puzzle_is_classic (puzzle))
    self->path = pour_through (puzzle, large, capacity[!large] / jug_puzzle_get_gcd (puzzle));
  self->revealed = self->path == NULL;
}

static gboolean
is_clock (const JugIllustration *self)
{
  return g_str_equal (self->picture.view, "clock") && self->picture.step == JUG_ANY_STEP;
}

static void
draw_target (JugIllustration *self, JugAmount amount)
{
  self->puzzle.goal = (JugGoal){ JUG_GOAL_ANY, amount };
  self->revealed = TRUE;
}

static void
draw_jugfuls (JugIllustration *self, guint jug, guint64 count, gint64 guess)
{
  self->picture = (JugPictureName){ "jugfuls", JUG_ANY_STEP };
  self->work[JUG_JUGFULS_JUG] = jug;
  self->work[JUG_JUGFULS_COUNT] = (gint64) count;
  self->work[JUG_JUGFULS_GUESS] = guess;
}

/* The table of ways has a row for the question, the reply and the answer in turn. */
static gboolean
draw_ways (JugIllustration *self, const JugFact *fact, const JugPictureName *name, gint64 guess)
{
  if (fact->kind != JUG_FACT_JUGFULS || !g_str_equal (name->view, ways.view))
    return FALSE;
  draw_jugfuls (self, fact->jug, fact->answer.number, guess);
  self->picture = ways;
  return TRUE;
}

static void
draw_layer (JugIllustration *self, const JugFact *fact)
{
  self->picture =
      (JugPictureName){ "search", jug_fact_count_states_within (fact, fact->count - 1) };
}

JugIllustration
jug_illustrate_question (const JugFact *fact, const JugPictureName *asked)
{
  JugIllustration self = { fact->puzzle, .picture = *asked };

  if (*asked->view == '\0')
    self.picture = fact->kind == JUG_FACT_GCD     ? scoop
                   : fact->kind == JUG_FACT_STATE ? (JugPictureName){ "graph", JUG_ANY_STEP }
                                                  : jugs_alone;
  self.first_step = is_clock (&self); /* before that, the jug is still being bent */

  /* The scoop to start from is not the answer. */
  if (fact->kind == JUG_FACT_GCD && g_str_equal (self.picture.view, scoop.view))
    self.work[0] = fact->answer.number == 1 ? 2 : 1;
  draw_ways (&self, fact, asked, JUG_NOT_GUESSED);
  return self;
}

/* A reply that is too large for the jugs is not drawn. */
JugIllustration
jug_illustrate_mistake (const JugFact *fact, const JugPictureName *asked, const JugReply *reply)
{
  JugIllustration self = jug_illustrate_question (fact, asked);
  JugPictureName own = self.picture;
  const JugAmount *capacity = fact->puzzle.capacity;
  guint64 number = reply->number;
  gboolean fits = number > 0 && number <= jug_puzzle_get_largest (&fact->puzzle);

  if (number <= MOST_JUGFULS && draw_ways (&self, fact, asked, (gint64) number + 1))
    return self;

  /* Too few jugfuls are somewhere on the clock's own way to the target. */
  if (fact->kind == JUG_FACT_JUGFULS && g_str_equal (own.view, "clock") && fact->count == 1
      && capacity[fact->jug] < capacity[!fact->jug] && number < fact->answer.number)
    {
      *(is_clock (&self) ? &self.first_step : &self.picture.step) = 1 + number;
      return self;
    }
  if (fact->kind == JUG_FACT_POSSIBLE && number > 0)
    draw_failure (&self);
  else if (fact->kind == JUG_FACT_POSSIBLE || fact->kind == JUG_FACT_MOVES)
    self.path = start_solving (&fact->puzzle, fact->kind == JUG_FACT_MOVES ? number : G_MAXUINT64);
  else if (fact->kind == JUG_FACT_GCD && fits)
    self = (JugIllustration){ fact->puzzle, .picture = scoop, .work = { (gint64) number } };
  else if ((fact->kind == JUG_FACT_SMALLEST && fits)
           || (fact->kind == JUG_FACT_GAP && number > 0 && number <= MOST_JUGFULS))
    draw_target (&self, number);
  else if (fact->kind == JUG_FACT_REST
           && number <= fact->count * jug_puzzle_get_largest (&fact->puzzle))
    draw_jugfuls (&self, fact->jug, fact->count, (gint64) number + 1);
  else if (fact->kind == JUG_FACT_JUGFULS && number > 0 && number <= MOST_JUGFULS)
    draw_jugfuls (&self, fact->jug, number, 0);
  else if (fact->kind == JUG_FACT_STATE && reply->state.level[0] <= capacity[0]
           && reply->state.level[1] <= capacity[1])
    self.puzzle.start = reply->state;
  else if (fact->kind == JUG_FACT_LAYER)
    draw_layer (&self, fact);
  if (fact->kind != JUG_FACT_LAYER
      && (!g_str_equal (self.picture.view, own.view) || self.picture.step != own.step)
      && !g_str_equal (own.view, jugs_alone.view))
    {
      self.beside = fact->kind == JUG_FACT_GCD ? "scoop" : "jugfuls";
      self.picture = own;
    }
  return self;
}

JugIllustration
jug_illustrate_answer (const JugFact *fact, const JugPictureName *asked, const JugPictureName *then)
{
  JugIllustration self = jug_illustrate_question (fact, asked);
  const JugPictureName *last = *then->view != '\0' ? then : asked;
  guint64 jugfuls = fact->kind == JUG_FACT_REST ? fact->count : fact->answer.number;

  self.revealed = fact->puzzle.goal.kind != JUG_GOAL_NONE;
  self.picture.step = JUG_ANY_STEP;
  if (fact->kind == JUG_FACT_GCD)
    self = (JugIllustration){ fact->puzzle, .picture = scoop, .work = { (gint64) jugfuls } };
  else if (fact->kind == JUG_FACT_SMALLEST || fact->kind == JUG_FACT_GAP)
    draw_target (&self, fact->answer.number);
  else if (fact->kind == JUG_FACT_STATE)
    self.path = jug_solution_new_from_moves (&fact->puzzle, &(JugMove){ fact->jug, !fact->jug }, 1);
  else if (fact->kind == JUG_FACT_LAYER)
    draw_layer (&self, fact);
  else if (draw_ways (&self, fact, last, 0))
    self.path = jug_solution_new_from_moves (&fact->puzzle, NULL, 0); /* nothing to play */
  else if (fact->kind == JUG_FACT_JUGFULS && fact->jug == 0
           && g_str_equal (last->view, "bezout-line"))
    {
      self.picture = (JugPictureName){ "bezout-line", JUG_ANY_STEP };
      self.path = jug_solution_new_from_moves (&fact->puzzle, NULL, 0);
      self.work[0] = (gint64) jugfuls;
    }
  else if (fact->kind == JUG_FACT_REST || fact->kind == JUG_FACT_JUGFULS)
    {
      self.path = pour_through (&fact->puzzle, fact->jug, jugfuls);
      draw_jugfuls (&self, fact->jug, jugfuls, 0);
    }
  if (fact->kind == JUG_FACT_GAP)
    self.picture = (JugPictureName){ "map", JUG_ANY_STEP };
  if (*then->view != '\0' && !g_str_equal (then->view, self.picture.view))
    memset (self.work, 0, sizeof self.work);
  if (*then->view != '\0')
    self.picture = *then;
  return self;
}
