/* The moves as a table, the same in every locale. Its cells hold only letters, digits, “.” and “/”,
 * so no format has to quote them, and none can be a formula. */
#pragma once

#include "export/jug-export.h"

/* Row 0 is the headings, and rows 1 to the request's count are its moves. */
GStrv jug_move_table_dup_row (const JugExport *request, guint64 row);
