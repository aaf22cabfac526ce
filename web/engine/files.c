// The page's files, as a reader.
#include <stdlib.h>

#include "page.h"

// Every project of the page has the stock in this folder.
#define STOCK ".stock"

// A file's identity is a number that changes whenever its bytes do.
cub_file_kind FROM_PAGE(disk_kind)(const char *path);
uint32_t FROM_PAGE(disk_size)(const char *path);
uint32_t FROM_PAGE(disk_identity)(const char *path);
bool FROM_PAGE(disk_read)(const char *path, void *bytes, size_t size);
// Calls `visit` with each name.
void FROM_PAGE(disk_list)(const char *folder, void (*visit)(void *, const char *), void *visitor);

static void inspect(void *context, const char *path, cub_file_info *info) {
    (void)context;
    *info = (cub_file_info){disk_kind(path), disk_size(path), {disk_identity(path)}};
}

static bool read_file(void *context, const char *path, void *bytes, size_t size) {
    (void)context;
    return disk_read(path, bytes, size);
}

static void list(void *context, const char *folder, void (*visit)(void *, const char *),
                 void *visitor) {
    (void)context;
    disk_list(folder, visit, visitor);
}

const cub_scene_options *page_options(cub_rules rules) {
    static const cub_reader reader = {inspect, read_file, list, NULL};
    static const cub_scene_options options[CUB_RULE_SET_COUNT] = {
        {CUB_RULES_DEFAULT, .reader = &reader, .stock = STOCK},
        {CUB_RULES_SUBJECT, .reader = &reader, .stock = STOCK},
        {CUB_RULES_STRICT, .reader = &reader, .stock = STOCK},
        {CUB_RULES_FLOOD, .reader = &reader, .stock = STOCK},
    };
    return &options[rules];
}

void FOR_PAGE(visit)(void (*visit)(void *, const char *), void *visitor, const char *name) {
    visit(visitor, name);
}

void *FOR_PAGE(allocate)(size_t size) {
    return malloc(size);
}

void FOR_PAGE(release)(void *block) {
    free(block);
}
