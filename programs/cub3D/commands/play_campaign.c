// cub3D campaign: plays the game that comes with the program.
#include "common/errors.h"
#include "cub3D/commands/play.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_LEVEL "campaign/1-gate.cub"

// The assets are found from the program's own place, so an installation may be moved.
static bool find_first_level(char level[PATH_MAX]) {
    static const char *const homes[] = {"../share/cub3D", "assets", "../../assets"};
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program)) {
        return false;
    }
    *strrchr(program, '/') = '\0';
    for (size_t i = 0; i < COUNT_OF(homes); i++) {
        const int length = snprintf(level, PATH_MAX, "%s/%s/" FIRST_LEVEL, program, homes[i]);
        if (length < PATH_MAX && access(level, F_OK) == 0) {
            return true;
        }
    }
    return false;
}

static exit_status campaign(const invocation *c) {
    if (c->operand_count > 0) {
        fail("campaign takes no file, but was given '%s'", c->operands[0]);
        hint("to play a scene, leave out the word campaign");
        return EXIT_WRONG_CALL;
    }
    char level[PATH_MAX];
    if (!find_first_level(level)) {
        fail("the campaign is neither in ../share/cub3D nor in assets, beside the program");
        hint("install cub3D again, or name " FIRST_LEVEL " as a scene");
        return EXIT_FAILED;
    }
    invocation with_level = *c;
    with_level.operands = (char *[]){level};
    with_level.operand_count = 1;
    return play_command.run(&with_level);
}

const command campaign_command = {
    .name = "campaign",
    .usage = "",
    .summary = "Play the campaign of eight levels.",
    .details = "F1 lists the keys.\n",
    .options = play_options,
    .settings_size = sizeof(play_settings),
    .draws_frames = true,
    .run = campaign,
};
