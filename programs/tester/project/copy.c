#include "tester/project/copy.h"

#include "common/errors.h"
#include "common/files/file_times.h"
#include "tester/project/own_files.h"
#include "tester/system/interrupt.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct copier {
    const char *from, *to;
    size_t from_length;
    char *piece; // getdelim's buffer
    size_t room;
} copier;

// An archive beside a Makefile was made by it, unless it is a graphics library that came ready.
static bool is_build_product(const copier *c, const FTSENT *entry) {
    const char *file = entry->fts_path, *name = entry->fts_name;
    if (has_suffix(name, ".a") && !strcasestr(name, "mlx") && !strstr(name, "glfw")) {
        path makefile;
        snprintf(makefile.text, sizeof makefile.text, "%.*sMakefile",
                 entry->fts_pathlen - entry->fts_namelen, file);
        return access(makefile.text, F_OK) == 0 && is_own_file(c->from, file);
    }
    const bool is_game = strncasecmp(name, "cub", 3) == 0 && is_program(file);
    return (is_game || has_suffix(name, ".o")) && is_own_file(c->from, file);
}

static bool continues_name(char next) {
    return isalnum((unsigned char)next) || (next && strchr("._+-", next));
}

// CMake and some Makefiles name the folder by its full path, and would build or clean the original.
static void write_relocated(const copier *c, const char *text, FILE *out) {
    const char *written = text;
    for (const char *at = text; (at = strstr(at, c->from)); at += c->from_length) {
        // Something may come before it, as in -I/home/..., but not the start of a longer path.
        const char *word = at;
        while (word > text && continues_name(word[-1])) {
            word--;
        }
        if (!continues_name(at[c->from_length]) && (word == at || *word == '-')) {
            fwrite(written, 1, (size_t)(at - written), out);
            fputs(c->to, out);
            written = at + c->from_length;
        }
    }
    fputs(written, out);
}

// A file with no NUL is text, and is read as one piece.
static bool copy_contents(copier *c, FILE *in, FILE *out) {
    const ssize_t length = getdelim(&c->piece, &c->room, '\0', in);
    if (length > 0 && c->piece[length - 1]) {
        write_relocated(c, c->piece, out);
    } else if (length > 0) {
        fwrite(c->piece, 1, (size_t)length, out);
        char block[1 << 16];
        for (size_t count; (count = fread(block, 1, sizeof block, in)) > 0;) {
            fwrite(block, 1, count, out);
        }
    }
    return feof(in) && fflush(out) == 0 && !ferror(out);
}

// The times are kept, since make goes by them. Projects hold unreadable scenes on purpose.
static bool copy_file(copier *c, const FTSENT *entry, const char *target) {
    FILE *in = fopen(entry->fts_path, "rb");
    if (!in) {
        return errno == EACCES;
    }
    const struct stat *status = entry->fts_statp;
    FILE *out = fopen(target, "wbx");
    const bool copied =
        out && copy_contents(c, in, out) &&
        fchmod(fileno(out), (status->st_mode & ACCESSPERMS) | S_IWUSR) == 0 &&
        futimens(fileno(out), (struct timespec[]){file_access_time(status),
                                                  file_modification_time(status)}) == 0;
    fclose(in);
    return out && fclose(out) == 0 && copied;
}

static const char *within(const copier *c, const char *file) {
    const bool inside = strncmp(file, c->from, c->from_length) == 0 &&
                        (file[c->from_length] == '/' || !file[c->from_length]);
    return inside ? file + c->from_length : NULL;
}

// A link into the project leads into the copy, and any other leads where it did.
static bool copy_link(const copier *c, const char *link, const char *target) {
    path end = {0};
    if (!realpath(link, end.text)) {
        end = (path){0};
        if (readlink(link, end.text, sizeof end.text - 1) < 0) {
            return false;
        }
    }
    const char *rest = within(c, end.text);
    char moved[2 * PATH_MAX];
    snprintf(moved, sizeof moved, "%s%s", rest ? c->to : "", rest ? rest : end.text);
    return symlink(moved, target) == 0;
}

static bool copy_entry(copier *c, const FTSENT *entry) {
    char target[2 * PATH_MAX];
    snprintf(target, sizeof target, "%s%s", c->to, entry->fts_path + c->from_length);
    switch (entry->fts_info) {
    case FTS_D:
        return mkdir(target, 0700) == 0;
    case FTS_F:
        return is_build_product(c, entry) || copy_file(c, entry, target);
    case FTS_SL:
    case FTS_SLNONE:
        return copy_link(c, entry->fts_path, target);
    default:
        return true;
    }
}

static FTS *walk_of(const char *folder) {
    FTS *walk = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!walk) {
        fail("cannot read '%s': %s", folder, strerror(errno));
    }
    return walk;
}

static bool is_within_limits(const char *folder) {
    FTS *walk = walk_of(folder);
    if (!walk) {
        return false;
    }
    uint64_t files = 0, bytes = 0;
    bool fits = true;
    for (const FTSENT *entry; fits && (entry = fts_read(walk));) {
        files += entry->fts_info != FTS_DP;
        bytes += entry->fts_info == FTS_F ? (uint64_t)entry->fts_statp->st_size : 0;
        fits = files <= COPY_MAX_FILES && bytes <= (uint64_t)COPY_MAX_MIB << 20;
    }
    fts_close(walk);
    if (!fits) {
        fail("'%s' is too large to copy: the limit is %d files and %d MiB", folder, COPY_MAX_FILES,
             COPY_MAX_MIB);
        hint("test a fresh clone, or name the program and not its folder");
    }
    return fits;
}

bool project_copy(const char *from, const char *to) {
    FTS *walk = is_within_limits(from) ? walk_of(from) : NULL;
    if (!walk) {
        return false;
    }
    copier c = {.from = from, .to = to, .from_length = strlen(from)};
    bool copied = true;
    for (FTSENT *entry; copied && (entry = fts_read(walk));) {
        // TMPDIR, and so the copy, may be inside the project.
        if (strcmp(entry->fts_path, to) == 0) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (!copy_entry(&c, entry)) {
            fail("cannot copy '%s': %s", entry->fts_path, strerror(errno));
            copied = false;
        }
        copied &= !interrupted();
    }
    fts_close(walk);
    free(c.piece);
    return copied;
}
