/* The lessons of the course, and how far the student is in each. */
#pragma once

#include "app/jug-context.h"

void jug_learn_dialog_present (JugContext *context);
