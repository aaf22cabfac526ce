// The invariants that the fuzzers check for every scene, valid or not.
#pragma once

#include "cub3d_internal.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

void must(cub_status status);

// Printable UTF-8, and newlines too if it `has_lines`.
bool is_printable(const char *string, bool has_lines);

// Loads the scene and checks it. The two must agree on its own file, and each finding must be
// complete, printable and in its place. Returns the verdict.
cub_status check_invariants(cub_checker *checker, const char *path,
                            const cub_scene_options *options);

// Loads it with one allocation made to fail. That may change the verdict only to CUB_NO_MEMORY.
void check_out_of_memory(const char *path, cub_scene_options options, size_t refuse,
                         cub_status verdict);
