/* Writes the set's current puzzle as a page of a lesson. Closing it keeps the changes. */
#pragma once

#include "app/jug-context.h"

void jug_page_dialog_present (JugContext *context);
