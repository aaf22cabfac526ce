// Verdicts that all the checks of the bonus part share.
#pragma once

#include "tester/trial/trial.h"

// If the program is not playing, records that and returns true. A crash or a hang fails. `doing`
// completes the sentence, as in "when the mouse moved".
bool record_if_ended(const trial *t, const char *name, const char *doing);

// Records a failure, with the one thing that must be mended.
void record_broken(const trial *t, const char *name, const char *cause, sentence detail);
