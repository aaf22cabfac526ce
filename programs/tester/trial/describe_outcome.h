// How a trial ended, and that in words.
#pragma once

#include "tester/trial/trial.h"

// Such as "crashed with SIGSEGV (signal 11, a segmentation fault)".
sentence account_of(const trial *t);

// The same where it should have played, and so with the reason that it gave.
sentence account_of_refusal(const trial *t);

// What it printed, with * for the scene's path, for comparing with another trial.
sentence account_words(const trial *t);
