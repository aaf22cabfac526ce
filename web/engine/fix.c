// The fixes of `check --fix`: all of them, or that of one finding.
#include <string.h>

#include "internal/document.h"
#include "page.h"

static const cub_finding *find(const cub_document *document, const char *code, uint32_t line,
                               uint32_t column) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(cub_document_report(document), i)); i++) {
        if (strcmp(f->code, code) == 0 && f->line == line && f->column == column &&
            cub_document_can_fix(document, f)) {
            break;
        }
    }
    return f;
}

// Answers with the new text, in three parts. An empty `code` asks for every fix.
cub_status FOR_PAGE(fix)(const char *path, cub_rules rules, const char *code, uint32_t line,
                         uint32_t column) {
    const cub_document_options options = {page_options(rules), .skips_later_levels = true};
    cub_document *document;
    cub_status status = cub_document_open(path, &options, &document);
    if (status != CUB_OK) {
        return status;
    }
    const cub_finding *finding = find(document, code, line, column);
    cub_fix fix;
    if ((finding || !*code) && (status = cub_document_fix(document, finding, &fix)) == CUB_OK) {
        size_t size;
        const char *bytes = cub_document_text(document, &size);
        answer_bytes("before", bytes, fix.offset);
        answer_text("replacement", fix.replacement);
        answer_bytes("after", bytes + fix.offset + fix.size, size - fix.offset - fix.size);
    }
    cub_document_destroy(document);
    return status;
}
