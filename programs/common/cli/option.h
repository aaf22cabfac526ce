// An option is a row of a table: its name, its help, and how to store its value in a member of a
// struct. A table ends with a row of zeros.
//
//     {"rounds", "N", "turn round N times", take_rounds, offsetof(settings, rounds), 0}
#pragma once

#include "internal/count_of.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// An option as the user gave it.
typedef struct option_arg {
    const char *name;
    const char *value; // NULL for a flag
} option_arg;

typedef struct {
    const char *name;
    const char *value; // what --help calls the value; NULL for a flag
    const char *help;  // may have several lines
    bool (*take)(option_arg arg, void *member);
    size_t offset;
    char letter; // the short form, or 0
} option;

// These serve as `take`, for a bool and for a const char *.
bool option_take_flag(option_arg arg, void *member);
bool option_take_text(option_arg arg, void *member);

// The pieces of other `take` functions. Each fails with a message that names the option.

// One of `count` words; `*index` says which.
bool option_choice(option_arg arg, const char *const *words, size_t count, size_t *index);
// An integer from `least` to `most`.
bool option_number(option_arg arg, uint32_t least, uint32_t most, uint32_t *number);
// WIDTHxHEIGHT, each from 1 to `most`.
bool option_size(option_arg arg, uint32_t most, uint32_t *width, uint32_t *height);
// `count` finite numbers between commas. `expected` describes them for the message.
bool option_reals(option_arg arg, const char *expected, double *numbers, size_t count);
// A file to write, whose name has this extension or none. If the value is forgotten, the scene
// that follows is then not taken for it and overwritten.
bool option_file(option_arg arg, const char *extension);
// Says that the value should have been `expected`.
void option_refuse(option_arg arg, const char *expected);
