/* The words in the pictures of Euclid's algorithm: translated plain text, to be freed. */
#pragma once

#include "explain/pictures/jug-euclid-sums.h"

typedef struct
{
  char *heading, *caption;
} JugStepWords;

JugStepWords jug_say_scoop_step (const JugEuclidSteps *steps, guint position);
JugStepWords jug_say_squares_step (const JugEuclidSteps *steps, guint position);
JugStepWords jug_say_back_step (const JugEuclidSteps *steps, guint position);
JugStepWords jug_say_table_step (const JugEuclidSteps *steps, guint position);
const char *jug_get_working_reason (const JugEuclidSteps *steps, guint position, guint line);
char *jug_say_jugs_of (const JugEuclidSteps *steps, JugAmount capacity);

/* "✓ A and B are done: their biggest scoop is 2", for the jugs before @division's. */
char *jug_say_jugs_done (const JugEuclidSteps *steps, const JugDivision *division);

/* "Jug A: 3", or a leftover's amount. */
char *jug_say_length (const JugEuclidSteps *steps, JugLength length, gboolean zoomed);

/* "Jug A: 6 = 3 scoops", or "Target: …" if @length is not a jug's. */
char *jug_say_in_scoops (const JugEuclidSteps *steps, JugLength length, JugAmount scoop);

char *jug_say_left_over (const JugEuclidSteps *steps, JugAmount amount);
char *jug_say_guess (const JugEuclidSteps *steps);

/* Why there is no such picture, or NULL. */
char *jug_say_why_no_scoop (const JugScene *scene);
char *jug_say_why_no_squares (const JugScene *scene);
char *jug_say_why_no_gcd_sum (const JugScene *scene);
