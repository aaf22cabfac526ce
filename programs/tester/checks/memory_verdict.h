// Judges a trial under valgrind by its logs.
#pragma once

#include "tester/trial/trial.h"

// Stops the program, and records the verdict. `ended` says whether it had ended by itself. Returns
// NULL, or else why valgrind cannot run this program on any scene.
const char *memory_verdict_record(trial *t, const char *name, bool ended);
