// The interface between the library and the page. A result is a tree of records, lists, numbers
// and texts, which the page builds call by call. So the page depends on no struct's layout.
#pragma once

#include "cub3d_internal.h"

#ifdef __wasm__
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name
#define FOR_PAGE(name) __attribute__((export_name(#name))) page_##name
#else // for the linter
#define FROM_PAGE(name) name
#define FOR_PAGE(name) page_##name
#endif

// `key` is NULL inside a list.
void FROM_PAGE(answer_number)(const char *key, double value);
void FROM_PAGE(answer_flag)(const char *key); // true
void FROM_PAGE(answer_text)(const char *key, const char *string);
void FROM_PAGE(answer_bytes)(const char *key, const void *bytes, size_t size);
void FROM_PAGE(answer_record)(const char *key);
void FROM_PAGE(answer_list)(const char *key);
void FROM_PAGE(answer_end)(void);

// Options that read the page's files. They last forever.
const cub_scene_options *page_options(cub_rules rules);

// The one checker that all calls share. NULL if memory runs out.
cub_checker *page_checker(void);

// 0x00RRGGBB as a canvas wants it: the bytes red, green, blue and alpha.
static inline uint32_t page_pixel(uint32_t color) {
    return 0xFF000000U | (color & 0xFF) << 16 | (color & 0xFF00) | (color >> 16 & 0xFF);
}

static inline bool answer_piece(void *context, const void *bytes, size_t count) {
    (void)context;
    answer_bytes(NULL, bytes, count);
    return true;
}

// Adds each piece that it is given to the list that is open.
static inline cub_sink answer_sink(void) {
    return (cub_sink){answer_piece, NULL};
}
