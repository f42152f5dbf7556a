/* One writer for each kind of export. A request reaches them checked, with its title set and its
 * range cut to the moves there are: first ≥ 1, and a count of 0 means none. */
#pragma once

#include "export/jug-output.h"

#define JUG_MAX_DOT_STATES 10000

void jug_write_figure (JugOutput *output, const JugExport *request);
void jug_write_steps (JugOutput *output, const JugExport *request);
void jug_write_gif (JugOutput *output, const JugExport *request);
void jug_write_move_table (JugOutput *output, const JugExport *request);
void jug_write_trace_table (JugOutput *output, const JugExport *request);
void jug_write_dot (JugOutput *output, const JugExport *request);
