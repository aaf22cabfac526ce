#include "player/storage/save_name.h"

#include "internal/count_of.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char *const kind_words[] = {
    [CUB_SLOT_MANUAL] = "manual",
    [CUB_SLOT_QUICK] = "quick",
    [CUB_SLOT_AUTOMATIC] = "auto",
    [CUB_SLOT_LEVEL_START] = "level",
};

void save_name_format(save_name name, char text[NAME_MAX + 1]) {
    snprintf(text, NAME_MAX + 1, "%06" PRIu32 "-%s-%08" PRIx32 "-%08" PRIx32 ".save", name.number,
             kind_words[name.kind], name.playthrough, name.run);
}

static const char *after_hyphen(const char *text) {
    const char *hyphen = strchr(text, '-');
    return hyphen ? hyphen + 1 : "";
}

// It reads loosely, and then accepts only what it would have written itself.
save_name save_name_parse(const char *text) {
    const char *playthrough = after_hyphen(after_hyphen(text));
    save_name name = {.number = (uint32_t)strtoul(text, NULL, 10),
                      .playthrough = (uint32_t)strtoul(playthrough, NULL, 16),
                      .run = (uint32_t)strtoul(after_hyphen(playthrough), NULL, 16)};
    for (size_t kind = 0; name.number < INT32_MAX && kind < COUNT_OF(kind_words); kind++) {
        char ours[NAME_MAX + 1];
        name.kind = (cub_slot_kind)kind;
        save_name_format(name, ours);
        if (strcmp(ours, text) == 0) {
            return name;
        }
    }
    return (save_name){.kind = CUB_SLOT_MANUAL};
}

// The process's id alone would repeat, as it does in every container.
uint32_t save_name_new_id(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t seed = ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid()
                                                                                     << 40;
    return (uint32_t)(seed * 0x9E3779B97F4A7C15 >> 34) + 1;
}
