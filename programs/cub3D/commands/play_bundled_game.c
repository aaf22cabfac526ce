// cub3D campaign: plays the game that comes with the program.
#include "common/errors.h"
#include "cub3D/commands/play.h"

static exit_status campaign(const invocation *c) {
    if (c->operand_count > 0) {
        fail("campaign takes no file, but was given '%s'", c->operands[0]);
        hint("to play a scene, leave out the word campaign");
        return EXIT_WRONG_CALL;
    }
    play_settings *s = c->settings;
    s->window.at_title |= !play_option_against_title(s);
    char level[] = "stock:campaign/1-gate.cub";
    invocation with_level = *c;
    with_level.operands = (char *[]){level};
    with_level.operand_count = 1;
    return play_command.run(&with_level);
}

const command campaign_command = {
    .name = "campaign",
    .usage = "",
    .summary = "Play the game that comes with cub3D.",
    .details = "It opens on the title, unless --difficulty, --record or --save starts it at\n"
               "once. F1 lists the keys.\n",
    .options = play_options,
    .settings_size = sizeof(play_settings),
    .draws_frames = true,
    .run = campaign,
};
