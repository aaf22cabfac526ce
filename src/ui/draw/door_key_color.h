// The colour that stands for a key, and for the doors that it opens.
#pragma once

#include "scene/label.h"

// The colour that it is named after, pale enough to show on a dark plate; or else brass.
uint32_t door_key_color(const label *name);
