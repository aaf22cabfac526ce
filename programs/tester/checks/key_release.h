// Whether the player stops when a key is released.
#pragma once

#include "tester/suite.h"

void check_key_release(suite *s);
