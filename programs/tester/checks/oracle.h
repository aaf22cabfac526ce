// Asks our own checker about the scenes that we have written. What the program's form demands,
// and the extra elements that it needs, are no fault under any rules.
#pragma once

#include "tester/suite.h"

// Whether the scene breaks this rule and no other; or with NULL, none at all.
bool oracle_confirms(suite *s, const path *scene, const char *code);

// Loads the scene under the chosen rules, so that we can draw it.
cub_status oracle_load(const suite *s, const path *file, cub_scene **scene);

// The worst that these rules find in the scene: CUB_ALLOW if there is nothing.
cub_level oracle_level(suite *s, const path *scene, const cub_scene_options *rules);

// The line on which the scene breaks this rule, from 1. It is 0 if the fault has no one line.
uint32_t oracle_faulty_line(suite *s, const path *scene, const char *code);

// Counts which rule sets would have done as the program did.
void oracle_compare(suite *s, const path *scene, bool played);
