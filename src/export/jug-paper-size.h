/* A sheet of paper. */
#pragma once

/* The whole sheet, in points; pages keep margins of their own. */
typedef struct
{
  double width, height;
} JugPaperSize;

/* A4 or Letter, as the locale says. */
JugPaperSize jug_paper_size_get_default (void);
