// Assertions for any image decoder. Each call fails the test if the decoder
// leaks, or if it says something else when it only checks the file.
#pragma once

#include "image/decoder.h"

typedef bool decode_function(decoder *d, span bytes);

// `want` goes row by row.
void assert_decodes(decode_function *decode, span file, uint32_t width, uint32_t height,
                    const texel *want);

// Also asserts that the refusal took no large block of memory.
decode_outcome assert_refuses(decode_function *decode, span file, decode_result why);

// Makes each of the decoder's allocations fail in turn.
void assert_survives_no_memory(decode_function *decode, span file);
