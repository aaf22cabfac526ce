// The commands of cub3D. To add one, define it in a file of its own in this folder, declare it
// here, and give it a row in main.c.
#pragma once

#include "common/cli/command.h"

extern const command play_command;
extern const command campaign_command;
extern const command check_command;
extern const command legend_command;
extern const command explain_command;
extern const command render_command;
extern const command replay_command;
extern const command solve_command;
extern const command bench_command;
extern const command new_command;
extern const command stock_command;
extern const command lsp_command;

// The tester is an executable of its own, so that only it needs Xlib. Its row is there for --help,
// and the arguments go to it unparsed. `test_hand_over` returns only if it cannot be started.
extern const command test_command;
exit_status test_hand_over(char **argv);
