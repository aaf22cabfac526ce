#include "common/errors.h"

#include "common/terminal.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// A line that fits needs no heap, which matters when the cause is a lack of memory.
enum { USUAL_LINE = 8192 };

static void write_line(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char line[USUAL_LINE];
    char *longer;
    if (vsnprintf(line, sizeof line, format, arguments) >= USUAL_LINE &&
        vasprintf(&longer, format, again) >= 0) {
        terminal_write(stderr, longer);
        free(longer);
    } else {
        terminal_write(stderr, line);
    }
    va_end(again);
    fputc('\n', stderr);
}

void fail_begin(void) {
    fputs("Error\n", stderr);
}

void fail(const char *format, ...) {
    fail_begin();
    va_list arguments;
    va_start(arguments, format);
    write_line(format, arguments);
    va_end(arguments);
}

void fail_no_memory(void) {
    fail_begin();
    fputs("there is not enough memory\n", stderr);
}

void hint(const char *format, ...) {
    fputs("help: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    write_line(format, arguments);
    va_end(arguments);
}

void warning(const char *format, ...) {
    fputs("warning: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    write_line(format, arguments);
    va_end(arguments);
}

bool stdout_flush(void) {
    errno = EIO; // for a write that failed earlier, whose own cause is gone
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return true;
    }
    fail("cannot write to standard output: %s", strerror(errno));
    clearerr(stdout);
    return false;
}
