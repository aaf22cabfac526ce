#include "lsp/workspace/workspace.h"

#include "lsp/text/uri.h"
#include "lsp/workspace/paths.h"

#include <stdlib.h>
#include <string.h>

bool workspace_init(workspace *w, const cub_scene_options *options) {
    char *here = realpath(".", NULL);
    *w = (workspace){.options = *options,
                     .working_directory = here ? here : strdup("/"),
                     .folders = json_object(),
                     .published = json_object()};
    disk_cache_init(&w->disk);
    return w->working_directory && w->folders && w->published;
}

void workspace_release(workspace *w) {
    while (w->files) {
        workspace_close(w, w->files);
    }
    disk_cache_release(&w->disk);
    json_decref(w->folders);
    json_decref(w->published);
    free(w->working_directory);
}

static bool is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || folder[length - 1] == '/');
}

// With no `path`, any workspace folder will do.
char *workspace_root_of(const workspace *w, const char *path) {
    char *root = NULL;
    for (void *i = json_object_iter(w->folders); i; i = json_object_iter_next(w->folders, i)) {
        char *folder = uri_to_path(json_object_iter_key(i));
        const bool is_better =
            folder &&
            (path ? is_within(path, folder) && (!root || is_within(folder, root)) : !root);
        free(is_better ? root : folder);
        root = is_better ? folder : root;
    }
    return root ? root : strdup(w->working_directory);
}

// The library tells the kinds of document apart by their extensions.
static char *make_up_path(const workspace *w, const char *uri, const char *language) {
    const cub_path_kind kind = cub_path_kind_of(uri);
    const char *name = kind == CUB_PATH_LEGEND || strstr(language, "legend") ? "untitled.legend"
                       : kind == CUB_PATH_DEMO || strstr(language, "demo")   ? "untitled.demo"
                                                                             : "untitled.cub";
    char *root = workspace_root_of(w, NULL);
    char *path = root ? path_joined(root, name) : NULL;
    free(root);
    return path;
}

open_file *workspace_open(workspace *w, const char *uri, const char *language) {
    open_file *file = malloc(sizeof *file);
    if (!file) {
        return NULL;
    }
    char *path = uri_to_path(uri);
    *file = (open_file){w->files,
                        w,
                        strdup(uri),
                        .path = path ? path : make_up_path(w, uri, language),
                        .canonical = path ? path_canonical(path) : NULL,
                        .text.encoding = w->encoding,
                        .dependencies = json_object()};
    w->files = file;
    if (!file->uri || !file->path || !file->dependencies) {
        workspace_close(w, file);
        return NULL;
    }
    return file;
}

static void unlink_file(workspace *w, const open_file *file) {
    open_file **link = &w->files;
    while (*link != file) {
        link = &(*link)->next;
    }
    *link = file->next;
}

static void invalidate_dependants(workspace *w, const open_file *changed) {
    for (open_file *f = w->files; f && changed->canonical; f = f->next) {
        f->is_stale |= json_object_get(f->dependencies, changed->canonical) != NULL;
    }
}

void workspace_close(workspace *w, open_file *file) {
    unlink_file(w, file);
    invalidate_dependants(w, file);
    cub_document_destroy(file->document);
    text_buffer_release(&file->text);
    json_decref(file->dependencies);
    json_decref(file->diagnostics);
    free(file->canonical);
    free(file->path);
    free(file->uri);
    free(file);
}

open_file *workspace_find(const workspace *w, const char *uri) {
    open_file *f = w->files;
    while (f && strcmp(f->uri, uri) != 0) {
        f = f->next;
    }
    // A client need not encode a URI in the same way each time.
    char *path = f ? NULL : uri_to_path(uri);
    for (open_file *other = w->files; other && path; other = other->next) {
        f = other->canonical && strcmp(other->path, path) == 0 ? other : f;
    }
    free(path);
    return f;
}

open_file *workspace_find_canonical(const workspace *w, const char *canonical) {
    open_file *f = w->files;
    while (f && !(f->canonical && strcmp(f->canonical, canonical) == 0)) {
        f = f->next;
    }
    return f;
}

void workspace_note_edit(workspace *w, open_file *file) {
    unlink_file(w, file);
    file->next = w->files;
    w->files = file;
    file->is_stale = file->is_edited = true;
    invalidate_dependants(w, file);
}

void workspace_invalidate(workspace *w) {
    for (open_file *f = w->files; f; f = f->next) {
        f->is_stale = true;
    }
}

void workspace_poll_disk(workspace *w, bool is_idle) {
    if (disk_cache_poll(&w->disk, is_idle)) {
        workspace_invalidate(w);
    }
}
