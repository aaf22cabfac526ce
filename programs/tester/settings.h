// What the command line asked for.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum report_format { FORMAT_TEXT, FORMAT_JSON, FORMAT_JUNIT } report_format;

enum { MAX_HEADER_LINES = 32 };

typedef struct settings {
    size_t format; // a report_format
    const char *report, *keep, *display, *only;
    const char *start; // the key or the click that starts the game
    uint32_t timeout;  // in seconds
    bool bonus, valgrind, list;
    // What the user has said about the bonus part. Each is NULL if the tester is to find it out.
    const char *doors, *sprites; // characters of the map
    const char *door_key, *minimap_key;
    // Elements that the program needs in every scene, besides the usual six. Without newlines.
    const char *header_lines[MAX_HEADER_LINES];
    size_t header_count;
} settings;
