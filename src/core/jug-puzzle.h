/* A puzzle: jugs, a start, a goal, rules and costs. It is a plain value, so a copy can go to
 * another thread or be changed into a related puzzle, such as the same jugs with another target. */
#pragma once

#include "core/jug-number.h"

#define JUG_MAX_JUGS 8
#define JUG_MAX_AMOUNT G_GUINT64_CONSTANT (1000000000000000000)
#define JUG_MAX_WORD 20 /* characters in a name or a unit */
#define JUG_WORD_SIZE (4 * JUG_MAX_WORD + 1)

/* A whole number of 1/unit. Eight of them add up to less than 2^63. */
typedef guint64 JugAmount;

/* Levels past the puzzle's last jug are 0. */
typedef struct
{
  JugAmount level[JUG_MAX_JUGS];
} JugState;

/* Where states are numbered, the number of none. */
#define JUG_NO_STATE G_MAXUINT32

typedef enum
{
  JUG_GOAL_ANY,   /* some jug holds the amount or, if there are vats, some vat */
  JUG_GOAL_TOTAL, /* the jugs hold the amount together */
  JUG_GOAL_STATE, /* each jug that is not wild holds its level */
  JUG_GOAL_NONE,  /* no state is a goal; only for exploring */
} JugGoalKind;

typedef struct
{
  JugGoalKind kind;
  JugAmount amount;
  JugState state; /* 0 where wild */
  guint wild;     /* bit j: jug j may hold anything */
  guint holders;  /* for JUG_GOAL_ANY, how many must hold the amount; 0 means one */
} JugGoal;

typedef enum
{
  JUG_MOVE_FILL,
  JUG_MOVE_EMPTY,
  JUG_MOVE_POUR,
  JUG_N_MOVE_KINDS,
} JugMoveKind;

typedef enum
{
  JUG_COST_PRICES, /* a price for each kind of move */
  JUG_COST_TAP,    /* the water drawn from the tap */
  JUG_COST_POURED, /* the water moved between jugs */
  JUG_COST_MOVED,  /* the water moved by fills, empties and pours together */
} JugCostKind;

typedef struct
{
  JugCostKind kind;
  JugAmount price[JUG_N_MOVE_KINDS];
  JugWide unit; /* costs count 1/unit; the puzzle's own unit when the cost is water */
} JugCost;

typedef struct
{
  JugWide unit; /* the common denominator of the amounts */
  JugCost cost;
  JugAmount capacity[JUG_MAX_JUGS]; /* 0 for a vat */
  JugState start;
  JugGoal goal;
  guint n_jugs; /* vats count among them */
  gboolean tap;
  gboolean drain;
  gboolean fractions;  /* print 5/2 rather than 2.5 */
  guint vats;          /* bit j: jug j is a vat, which has no limit and only receives from jugs */
  gboolean whole_jugs; /* a jug may be poured only into a vat */
  char unit_name[JUG_WORD_SIZE];          /* users' text, such as "litres", or empty */
  char name[JUG_MAX_JUGS][JUG_WORD_SIZE]; /* users' text; empty where the letter serves */
} JugPuzzle;

/* A classic puzzle of whole-number jugs, in which every move costs 1. */
JugPuzzle jug_puzzle_make (guint n_jugs, const JugAmount *capacity, JugAmount target);

gboolean jug_state_equal (const JugState *a, const JugState *b);
JugAmount jug_state_get_total (const JugState *state);

/* FALSE for the tap and the drain. */
static inline gboolean
jug_puzzle_is_vat (const JugPuzzle *puzzle, guint jug)
{
  return (puzzle->vats >> jug & 1) != 0;
}

/* Whether a target “in some jug” counts when it is in @jug: if there are vats, only they do. */
static inline gboolean
jug_puzzle_takes_target (const JugPuzzle *puzzle, guint jug)
{
  return puzzle->vats == 0 || jug_puzzle_is_vat (puzzle, jug);
}

static inline gboolean
jug_puzzle_can_hold (const JugPuzzle *puzzle, guint jug, JugAmount level)
{
  return level <= puzzle->capacity[jug] || jug_puzzle_is_vat (puzzle, jug);
}

gboolean jug_puzzle_is_goal (const JugPuzzle *puzzle, const JugState *state);

/* Whether the goal is an amount in two or more jugs at once. */
static inline gboolean
jug_puzzle_wants_several (const JugPuzzle *puzzle)
{
  return puzzle->goal.kind == JUG_GOAL_ANY && puzzle->goal.holders > 1;
}

/* Whether the goal is one amount in any one jug, or a total, or a state: not an amount that must be
 * in a vat, or in several jugs. */
static inline gboolean
jug_puzzle_has_plain_goal (const JugPuzzle *puzzle)
{
  return puzzle->goal.kind != JUG_GOAL_ANY || (puzzle->vats == 0 && puzzle->goal.holders < 2);
}

/* Whether a tap can raise a vat for ever, so that there is no end to the states. */
gboolean jug_puzzle_is_endless (const JugPuzzle *puzzle);

/* The highest level of @jug that a search must tell apart. That is a jug's capacity and, without a
 * tap, all the water for a vat. With a tap it is just above what the goal wants of the vat. No move
 * depends on a vat's level and none lowers it, so every level from there up has the same future:
 * a search that takes them as one is finite, and misses no solution and no cost. */
JugAmount jug_puzzle_get_ceiling (const JugPuzzle *puzzle, guint jug);

/* A fast path is any code that answers without asking jug-move.h and jug_puzzle_is_goal (). Each
 * stands behind one call of jug_puzzle_uses_only (), which names the features that it understands.
 * So a new feature goes to the general search until each path takes it on.
 *
 * The rules take the low 16 bits. A kind of goal or of cost has its bit without being listed. */
#define JUG_FEATURE_START (1U << 0) /* some jug starts with water */
#define JUG_FEATURE_NO_TAP (1U << 1)
#define JUG_FEATURE_NO_DRAIN (1U << 2)
#define JUG_FEATURE_VATS (1U << 3)
#define JUG_FEATURE_WHOLE_JUGS (1U << 4)
#define JUG_FEATURE_HOLDERS (1U << 5) /* the target is wanted in two or more jugs at once */
#define JUG_FEATURE_GOAL(kind) (1U << (16 + (kind)))
#define JUG_FEATURE_COST(kind) (1U << (24 + (kind)))

/* For a path that is right whatever the goal, or whatever the cost. */
#define JUG_EVERY_GOAL (0xFFU << 16)
#define JUG_EVERY_COST (0xFFU << 24)

/* Never add to these, which would open many gates at once. */
#define JUG_BASIC_RULES (JUG_FEATURE_START | JUG_FEATURE_NO_TAP | JUG_FEATURE_NO_DRAIN)
#define JUG_BASIC_GOALS                                                                            \
  (JUG_FEATURE_GOAL (JUG_GOAL_ANY) | JUG_FEATURE_GOAL (JUG_GOAL_TOTAL)                             \
   | JUG_FEATURE_GOAL (JUG_GOAL_STATE) | JUG_FEATURE_GOAL (JUG_GOAL_NONE))

guint jug_puzzle_get_features (const JugPuzzle *puzzle);

static inline gboolean
jug_puzzle_uses_only (const JugPuzzle *puzzle, guint understood)
{
  return (jug_puzzle_get_features (puzzle) & ~understood) == 0;
}

/* Whether there is a tap and a drain, the jugs start empty and there is no other rule. */
static inline gboolean
jug_puzzle_is_classic (const JugPuzzle *puzzle)
{
  return jug_puzzle_uses_only (puzzle, JUG_EVERY_GOAL | JUG_EVERY_COST);
}

/* Whether the moves are fills, empties and pours among jugs, and one jug is enough for a target. */
static inline gboolean
jug_puzzle_has_basic_rules (const JugPuzzle *puzzle)
{
  return jug_puzzle_uses_only (puzzle, JUG_BASIC_RULES | JUG_EVERY_GOAL | JUG_EVERY_COST);
}

/* Whether every move costs exactly 1. A classic puzzle that counts moves has "the usual rules". */
gboolean jug_puzzle_counts_moves (const JugPuzzle *puzzle);

/* Of the capacities; 0 if all are 0. */
JugAmount jug_puzzle_get_gcd (const JugPuzzle *puzzle);
JugAmount jug_puzzle_get_largest (const JugPuzzle *puzzle);
JugAmount jug_puzzle_get_total_capacity (const JugPuzzle *puzzle);

/* The largest capacity or, if the goal is a total, all of them together. A vat has no limit, so
 * with one this is at least what the goal asks for. */
JugAmount jug_puzzle_get_room (const JugPuzzle *puzzle);

/* For leaving space to write a level: the largest capacity, or about as high as a vat goes. */
JugAmount jug_puzzle_get_highest (const JugPuzzle *puzzle);

/* Text for people to read, which nothing may parse. */

/* The jug's own name, or else its letter. Lent by @puzzle. */
const char *jug_puzzle_get_name (const JugPuzzle *puzzle, guint jug);
gboolean jug_puzzle_has_names (const JugPuzzle *puzzle);

/* An amount has its unit, "4 litres". A number has none, for a scale, a table or an equation. */
char *jug_puzzle_amount_to_string (const JugPuzzle *puzzle, JugAmount amount);
char *jug_puzzle_number_to_string (const JugPuzzle *puzzle, JugAmount amount);

/* A cost has the unit if it is water. A state never has. */
char *jug_puzzle_cost_to_string (const JugPuzzle *puzzle, const mpz_t cost);
char *jug_puzzle_state_to_string (const JugPuzzle *puzzle, const JugState *state);

/* The goal's amount, or its state: "4" or "(_, 4)". */
char *jug_puzzle_goal_to_string (const JugPuzzle *puzzle);

/* Text for programs, and text that is read back: the notation, JSON and tables of data. It is the
 * same in every locale: "A" to "H"; "4", "2.5" or "1/12"; and "(3, 2)". */

const char *jug_letter (guint jug);
char *jug_puzzle_amount_to_notation (const JugPuzzle *puzzle, JugAmount amount);
char *jug_puzzle_cost_to_notation (const JugPuzzle *puzzle, const mpz_t cost);
char *jug_puzzle_state_to_notation (const JugPuzzle *puzzle, const JugState *state);
