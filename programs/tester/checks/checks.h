// The checks, in the order that they run. Each group asks `suite_wants` before it does anything.
#pragma once

#include "tester/suite.h"

// Of a folder. The first builds it, whichever checks are wanted.
void check_build(suite *s);
void check_building_rules(suite *s);
void check_functions(suite *s);
void check_norm(suite *s);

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

// Of a folder again, since they remove the program.
void check_cleaning_rules(suite *s);
