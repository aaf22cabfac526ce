#include "tester/system/child_process.h"

#include "common/stopwatch.h"
#include "tester/system/interrupt.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { POLL_MS = 2, FLOOD_SIGNAL_MS = 100, TIDYING_MS = 3000, READ_END = 0, WRITE_END = 1 };

// The pipes are its two streams, and one by which a failed exec sends back its errno.
enum { EXEC_PIPE = CHILD_STREAMS, PIPES };

static _Noreturn void exec_child(const char *const *argv, child_setup setup, int pipes[PIPES][2]) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL); // neither our handlers nor what we ignore are the child's
    }
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM); // for when we are killed outright
#endif
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(pipes[0][WRITE_END], STDOUT_FILENO);
    dup2(pipes[1][WRITE_END], STDERR_FILENO);
    for (const char *const *variable = setup.variables; variable && *variable; variable++) {
        putenv((char *)*variable);
    }
    // execvp would hand a file that is no program to a shell, so it is only for the tools we name.
    if (!setup.folder || chdir(setup.folder) == 0) {
        (strchr(argv[0], '/') ? execv : execvp)(argv[0], (char *const *)argv);
    }
    const int error = errno;
    _exit(write(pipes[EXEC_PIPE][WRITE_END], &error, sizeof error) > 0);
}

// For when the tester itself crashes. Xvfb removes its socket on this signal.
static void terminate_group(void *context) {
    const child *c = context;
    kill(-c->pid, SIGTERM);
}

int child_start(child *c, const char *const *argv) {
    return child_start_in(c, argv, NULL);
}

int child_start_in(child *c, const char *const *argv, const char *folder) {
    return child_start_with(c, argv, (child_setup){.folder = folder});
}

int child_start_with(child *c, const char *const *argv, child_setup setup) {
    *c = (child){.started = stopwatch_now(), .flood_signal = setup.flood_signal};
    int pipes[PIPES][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    int error = 0;
    for (size_t i = 0; i < PIPES; i++) {
        error = pipe(pipes[i]) == 0 ? error : errno;
        fcntl(pipes[i][READ_END], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[i][WRITE_END], F_SETFD, FD_CLOEXEC);
    }
    const pid_t pid = error ? -1 : fork();
    if (pid == 0) {
        exec_child(argv, setup, pipes);
    }
    error = pid < 0 && !error ? errno : error;
    for (size_t i = 0; i < PIPES; i++) {
        close(pipes[i][WRITE_END]);
    }
    int refusal;
    if (read(pipes[EXEC_PIPE][READ_END], &refusal, sizeof refusal) == sizeof refusal) {
        error = refusal;
    }
    close(pipes[EXEC_PIPE][READ_END]);
    if (pid > 0) {
        c->pid = c->session = pid;
        cleanup_add(&c->termination, terminate_group, c);
    }
    for (size_t i = 0; i < CHILD_STREAMS; i++) {
        c->streams[i].pipe = pipes[i][READ_END];
    }
    if (error) {
        child_stop(c);
    }
    return error;
}

// A verdict rests on what a program says first or last, so it is the middle that goes.
static void make_room(stream *s) {
    static const char gap[] = "\n...\n";
    const size_t last = CHILD_KEPT_BYTES / 4;
    char *end = stpcpy(s->text + CHILD_KEPT_BYTES / 2, gap);
    memmove(end, s->text + s->length - last, last);
    s->length = (size_t)(end - s->text) + last;
}

// Takes text up to an escape or a NUL, or as much of it as there is room for. Returns its length.
static size_t keep_plain(stream *s, const char *text) {
    if (s->length == CHILD_KEPT_BYTES) {
        make_room(s);
    }
    const size_t plain = strcspn(text, "\033");
    const size_t room = CHILD_KEPT_BYTES - s->length;
    const size_t taken = plain < room ? plain : room;
    memcpy(s->text + s->length, text, taken);
    s->length += taken;
    s->text[s->length] = '\0';
    return taken;
}

// A colour code runs from an escape to the next letter. A red `Error` is still `Error`.
// A NUL follows the bytes.
static void keep(stream *s, const char *bytes, size_t count) {
    for (size_t i = 0; i < count;) {
        if (s->in_escape || bytes[i] == '\033') {
            s->in_escape = !isalpha((unsigned char)bytes[i++]);
        } else {
            i += bytes[i] ? keep_plain(s, bytes + i) : 1;
        }
    }
}

// False if there was nothing to read within the time.
static bool drain(child *c, int milliseconds) {
    struct pollfd ready[] = {{c->streams[0].pipe, POLLIN, 0}, {c->streams[1].pipe, POLLIN, 0}};
    if (poll(ready, CHILD_STREAMS, milliseconds) <= 0) {
        return false;
    }
    for (size_t i = 0; i < CHILD_STREAMS; i++) {
        char bytes[(1 << 16) + 1];
        const ssize_t count = ready[i].revents ? read(ready[i].fd, bytes, sizeof bytes - 1) : -1;
        if (count > 0) {
            bytes[count] = '\0';
            keep(&c->streams[i], bytes, (size_t)count);
            c->printed += (uint64_t)count;
        } else if (count == 0) {
            close(ready[i].fd);
            c->streams[i].pipe = -1;
        }
    }
    return true;
}

// It is left unreaped, so that its id cannot pass to another process before we kill its group.
static bool has_ended(child *c) {
    siginfo_t info = {0};
    if (!c->ended && c->pid &&
        waitid(P_PID, (id_t)c->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid) {
        c->ended = true;
        *(info.si_code == CLD_EXITED ? &c->status : &c->signal) = info.si_status;
    }
    return c->ended || !c->pid;
}

bool child_wait(child *c, uint32_t milliseconds) {
    const uint32_t until = child_age(c) + milliseconds;
    while (!has_ended(c) && !child_floods(c) && !interrupted()) {
        if (child_age(c) >= until) {
            return true;
        }
        drain(c, POLL_MS);
    }
    return false;
}

uint32_t child_age(const child *c) {
    return (uint32_t)((stopwatch_now() - c->started) / NANOSECONDS_PER_MILLISECOND);
}

bool child_floods(const child *c) {
    return c->printed > (uint64_t)CHILD_MAX_MIB << 20;
}

bool child_printed(const child *c, const char *text) {
    return strstr(c->streams[0].text, text) || strstr(c->streams[1].text, text);
}

void child_terminate(child *c) {
    const uint32_t until = child_age(c) + TIDYING_MS;
    if (c->pid) {
        kill(c->pid, SIGTERM);
    }
    while (!has_ended(c) && child_age(c) < until) {
        drain(c, POLL_MS);
    }
}

void child_stop(child *c) {
    if (c->flood_signal && child_floods(c) && !has_ended(c)) {
        kill(-c->pid, c->flood_signal);
        poll(NULL, 0, FLOOD_SIGNAL_MS);
    }
    if (c->pid) {
#ifdef __linux__
        prctl(PR_SET_CHILD_SUBREAPER, 1); // so that we can wait for what a wrapper started, too
#endif
        kill(-c->pid, SIGKILL);
        cleanup_remove(&c->termination);
        while (waitpid(-c->pid, NULL, 0) > 0) {
        }
        c->pid = 0;
    }
    while (!child_floods(c) && drain(c, 0)) {
    }
    for (size_t i = 0; i < CHILD_STREAMS; i++) {
        close(c->streams[i].pipe);
        c->streams[i].pipe = -1;
    }
}
