#include "common/cli/scene_options.h"

#include "common/errors.h"

#include <stdlib.h>
#include <string.h>

#define ALL_WARNINGS "warnings"

// `also` is one more word that would have been accepted, or NULL.
static const char *suggest_code(const char *typed, const char *also) {
    const char *nearest = also;
    for (size_t i = 0; cub_rule_at(i); i++) {
        const char *const candidates[] = {cub_rule_at(i)->code, nearest};
        nearest = cub_nearest_word(typed, candidates, nearest ? 2 : 1);
    }
    return nearest;
}

static const cub_rule *find_rule(const char *code, const char *also) {
    const cub_rule *rule = cub_rule_find(code);
    if (!rule) {
        fail("there is no rule '%s'", code);
        const char *meant = suggest_code(code, also);
        if (meant) {
            hint("did you mean '%s'?", meant);
        } else {
            hint("'cub3D explain' lists the rules");
        }
    }
    return rule;
}

const cub_rule *rule_require(const char *code) {
    return find_rule(code, NULL);
}

static bool may_change(option_arg arg, cub_level level) {
    if (strcmp(arg.value, ALL_WARNINGS) == 0) {
        return true;
    }
    const cub_rule *rule = find_rule(arg.value, ALL_WARNINGS);
    if (rule && !rule->disputed && level != CUB_ERROR) {
        fail("'%s' is always an error, so --%s cannot lower it", arg.value, arg.name);
        hint("'cub3D explain %s' says why", arg.value);
        return false;
    }
    return rule != NULL;
}

static bool add_override(option_arg arg, cub_level level, scene_choices *choices) {
    if (!may_change(arg, level)) {
        return false;
    }
    const size_t count = choices->options.override_count;
    cub_override *grown = realloc(choices->overrides, (count + 1) * sizeof *grown);
    if (!grown) {
        fail_no_memory();
        return false;
    }
    grown[count] = (cub_override){arg.value, level};
    choices->options.overrides = choices->overrides = grown;
    choices->options.override_count++;
    return true;
}

static bool take_allow(option_arg arg, void *choices) {
    return add_override(arg, CUB_ALLOW, choices);
}

static bool take_warn(option_arg arg, void *choices) {
    return add_override(arg, CUB_WARNING, choices);
}

static bool take_deny(option_arg arg, void *choices) {
    return add_override(arg, CUB_ERROR, choices);
}

static bool take_legend(option_arg arg, void *all) {
    scene_choices *choices = all;
    const size_t count = choices->options.legend_count;
    const char **grown = realloc(choices->legends, (count + 1) * sizeof *grown);
    if (!grown) {
        fail_no_memory();
        return false;
    }
    grown[count] = arg.value;
    choices->options.legends = choices->legends = grown;
    choices->options.legend_count++;
    return true;
}

static bool take_rules(option_arg arg, void *member) {
    const char *names[CUB_RULE_SET_COUNT];
    for (size_t i = 0; i < CUB_RULE_SET_COUNT; i++) {
        names[i] = cub_rules_name((cub_rules)i);
    }
    size_t index = 0;
    const bool known = option_choice(arg, names, CUB_RULE_SET_COUNT, &index);
    *(cub_rules *)member = (cub_rules)index;
    return known;
}

const option guess_options[] = {
    {"guess", NULL, "make a world of a faulty scene, and warn of each guess", option_take_flag,
     offsetof(scene_choices, options.guess), 0},
    {0},
};

const option scene_options[] = {
    {"rules", "SET", "default, subject, strict or flood", take_rules,
     offsetof(scene_choices, options.rules), 0},
    {"allow", "CODE", "accept what breaks this rule, in silence", take_allow, 0, 0},
    {"warn", "CODE", "accept it, with a warning", take_warn, 0, 0},
    {"deny", "CODE", "reject it; '" ALL_WARNINGS "' means every warning", take_deny, 0, 0},
    {"use", "FILE.legend", "add these elements; the scene's own replace them", take_legend, 0, 0},
    {0},
};
