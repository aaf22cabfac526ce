#include "tester/probe/stack.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

enum { LONGEST_NUMBER = 21, MOST_STEPS = 256 };

static char log_path[PATH_MAX];
static uintptr_t load_bias, code_start = UINTPTR_MAX, code_end;

static char *put_number(char *out, uintptr_t number, unsigned base) {
    size_t digits = 1;
    for (uintptr_t rest = number / base; rest; rest /= base) {
        digits++;
    }
    for (size_t i = digits; i-- > 0; number /= base) {
        out[i] = "0123456789abcdef"[number % base];
    }
    return out + digits;
}

// The first object is the executable.
static int measure_first_object(struct dl_phdr_info *object, size_t size, void *context) {
    (void)size, (void)context;
    load_bias = object->dlpi_addr;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_X)) {
            const uintptr_t start = load_bias + segment->p_vaddr;
            code_start = start < code_start ? start : code_start;
            code_end = start + segment->p_memsz; // segments are in ascending order
        }
    }
    return 1;
}

bool stack_prepare(void) {
    const char *stem = getenv(PROBE_LOG_VARIABLE);
    if (!stem || strlen(stem) + LONGEST_NUMBER > sizeof log_path) {
        return false;
    }
    put_number(stpcpy(log_path, stem), (uintptr_t)getsid(0), 10);
    dl_iterate_phdr(measure_first_object, NULL);
    return true;
}

static bool is_code(uintptr_t address) {
    return address >= code_start && address < code_end;
}

bool stack_is_in_executable(const void *address) {
    return is_code((uintptr_t)address);
}

typedef struct walk {
    call_stack *stack;
    size_t steps; // a damaged stack may be a circle
} walk;

static _Unwind_Reason_Code take_frame(struct _Unwind_Context *frame, void *context) {
    walk *w = context;
    int interrupted = 0;
    // A return address may belong to the line after the call.
    uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
    address -= !interrupted;
    if (is_code(address)) {
        w->stack->addresses[w->stack->depth++] = address - load_bias;
    }
    const bool has_room = w->stack->depth < DEEPEST_STACK && ++w->steps < MOST_STEPS;
    return has_room ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void stack_unwind(call_stack *out) {
    out->depth = 0;
    _Unwind_Backtrace(take_frame, &(walk){.stack = out});
}

void stack_log(probe_event event, const call_stack *stack) {
    const int saved_errno = errno;
    char line[DEEPEST_STACK * LONGEST_NUMBER + PATH_MAX];
    char *end = line;
    *end++ = (char)event;
    for (size_t i = 0; i < stack->depth; i++) {
        *end++ = ' ';
        end = put_number(end, stack->addresses[i], 16);
    }
    *end++ = '\t';
    const ssize_t length = readlink("/proc/self/exe", end, (size_t)(line + sizeof line - end) - 1);
    end += length > 0 ? length : 0;
    *end++ = '\n';
    // One write, so that the lines of several threads do not mix.
    const int log = open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (log >= 0) {
        (void)!write(log, line, (size_t)(end - line));
        close(log);
    }
    errno = saved_errno;
}
