// The checks of the bonus part. Each bonus is optional, so one that is not found is a note or a
// skip. It fails only if the user has named it, if it crashes, or if it is there and plainly
// broken.
#pragma once

#include "tester/checks/bonus/tile_survey.h"

void check_collisions(suite *s);
void check_mouse(suite *s);
void check_minimap(suite *s);
void check_door(suite *s, tile_survey *survey);
void check_sprite(suite *s, tile_survey *survey);
