// The files that a fuzzed scene can name: images, sounds, legends and later levels, valid and
// faulty. Writing them costs more than reading a scene, so all inputs share one disk.
#pragma once

#include "support/memory_fs.h"

// Puts the input on the disk, in place of the one before, and gives options that read from there.
cub_scene_options fixture_files_with(const char *path, const void *bytes, size_t size);

size_t fixture_file_size(const char *path);
