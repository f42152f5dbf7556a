#include "draw/jug-palette.h"

#include <math.h>

/* clang-format off */
#define RGB(hex) { ((hex) >> 16) / 255., ((hex) >> 8 & 255) / 255., ((hex) & 255) / 255., 1 }

#define HUES_ON_LIGHT \
  .accent = RGB (0x1561c0), .goal = RGB (0x08784c), .warning = RGB (0xc01c28), \
  .series = { RGB (0xbf4a00), RGB (0x7239b3), RGB (0x00748a), RGB (0xb8246f), \
              RGB (0x7d6500), RGB (0x3d4fc4), RGB (0x4a7312), RGB (0x7a4f35) }

#define HUES_ON_DARK \
  .accent = RGB (0x78aeed), .goal = RGB (0x5fd9a0), .warning = RGB (0xff8a80), \
  .series = { RGB (0xffa361), RGB (0xc9a3f7), RGB (0x5fd0e0), RGB (0xff93c4), \
              RGB (0xe8d05a), RGB (0xa3b0ff), RGB (0xb0d96e), RGB (0xd9b59a) }

static const JugPalette palettes[JUG_N_PALETTES] = {
  [JUG_PALETTE_LIGHT] = {
    .background = RGB (0xffffff), .card = RGB (0xf2f4f7), .ink = RGB (0x24272c),
    .dim = RGB (0x626974), .faint = RGB (0xcfd4db), .water = RGB (0x52aef5),
    .weight = 1, HUES_ON_LIGHT },
  [JUG_PALETTE_DARK] = {
    .background = RGB (0x1e1e1e), .card = RGB (0x2c2e32), .ink = RGB (0xf2f3f5),
    .dim = RGB (0xa6adb8), .faint = RGB (0x4a4e56), .water = RGB (0x2f88dd),
    .weight = 1, HUES_ON_DARK },
  [JUG_PALETTE_CONTRAST_LIGHT] = {
    .background = RGB (0xffffff), .card = RGB (0xececec), .ink = RGB (0x000000),
    .dim = RGB (0x202020), .faint = RGB (0x8a8a8a), .water = RGB (0x3d9bea),
    .weight = 1.4, HUES_ON_LIGHT },
  [JUG_PALETTE_CONTRAST_DARK] = {
    .background = RGB (0x1e1e1e), .card = RGB (0x303030), .ink = RGB (0xffffff),
    .dim = RGB (0xe8e8e8), .faint = RGB (0x858585), .water = RGB (0x2f88dd),
    .weight = 1.4, HUES_ON_DARK },
  [JUG_PALETTE_PAPER] = {
    .background = RGB (0xffffff), .card = RGB (0xf1f1f1), .ink = RGB (0x000000),
    .dim = RGB (0x484848), .faint = RGB (0xb4b4b4), .water = RGB (0x86c3f5),
    .weight = 1, HUES_ON_LIGHT },
};
/* clang-format on */

const JugPalette *
jug_palette_get (JugPaletteKind kind)
{
  return &palettes[kind];
}

JugColour
jug_colour_fade (JugColour colour, double alpha)
{
  colour.alpha *= alpha;
  return colour;
}

JugColour
jug_colour_mix (JugColour a, JugColour b, double amount)
{
  return (JugColour){ a.red + (b.red - a.red) * amount, a.green + (b.green - a.green) * amount,
                      a.blue + (b.blue - a.blue) * amount, a.alpha + (b.alpha - a.alpha) * amount };
}

char *
jug_colour_markup (JugColour colour, const char *text)
{
  return g_markup_printf_escaped ("<span color='#%02lx%02lx%02lx'>%s</span>",
                                  lround (colour.red * 255), lround (colour.green * 255),
                                  lround (colour.blue * 255), text);
}
