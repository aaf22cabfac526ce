// The one game that the page shows.
#pragma once

#include "page.h"

// NULL until a scene has loaded.
const cub_game *play_game(void);
