// A command is data: its name, its options, and the function that runs it. Parsing, `--help` and
// usage errors all follow from that.
#pragma once

#include "common/cli/option.h"
#include "common/cli/scene_settings.h"

typedef enum exit_status {
    EXIT_OK,
    EXIT_FAILED,
    EXIT_WRONG_CALL,
    EXIT_UNJUDGED, // only the tester's: nothing failed, but a group of checks could not be made
} exit_status;

// A command line, parsed.
typedef struct invocation {
    char **operands;
    size_t operand_count;
    void *settings; // what the command's own options fill in; it starts as zeros
    scene_choices scene;
    cub_renderer_options frame;
} invocation;

typedef struct command {
    const char *name;    // empty for play
    const char *usage;   // what follows the name
    const char *summary; // one line
    const char *details; // whole lines for --help, or NULL

    const char *required; // what is missing when there is no operand; NULL if none is needed
    bool takes_many;      // otherwise one operand at most

    const option *options; // or NULL
    size_t settings_size;
    bool reads_scenes; // takes `scene_options`
    bool may_guess;    // takes `guess_options`
    bool draws_frames; // takes `frame_options`

    exit_status (*run)(const invocation *c);
} command;

// Both cub3D and the tester print this in --help.
#define TEST_SUMMARY "Tell what is wrong with your own cub3D program."
