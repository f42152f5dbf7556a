#include "core/jug-unit.h"

/* Only the units of one family convert. Cups, ounces and 两 stand alone, since how many make a pint
 * or a 斤 depends on the country or the century. */
typedef enum
{
  LITRES,
  GALLONS,
  GRAMS,
  OUNCES,
  CUPS,
  ALONE,
} Family;

typedef struct
{
  const char *one;
  const char *many; /* NULL if the same */
  Family family;
  guint size;
} Known;

static const Known known_units[] = {
  { "l", NULL, LITRES, 1000 },
  { "ℓ", NULL, LITRES, 1000 },
  { "litre", "litres", LITRES, 1000 },
  { "liter", "liters", LITRES, 1000 },
  { "升", NULL, LITRES, 1000 },
  { "公升", NULL, LITRES, 1000 },
  { "dl", NULL, LITRES, 100 },
  { "cl", NULL, LITRES, 10 },
  { "ml", NULL, LITRES, 1 },
  { "millilitre", "millilitres", LITRES, 1 },
  { "milliliter", "milliliters", LITRES, 1 },
  { "毫升", NULL, LITRES, 1 },
  { "gal", NULL, GALLONS, 8 },
  { "gallon", "gallons", GALLONS, 8 },
  { "加仑", NULL, GALLONS, 8 },
  { "qt", NULL, GALLONS, 2 },
  { "quart", "quarts", GALLONS, 2 },
  { "夸脱", NULL, GALLONS, 2 },
  { "pt", NULL, GALLONS, 1 },
  { "pint", "pints", GALLONS, 1 },
  { "品脱", NULL, GALLONS, 1 },
  { "kg", NULL, GRAMS, 1000 },
  { "千克", NULL, GRAMS, 1000 },
  { "公斤", NULL, GRAMS, 1000 },
  { "g", NULL, GRAMS, 1 },
  { "gram", "grams", GRAMS, 1 },
  { "克", NULL, GRAMS, 1 },
  { "oz", NULL, OUNCES, 1 },
  { "fl oz", NULL, OUNCES, 1 },
  { "ounce", "ounces", OUNCES, 1 },
  { "盎司", NULL, OUNCES, 1 },
  { "cup", "cups", CUPS, 1 },
  { "杯", NULL, CUPS, 1 },
  { "斤", NULL, ALONE, 1 },
  { "两", NULL, ALONE, 1 },
  { "cent", "cents", ALONE, 1 },
  { "unit", "units", ALONE, 1 },
};

static const Known *
find_known (const char *unit)
{
  g_autofree char *folded = jug_text_fold (unit);

  for (guint i = 0; i < G_N_ELEMENTS (known_units); i++)
    if (g_str_equal (folded, known_units[i].one) || g_strcmp0 (folded, known_units[i].many) == 0)
      return &known_units[i];
  return NULL;
}

gboolean
jug_unit_is_known (const char *unit)
{
  return find_known (unit) != NULL;
}

/* Folded, and without the “s” of an English plural. */
static char *
dup_stem (const char *unit)
{
  char *stem = jug_text_fold (unit);

  if (strlen (stem) > 3 && g_str_has_suffix (stem, "s"))
    stem[strlen (stem) - 1] = '\0';
  return stem;
}

gboolean
jug_unit_get_ratio (const char *from, const char *to, mpq_t ratio)
{
  const Known *a = find_known (from);
  const Known *b = find_known (to);
  g_autofree char *first = dup_stem (from);
  g_autofree char *second = dup_stem (to);

  mpq_set_ui (ratio, 1, 1);
  if (a == NULL || b == NULL || a->family != b->family || a->family == ALONE)
    return g_str_equal (first, second);
  mpq_set_ui (ratio, a->size, b->size);
  mpq_canonicalize (ratio);
  return TRUE;
}

char *
jug_unit_attach (const char *number, const char *unit)
{
  const Known *known = *unit != '\0' ? find_known (unit) : NULL;
  gboolean tight = *unit == '\0' || g_unichar_iswide (g_utf8_get_char (unit));
  gboolean single = g_str_equal (number, "1") || g_str_has_prefix (number, "1/");

  if (known != NULL && known->many != NULL)
    unit = single ? known->one : known->many;
  return g_strconcat (number, tight ? "" : " ", unit, NULL);
}
