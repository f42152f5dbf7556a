/* What a lesson's page puts on screen: with its question, for a wrong reply and with its answer. */
#pragma once

#include "core/lessons/jug-fact.h"

#define JUG_ANY_STEP G_MAXUINT64

/* A view by its id, which is "jugs" for the jugs alone and "" if the choice is left to the fact. */
typedef struct
{
  char view[32];
  guint64 step; /* of a view with steps of its own, or JUG_ANY_STEP */
} JugPictureName;

/* Reads "clock" or "clock 3". Only the views know whether there is one with that id, but
 * the two that draw replies are refused. */
gboolean jug_picture_name_parse (const char *text, JugPictureName *name);

/* The work of the views "jugfuls" and "ways": that many jugfuls of one jug, less all that fit of
 * the other. */
enum
{
  JUG_JUGFULS_JUG,
  JUG_JUGFULS_COUNT,
  JUG_JUGFULS_GUESS, /* 1 more than the student's reply; 0 draws the answer */
  JUG_N_ILLUSTRATION_WORK,
};

#define JUG_NOT_GUESSED (-1) /* "ways" leaves the answer open */

typedef struct
{
  JugPuzzle puzzle;
  JugSolution *path; /* moves to play, or NULL */
  gboolean revealed; /* the puzzle's answer is shown */
  JugPictureName picture;
  guint64 first_step; /* where a picture opens that can be stepped through */
  const char *beside; /* a view in the jugs' place, so that a mistake does not hide the picture */
  gint64 work[JUG_N_ILLUSTRATION_WORK]; /* the JugChoices of that or, without it, of the picture */
} JugIllustration;

/* @asked and @then are the page's two pictures. Each call takes a few milliseconds at most. */
JugIllustration jug_illustrate_question (const JugFact *fact, const JugPictureName *asked);
JugIllustration jug_illustrate_mistake (const JugFact *fact, const JugPictureName *asked,
                                        const JugReply *reply);
JugIllustration jug_illustrate_answer (const JugFact *fact, const JugPictureName *asked,
                                       const JugPictureName *then);

void jug_illustration_clear (JugIllustration *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugIllustration, jug_illustration_clear)
