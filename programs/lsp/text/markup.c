#include "lsp/text/markup.h"

#include "cub3d.h"

#include <stdlib.h>
#include <string.h>

bool markup_begin(markup *m, bool is_markdown) {
    *m = (markup){.is_markdown = is_markdown};
    m->stream = open_memstream(&m->bytes, &m->size);
    return m->stream != NULL;
}

json_t *markup_finish(markup *m) {
    json_t *content = NULL;
    if (fclose(m->stream) == 0) {
        content = m->size == 0
                      ? json_null()
                      : json_pack("{ss ss}", "kind", m->is_markdown ? "markdown" : "plaintext",
                                  "value", m->bytes);
    }
    free(m->bytes);
    return content;
}

void markup_paragraph(markup *m) {
    if (ftell(m->stream) > 0) {
        fputs("\n\n", m->stream);
    }
}

void markup_prose(markup *m, const char *text) {
    for (; *text; text++) {
        if (m->is_markdown && strchr("\\`*_[]<>&~", *text)) {
            fputc('\\', m->stream);
        }
        fputc(*text, m->stream);
    }
}

static bool write_bytes(void *stream, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, stream) == count;
}

// Only a run of as many backticks as began a code span can end it.
static void write_delimiter(markup *m, const char *text) {
    size_t longest = 0;
    for (size_t run = 0; *text; text++) {
        run = *text == '`' ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    for (size_t i = 0; m->is_markdown && i <= longest; i++) {
        fputc('`', m->stream);
    }
}

void markup_code(markup *m, const char *text) {
    const char *padding = m->is_markdown && strchr(text, '`') ? " " : "";
    write_delimiter(m, text);
    fputs(padding, m->stream);
    cub_write_printable(text, strlen(text), (cub_sink){write_bytes, m->stream});
    fputs(padding, m->stream);
    write_delimiter(m, text);
}
