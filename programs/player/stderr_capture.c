#include "player/stderr_capture.h"

#include <unistd.h>

muffle muffle_begin(void) {
    const muffle m = {.original = dup(STDERR_FILENO), .held = tmpfile()};
    if (m.held && m.original >= 0) {
        dup2(fileno(m.held), STDERR_FILENO);
    }
    return m;
}

void muffle_end(const muffle *m) {
    if (m->original >= 0) {
        dup2(m->original, STDERR_FILENO);
        close(m->original);
    }
}

void muffle_replay(const muffle *m) {
    if (m->held) {
        rewind(m->held);
        for (int byte; (byte = fgetc(m->held)) != EOF;) {
            fputc(byte, stderr);
        }
    }
    muffle_discard(m);
}

void muffle_discard(const muffle *m) {
    if (m->held) {
        fclose(m->held);
    }
}
