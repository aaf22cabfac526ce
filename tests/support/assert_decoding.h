// Assertions for any image decoder. Each call fails the test if the decoder
// leaks, or if it says something else when it only checks the file.
#pragma once

#include "image/decoder.h"

typedef bool decode_function(decoder *d, span bytes);

// A string literal as a span, with any NUL bytes in it.
#define BYTES(literal) ((span){literal, sizeof(literal) - 1})

// `want` goes row by row.
void assert_decodes(decode_function *decode, span file, uint32_t width, uint32_t height,
                    const texel *want);

// Each channel may be off by `tolerance`.
void assert_decodes_near(decode_function *decode, span file, uint32_t width, uint32_t height,
                         const texel *want, int tolerance);

// Also asserts that the refusal took no large block of memory.
decode_outcome assert_refuses(decode_function *decode, span file, decode_result why);

// Asserts that the file is invalid, and that the message has these words in it.
void assert_invalid(decode_function *decode, span file, const char *words);

// Makes each of the decoder's allocations fail in turn.
void assert_survives_no_memory(decode_function *decode, span file);
