#include "tester/system/xvfb.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

enum { COOKIE_BYTES = 16, START_MS = 20000, POLL_MS = 5 };

// One entry of an Xauthority file: any family, no address, no display number, then the scheme and
// its cookie. Each string follows its length, in two bytes.
static bool write_cookie(const path *file) {
    static const char entry[] = "\xFF\xFF\0\0\0\0\0\x12MIT-MAGIC-COOKIE-1\0\x10";
    char cookie[COOKIE_BYTES];
    FILE *out = getentropy(cookie, sizeof cookie) == 0 ? workspace_create(file) : NULL;
    if (out) {
        fwrite(entry, 1, sizeof entry - 1, out);
        fwrite(cookie, 1, sizeof cookie, out);
        workspace_finish(out, file);
    }
    return out != NULL;
}

const char *xvfb_start(xvfb *server, const workspace *w) {
    const path cookie = workspace_path(w, "Xauthority");
    if (!write_cookie(&cookie)) {
        return "Xvfb's cookie could not be made";
    }
    // With -displayfd it finds a free number, and prints that when it is ready.
    const char *const argv[] = {"Xvfb",         "-displayfd", "1",         "-nolisten", "tcp",
                                "-noreset",     "-auth",      cookie.text, "-screen",   "0",
                                "2560x1440x24", NULL};
    const int error = child_start(&server->process, argv);
    if (error) {
        return error == ENOENT ? "Xvfb is not installed" : "Xvfb could not be run";
    }
    server->started = true;
    const char *number = server->process.streams[0].text;
    while (!strchr(number, '\n')) {
        if (!child_wait(&server->process, POLL_MS) || child_age(&server->process) > START_MS) {
            return "Xvfb did not start";
        }
    }
    snprintf(server->name, sizeof server->name, ":%d", (int)strtol(number, NULL, 10));
    setenv("XAUTHORITY", cookie.text, true);
    return NULL;
}

void xvfb_stop(xvfb *server) {
    if (server->started) {
        child_terminate(&server->process); // so that it removes its socket
        child_stop(&server->process);
    }
}
