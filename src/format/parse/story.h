// The elements that describe a whole game: its name, its episodes, its opening and its ending.
#pragma once

#include "format/loader.h"

void story_read_name(loader *l, place value);
void story_read_episode(loader *l, place value);
void story_read_opening(loader *l, place value);
void story_read_ending(loader *l, place value);
