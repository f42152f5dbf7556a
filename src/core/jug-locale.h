#pragma once

/* Selects the user's language and Decant's catalogue. Call it first in main (). The environment
 * variable DECANT_LOCALE_DIR points an uninstalled build at its own catalogues. */
void jug_locale_init (void);
