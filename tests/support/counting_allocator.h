// An allocator that counts its allocations, and can make a chosen one fail.
#pragma once

#include "base/arena.h"

typedef struct counting_allocator {
    size_t refuse; // the allocation that fails, counted from 1; 0 for none
    size_t requests;
    size_t live;    // blocks not yet released
    size_t largest; // the largest allocation, in bytes
} counting_allocator;

cub_allocator counting_allocator_interface(counting_allocator *l);
arena counting_arena(counting_allocator *l);
