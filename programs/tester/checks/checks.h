// The checks, in the order that they run. Each group asks `suite_wants` before it does anything.
#pragma once

#include "tester/suite.h"

void check_plain_scene(suite *s);
void check_command_line(suite *s);
void check_parsing(suite *s);
void check_flat_wall(suite *s);
void check_start_directions(suite *s);
void check_keys(suite *s);
void check_stress(suite *s);
void check_quitting(suite *s);
void check_live(suite *s);
void check_bonus(suite *s);
void check_allocations(suite *s);
void check_memory(suite *s);
