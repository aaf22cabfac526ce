// Whether a level's own `ENDING` can be shown.
#pragma once

#include "format/loader.h"

// Whether the map has an exit that finishes the game.
bool ending_is_possible(const loader *l);

// A legend's ending may be meant for another level, so only the scene's own is judged.
void ending_check(loader *l);

void ending_report_unused(loader *l);
