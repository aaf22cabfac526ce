// cub3D-test: the program behind `cub3D test`.
#include "common/cli/dispatch.h"
#include "common/errors.h"
#include "common/signals.h"
#include "common/standard_streams.h"
#include "tester/checks/bonus/control.h"
#include "tester/run_suite.h"
#include "tester/system/private_tools.h"
#include "tester/trial/wake_event.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TIMEOUT = 600 };

static bool take_format(option_arg arg, void *index) {
    static const char *const names[] = {
        [FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", [FORMAT_JUNIT] = "junit"};
    return option_choice(arg, names, COUNT_OF(names), index);
}

static bool take_timeout(option_arg arg, void *seconds) {
    return option_number(arg, 1, LONGEST_TIMEOUT, seconds);
}

// An empty name would mean the user's own display to Xlib, and nothing to the other options.
static bool take_name(option_arg arg, void *member) {
    if (!arg.value[0]) {
        option_refuse(arg, "a name");
        return false;
    }
    return option_take_text(arg, member);
}

static bool take_start(option_arg arg, void *member) {
    wake_event event;
    if (!wake_event_parse(arg.value, &event)) {
        option_refuse(arg, "a key such as enter, space or p, or a click such as 500,330");
        return false;
    }
    return option_take_text(arg, member);
}

static bool take_characters(option_arg arg, void *member) {
    bool valid = arg.value[0];
    for (const char *c = arg.value; *c; c++) {
        valid &= isgraph((unsigned char)*c) && !strchr("01NSEW", *c);
    }
    if (!valid) {
        option_refuse(arg, "characters of the map other than 0, 1, N, S, E and W");
    }
    return valid && option_take_text(arg, member);
}

static bool take_control(option_arg arg, void *member) {
    if (!control_exists(arg.value)) {
        option_refuse(arg, "a key such as e, space or tab, or click or right-click");
        return false;
    }
    return option_take_text(arg, member);
}

static bool take_door_control(option_arg arg, void *member) {
    return strcmp(arg.value, CONTROL_WALK) == 0 ? option_take_text(arg, member)
                                                : take_control(arg, member);
}

static bool take_header(option_arg arg, void *all) {
    settings *s = all;
    if (!arg.value[0] || strchr(arg.value, '\n')) {
        option_refuse(arg, "one line of a scene");
        return false;
    }
    if (s->header_count == MAX_HEADER_LINES) {
        fail("--%s is given more than %d times", arg.name, MAX_HEADER_LINES);
        return false;
    }
    s->header_lines[s->header_count++] = arg.value;
    return true;
}

static const option options[] = {
    {"format", "KIND", "text, json or junit", take_format, offsetof(settings, format), 0},
    {"report", "DIR", "also write DIR/index.html, with scenes and frames", take_name,
     offsetof(settings, report), 0},
    {"only", "NAME,...", "run these checks or groups, such as picture or\nparse/color-range/256",
     take_name, offsetof(settings, only), 0},
    {"list", NULL, "name the checks, and run none", option_take_flag, offsetof(settings, list), 0},
    {"bonus", NULL,
     "also test collisions, the mouse, the minimap, doors\nand sprites; tolerate other characters "
     "in the map",
     option_take_flag, offsetof(settings, bonus), 0},
    {"door", "CHARS", "the map's characters for shut doors", take_characters,
     offsetof(settings, doors), 0},
    {"door-key", "KEY", "what opens a door, such as e, space,\nclick, right-click or walk",
     take_door_control, offsetof(settings, door_key), 0},
    {"sprite", "CHARS", "the map's characters for animated sprites", take_characters,
     offsetof(settings, sprites), 0},
    {"minimap-key", "KEY", "the key that shows the minimap", take_control,
     offsetof(settings, minimap_key), 0},
    {"header", "LINE", "add this line to every scene; may be repeated", take_header, 0, 0},
    {"valgrind", NULL, "also look for leaks and invalid accesses", option_take_flag,
     offsetof(settings, valgrind), 0},
    {"start", "KEY|X,Y", "the key, or the click, that starts the game", take_start,
     offsetof(settings, start), 0},
    {"display", "NAME", "use this X display, such as :0, and not Xvfb", take_name,
     offsetof(settings, display), 0},
    {"timeout", "SECONDS", "how long until a program has hung (default 5)", take_timeout,
     offsetof(settings, timeout), 0},
    {"keep", "DIR", "leave the scenes and textures in a folder in DIR", take_name,
     offsetof(settings, keep), 0},
    {0},
};

// To name a bonus is to ask for its check.
static exit_status run(const invocation *c) {
    settings *s = c->settings;
    s->bonus |= s->doors || s->door_key || s->sprites || s->minimap_key;
    return run_suite(c);
}

static const command tester = {
    .name = "test",
    .usage = "PROGRAM|FOLDER",
    .summary = TEST_SUMMARY,
    .details = "A program is run in this folder, on generated scenes and a private display.\n"
               "A project's folder is copied, and the copy is built and tested.\n"
               "Scenes are judged by --rules subject unless you choose another set.\n"
               "The exit status is 1 if a check fails, and else 3 if a whole group of checks\n"
               "could not be judged. This is no sandbox.\n",
    .required = "program",
    .options = options,
    .settings_size = sizeof(settings),
    .reads_scenes = true,
    .run = run,
};

int main(int argc, char **argv) {
    standard_streams_reserve();
    signals_catch();
    private_tools_expose();

    // Our default goes first, so that the user's own --rules overrides it.
    char **words = calloc((size_t)argc + 2, sizeof *words);
    if (!words) {
        fail_no_memory();
        return EXIT_FAILED;
    }
    words[0] = argv[0];
    words[1] = "--rules=subject";
    memcpy(words + 2, argv + 1, (size_t)(argc - 1) * sizeof *words);
    const exit_status status = dispatch(&tester, NULL, 0, argc + 1, words);
    free(words);
    signals_raise_received();
    return (int)status;
}
