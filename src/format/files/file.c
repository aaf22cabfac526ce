#include "format/files/file.h"

#include <string.h>

#include "base/hash.h"
#include "format/files/file_cache.h"
#include "format/suggest/near_stock.h"

// The levels of a game name the same files again and again, and each look costs system calls.
static cub_file_info info_of(const loader *l, const char *path) {
    file_cache *known = l->setting.paths;
    const file key = {.path = path};
    const cub_file_info *cached = known ? file_cache_find(known, &key, CACHED_PATH) : NULL;
    if (cached) {
        return *cached;
    }
    cub_file_info info = {0};
    l->setting.reader->inspect(l->setting.reader->context, path, &info);
    if (known) {
        file_cache_add(known, &key, CACHED_PATH, &info, sizeof info);
    }
    return info;
}

file file_inspect(const loader *l, const char *path) {
    const bool is_stock = stock_is_named(span_of(path));
    file f = {.path = is_stock ? stock_expand(loader_stock(l), l->scratch, span_of(path)) : path};
    if (f.path) {
        f.info = info_of(l, f.path);
    }
    f.path = f.info.kind == CUB_FILE_MISSING ? path : f.path;
    return f;
}

bool file_is_same(const file *a, const file *b) {
    if (!file_has_identity(a)) {
        return strcmp(a->path, b->path) == 0;
    }
    return memcmp(a->info.identity, b->info.identity, sizeof b->info.identity) == 0;
}

uint64_t file_hash(const file *f) {
    if (!file_has_identity(f)) {
        return hash_span(HASH_START, span_of(f->path));
    }
    return hash_number(hash_number(HASH_START, f->info.identity[0]), f->info.identity[1]);
}

static const char *describe_problem(const file *f) {
    switch (f->info.kind) {
    case CUB_FILE_MISSING:
        return "does not exist";
    case CUB_FILE_FOLDER:
        return "is a folder";
    case CUB_FILE_SPECIAL:
        return "is a pipe, a socket or a device";
    case CUB_FILE_FORBIDDEN:
        return "may not be read";
    default:
        return "could not be read";
    }
}

static const char *remedy(const file *f) {
    switch (f->info.kind) {
    case CUB_FILE_MISSING:
        return "check the path, and the folder that you are in";
    case CUB_FILE_FORBIDDEN:
        return "check its permissions, and those of its folders";
    case CUB_FILE_REGULAR:
        return "check the disk, and that no program is writing the file";
    default:
        return "name a regular file";
    }
}

void file_reject(loader *l, const file *f, rule unreadable, place where) {
    if (stock_is_named(span_of(f->path))) {
        near_stock_reject(l, span_of(f->path), unreadable, where);
        return;
    }
    diagnose(&l->diag, unreadable, where, "'%s' %s", f->path, describe_problem(f));
    advise(&l->diag, "%s", remedy(f));
}

void file_reject_size(loader *l, const file *f, place where) {
    diagnose(&l->diag, RULE_LIMIT, where, "'%s' has %llu bytes, but the limit is %d MiB", f->path,
             (unsigned long long)f->info.size, LIMIT_FILE_MIB);
    advise(&l->diag, "use a smaller file");
}

bool file_read(loader *l, const file *f, rule unreadable, place where, span *bytes) {
    if (file_is_regular(f) && f->info.size > LIMIT_FILE_BYTES) {
        file_reject_size(l, f, where);
        return false;
    }
    if (file_is_regular(f)) {
        const size_t size = (size_t)f->info.size;
        char *room = arena_alloc(l->scratch, size, 1);
        if (!room) {
            return false;
        }
        if (l->setting.reader->read(l->setting.reader->context, f->path, room, size)) {
            *bytes = (span){room, size};
            return true;
        }
        arena_free(l->scratch, room);
    }
    file_reject(l, f, unreadable, where);
    return false;
}

void file_release(loader *l, span bytes) {
    arena_free(l->scratch, (char *)bytes.start);
}
