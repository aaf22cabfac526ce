#include "wav_writer.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>

static void put(FILE *file, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)(value >> 8 * i & 0xFF), file);
    }
}

static bool write_file(const char *path, const track *t, uint32_t rate) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    const uint32_t size = 2 * (uint32_t)t->count;
    fputs("RIFF", file);
    put(file, 36 + size, 4);
    fputs("WAVEfmt ", file);
    put(file, 16, 4);       // the size of the next six fields
    put(file, 1, 2);        // plain samples
    put(file, 1, 2);        // channels
    put(file, rate, 4);     // samples a second
    put(file, 2 * rate, 4); // bytes a second
    put(file, 2, 2);        // bytes a sample
    put(file, 16, 2);       // bits a sample
    fputs("data", file);
    put(file, size, 4);
    for (int i = 0; i < t->count; i++) {
        put(file, (uint32_t)lround(t->samples[i] * INT16_MAX), 2);
    }
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

bool wav_save(const char *folder, const char *name, const track *t, uint32_t rate) {
    char path[PATH_MAX];
    char temporary[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s.wav", folder, name) >= PATH_MAX ||
        snprintf(temporary, sizeof temporary, "%s.tmp", path) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (write_file(temporary, t, rate) && rename(temporary, path) == 0) {
        return true;
    }
    const int cause = errno;
    remove(temporary);
    errno = cause;
    return false;
}
