#include "common/cli/arguments.h"

#include "common/cli/frame_options.h"
#include "common/cli/help.h"
#include "common/cli/scene_options.h"
#include "common/errors.h"

#include <assert.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

// getopt_long returns an option's letter, or for its long form FIRST_CODE plus its index.
enum { MAX_OPTIONS = 48, FIRST_CODE = UCHAR_MAX + 1, LONGEST_NAME = 64 };

// All of one command's options, in the forms that getopt_long wants.
typedef struct grammar {
    const command *command;
    size_t count;
    const option *options[MAX_OPTIONS];
    void *members[MAX_OPTIONS];
    struct option long_forms[MAX_OPTIONS + 1];
    char letters[2 * MAX_OPTIONS + 2];
} grammar;

static void grammar_add(grammar *g, const option *table, void *settings) {
    for (const option *o = table; o && o->name; o++) {
        assert(g->count < MAX_OPTIONS);
        g->options[g->count] = o;
        g->members[g->count] = (char *)settings + o->offset;
        g->long_forms[g->count] = (struct option){
            .name = o->name,
            .has_arg = o->value ? required_argument : no_argument,
            .val = FIRST_CODE + (int)g->count,
        };
        if (o->letter) {
            char *end = strchr(g->letters, '\0');
            end[0] = o->letter;
            end[1] = o->value ? ':' : '\0';
        }
        g->count++;
    }
}

// The index of the option with this code, or the count if there is none.
static size_t grammar_find(const grammar *g, int code) {
    size_t i = 0;
    while (i < g->count && code != g->long_forms[i].val &&
           !(code && code == g->options[i]->letter)) {
        i++;
    }
    return i;
}

static void hint_usage(const command *chosen) {
    const char *gap = chosen->name[0] ? " " : "";
    hint("the form is 'cub3D %s%s%s'; --help says more", chosen->name, gap, chosen->usage);
}

static void refuse_unknown(const grammar *g, const char *argument) {
    char typed[LONGEST_NAME];
    snprintf(typed, sizeof typed, "%s", argument + strspn(argument, "-"));
    typed[strcspn(typed, "=")] = '\0';
    const char *names[MAX_OPTIONS];
    for (size_t i = 0; i < g->count; i++) {
        names[i] = g->options[i]->name;
    }
    fail("there is no option '%s'", argument);
    const char *meant = cub_nearest_word(typed, names, g->count);
    if (meant) {
        hint("did you mean '--%s'?", meant);
    } else {
        hint_usage(g->command);
    }
}

// getopt_long has met a mistake. `optopt` is the option's code, or 0 for an unknown long one.
static void refuse_option(const grammar *g, const char *argument) {
    const size_t index = grammar_find(g, optopt);
    if (index == g->count) {
        const char letter[] = {'-', (char)optopt, '\0'};
        refuse_unknown(g, optopt ? letter : argument);
    } else if (g->options[index]->value) {
        fail("--%s needs a value: %s", g->options[index]->name, g->options[index]->value);
    } else {
        fail("--%s takes no value", g->options[index]->name);
    }
}

static bool take_options(const grammar *g, int argc, char **argv) {
    for (int code; (code = getopt_long(argc, argv, g->letters, g->long_forms, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            refuse_option(g, argv[optind - 1]);
            return false;
        }
        const size_t index = grammar_find(g, code);
        assert(index < g->count);
        const option *o = g->options[index];
        if (!o->take((option_arg){o->name, optarg}, g->members[index])) {
            return false;
        }
    }
    return true;
}

static bool operands_fit(const command *chosen, const invocation *c) {
    if (c->operand_count == 0 && chosen->required) {
        fail("no %s was given", chosen->required);
    } else if (c->operand_count > 1 && !chosen->takes_many) {
        fail("'%s' is one argument too many", c->operands[1]);
    } else {
        return true;
    }
    hint_usage(chosen);
    return false;
}

parse_result arguments_parse(const command *chosen, int argc, char **argv, invocation *c) {
    *c =
        (invocation){.settings = calloc(1, chosen->settings_size + 1)}; // calloc may refuse 0 bytes
    if (!c->settings) {
        fail_no_memory();
        return ARGUMENTS_WRONG;
    }
    help_requests asked = {0};
    grammar g = {.command = chosen, .letters = ":"}; // the colon keeps getopt_long quiet
    grammar_add(&g, chosen->options, c->settings);
    grammar_add(&g, chosen->may_guess ? guess_options : NULL, &c->scene);
    grammar_add(&g, chosen->reads_scenes ? scene_options : NULL, &c->scene);
    grammar_add(&g, chosen->draws_frames ? frame_options : NULL, &c->frame);
    grammar_add(&g, help_options, &asked);
    if (!take_options(&g, argc, argv)) {
        return ARGUMENTS_WRONG;
    }
    if (asked.help || asked.version) {
        return asked.help ? ARGUMENTS_HELP : ARGUMENTS_VERSION;
    }
    c->operands = argv + optind;
    c->operand_count = argc > optind ? (size_t)(argc - optind) : 0;
    return operands_fit(chosen, c) ? ARGUMENTS_RUN : ARGUMENTS_WRONG;
}

void arguments_release(invocation *c) {
    free(c->settings);
    free(c->scene.overrides);
    free(c->scene.legends);
}
