#include "player/stderr_capture.h"

#include <unistd.h>

stderr_capture stderr_capture_begin(void) {
    const stderr_capture m = {.original = dup(STDERR_FILENO), .held = tmpfile()};
    if (m.held && m.original >= 0) {
        dup2(fileno(m.held), STDERR_FILENO);
    }
    return m;
}

void stderr_capture_end(const stderr_capture *m) {
    if (m->original >= 0) {
        dup2(m->original, STDERR_FILENO);
        close(m->original);
    }
}

void stderr_capture_replay(const stderr_capture *m) {
    if (m->held) {
        rewind(m->held);
        for (int byte; (byte = fgetc(m->held)) != EOF;) {
            fputc(byte, stderr);
        }
    }
    stderr_capture_discard(m);
}

void stderr_capture_discard(const stderr_capture *m) {
    if (m->held) {
        fclose(m->held);
    }
}
