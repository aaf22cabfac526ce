#include "lsp/workspace/overlay.h"

#include "common/plain_allocator.h"
#include "lsp/text/uri.h"
#include "lsp/workspace/paths.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct lookup {
    char *path;      // absolute; NULL if there is no memory
    open_file *open; // NULL if only the disk has it
} lookup;

static lookup look_up(open_file *from, const char *path) {
    char *root = *path == '/' ? NULL : workspace_root_of(from->workspace, from->path);
    lookup found = {path_joined(root ? root : "/", path), NULL};
    free(root);
    const cub_path_kind kind = cub_path_kind_of(path);
    const bool is_text = kind == CUB_PATH_SCENE || kind == CUB_PATH_LEGEND;
    char *canonical = found.path && is_text ? path_canonical(found.path) : NULL;
    if (canonical) {
        json_object_set_new_nocheck(from->dependencies, canonical, json_null());
        found.open = workspace_find_canonical(from->workspace, canonical);
    }
    free(canonical);
    return found;
}

static void inspect(void *context, const char *path, cub_file_info *info) {
    open_file *from = context;
    const lookup found = look_up(from, path);
    if (found.open) {
        // No device has this number.
        *info = (cub_file_info){
            CUB_FILE_REGULAR, found.open->text.size, {UINT64_MAX, (uintptr_t)found.open}};
    } else if (found.path) {
        disk_cache_inspect(&from->workspace->disk, found.path, info);
    }
    free(found.path);
}

static bool read_file(void *context, const char *path, void *bytes, size_t size) {
    const lookup found = look_up(context, path);
    const cub_reader *disk = cub_system_reader();
    const bool is_read =
        found.open ? size <= found.open->text.size && memcpy(bytes, found.open->text.bytes, size)
                   : found.path && disk->read(disk->context, found.path, bytes, size);
    free(found.path);
    return is_read;
}

static void list(void *context, const char *folder, void (*visit)(void *, const char *),
                 void *visitor) {
    const lookup found = look_up(context, folder);
    const cub_reader *disk = cub_system_reader();
    if (found.path) {
        disk->list(disk->context, found.path, visit, visitor);
    }
    free(found.path);
}

void overlay_check(open_file *file) {
    workspace *w = file->workspace;
    file->reader = (cub_reader){inspect, read_file, list, file};
    cub_scene_options scene = w->options;
    scene.reader = &file->reader;
    scene.allocator = &plain_allocator;
    if (cub_path_kind_of(file->path) == CUB_PATH_LEGEND) {
        scene.legend_count = 0; // --use is for scenes, and may name this very file
    }
    const cub_document_options options = {&scene, file->text.bytes, file->text.size,
                                          .checker = w->disk.checker};
    json_object_clear(file->dependencies);
    cub_document_destroy(file->document);
    cub_document_open(file->path, &options, &file->document);
    file->is_stale = false;
    w->disk.check_count++;
}

static char *uri_of(lookup found) {
    if (found.open) {
        return strdup(found.open->uri);
    }
    char *simple = found.path ? path_simplified(found.path) : NULL;
    char *uri = simple ? uri_from_path(simple) : NULL;
    free(simple);
    return uri;
}

char *overlay_uri(open_file *from, const char *path) {
    const lookup found = look_up(from, path);
    char *uri = uri_of(found);
    free(found.path);
    return uri;
}

// Editors leave the byte order mark out of the text that they count in.
static bool read_from_disk(const char *path, text_buffer *text) {
    const cub_reader *disk = cub_system_reader();
    cub_file_info info = {0};
    disk->inspect(disk->context, path, &info);
    size_t size = info.kind == CUB_FILE_REGULAR && info.size <= MAX_TEXT_BYTES ? info.size : 0;
    char *bytes = calloc(size + 1, 1);
    if (!bytes) {
        return false;
    }
    size = size > 0 && disk->read(disk->context, path, bytes, size) ? size : 0;
    const size_t mark = strlen(BYTE_ORDER_MARK);
    const size_t start = size >= mark && memcmp(bytes, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    const bool is_kept = text_buffer_replace(text, (cub_extent){0}, bytes + start, size - start);
    free(bytes);
    return is_kept;
}

bool named_file_load(open_file *from, const char *path, named_file *named) {
    const lookup found = look_up(from, path);
    *named = (named_file){uri_of(found), found.open ? &found.open->text : &named->from_disk,
                          .from_disk.encoding = from->text.encoding};
    const bool is_loaded =
        named->uri && (found.open || (found.path && read_from_disk(found.path, named->text)));
    free(found.path);
    return is_loaded;
}

void named_file_release(named_file *named) {
    free(named->uri);
    text_buffer_release(&named->from_disk);
    *named = (named_file){0};
}
