/* A sheet of paper. */
#pragma once

/* The whole sheet, in points; pages keep margins of their own. */
typedef struct
{
  double width, height;
} JugPaper;

/* A4 or Letter, as the locale says. */
JugPaper jug_paper_get_default (void);
