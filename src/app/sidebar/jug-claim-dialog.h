/* Where a student shows why the puzzle is impossible. */
#pragma once

#include "app/jug-context.h"

void jug_claim_dialog_present (JugContext *context);
