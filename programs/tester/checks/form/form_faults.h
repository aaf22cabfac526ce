// The `parse/form` checks: one for each fault that makes a program refuse the plain scene.
#pragma once

#include "tester/suite.h"

void check_form_faults(suite *s);
