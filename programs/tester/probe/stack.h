// Unwinds the stack and logs it. None of this allocates or uses stdio, since it runs inside malloc
// and in signal handlers, and must leave the program's heap as it would be without us.
#pragma once

#include "tester/probe/protocol.h"

#include <stdbool.h>

// Comes first. False if the tester has named no log.
bool stack_prepare(void);

bool stack_is_in_executable(const void *address);

// `*out` is valid at every step, in case a smashed stack makes the unwinder itself crash.
void stack_unwind(call_stack *out);

void stack_log(probe_event event, const call_stack *stack);
