// The checks, in the order that they run. Each group asks `suite_wants` before it does anything.
#pragma once

#include "tester/suite.h"

void check_plain_scene(suite *s);
void check_calls(suite *s);
void check_parsing(suite *s);
void check_room(suite *s);
void check_directions(suite *s);
void check_keys(suite *s);
void check_endurance(suite *s);
void check_exits(suite *s);
void check_memory(suite *s);
