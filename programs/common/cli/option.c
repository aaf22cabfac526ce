#include "common/cli/option.h"

#include "common/errors.h"
#include "cub3d_internal.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_EXPECTATION = 200 };

bool option_take_flag(option_arg arg, void *member) {
    (void)arg;
    *(bool *)member = true;
    return true;
}

bool option_take_text(option_arg arg, void *member) {
    *(const char **)member = arg.value;
    return true;
}

void option_refuse(option_arg arg, const char *expected) {
    fail("--%s takes %s, not '%s'", arg.name, expected, arg.value);
}

bool option_choice(option_arg arg, const char *const *words, size_t count, size_t *index) {
    char list[LONGEST_EXPECTATION] = "";
    for (size_t i = 0; i < count; i++) {
        if (strcmp(arg.value, words[i]) == 0) {
            *index = i;
            return true;
        }
        const char *joint = i + 1 < count ? ", " : " or ";
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i > 0 ? joint : "", words[i]);
    }
    option_refuse(arg, list);
    const char *meant = cub_nearest_word(arg.value, words, count);
    if (meant) {
        hint("did you mean '%s'?", meant);
    }
    return false;
}

// Returns what follows the digits, or NULL. strtoull alone would accept spaces and a sign.
static const char *scan_number(const char *text, uint32_t least, uint32_t most, uint32_t *number) {
    char *rest;
    const unsigned long long value = strtoull(text, &rest, 10);
    if (!isdigit((unsigned char)text[0]) || value < least || value > most) {
        return NULL;
    }
    *number = (uint32_t)value;
    return rest;
}

bool option_number(option_arg arg, uint32_t least, uint32_t most, uint32_t *number) {
    const char *rest = scan_number(arg.value, least, most, number);
    if (rest && !*rest) {
        return true;
    }
    char expected[LONGEST_EXPECTATION];
    snprintf(expected, sizeof expected, "a whole number from %" PRIu32 " to %" PRIu32, least, most);
    option_refuse(arg, expected);
    return false;
}

bool option_size(option_arg arg, uint32_t most, uint32_t *width, uint32_t *height) {
    const char *rest = scan_number(arg.value, 1, most, width);
    rest = rest && *rest == 'x' ? scan_number(rest + 1, 1, most, height) : NULL;
    if (rest && !*rest) {
        return true;
    }
    char expected[LONGEST_EXPECTATION];
    snprintf(expected, sizeof expected, "WIDTHxHEIGHT, each from 1 to the limit of %" PRIu32, most);
    option_refuse(arg, expected);
    return false;
}

bool option_reals(option_arg arg, const char *expected, double *numbers, size_t count) {
    const char *text = arg.value;
    for (size_t i = 0; i < count; i++) {
        char *rest;
        numbers[i] = strtod(text, &rest);
        if (rest == text || !isfinite(numbers[i]) || *rest != (i + 1 < count ? ',' : '\0')) {
            option_refuse(arg, expected);
            return false;
        }
        text = rest + 1;
    }
    return true;
}

bool option_file(option_arg arg, const char *extension) {
    const char *dot = strrchr(arg.value, '.');
    if (!dot || strchr(dot, '/') || strcasecmp(dot, extension) == 0) {
        return true;
    }
    char expected[LONGEST_EXPECTATION];
    snprintf(expected, sizeof expected, "the name of a %s file", extension);
    option_refuse(arg, expected);
    return false;
}
