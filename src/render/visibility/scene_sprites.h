// The sprites that never move, in the form in which a view lists the others.
#pragma once

#include "world/view.h"

sprite_instance_list scene_sprites(const view *v);
