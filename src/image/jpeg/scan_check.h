// Checks that a scan's Huffman codes are valid, and that they cover every block. stb_image would
// make up whatever is missing.
#pragma once

#include "image/jpeg/frame.h"

// Takes the scan's data from `*rest`, and appends it to `copy` without any padding or stray bytes.
// `*copied` is the length of `copy`, which needs room for all of `*rest`.
bool jpeg_check_scan(decoder *d, const jpeg_frame *f, const jpeg_scan *s, arena *memory, span *rest,
                     char *copy, size_t *copied);

// Skips to the next marker, and takes it. Returns its second byte, or 0 at the end of the file.
uint32_t jpeg_take_marker(span *rest);
