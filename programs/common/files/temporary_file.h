// A file that is written first and takes its name afterwards. Where the system allows, it has no
// name until then, so not even SIGKILL leaves it behind. Elsewhere it has a hidden one, which is
// removed on any signal that can be caught.
//
// A call that returns false leaves the cause in errno.
#pragma once

#include "common/signals.h"

#include <sys/types.h>

typedef struct temporary_file {
    int folder;
    int descriptor;
    char name[sizeof ".cub3D-4294967295-4294967295"]; // in `folder`; empty while it has none
    cleanup removal;
} temporary_file;

// `folder` is a descriptor, which must outlive the file. The file must not move until it is closed.
// Close it only if this succeeds.
bool temporary_file_open(temporary_file *file, int folder, mode_t mode);

// Gives it this name in its folder, in one step, over any file that has the name.
bool temporary_file_replace(temporary_file *file, const char *name);

// Likewise, but fails with EEXIST if the name is taken.
bool temporary_file_create(temporary_file *file, const char *name);

// Removes it, unless it has been given its name.
void temporary_file_close(temporary_file *file);
