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
    char *user_folder;            // the real working directory, while we are in another; or NULL
    bool kept, has_mirror;
    cleanup removal;
} workspace;

// A path is returned by value, so that nobody has to free it.
typedef struct path {
    char text[PATH_MAX];
} path;

// Makes a new folder inside `keep_in`, to be left there; or if that is NULL, a temporary one.
bool workspace_open(workspace *w, const char *keep_in);
void workspace_close(workspace *w);

// Changes the working directory to one of the workspace's folders, and back to the user's. The
// user's own relative paths mean nothing in between.
bool workspace_enter(workspace *w, const path *folder);
void workspace_return(workspace *w);

path workspace_path(const workspace *w, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Makes the folders that lead to the file.
void workspace_make_folders(const path *file);

// Makes a symbolic link, unless the name is taken. A link that is missing shows as a file that
// cannot be opened, so no failure is reported here.
void workspace_link(const char *target, const char *name);

// Makes the folders on the way too. A failure of either call is reported, and interrupts the run.
FILE *workspace_create(const path *file);
void workspace_finish(FILE *stream, const path *file);
