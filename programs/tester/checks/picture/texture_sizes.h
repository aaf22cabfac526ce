// The marks are in the same places on a texture of any size. So a room must look the same with
// textures of other sizes as it does with those of the program's form.
#pragma once

#include "tester/suite.h"

// The `picture/texture-size` checks.
void check_texture_sizes(suite *s);

// For a program whose form has another size: says what it does with 64 by 64.
void judge_usual_texture_size(suite *s, const char *name);
