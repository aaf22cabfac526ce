// The small picture that the menu shows for a save. It is a PPM file beside the save, which works
// without it.
#pragma once

#include "cub3d.h"

// Only the options that decide how the world looks are used.
bool save_picture_write(const cub_game *game, cub_renderer_options look, cub_sink sink);

// The caller frees its pixels, of which it has none if the file is missing or is not ours.
cub_image save_picture_read(const char *path);
