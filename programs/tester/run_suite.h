// A whole run: sets up the folder and the display, runs the checks, reports, and tidies up.
#pragma once

#include "common/cli/command.h"
#include "tester/suite.h"

exit_status run_suite(const invocation *c);
