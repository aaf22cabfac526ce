// The checks of the `live` group. Each judges a game that has just begun, in a large room.
#pragma once

#include "tester/trial/trial.h"

void judge_covering(trial *t, const char *name);
void judge_minimising(trial *t, const char *name);
void judge_mashing(trial *t, const char *name);
void judge_memory_growth(trial *t, const char *name);
void judge_frame_rate(trial *t, const char *name);
