// A command is data: what it is called, what it takes, and the function that runs it. Parsing,
// `--help` and the errors of a wrong call all follow from that. To add one, define it in a file of
// its own, declare it here, and give it a row in main.c.
#pragma once

#include "cli/option.h"
#include "cli/scene_options.h"

typedef enum exit_status { EXIT_OK, EXIT_FAILED, EXIT_WRONG_CALL } exit_status;

// A command line, parsed.
typedef struct call {
    char **operands;
    size_t operand_count;
    void *settings; // what the command's own options fill in; it starts as zeros
    scene_choices scene;
    cub_renderer_options frame;
} call;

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
    bool draws_frames; // takes `frame_options`

    exit_status (*run)(const call *c);
} command;

extern const command play_command;
extern const command campaign_command;
extern const command check_command;
extern const command explain_command;
extern const command render_command;
extern const command replay_command;
extern const command bench_command;
extern const command new_command;

// The tester is an executable of its own, so that only it needs Xlib. Its row is there for --help,
// and the call goes to it unparsed. `test_hand_over` returns only if it cannot be started.
#define TEST_SUMMARY "Tell what is wrong with your own cub3D program."
extern const command test_command;
exit_status test_hand_over(char **argv);
