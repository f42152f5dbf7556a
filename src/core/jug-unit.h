/* Units: any word will do, and the common ones also have a plural and convert. */
#pragma once

#include "core/jug-number.h"

gboolean jug_unit_is_known (const char *unit);

/* Whether @from is a whole or fractional number of @to, whichever country's they are. Sets @ratio
 * to that number, which is 1 for two spellings of one unit and always ends as a decimal. */
gboolean jug_unit_get_ratio (const char *from, const char *to, mpq_t ratio);

/* "3 litres", "1 litre" or "3升"; just @number if @unit is empty. */
char *jug_unit_attach (const char *number, const char *unit);
