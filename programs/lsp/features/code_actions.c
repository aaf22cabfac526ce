// The library's fixes as code actions: one for each finding, and all that `check --fix` does.
#include "lsp/features/diagnostics.h"
#include "lsp/features/features.h"

#include <string.h>

// Kinds are a hierarchy: asking for "source" is asking for "source.fixAll" too.
static bool is_wanted(const query *q, const char *kind) {
    const json_t *only = json_object_get(json_object_get(q->params, "context"), "only");
    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *wanted = json_string_value(json_array_get(only, i));
        const size_t length = wanted ? strlen(wanted) : 0;
        if (wanted && strncmp(kind, wanted, length) == 0 &&
            (length == 0 || kind[length] == '\0' || kind[length] == '.')) {
            return true;
        }
    }
    return json_array_size(only) == 0;
}

// Editors give the new text the file's own line ends, so such a fix would do nothing.
static bool changes_only_line_ends(const open_file *file, const cub_fix *fix) {
    const char *wanted = fix->replacement;
    for (size_t i = fix->offset; i < fix->offset + fix->size; i++) {
        if (file->text.bytes[i] == *wanted && *wanted) {
            wanted++;
        } else if (file->text.bytes[i] != '\r') {
            return false;
        }
    }
    return *wanted == '\0';
}

// A WorkspaceEdit, or NULL if there is nothing to fix.
static json_t *edit_for(open_file *file, const cub_finding *finding) {
    cub_fix fix;
    if (cub_document_fix(file->document, finding, &fix) != CUB_OK ||
        changes_only_line_ends(file, &fix)) {
        return NULL;
    }
    json_t *range = text_buffer_range(&file->text, (cub_extent){fix.offset, fix.offset + fix.size});
    return json_pack("{s{s[{so ss}]}}", "changes", file->uri, "range", range, "newText",
                     fix.replacement);
}

// Anywhere on its line will do, since a finding may be as small as an invisible character.
static bool is_selected(const query *q, const cub_finding *finding) {
    text_buffer *text = &q->file->text;
    const size_t start = cub_document_finding_extent(q->file->document, finding).start;
    const cub_extent line = text_buffer_line(text, text_buffer_position(text, start).line);
    return q->at.start <= line.end && line.start <= q->at.end;
}

static void add_quick_fixes(const query *q, json_t *actions) {
    const cub_document *document = q->file->document;
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(cub_document_report(document), i)); i++) {
        json_t *edit =
            cub_document_can_fix(document, f) && is_selected(q, f) ? edit_for(q->file, f) : NULL;
        if (edit) {
            json_array_append_new(actions, json_pack("{ss+ ss s[o] sb so}", "title",
                                                     "Fix: ", f->message, "kind", ACTION_QUICK_FIX,
                                                     "diagnostics", diagnostic_of_own(q->file, f),
                                                     "isPreferred", true, "edit", edit));
        }
    }
}

json_t *code_actions(const query *q) {
    json_t *actions = json_array();
    if (is_wanted(q, ACTION_QUICK_FIX)) {
        add_quick_fixes(q, actions);
    }
    json_t *edit = is_wanted(q, ACTION_FIX_ALL) ? edit_for(q->file, NULL) : NULL;
    if (edit) {
        json_array_append_new(actions,
                              json_pack("{ss ss so}", "title", "Apply all of cub3D's fixes", "kind",
                                        ACTION_FIX_ALL, "edit", edit));
    }
    return actions;
}
