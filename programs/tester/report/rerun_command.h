// The command that runs one check again, for a person to paste into a shell.
#pragma once

#include "tester/suite.h"

// It ends in "--only". The caller frees it. NULL if there is no memory.
char *rerun_command(const suite *s);
