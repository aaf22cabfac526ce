#include "lsp/workspace/sync.h"

#include "lsp/rpc/inbox.h"

// Text that has missed an edit would give wrong findings, and fixes that damage the file.
static void abandon(workspace *w, open_file *file, outbox *out, json_t *cause) {
    outbox_show_error(out, json_sprintf("cub3D ignores %s until it is opened again: %s", file->uri,
                                        cause ? json_string_value(cause) : "out of memory"));
    json_decref(cause);
    workspace_close(w, file);
}

// change = {text} | {range, text}
static bool apply_change(workspace *w, open_file *file, const json_t *change, outbox *out) {
    const json_t *text = json_object_get(change, "text");
    const json_t *range = json_object_get(change, "range");
    cub_extent old = {0, file->text.size};
    if (!json_is_string(text) ||
        (range && !json_is_null(range) &&
         !(file->text.bytes && text_buffer_read_range(&file->text, range, &old)))) {
        abandon(w, file, out, json_string("an edit has no text, or a faulty range"));
        return false;
    }
    if (!text_buffer_replace(&file->text, old, json_string_value(text), json_string_length(text))) {
        abandon(w, file, out,
                json_sprintf("it is too large, and the limit is %d MiB", MAX_TEXT_MIB));
        return false;
    }
    return true;
}

static void finish_edit(workspace *w, open_file *file, const json_t *document) {
    file->version = json_integer_value(json_object_get(document, "version"));
    workspace_note_edit(w, file);
}

const char *sync_open(workspace *w, const json_t *params, outbox *out) {
    const json_t *document = json_object_get(params, "textDocument");
    const char *uri = string_member(document, "uri");
    const char *language = string_member(document, "languageId");
    if (!uri || !json_is_string(json_object_get(document, "text"))) {
        return "'textDocument' needs a 'uri' and a 'text'";
    }
    open_file *file = workspace_find(w, uri);
    file = file ? file : workspace_open(w, uri, language ? language : "");
    if (!file) {
        return "out of memory";
    }
    if (apply_change(w, file, document, out)) {
        finish_edit(w, file, document);
    }
    return NULL;
}

static open_file *named_document(const workspace *w, const json_t *params) {
    const char *uri = string_member(json_object_get(params, "textDocument"), "uri");
    return uri ? workspace_find(w, uri) : NULL;
}

const char *sync_change(workspace *w, const json_t *params, outbox *out) {
    open_file *file = named_document(w, params);
    const json_t *changes = json_object_get(params, "contentChanges");
    if (!file || !json_is_array(changes)) {
        return file ? "'contentChanges' must be an array" : "the document is not open";
    }
    for (size_t i = 0; i < json_array_size(changes); i++) {
        if (!apply_change(w, file, json_array_get(changes, i), out)) {
            return NULL;
        }
    }
    finish_edit(w, file, json_object_get(params, "textDocument"));
    return NULL;
}

const char *sync_close(workspace *w, const json_t *params) {
    open_file *file = named_document(w, params);
    if (!file) {
        return "the document is not open";
    }
    workspace_close(w, file);
    return NULL;
}

void sync_folders(workspace *w, const json_t *folders, bool are_added) {
    for (size_t i = 0; i < json_array_size(folders); i++) {
        const char *uri = string_member(json_array_get(folders, i), "uri");
        if (uri && are_added) {
            json_object_set_new(w->folders, uri, json_null());
        } else if (uri) {
            json_object_del(w->folders, uri);
        }
    }
    workspace_invalidate(w);
}
