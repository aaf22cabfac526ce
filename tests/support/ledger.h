// An allocator that counts its allocations, and can make a chosen one fail.
#pragma once

#include "base/arena.h"

typedef struct ledger {
    size_t refuse; // the allocation that fails, counted from 1; 0 for none
    size_t requests;
    size_t live;    // blocks not yet released
    size_t largest; // the largest allocation, in bytes
} ledger;

cub_allocator ledger_allocator(ledger *l);
arena ledger_arena(ledger *l);
