#include "common/terminal.h"

#include "cub3d.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static bool takes_escapes(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

palette terminal_palette(FILE *stream) {
    const char *no_color = getenv("NO_COLOR");
    if (!takes_escapes(stream) || (no_color && no_color[0])) {
        return (palette){"", "", "", "", ""};
    }
    return (palette){
        .strong = "\033[1m",
        .error = "\033[1;31m",
        .warning = "\033[1;33m",
        .good = "\033[1;32m",
        .plain = "\033[0m",
    };
}

static bool write_to_stream(void *stream, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, stream) == count;
}

void terminal_write(FILE *stream, const char *untrusted) {
    cub_write_printable(untrusted, strlen(untrusted), (cub_sink){write_to_stream, stream});
}

void progress_show(const char *doing, size_t done, size_t total) {
    if (takes_escapes(stderr)) {
        fprintf(stderr, ERASE_LINE "%s: %zu of %zu", doing, done, total);
    }
}

void progress_end(void) {
    if (takes_escapes(stderr)) {
        fputs(ERASE_LINE, stderr);
    }
}
