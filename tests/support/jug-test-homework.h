/* Made-up homework, for tests and benchmarks. */
#pragma once

#include "core/homework/jug-marking.h"

JugSet *jug_test_parse_set (const char *text);
char *jug_test_print_set (const JugSet *set);

/* That many different classroom puzzles, a few of them impossible or questions. */
JugSet *jug_test_make_set (guint n_puzzles);

/* Some of the best moves, then some at random, then the best way on if @finish. */
JugSolution *jug_test_make_attempt (GRand *rand, const JugPuzzle *puzzle, gboolean finish);

/* Makes @folder, with hand-ins from "Pupil 1" on, who do well and badly in every way. */
void jug_test_write_class (const JugSet *set, guint n_pupils, const char *folder);

/* The GFiles of @paths, which ends with NULL. */
GListModel *jug_test_list_files (const char *const *paths);
