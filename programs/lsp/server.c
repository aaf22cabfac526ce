#include "lsp/server.h"

#include "common/errors.h"
#include "lsp/session.h"
#include "lsp/workspace/paths.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DISK_POLL_MS = 500,
    CHUNK_BYTES = 65536,
    READ_AHEAD_CHUNKS = 64, // bounds the inbox, however fast the client writes
};

typedef enum input_state { INPUT_OPEN, INPUT_ENDED, INPUT_FAILED } input_state;

static bool has_input(int timeout_ms) {
    return poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, timeout_ms) > 0;
}

// Reads ahead of the message being handled, to see later edits and cancellations in time.
static input_state receive(session *s) {
    for (int i = 0; i < READ_AHEAD_CHUNKS && has_input(0); i++) {
        char chunk[CHUNK_BYTES];
        const ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
        if (count == 0) {
            return INPUT_ENDED;
        }
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            fail("cannot read standard input: %s", strerror(errno));
            return INPUT_FAILED;
        }
        if (count > 0 && !inbox_add(&s->in, chunk, (size_t)count, &s->out)) {
            fail_no_memory();
            return INPUT_FAILED;
        }
    }
    return INPUT_OPEN;
}

static exit_status run(session *s) {
    input_state input = INPUT_OPEN;
    while (input == INPUT_OPEN && !s->has_exited && !ferror(stdout)) {
        if (!has_input(0)) {
            session_refresh(s);
        }
        if (has_input(s->workspace.files ? DISK_POLL_MS : -1)) {
            input = receive(s);
            session_handle_messages(s);
        } else {
            workspace_poll_disk(&s->workspace, true);
        }
    }
    if (input == INPUT_FAILED || !stdout_flush()) {
        return EXIT_FAILED;
    }
    if (s->phase != SESSION_SHUT_DOWN) {
        fail("the editor %s without asking the server to shut down",
             s->has_exited ? "sent 'exit'" : "closed standard input");
        return EXIT_FAILED;
    }
    return EXIT_OK;
}

// In a session, relative paths start from a workspace folder. Those of --use must not.
static bool anchor_legends(workspace *w, char **anchored) {
    for (size_t i = 0; i < w->options.legend_count; i++) {
        const char *given = w->options.legends[i];
        const bool is_stock = strncmp(given, "stock:", strlen("stock:")) == 0;
        anchored[i] = is_stock ? strdup(given) : path_joined(w->working_directory, given);
        if (!anchored[i]) {
            return false;
        }
    }
    w->options.legends = (const char *const *)anchored;
    return true;
}

exit_status lsp_serve(const invocation *c) {
    if (isatty(STDIN_FILENO)) {
        warning("this command is for an editor to start, and waits for its messages");
    }
    session s;
    char **legends = calloc(c->scene.options.legend_count + 1, sizeof *legends);
    exit_status status = EXIT_FAILED;
    if (session_init(&s, &c->scene.options, stdout) && legends &&
        anchor_legends(&s.workspace, legends)) {
        status = run(&s);
    } else {
        fail_no_memory();
    }
    session_release(&s);
    for (size_t i = 0; legends && legends[i]; i++) {
        free(legends[i]);
    }
    free(legends);
    return status;
}
