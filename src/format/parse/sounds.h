// Sounds. The library finds and checks their files, and leaves playing them to its caller.
#pragma once

#include "format/files/file.h"

// 0 if none of the file can be played.
sound_id sounds_read(loader *l, place path);

// The two steps of sounds_read. The first judges the name and looks for the file.
bool sounds_find(loader *l, place path, file *found);
sound_id sounds_open(loader *l, place path, const file *f);

// Music is streamed, so it may last any time, and shares its id with no other use of the file.
sound_id sounds_read_music(loader *l, place path);

// CUE_COUNT if the word names none.
size_t sounds_cue_named(span word);

// For a `SOUND` line.
void sounds_read_cue(loader *l, place value);
