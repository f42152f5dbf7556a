/* What a lesson's page asks about its puzzle, and the answer, which is always worked out. */
#pragma once

#include "core/jug-outcome.h"

#define JUG_FACT_MAX_COUNT 1000 /* in a fact's name, as in “rest A 3” */

/* docs/lessons.md defines each. A solution answers the first three. */
typedef enum
{
  JUG_FACT_SOLVE,
  JUG_FACT_POSSIBLE,
  JUG_FACT_MOVES,
  JUG_FACT_GCD,
  JUG_FACT_SMALLEST,
  JUG_FACT_REST,
  JUG_FACT_JUGFULS,
  JUG_FACT_STATE,
  JUG_FACT_LAYER,
  JUG_FACT_GAP,
  JUG_N_FACTS,
} JugFactKind;

typedef enum
{
  JUG_REPLY_POURED, /* the student reaches the goal, or shows that nobody can */
  JUG_REPLY_YES_NO,
  JUG_REPLY_AMOUNT,
  JUG_REPLY_COUNT,
  JUG_REPLY_STATE,
} JugReplyKind;

typedef struct
{
  guint64 number; /* an amount, a count, or 1 for yes */
  JugState state;
} JugReply;

typedef struct
{
  JugFactKind kind;
  JugReplyKind reply;
  JugPuzzle puzzle; /* without its goal, unless the question is about that */
  guint jug;        /* of two jugs, the one that is poured into the other */
  guint64 count;
  JugReply answer;
} JugFact;

/* Works out the fact @name, such as "gcd" or "rest A 2", for any puzzle. If there is no such fact,
 * or it does not apply, it says why and leaves "solve", which always does. Any search is cut off
 * after a few milliseconds. */
gboolean jug_fact_init (JugFact *self, const char *name, const JugPuzzle *puzzle, GError **error);

/* The name that jug_fact_init () reads. */
char *jug_fact_to_notation (const JugFact *self);

/* Returns: (transfer full): the JugFacts that apply to @puzzle, with counts up to 3. */
GArray *jug_list_facts (const JugPuzzle *puzzle);

/* Reads a reply as typed; "yes" and "no" are the same in every locale. @text is UTF-8. */
gboolean jug_fact_read_reply (const JugFact *self, const char *text, JugReply *reply,
                              GError **error);

/* Text that reads back as @reply. */
char *jug_fact_reply_to_notation (const JugFact *self, const JugReply *reply);

gboolean jug_fact_is_right (const JugFact *self, const JugReply *reply);

/* The answer to @puzzle, or the limit, within the same few milliseconds. */
JugOutcome *jug_fact_solve (const JugPuzzle *puzzle);

/* The states that a search sees within @moves of the start. */
guint64 jug_fact_count_states_within (const JugFact *self, guint64 moves);
