#pragma once

/* For a program run where it was built, that folder of the build; once installed, NULL. */
char *jug_find_in_build (const char *folder);

/* Selects the user's language and Decant's catalogue. Call it first in main (). */
void jug_locale_init (void);
