#include "tester/system/interrupt.h"

#include "common/signals.h"

static bool is_raised;

void interrupt_catch(void) {
    signals_defer_all();
    signal(SIGCHLD, SIG_DFL); // our children must be ours to wait for
}

void interrupt_raise(void) {
    is_raised = true;
}

bool interrupted(void) {
    return is_raised || signals_received();
}
