#include "common/cli/help.h"
#include "common/cli/scene_options.h"

#include "common/cli/frame_options.h"

#include <stdio.h>

enum { HELP_COLUMN = 26 };

const option help_options[] = {
    {"help", NULL, "show this help", option_take_flag, offsetof(help_requests, help), 'h'},
    {"version", NULL, "show the version", option_take_flag, offsetof(help_requests, version), 0},
    {0},
};

// Ends a row of which `used` columns are printed. Every line of `text` starts in one column.
static void print_description(int used, const char *text) {
    printf("%*s", used + 2 > HELP_COLUMN ? 2 : HELP_COLUMN - used, "");
    for (; *text; text++) {
        putchar(*text);
        if (*text == '\n') {
            printf("%*s", HELP_COLUMN, "");
        }
    }
    putchar('\n');
}

static void print_options(const option *table) {
    for (const option *o = table; o && o->name; o++) {
        int used = o->letter ? printf("  -%c, ", o->letter) : printf("      ");
        used += printf("--%s %s", o->name, o->value ? o->value : "");
        print_description(used, o->help);
    }
}

void help_print(const command *chosen, const command *const *commands, size_t count) {
    printf("Usage: cub3D %s%s%s [options]\n", chosen->name,
           chosen->name[0] && chosen->usage[0] ? " " : "", chosen->usage);
    if (count > 0) {
        puts("       cub3D COMMAND ...");
    }
    printf("\n%s\n%s", chosen->summary, chosen->details ? chosen->details : "");
    if (count > 0) {
        puts("\nCommands, each with a --help of its own:");
    }
    for (size_t i = 0; i < count; i++) {
        if (commands[i] != chosen) {
            printf("  %-10s%s\n", commands[i]->name, commands[i]->summary);
        }
    }
    puts("\nOptions:");
    print_options(chosen->options);
    print_options(help_options);
    if (chosen->reads_scenes) {
        puts("\nReading the scene:");
        print_options(chosen->may_guess ? guess_options : NULL);
        print_options(scene_options);
    }
    if (chosen->draws_frames) {
        puts("\nDrawing:");
        print_options(frame_options);
    }
}
