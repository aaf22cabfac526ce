// Loads a level for the 3D view.
#pragma once

#include "page.h"

// Guesses past every fault that it can. An exit keeps a next level that is absent, where guessing
// would make it end the game.
cub_status load_guessing(const char *path, cub_rules rules, cub_report *report,
                         cub_campaign **campaign);

// Answers with the path of each episode's first level.
void answer_episodes(const cub_campaign *campaign);
