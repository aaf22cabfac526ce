// Completion of a path, one folder at a time.
#include "lsp/features/completion/items.h"
#include "lsp/workspace/paths.h"

#include "internal/program_parts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define STOCK "stock:"

// Past this, only names that begin with what has been typed are offered.
enum { MAX_NAMES = 1000 };

typedef struct listing {
    cub_path_kind kind;
    const char *typed;  // of the last name
    const char *folder; // the one being listed
    json_t *names;      // from each name to whether it is a folder's
    bool is_incomplete;
} listing;

static void visit(void *context, const char *name) {
    listing *l = context;
    if (*name == '.' || strpbrk(name, "\r\n")) {
        return;
    }
    const size_t count = json_object_size(l->names);
    if (count >= 2 * (size_t)MAX_NAMES ||
        (count >= MAX_NAMES && strncasecmp(name, l->typed, strlen(l->typed)) != 0)) {
        l->is_incomplete = true;
        return;
    }
    char *path = path_joined(l->folder, name);
    cub_file_info info = {0};
    if (path) {
        cub_system_reader()->inspect(NULL, path, &info);
    }
    free(path);
    if (info.kind == CUB_FILE_FOLDER ||
        (info.kind == CUB_FILE_REGULAR && cub_path_kind_of(name) == l->kind)) {
        // This refuses a name that is not UTF-8, which no editor could type.
        json_object_set_new(l->names, name, json_boolean(info.kind == CUB_FILE_FOLDER));
    }
}

// It frees `base`, which may be NULL.
static void list_from(listing *l, char *base, const char *folder) {
    char *whole = base ? path_joined(base, folder) : NULL;
    if (whole) {
        l->folder = whole;
        cub_system_reader()->list(NULL, whole, visit, l);
    }
    free(whole);
    free(base);
}

// A scene's paths may start from the project's root too, but a demo's may not.
static void list_folder(listing *l, const open_file *file, const char *folder) {
    char stock[PATH_MAX];
    if (cub_stock_find(folder, stock, sizeof stock)) {
        list_from(l, strdup(file->workspace->working_directory), stock);
        return;
    }
    list_from(l, path_parent(file->path), folder);
    if (cub_path_kind_of(file->path) != CUB_PATH_DEMO) {
        list_from(l, workspace_root_of(file->workspace, file->path), folder);
    }
}

static size_t folder_length(const char *typed) {
    const char *slash = strrchr(typed, '/');
    if (slash) {
        return (size_t)(slash + 1 - typed);
    }
    return strncmp(typed, STOCK, strlen(STOCK)) == 0 ? strlen(STOCK) : 0;
}

// After a folder the quote stays open, since the path goes on.
static void add_quoted(item_list *list, const char *from, const char *folder, const char *name,
                       item_kind kind) {
    json_t *quoted = json_sprintf("\"%s%s%s", folder, name, kind == ITEM_FILE ? "\"" : "");
    json_t *item = items_add(list, from, json_string_value(quoted), kind, NULL);
    json_object_set_new(item, "label", json_string(name));
    json_object_set_new(item, "filterText", json_sprintf("%s%s", folder, name));
    json_decref(quoted);
}

void items_add_paths(item_list *list, const char *from, cub_path_kind kind) {
    if (kind == CUB_PATH_OTHER || list->cursor - from >= PATH_MAX) {
        return;
    }
    char typed[PATH_MAX];
    char folder[PATH_MAX];
    snprintf(typed, sizeof typed, "%.*s", (int)(list->cursor - from), from);
    const size_t length = folder_length(typed);
    snprintf(folder, sizeof folder, "%.*s", (int)length, typed);
    listing l = {kind, typed + length, .names = json_object()};
    list_folder(&l, list->file, folder);

    // Only in a TILE line can a path follow "=", and there a space would end it.
    const bool needs_quotes = from[-1] == '=';
    const char *name;
    json_t *is_folder;
    json_object_foreach(l.names, name, is_folder) {
        char text[PATH_MAX];
        const item_kind item = json_is_true(is_folder) ? ITEM_FOLDER : ITEM_FILE;
        snprintf(text, sizeof text, "%s%s", name, item == ITEM_FOLDER ? "/" : "");
        if (needs_quotes && strpbrk(name, " \t")) {
            add_quoted(list, from, folder, text, item);
        } else {
            items_add(list, from + length, text, item, NULL);
        }
    }
    json_decref(l.names);
    if (length == 0) {
        items_add(list, from, STOCK, ITEM_FOLDER, "What comes with cub3D");
    }
    list->is_incomplete = l.is_incomplete;
}
