// Small frames without the HUD, for thumbnails and saves.
#pragma once

#include "page.h"

// Answers with the pixels, as a canvas wants them. `camera` may be NULL, for the player's.
cub_status answer_picture(const cub_game *game, const cub_camera *camera, uint32_t width,
                          uint32_t height);
