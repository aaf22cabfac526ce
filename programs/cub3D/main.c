// The cub3D program: finds the command, parses its arguments, and runs it.
#include "common/cli/dispatch.h"
#include "common/errors.h"
#include "common/huge_pages.h"
#include "common/signals.h"
#include "common/standard_streams.h"
#include "cub3D/commands/commands.h"
#include "internal/checker.h"
#include "internal/count_of.h"

#include <string.h>

// Play comes first, and takes whatever names no other command.
static const command *const commands[] = {
    &play_command,   &campaign_command, &check_command, &legend_command, &explain_command,
    &render_command, &replay_command,   &solve_command, &bench_command,  &new_command,
    &stock_command,  &lsp_command,      &test_command,
};

enum { COMMAND_COUNT = COUNT_OF(commands) };

static const command *command_named(const char *word) {
    for (size_t i = 1; i < COMMAND_COUNT; i++) {
        if (strcmp(word, commands[i]->name) == 0) {
            return commands[i];
        }
    }
    return &play_command;
}

// A scene's name has a dot in it, so only a word without one can be a misspelt command.
static const char *suggest_command(const char *word) {
    const char *known[COMMAND_COUNT + 1] = {"--help", "--version"};
    for (size_t i = 1; i < COMMAND_COUNT; i++) {
        known[i + 1] = commands[i]->name;
    }
    const bool bare = word[0] != '-' && !strpbrk(word, "./");
    return bare ? cub_nearest_word(word, known, COMMAND_COUNT + 1) : NULL;
}

int main(int argc, char **argv) {
    standard_streams_reserve();
    signals_catch();
    huge_pages_back_heap();

    const char *word = argc > 1 ? argv[1] : "";
    const command *chosen = command_named(word);
    if (chosen == &test_command) {
        return (int)test_hand_over(argv + 1);
    }
    if (chosen != &play_command) {
        return (int)dispatch(chosen, NULL, 0, argc - 1, argv + 1);
    }
    const char *meant = suggest_command(word);
    if (meant) {
        fail("there is no command '%s'", word);
        hint("did you mean '%s'?", meant);
        return EXIT_FAILED;
    }
    return (int)dispatch(chosen, commands, COMMAND_COUNT, argc, argv);
}
