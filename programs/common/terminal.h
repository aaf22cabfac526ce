// Text for people: colour where it is welcome, and a user's bytes made harmless.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// Escape sequences, or empty strings where there is to be no colour.
typedef struct palette {
    const char *strong, *error, *warning, *good, *plain;
} palette;

// Colour goes only to a terminal, and never under NO_COLOR.
palette terminal_palette(FILE *stream);

// Writes a file name or anything else from outside. What is not printable becomes \xNN.
void terminal_write(FILE *stream, const char *untrusted);

// Shows how far long work has come, if standard error is a terminal. Each call replaces the line
// of the one before. End it before printing anything else.
void progress_show(const char *doing, size_t done, size_t total);
void progress_end(void);
