// What the command line asked for.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum report_format { FORMAT_TEXT, FORMAT_JSON, FORMAT_JUNIT } report_format;

typedef struct settings {
    size_t format; // a report_format
    const char *report, *keep, *display, *only;
    const char *start; // the key or the click that starts the game
    uint32_t timeout;  // in seconds
    bool bonus, valgrind, list;
} settings;
