// For the library, the programs, the tools and the tests alike.
#pragma once

// The number of elements in an array, as a size_t. It must not be given a pointer.
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
