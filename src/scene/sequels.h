// The levels that a scene's exits lead to, and those that theirs do. All are checked when the first
// is, so that a player never walks into a faulty one.
#pragma once

#include "scene/read/loader.h"

void sequels_check(loader *l);
