/* A table for spreadsheets. Each cell says whether it is a number or text, so nothing
 * is left for the spreadsheet to guess. libxlsxwriter will not do here: it works through temporary
 * files, and cannot be cancelled while it packs them. */
#include "export/jug-data-table.h"
#include "export/jug-zip.h"

#include <float.h>

#define XML "<?xml version='1.0' encoding='UTF-8' standalone='yes'?>\n"
#define SCHEMAS "http://schemas.openxmlformats.org/"
#define SPREADSHEET " xmlns='" SCHEMAS "spreadsheetml/2006/main'"
#define RELATION SCHEMAS "officeDocument/2006/relationships"
#define RELATIONS XML "<Relationships xmlns='" SCHEMAS "package/2006/relationships'>"
#define TYPE "application/vnd.openxmlformats-"

#define MAX_PLACES 30    /* that Excel can show */
#define FIRST_FORMAT 164 /* lower numbers are built in */
#define MAX_WIDTH 255    /* of a column, in digits */

/* In the order of write_styles (). */
enum
{
  STYLE_TEXT = 1,
  STYLE_HEADING,
  STYLE_FRACTION,
  STYLE_DECIMAL, /* plus the number of places */
};

static const struct
{
  const char *name;
  const char *contents;
} fixed_parts[] = {
  { "[Content_Types].xml",
    XML "<Types xmlns='" SCHEMAS "package/2006/content-types'>"
        "<Default Extension='rels' ContentType='" TYPE "package.relationships+xml'/>"
        "<Override PartName='/xl/workbook.xml'"
        " ContentType='" TYPE "officedocument.spreadsheetml.sheet.main+xml'/>"
        "<Override PartName='/xl/styles.xml'"
        " ContentType='" TYPE "officedocument.spreadsheetml.styles+xml'/>"
        "<Override PartName='/xl/worksheets/sheet1.xml'"
        " ContentType='" TYPE "officedocument.spreadsheetml.worksheet+xml'/></Types>" },
  { "_rels/.rels", RELATIONS "<Relationship Id='rId1' Type='" RELATION "/officeDocument'"
                             " Target='xl/workbook.xml'/></Relationships>" },
  { "xl/_rels/workbook.xml.rels",
    RELATIONS "<Relationship Id='rId1' Type='" RELATION "/worksheet'"
              " Target='worksheets/sheet1.xml'/>"
              "<Relationship Id='rId2' Type='" RELATION "/styles' Target='styles.xml'/>"
              "</Relationships>" },
};

/* Numbers get formats of their own, as the general one shortens 12 digits to 1.23457E+11. */
static void
write_styles (JugZip *zip)
{
  g_autoptr (GString) xml = g_string_new (XML "<styleSheet" SPREADSHEET "><numFmts>");

  g_string_append_printf (xml, "<numFmt numFmtId='%u' formatCode='#/###'/>", FIRST_FORMAT);
  for (int places = 0; places <= MAX_PLACES; places++)
    g_string_append_printf (xml, "<numFmt numFmtId='%d' formatCode='0%s%.*d'/>",
                            FIRST_FORMAT + 1 + places, places > 0 ? "." : "", places, 0);
  g_string_append (
      xml, "</numFmts><fonts><font><sz val='11'/><name val='Calibri'/></font>"
           "<font><b/><sz val='11'/><name val='Calibri'/></font></fonts>"
           "<fills><fill><patternFill patternType='none'/></fill>"
           "<fill><patternFill patternType='gray125'/></fill></fills><borders><border/></borders>"
           "<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf numFmtId='0' fontId='0' xfId='0'/>");
  for (guint style = STYLE_TEXT; style <= STYLE_DECIMAL + MAX_PLACES; style++)
    g_string_append_printf (
        xml,
        "<xf numFmtId='%u' fontId='%d' xfId='0' applyNumberFormat='1'"
        " applyFont='1' applyAlignment='1'><alignment horizontal='right'/></xf>",
        style < STYLE_FRACTION ? 49 /* text */
                               : FIRST_FORMAT + style - STYLE_FRACTION,
        style == STYLE_HEADING);
  g_string_append (xml, "</cellXfs></styleSheet>");
  jug_zip_begin_file (zip, "xl/styles.xml");
  jug_zip_write (zip, xml->str);
  jug_zip_end_file (zip);
}

static guint
count_significant_digits (const char *decimal)
{
  const char *first = decimal + strspn (decimal, "0.");
  const char *end = first + strlen (first);

  while (end > first && end[-1] == '0')
    end--;
  return end - first - (strchr (first, '.') != NULL);
}

/* A spreadsheet keeps 15 significant digits, in a double, and shows denominators of up to three
 * digits. Whatever it could not give back as written is text. */
static guint
choose_style (const char *cell)
{
  char *rest;
  guint64 whole = g_ascii_strtoull (cell, &rest, 10);

  if (rest == cell)
    return STYLE_TEXT;
  if (*rest == '/')
    {
      guint64 denominator = g_ascii_strtoull (rest + 1, NULL, 10);
      gboolean fits = denominator < 1000 && 1000000 % denominator == 0 && whole < 1000000000;

      return fits ? STYLE_FRACTION : STYLE_TEXT;
    }
  if (count_significant_digits (cell) > DBL_DIG || (guint64) (double) whole != whole
      || strlen (rest) > 1 + MAX_PLACES)
    return STYLE_TEXT;
  return STYLE_DECIMAL + (*rest == '.' ? strlen (rest + 1) : 0);
}

/* XML has no way to write U+FFFE or U+FFFF. */
static char *
escape (const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  GString *safe = g_string_new (escaped);

  g_string_replace (safe, "\xEF\xBF\xBE", "\uFFFD", 0);
  g_string_replace (safe, "\xEF\xBF\xBF", "\uFFFD", 0);
  return g_string_free (safe, FALSE);
}

static void
append_cell (GString *xml, const char *place, const char *cell, guint style)
{
  g_autofree char *escaped = *cell == '\'' ? escape (cell + 1) : NULL;
  char value[G_ASCII_DTOSTR_BUF_SIZE];

  if (style == STYLE_FRACTION)
    cell = g_ascii_formatd (value, sizeof value, "%.15g",
                            g_ascii_strtod (cell, NULL)
                                / g_ascii_strtod (strchr (cell, '/') + 1, NULL));
  if (style < STYLE_FRACTION)
    g_string_append_printf (xml, "<c r='%s' s='%u' t='inlineStr'><is><t>%s</t></is></c>", place,
                            style, escaped != NULL ? escaped : cell);
  else
    g_string_append_printf (xml, "<c r='%s' s='%u'><v>%s</v></c>", place, style, cell);
}

/* Columns run from A to Z, and on from AA. Returns where the name starts in @place. */
static const char *
name_place (char place[16], guint column, guint row)
{
  char *start = place + 4;

  g_snprintf (start, 12, "%u", row + 1);
  for (column++; column > 0; column = (column - 1) / 26)
    *--start = (char) ('A' + (column - 1) % 26);
  return start;
}

static void
write_row (JugZip *zip, const JugDataTable *table, guint row)
{
  g_auto (GStrv) cells = table->dup_row (table->data, row);
  g_autoptr (GString) xml = g_string_sized_new (512);
  char place[16];

  g_string_append_printf (xml, "<row r='%u'>", row + 1);
  for (guint i = 0; cells[i] != NULL; i++)
    if (*cells[i] != '\0')
      append_cell (xml, name_place (place, i, row), cells[i],
                   row == 0 ? STYLE_HEADING : choose_style (cells[i]));
  jug_zip_write (zip, g_string_append (xml, "</row>")->str);
}

/* A number too wide for its column would show as ###. */
static void
write_columns (JugZip *zip, const JugDataTable *table)
{
  g_autoptr (GString) xml = g_string_new ("<cols>");
  g_auto (GStrv) headings = table->dup_row (table->data, 0);

  for (guint i = 0; headings[i] != NULL; i++)
    {
      gsize width = MAX (i < JUG_MAX_DATA_COLUMNS ? table->widths[i] : 0, strlen (headings[i]));

      g_string_append_printf (xml, "<col min='%u' max='%u' width='%zu' customWidth='1'/>", i + 1,
                              i + 1, CLAMP (width + 3, 10, MAX_WIDTH));
    }
  jug_zip_write (zip, g_string_append (xml, "</cols>")->str);
}

static void
write_workbook (JugZip *zip, const JugDataTable *table)
{
  jug_zip_begin_file (zip, "xl/workbook.xml");
  jug_zip_write (zip, XML "<workbook" SPREADSHEET " xmlns:r='" RELATION "'>"
                          "<bookViews><workbookView/></bookViews><sheets><sheet name='");
  jug_zip_write (zip, table->name);
  jug_zip_write (zip, "' sheetId='1' r:id='rId1'/></sheets></workbook>");
  jug_zip_end_file (zip);
}

void
jug_write_xlsx (JugOutput *output, const JugDataTable *table)
{
  JugZip *zip = jug_zip_new (output);
  guint rows = table->n_rows;

  for (guint i = 0; i < G_N_ELEMENTS (fixed_parts); i++)
    {
      jug_zip_begin_file (zip, fixed_parts[i].name);
      jug_zip_write (zip, fixed_parts[i].contents);
      jug_zip_end_file (zip);
    }
  write_workbook (zip, table);
  write_styles (zip);

  jug_zip_begin_file (zip, "xl/worksheets/sheet1.xml");
  jug_zip_write (zip, XML "<worksheet" SPREADSHEET "><sheetViews><sheetView workbookViewId='0'>"
                          "<pane ySplit='1' topLeftCell='A2' activePane='bottomLeft'"
                          " state='frozen'/></sheetView></sheetViews>");
  write_columns (zip, table);
  jug_zip_write (zip, "<sheetData>");
  for (guint row = 0; row < rows && jug_output_advance (output, row, rows); row++)
    write_row (zip, table, row);
  jug_zip_write (zip, "</sheetData></worksheet>");
  jug_zip_end_file (zip);
  jug_zip_finish (zip);
}
