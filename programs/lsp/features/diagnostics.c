#include "lsp/features/diagnostics.h"

#include "common/findings.h"
#include "lsp/features/leak_path.h"
#include "lsp/workspace/overlay.h"

#include <string.h>

enum { SEVERITY_ERROR = 1, SEVERITY_WARNING, SEVERITY_INFORMATION };

// ---- One document's -----------------------------------------------------------------------------

bool finding_is_own(const open_file *file, const cub_finding *finding) {
    return strcmp(finding->file, file->path) == 0;
}

static json_t *diagnostic_of(const cub_finding *f, json_t *range, json_t *related) {
    return json_pack("{so si ss ss ss++ so*}", "range", range, "severity",
                     f->level == CUB_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING, "code", f->code,
                     "source", "cub3D", "message", f->message, *f->help ? "\n" : "", f->help,
                     "relatedInformation", related);
}

json_t *diagnostic_of_own(open_file *file, const cub_finding *finding) {
    const cub_extent extent = cub_document_finding_extent(file->document, finding);
    json_t *range = text_buffer_range(&file->text, extent);
    return diagnostic_of(finding, range, leak_path_places(file, finding));
}

// The array for a URI, which is added if need be.
static json_t *list_for(json_t *by_uri, const char *uri) {
    if (!json_object_get(by_uri, uri)) {
        json_object_set_new(by_uri, uri, json_array());
    }
    return json_object_get(by_uri, uri);
}

static void add_note(open_file *file, json_t *message) {
    json_array_append_new(list_for(file->diagnostics, file->uri),
                          json_pack("{so si ss so}", "range",
                                    text_buffer_range(&file->text, (cub_extent){0}), "severity",
                                    SEVERITY_INFORMATION, "source", "cub3D", "message", message));
}

static void add_findings(open_file *file, const cub_report *report) {
    named_file other = {0};
    const char *other_path = NULL; // findings of one file come together, so it is read once
    bool is_loaded = false;
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        if (finding_is_own(file, f)) {
            json_array_append_new(list_for(file->diagnostics, file->uri),
                                  diagnostic_of_own(file, f));
            continue;
        }
        if (!other_path || strcmp(other_path, f->file) != 0) {
            named_file_release(&other);
            is_loaded = named_file_load(file, f->file, &other);
            other_path = f->file;
        }
        if (is_loaded) {
            const cub_extent extent =
                cub_text_extent(other.text->bytes, other.text->size, cub_finding_range(f));
            json_array_append_new(list_for(file->diagnostics, other.uri),
                                  diagnostic_of(f, text_buffer_range(other.text, extent), NULL));
        }
    }
    named_file_release(&other);
}

// A file with no mark would look valid, and the legend that has the error may not be in sight.
static void note_error_elsewhere(open_file *file, const cub_report *report) {
    const cub_finding *f, *first = NULL;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        if (f->level == CUB_ERROR && finding_is_own(file, f)) {
            return;
        }
        first = !first && f->level == CUB_ERROR ? f : first;
    }
    if (first) {
        add_note(file, json_sprintf("line %u of a file that this one uses has an error: %s\n%s",
                                    first->line, first->message, first->help));
    }
}

void diagnostics_update(open_file *file) {
    overlay_check(file);
    json_decref(file->diagnostics);
    file->diagnostics = json_object();
    if (!file->document) {
        add_note(file, json_string("there is not enough memory to check this file"));
        return;
    }
    const cub_report *report = cub_document_report(file->document);
    add_findings(file, report);
    note_error_elsewhere(file, report);
    if (findings_dropped(report) > 0) {
        add_note(file, json_sprintf("findings that are not shown: %zu", findings_dropped(report)));
    }
}

// ---- Publishing ---------------------------------------------------------------------------------

static json_t *line_of(const json_t *diagnostic) {
    return json_object_get(json_object_get(json_object_get(diagnostic, "range"), "start"), "line");
}

// Each user of a legend finds its faults again. Their messages may spell paths differently.
static void merge(json_t *all, const json_t *more) {
    const size_t known = json_array_size(all);
    for (size_t i = 0; i < json_array_size(more); i++) {
        json_t *d = json_array_get(more, i);
        bool is_known = false;
        for (size_t j = 0; j < known && !is_known; j++) {
            const json_t *other = json_array_get(all, j);
            is_known = json_equal(line_of(d), line_of(other)) &&
                       json_equal(json_object_get(d, "code"), json_object_get(other, "code"));
        }
        if (!is_known) {
            json_array_append(all, d);
        }
    }
}

// A file's own diagnostics come first, since only they have fixes and related places.
static json_t *gather(const workspace *w) {
    json_t *by_uri = json_object();
    for (const open_file *f = w->files; f; f = f->next) {
        merge(list_for(by_uri, f->uri), json_object_get(f->diagnostics, f->uri));
    }
    for (const open_file *f = w->files; f; f = f->next) {
        const char *uri;
        json_t *list;
        json_object_foreach(f->diagnostics, uri, list) {
            if (strcmp(uri, f->uri) != 0) {
                merge(list_for(by_uri, uri), list);
            }
        }
    }
    return by_uri;
}

static void send_list(outbox *out, const char *uri, const open_file *file, json_t *list) {
    outbox_notify(out, "textDocument/publishDiagnostics",
                  json_pack("{ss so* so}", "uri", uri, "version",
                            file ? json_integer(file->version) : NULL, "diagnostics", list));
}

void diagnostics_publish(workspace *w, outbox *out) {
    json_t *current = gather(w);
    if (!current) {
        return;
    }
    const char *uri;
    json_t *list;
    // Clearing comes first: to the client, an old URI may be another spelling of a new one.
    json_object_foreach(w->published, uri, list) {
        if (!json_object_get(current, uri)) {
            send_list(out, uri, NULL, json_array());
        }
    }
    json_object_foreach(current, uri, list) {
        open_file *file = workspace_find(w, uri);
        if ((file && file->is_edited) || !json_equal(list, json_object_get(w->published, uri))) {
            send_list(out, uri, file, json_incref(list));
        }
        if (file) {
            file->is_edited = false;
        }
    }
    json_decref(w->published);
    w->published = current;
}
