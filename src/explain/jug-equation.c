#include "explain/jug-equation.h"

#include "core/jug-unit.h"

#define LONGEST_BRIEF 7 /* characters */
#define WIDEST_NAME 6   /* columns */
#define WIDEST_UNIT 8
#define MOST_NAMED 4 /* jugs */

char *
jug_say_brief_number (const char *exact)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  const char *slash = strchr (exact, '/');
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text;
  double value;
  long power;

  if (strlen (exact) <= LONGEST_BRIEF)
    return g_strdup (exact);
  value = g_ascii_strtod (exact, NULL) / (slash != NULL ? g_ascii_strtod (slash + 1, NULL) : 1);
  text = g_string_new ("≈");
  if (value >= 0.01 && value < 10000)
    return g_string_free (
        g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.4g", value)), FALSE);
  power =
      strtol (g_ascii_formatd (digits, sizeof digits, "%.1e", value) + strlen ("1.0e"), NULL, 10);
  g_string_append_printf (text, "%.3s×10%s%s%s", digits, power < 0 ? "⁻" : "",
                          labs (power) >= 10 ? raised[labs (power) / 10 % 10] : "",
                          raised[labs (power) % 10]);
  return g_string_free (text, FALSE);
}

char *
jug_say_brief_amount (const JugPuzzle *puzzle, JugAmount amount)
{
  g_autofree char *exact = jug_puzzle_amount_to_notation (puzzle, amount);

  return jug_say_brief_number (exact);
}

int
jug_count_columns (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      width += g_unichar_iszerowidth (character) ? 0 : 1 + g_unichar_iswide (character);
    }
  return width;
}

static gboolean
has_brief_names (const JugPuzzle *puzzle)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (jug_count_columns (puzzle->name[j]) > WIDEST_NAME)
      return FALSE;
  return puzzle->n_jugs <= MOST_NAMED;
}

JugPuzzle
jug_make_brief_puzzle (const JugPuzzle *puzzle)
{
  JugPuzzle brief = *puzzle;

  if (!has_brief_names (puzzle))
    memset (brief.name, 0, sizeof brief.name);
  if (jug_count_columns (puzzle->unit_name) > WIDEST_UNIT)
    memset (brief.unit_name, 0, sizeof brief.unit_name);
  return brief;
}

char *
jug_say_brief_quantity (const JugPuzzle *puzzle, JugAmount amount)
{
  g_autofree char *number = jug_say_brief_amount (puzzle, amount);
  JugPuzzle brief = jug_make_brief_puzzle (puzzle);

  return jug_unit_attach (number, brief.unit_name);
}

const char *
jug_get_brief_name (const JugPuzzle *puzzle, guint jug)
{
  return has_brief_names (puzzle) ? jug_puzzle_get_name (puzzle, jug) : jug_letter (jug);
}

int
jug_count_widest_name (const JugPuzzle *puzzle)
{
  int widest = 1;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    widest = MAX (widest, jug_count_columns (jug_get_brief_name (puzzle, j)));
  return widest;
}

static void
part_clear (gpointer part)
{
  g_free (((JugEquationPart *) part)->text);
}

JugEquation *
jug_equation_new (const JugPuzzle *puzzle, gboolean brief)
{
  JugEquation self = { puzzle, brief, g_array_new (FALSE, FALSE, sizeof (JugEquationPart)) };

  g_array_set_clear_func (self.parts, part_clear);
  return g_memdup2 (&self, sizeof self);
}

void
jug_equation_free (JugEquation *self)
{
  g_array_unref (self->parts);
  g_free (self);
}

static const char *
get_text (const JugEquation *self, guint index)
{
  return g_array_index (self->parts, JugEquationPart, index).text;
}

void
jug_equation_add_text (JugEquation *self, const char *text, guint role)
{
  g_array_append_vals (self->parts, &(JugEquationPart){ g_strdup (text), role }, 1);
}

static char *
say_amount (const JugEquation *self, JugAmount amount)
{
  return (self->brief ? jug_say_brief_amount : jug_puzzle_number_to_string) (self->puzzle, amount);
}

void
jug_equation_add_amount (JugEquation *self, JugAmount amount, guint role)
{
  g_autofree char *text = say_amount (self, amount);

  jug_equation_add_text (self, text, role);
}

static void
add_signed (JugEquation *self, gboolean negative, const char *text, guint role)
{
  guint count = self->parts->len;
  gboolean leads = count == 0 || g_str_equal (get_text (self, count - 1), "=")
                   || g_str_equal (get_text (self, count - 1), "(");
  g_autofree char *term = g_strconcat (leads && negative ? "−" : "", text, NULL);

  if (!leads)
    jug_equation_add_text (self, negative ? "−" : "+", JUG_ROLE_PLAIN);
  jug_equation_add_text (self, term, role);
}

void
jug_equation_add_long_term (JugEquation *self, const mpz_t times, JugAmount amount, guint role)
{
  gboolean negative = mpz_sgn (times) < 0;
  g_autofree char *digits = jug_number_to_string (times, 1, FALSE);
  g_autofree char *count =
      self->brief ? jug_say_brief_number (digits + negative) : g_strdup (digits + negative);
  g_autofree char *size = say_amount (self, amount);
  g_autofree char *product = g_strconcat (count, " × ", size, NULL);

  add_signed (self, negative, product, role);
}

void
jug_equation_add_term (JugEquation *self, gint64 times, JugAmount amount, guint role)
{
  g_auto (JugInteger) wide;

  mpz_init_set_si (wide, times);
  jug_equation_add_long_term (self, wide, amount, role);
}

void
jug_equation_add_combination (JugEquation *self, const JugCombination *combination)
{
  guint before = self->parts->len;

  for (int sign = 1; sign >= -1; sign -= 2)
    for (guint i = 0; i < 2 * JUG_MAX_JUGS; i++)
      {
        gboolean start = i < JUG_MAX_JUGS;
        guint j = i % JUG_MAX_JUGS;
        gint64 times = start ? combination->start[j] : combination->capacity[j];
        JugAmount amount = start ? self->puzzle->start.level[j] : self->puzzle->capacity[j];
        g_autofree char *level = start && times == sign ? say_amount (self, amount) : NULL;

        if (level != NULL)
          add_signed (self, sign < 0, level, j);
        else if (times != 0 && (times > 0) == (sign > 0))
          jug_equation_add_term (self, times, amount, j);
      }
  if (self->parts->len == before)
    jug_equation_add_text (self, "0", JUG_ROLE_PLAIN);
}

char *
jug_equation_to_string (const JugEquation *self,
                        char *(*decorate) (const JugEquationPart *part, gconstpointer data),
                        gconstpointer data)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->parts->len; i++)
    {
      const JugEquationPart *part = &g_array_index (self->parts, JugEquationPart, i);
      g_autofree char *shown = decorate != NULL ? decorate (part, data) : g_strdup (part->text);
      gboolean tight =
          i == 0 || g_str_has_suffix (get_text (self, i - 1), "(") || *part->text == ')';

      g_string_append_printf (text, "%s%s", tight ? "" : " ", shown);
    }
  return g_string_free (text, FALSE);
}

char *
jug_say_combination (const JugPuzzle *puzzle, JugAmount level, const JugCombination *combination)
{
  g_autoptr (JugEquation) equation = jug_equation_new (puzzle, FALSE);

  jug_equation_add_amount (equation, level, JUG_ROLE_PLAIN);
  if (memcmp (combination, &(JugCombination){ 0 }, sizeof *combination) != 0)
    {
      jug_equation_add_text (equation, "=", JUG_ROLE_PLAIN);
      jug_equation_add_combination (equation, combination);
    }
  return jug_equation_to_string (equation, NULL, NULL);
}

char *
jug_say_product (const JugPuzzle *puzzle, const char *times, JugAmount amount)
{
  g_autofree char *text = jug_puzzle_number_to_string (puzzle, amount);

  return g_strconcat (times, " × ", text, NULL);
}

char *
jug_say_multiple (const JugPuzzle *puzzle, JugAmount amount, const char *letter)
{
  g_autofree char *text = jug_puzzle_number_to_string (puzzle, amount);

  return g_strdup_printf (strchr (text, '/') != NULL ? "(%s)%s" : "%s%s", text, letter);
}
