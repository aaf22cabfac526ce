// Tells a program that is slow to read its input from one that has hung.
#pragma once

#include "tester/system/child_process.h"

// Whether it reads more bytes within the next moment. False where the system does not say.
bool child_still_reads(child *c);
