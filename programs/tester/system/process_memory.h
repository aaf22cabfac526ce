// How much memory another process uses, as Linux reports it.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

// The KiB that it has written to, shared images and swap included, but not its mapped files.
// Negative if that is unknown.
long process_memory_kib(pid_t pid);

// Whether it has the address space of AddressSanitizer, which holds on to freed blocks.
bool process_is_sanitized(pid_t pid);
