// The order of the checks, and the time that they may take.
#pragma once

#include "tester/suite.h"

void schedule_run(suite *s);
