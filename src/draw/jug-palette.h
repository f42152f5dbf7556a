/* The colours of every picture. Hues are told apart under the common kinds of colour blindness,
 * and painters still pair each with a shape or a label. */
#pragma once

#include <glib.h>

#define JUG_N_SERIES 8

typedef struct
{
  double red, green, blue, alpha;
} JugColour;

typedef struct
{
  JugColour background;
  JugColour card;  /* a panel on the background */
  JugColour ink;   /* text */
  JugColour dim;   /* secondary text, outlines */
  JugColour faint; /* grids and what is out of reach; never text */
  JugColour water;
  JugColour accent; /* the path, the current step */
  JugColour goal;
  JugColour warning;              /* the impossible */
  JugColour series[JUG_N_SERIES]; /* one for each jug */
  double weight;                  /* scales every line */
} JugPalette;

typedef enum
{
  JUG_PALETTE_LIGHT,
  JUG_PALETTE_DARK,
  JUG_PALETTE_CONTRAST_LIGHT,
  JUG_PALETTE_CONTRAST_DARK,
  JUG_PALETTE_PAPER,
  JUG_N_PALETTES,
} JugPaletteKind;

const JugPalette *jug_palette_get (JugPaletteKind kind);

JugColour jug_colour_fade (JugColour colour, double alpha);

/* @a at 0, @b at 1. */
JugColour jug_colour_mix (JugColour a, JugColour b, double amount);

/* Wraps plain @text, escaped, in Pango markup of this colour. */
char *jug_colour_markup (JugColour colour, const char *text);
