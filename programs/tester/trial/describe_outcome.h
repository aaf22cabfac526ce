// Describes in words how a trial ended.
#pragma once

#include "tester/trial/trial.h"

// Such as "crashed with SIGSEGV (signal 11, a segmentation fault)".
sentence describe_outcome(const trial *t);

// The same for a scene that should have played. It quotes the program's reason for refusing.
sentence describe_refusal(const trial *t);

// Whether the program printed any words besides `Error`.
bool program_explains(const trial *t);

// What the program printed, with * for the scene's path, for comparing with another trial.
sentence program_output(const trial *t);
