// Files, through the caller's reader.
#pragma once

#include "format/loader.h"

typedef struct file {
    const char *path;
    cub_file_info info;
} file;

// A stock path is replaced by the ordinary one, unless the file is missing.
file file_inspect(const loader *l, const char *path);

static inline bool file_is_regular(const file *f) {
    return f->info.kind == CUB_FILE_REGULAR;
}

// Without an identity, files are compared by path.
static inline bool file_has_identity(const file *f) {
    return f->info.identity[0] != 0 || f->info.identity[1] != 0;
}

bool file_is_same(const file *a, const file *b);
// Equal for files that are the same.
uint64_t file_hash(const file *f);

// Says at `where`, under the rule `unreadable`, why the file cannot be read.
void file_reject(loader *l, const file *f, rule unreadable, place where);
void file_reject_size(loader *l, const file *f, place where);

// Reads a whole file into the scratch arena. If it cannot, it says why and returns false.
bool file_read(loader *l, const file *f, rule unreadable, place where, span *bytes);
void file_release(loader *l, span bytes);
