#include "failure.h"

#include "terminal.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

// Holds the longest path. It is on the stack because the cause may be a lack of memory.
enum { LONGEST_LINE = 8192 };

static void write_line(const char *format, va_list arguments) {
    char line[LONGEST_LINE];
    vsnprintf(line, sizeof line, format, arguments);
    terminal_write(stderr, line);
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
