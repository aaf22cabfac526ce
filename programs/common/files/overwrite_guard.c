#include "common/files/overwrite_guard.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct input {
    dev_t device;
    ino_t inode;
    char path[];
} input;

// A search tree, which lasts as long as the process.
static void *inputs;

static int compare(const void *left, const void *right) {
    const input *a = left;
    const input *b = right;
    if (a->device != b->device) {
        return a->device < b->device ? -1 : 1;
    }
    return (a->inode > b->inode) - (a->inode < b->inode);
}

const char *input_files_find(const struct stat *file) {
    const input key = {.device = file->st_dev, .inode = file->st_ino};
    input *const *found = tfind(&key, &inputs, compare);
    return found ? (*found)->path : NULL;
}

bool input_files_add(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) {
        return false;
    }
    if (input_files_find(&file)) {
        return true;
    }
    const size_t size = strlen(path) + 1;
    input *added = malloc(sizeof *added + size);
    if (!added) {
        return false;
    }
    added->device = file.st_dev;
    added->inode = file.st_ino;
    memcpy(added->path, path, size);
    if (!tsearch(added, &inputs, compare)) {
        free(added);
        return false;
    }
    return true;
}

static bool read_and_add(void *context, const char *path, void *bytes, size_t size) {
    (void)context;
    return input_files_add(path) && cub_system_reader()->read(NULL, path, bytes, size);
}

cub_reader input_files_reader(void) {
    cub_reader reader = *cub_system_reader();
    reader.read = read_and_add;
    return reader;
}
