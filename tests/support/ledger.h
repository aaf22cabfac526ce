// An allocator that keeps count, and can be told to refuse one request.
#pragma once

#include "base/arena.h"

typedef struct ledger {
    size_t refuse; // the request to refuse, counted from 1; 0 for none
    size_t requests;
    size_t live;    // blocks not yet released
    size_t largest; // request, in bytes
} ledger;

cub_allocator ledger_allocator(ledger *l);
arena ledger_arena(ledger *l);
