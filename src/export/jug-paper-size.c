#include "export/jug-paper-size.h"

#include <langinfo.h>

#define LETTER_MILLIMETRES 216

JugPaperSize
jug_paper_size_get_default (void)
{
  /* For this item, glibc returns a number in the place of the string. */
  union
  {
    const char *string;
    unsigned int number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  return width.number == LETTER_MILLIMETRES ? (JugPaperSize){ 612, 792 }
                                            : (JugPaperSize){ 595.28, 841.89 };
}
