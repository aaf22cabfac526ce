// Checks all of the game that a scene begins: its own levels, its story, and its other episodes.
#pragma once

#include "format/loader.h"

void episode_check(loader *l);
