// Sounds. The library only finds their files, and leaves playing them to its caller.
#pragma once

#include "scene/read/loader.h"

// 0 if the file is faulty.
sound_id sounds_read(loader *l, place path);

// For a `SOUND` line.
void sounds_read_occasion(loader *l, place value);
