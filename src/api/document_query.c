// The calls that work something out from a document on demand: bytes, colours, files and previews.
#include "api/document.h"
#include "demo/document.h"
#include "format/document/preview.h"
#include "format/files/path_search.h"
#include "format/parse/claims.h"
#include "format/parse/color.h"

cub_extent cub_document_extent(cub_document *document, cub_text_range range) {
    return text_map_extent(&document->offsets, range);
}

// Line ends and pasted characters are reported before the parser's copy of the text is made.
cub_extent cub_document_finding_extent(cub_document *document, const cub_finding *finding) {
    const fix *f = fixes_find(&document->loader.fixes, finding);
    return f && (f->kind == FIX_PASTED_TEXT || f->kind == FIX_LINE_ENDS)
               ? text_extent(document->offsets.given, cub_finding_range(finding))
               : cub_document_extent(document, cub_finding_range(finding));
}

cub_extent cub_text_extent(const char *bytes, size_t size, cub_text_range range) {
    return text_extent((span){bytes, size}, range);
}

cub_text_position cub_document_position(cub_document *document, size_t offset) {
    return text_map_position(&document->offsets, offset);
}

// Runs one of the parser's steps again, without adding findings, fixes or tokens to the document.
static loader silent_loader(const cub_document *document, arena *scratch) {
    return (loader){.scratch = scratch, .setting = document->loader.setting};
}

static place place_of_value(const source *s, span value) {
    return (place){s, {value, 1}, value};
}

bool cub_document_color(cub_document *document, const cub_token *token, uint32_t *color) {
    loader l = silent_loader(document, &document->memory);
    const span value = {token->text, token->size};
    return color_read(&l, place_of_value(&document->loader.source, value), color);
}

static const char *find_file(cub_document *document, const source *named_in, span path) {
    loader l = silent_loader(document, &document->memory);
    const place where = place_of_value(named_in, path);
    file found;
    if (!document->is_demo) {
        return search_for(&l, where, RULE_VALUE_INVALID, &found) ? found.path : NULL;
    }
    const char *whole = demo_path_at(&l, where);
    found = whole ? file_inspect(&l, whole) : (file){0};
    return file_is_regular(&found) ? found.path : NULL;
}

const char *cub_document_token_file(cub_document *document, const cub_token *token) {
    return find_file(document, &document->loader.source, (span){token->text, token->size});
}

const char *cub_document_declared_file(cub_document *document, const cub_declaration *declaration) {
    const source *own = &document->loader.source;
    const source legend = {declaration->file, .is_legend = true};
    return find_file(document, strcmp(declaration->file, own->path) == 0 ? own : &legend,
                     span_of(declaration->value));
}

static bool gives_same(cub_document *document, const cub_declaration *given, element_id id,
                       span value) {
    const source *own = &document->loader.source;
    if (strcmp(given->file, own->path) != 0 ||
        strcmp(given->name, element_table[id].identifier) != 0) {
        return false;
    }
    const size_t slot = claim_slot(id, value);
    if (slot != SLOT_NONE) {
        return slot == claim_slot(id, span_of(given->value));
    }
    const char *ours = id == ELEMENT_USE ? find_file(document, own, value) : NULL;
    const char *theirs = ours ? cub_document_declared_file(document, given) : NULL;
    if (!theirs) {
        return span_equals(value, given->value);
    }
    const file a = file_inspect(&document->loader, ours),
               b = file_inspect(&document->loader, theirs);
    return file_is_same(&a, &b);
}

uint32_t cub_document_line_replaced_by(cub_document *document, const char *added) {
    span value = span_of(added);
    const element_id id = element_named(span_take_word(&value));
    const declaration_list lists[] = {document->annotations.elements,
                                      document->annotations.attempts};
    for (size_t k = 0; k < COUNT_OF(lists) && id < ELEMENT_COUNT; k++) {
        for (size_t i = 0; i < lists[k].count; i++) {
            if (gives_same(document, &lists[k].items[i], id, span_trim(value))) {
                return lists[k].items[i].range.start.line;
            }
        }
    }
    return 0;
}

bool cub_document_preview(cub_document *document, const char *path, cub_preview *preview) {
    arena scratch = {.allocator = document->memory.allocator};
    loader l = silent_loader(document, &scratch);
    const bool is_valid = preview_read(&l, path, preview);
    arena_release(&scratch);
    return is_valid;
}
