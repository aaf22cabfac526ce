// How the program fails: `Error`, a newline and the cause on standard error, before anything else.
// Test scripts written for other cub3D programs look for exactly that.
//
// A function that returns false has already said why, so its callers only pass the failure on.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#define FORMAT_LIKE_PRINTF __attribute__((format(printf, 1, 2)))

// Writes `Error` alone, for a cause that the caller prints.
void fail_begin(void);

// Writes `Error` and one line. The arguments may be a user's text.
void fail(const char *format, ...) FORMAT_LIKE_PRINTF;
void fail_no_memory(void);

// Adds a line to a failure, which says what to do about it.
void hint(const char *format, ...) FORMAT_LIKE_PRINTF;

// Writes one line about something that the program can do without.
void warning(const char *format, ...) FORMAT_LIKE_PRINTF;

// Fails if anything that was written to standard output has been lost since the last call.
bool stdout_flush(void);
