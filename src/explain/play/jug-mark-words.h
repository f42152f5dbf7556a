/* The words for a class's marks. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/homework/jug-marking.h"

/* The two lines of a table's cell: "✓ 8 moves" over "detour at move 3". The second may be "". */
char *jug_say_mark (const JugMarker *marker, const JugPupilMark *mark);
char *jug_say_mark_detail (const JugMarker *marker, const JugPupilMark *mark);

/* The same in whole sentences. */
char *jug_explain_mark (const JugMarker *marker, const JugPupilMark *mark);

/* A word or two for a spreadsheet to count: "solved". It is not to be freed. */
const char *jug_name_mark (const JugPupilMark *mark);

/* The page's title, or else its question or its puzzle. */
char *jug_name_marked_page (const JugMarker *marker);

/* What the marks are measured against: "fewest: 6", "answer: 4", "impossible", or "". */
char *jug_say_standard (const JugMarker *marker);

/* "7 of 10 right". */
char *jug_say_score (guint right, guint total);

/* "ann.jugs: It is from another set". */
char *jug_say_unmarked (const JugUnmarked *unmarked);
