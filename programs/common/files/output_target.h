// Where an output's name leads, once links are followed, and whether two names lead to one place.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

typedef struct output_target {
    bool exists;
    struct stat file; // if it exists

    // These are only for a file that is regular or missing.
    char folder[PATH_MAX];
    char name[NAME_MAX + 1];
    struct stat folder_status;
} output_target;

// The file need not exist, but its folder must. If this returns false, errno says why.
bool output_target_find(output_target *target, const char *path);

// Fills in only the folder and the name, and does not follow a link in the last place.
bool output_target_find_folder(output_target *target, const char *path);

// Whether what is written to one would replace, or mix with, what is written to the other.
bool output_targets_collide(const output_target *a, const output_target *b);

// STDOUT_FILENO or STDERR_FILENO if that stream goes to the target, and otherwise -1.
int output_target_stream(const output_target *target);
