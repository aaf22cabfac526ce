// Writes the guesses as a legend, with comments that help its author to correct them.
#pragma once

#include "format/guess/guesses.h"

typedef struct legend_request {
    const char *path; // where it will be saved, or NULL
    // The path by which the legend names a file, or NULL if there is none.
    const char *(*path_to)(void *context, const char *target);
    void *context;
} legend_request;

// The loader has read a scene without errors, and its report is finished.
void legend_write(const loader *l, const legend_request *request, text *out);

// Whether a TILE line may declare this byte of a map.
bool legend_can_declare(size_t c);

// Writes one line that declares a guessed character as `kind`, which need not be the guess.
void legend_write_tile_as(const loader *l, const legend_request *request, uint8_t letter,
                          tile_kind kind, text *out);
