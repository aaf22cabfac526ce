// The folder that holds the scenes and textures of one run.
#pragma once

#include "common/signals.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

enum { WORKSPACE_LONGEST = 256 };

typedef struct workspace {
    char root[WORKSPACE_LONGEST]; // absolute, and empty until it exists
    char *from_here;              // the same folder, from the working directory
    bool kept;
    cleanup removal;
} workspace;

// A path is returned by value, so that nobody has to free it.
typedef struct path {
    char text[PATH_MAX];
} path;

// Makes a new folder inside `keep_in`, to be left there; or if that is NULL, a temporary one.
bool workspace_open(workspace *w, const char *keep_in);
void workspace_close(workspace *w);

path workspace_path(const workspace *w, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Makes the folders on the way too. A failure of either call is reported, and interrupts the run.
FILE *workspace_create(const path *file);
void workspace_finish(FILE *stream, const path *file);
