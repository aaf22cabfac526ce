// Judges a trial under valgrind by its logs.
#pragma once

#include "tester/trial/trial.h"

// Stops the program, and records the verdict. `unfinished` is NULL, or says why the trial did not
// reach its end, and then it cannot pass. Returns NULL, or else why valgrind cannot run this
// program on any scene.
const char *memory_verdict_record(trial *t, const char *name, const char *unfinished);
