// The colour that stands for a key, and for the doors that it opens.
#pragma once

#include "scene/item_name.h"

// If the key's name is a colour, that colour, lightened to show on a dark background. Else brass.
uint32_t door_key_color(const label *name);
