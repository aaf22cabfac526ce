#include "tester/report/report.h"

#include <string.h>

static bool write_escaped(void *out, const void *bytes, size_t count) {
    for (const char *c = bytes; count > 0; c++, count--) {
        // U+FFFE and U+FFFF are UTF-8, but XML forbids them.
        if (count >= 3 && (!memcmp(c, "\xEF\xBF\xBE", 3) || !memcmp(c, "\xEF\xBF\xBF", 3))) {
            fputs("&#xFFFD;", out);
            c += 2, count -= 2;
        } else if (strchr("<>&\"'", *c)) {
            fprintf(out, "&#%d;", *c);
        } else {
            fputc(*c, out);
        }
    }
    return true;
}

void xml_write_escaped(FILE *out, const char *untrusted) {
    while (*untrusted) {
        const size_t length = strcspn(untrusted, "\n");
        cub_write_printable(untrusted, length, (cub_sink){write_escaped, out});
        untrusted += length;
        if (*untrusted) {
            fputc(*untrusted++, out);
        }
    }
}
