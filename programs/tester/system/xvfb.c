#include "tester/system/xvfb.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

enum { COOKIE_BYTES = 16, START_MS = 20000, POLL_MS = 5 };

// Desktops and ssh number their displays from 0 and 10.
enum { FIRST_DISPLAY = 1000, DISPLAYS = 30000, ATTEMPTS = 5 };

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

// Xvfb can find a number itself, but not under WSL, where /tmp/.X11-unix is read-only. Given one,
// it makes do with an abstract socket. With -displayfd it prints the number when it is ready.
static const char *start_numbered(xvfb *server, int number, const path *cookie) {
    snprintf(server->name, sizeof server->name, ":%d", number);
    const char *const argv[] = {"Xvfb", server->name,   "-displayfd", "1",          "-nolisten",
                                "tcp",  "-noreset",     "-auth",      cookie->text, "-screen",
                                "0",    "2560x1440x24", NULL};
    const int error = child_start(&server->process, argv);
    if (error) {
        return error == ENOENT ? "Xvfb is not installed" : "Xvfb could not be run";
    }
    server->started = true;
    while (!strchr(server->process.streams[0].text, '\n')) {
        if (!child_wait(&server->process, POLL_MS) || child_age(&server->process) > START_MS) {
            xvfb_stop(server);
            return "Xvfb did not start";
        }
    }
    return NULL;
}

static bool has_socket(int number) {
    char file[sizeof "/tmp/.X11-unix/X-2147483648"];
    snprintf(file, sizeof file, "/tmp/.X11-unix/X%d", number);
    return access(file, F_OK) == 0;
}

const char *xvfb_start(xvfb *server, const workspace *w) {
    const path cookie = workspace_path(w, "Xauthority");
    if (!write_cookie(&cookie)) {
        return "Xvfb's cookie could not be made";
    }
    // Starting from our own id keeps two testers apart. Xvfb ends if the number is in use.
    int number = FIRST_DISPLAY + getpid() % DISPLAYS;
    const char *problem = NULL;
    for (int attempt = 0; attempt == 0 || (problem && server->process.ended && attempt < ATTEMPTS);
         attempt++, number++) {
        while (has_socket(number)) {
            number++;
        }
        problem = start_numbered(server, number, &cookie);
    }
    if (!problem) {
        setenv("XAUTHORITY", cookie.text, true);
    }
    return problem;
}

void xvfb_stop(xvfb *server) {
    if (server->started) {
        child_terminate(&server->process); // so that it removes its socket
        child_stop(&server->process);
        server->started = false;
    }
}
