#include "common/files/output_file.h"

#include "common/errors.h"
#include "common/files/copy_metadata.h"
#include "common/files/overwrite_guard.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER_BYTES = 256 << 10, WRITEBACK_BYTES = 1 << 20 };

// A folder that may be written need not be readable.
#if !defined(O_SEARCH) && defined(O_PATH)
#define O_SEARCH O_PATH
#elif !defined(O_SEARCH)
#define O_SEARCH O_RDONLY
#endif

static output_file *open_files;

static bool check(output_file *file, bool succeeded) {
    if (!succeeded && !file->error) {
        file->error = errno;
    }
    return succeeded;
}

static bool report(const output_file *file) {
    if (file->error) {
        fail("cannot write '%s': %s", file->name, strerror(file->error));
    }
    return !file->error;
}

bool output_file_fail(output_file *file) {
    check(file, false);
    report(file);
    return false;
}

static bool is_not_an_input(const output_file *file) {
    const char *input = file->target.exists ? input_files_find(&file->target.file) : NULL;
    if (input) {
        fail("cannot write '%s': it is the file '%s', which this command reads", file->name, input);
        hint("send the output to another file");
    }
    return !input;
}

static bool is_not_another_output(const output_file *file) {
    for (const output_file *other = open_files; other; other = other->next) {
        if (other != file && output_targets_collide(&file->target, &other->target)) {
            fail("cannot write both '%s' and '%s': they are the same file", other->name,
                 file->name);
            hint("give each output a file of its own");
            return false;
        }
    }
    return true;
}

static bool find_target(output_file *file) {
    return output_target_find(&file->target, file->name) || output_file_fail(file);
}

static bool open_temporary(output_file *file, mode_t mode) {
    const int folder = open(file->target.folder, O_SEARCH | O_DIRECTORY | O_CLOEXEC);
    file->has_temporary =
        check(file, folder >= 0 && temporary_file_open(&file->temporary, folder, mode));
    if (!file->has_temporary && folder >= 0) {
        close(folder);
    }
    return report(file);
}

static bool open_replacement(output_file *file) {
    const struct stat *old = &file->target.file;
    // A rename would replace even a file that is read-only.
    if (access(file->name, W_OK) != 0) {
        return output_file_fail(file);
    }
    if (old->st_nlink > 1) {
        fail("cannot replace '%s': it has %ju hard links, and the others would keep the old bytes",
             file->name, (uintmax_t)old->st_nlink);
        hint("remove the other links, or work on a copy");
        return false;
    }
    if (!open_temporary(file, S_IRUSR | S_IWUSR)) {
        return false;
    }
    const char *lost = file_metadata_copy(file->name, old, file->temporary.descriptor);
    if (lost) {
        fail("cannot replace '%s' and keep its %s: %s", file->name, lost, strerror(errno));
        hint("let its owner run this, or work on a copy");
    }
    return !lost;
}

static bool is_direct(const output_target *target) {
    return target->exists && (!S_ISREG(target->file.st_mode) || output_target_stream(target) >= 0);
}

static bool claim(output_file *file) {
    file->next = open_files;
    open_files = file;
    return is_not_another_output(file);
}

bool output_file_reserve(output_file *file, const char *name) {
    *file = (output_file){.name = name};
    if (!find_target(file) || !is_not_an_input(file) || !claim(file)) {
        return false;
    }
    if (is_direct(&file->target)) {
        return true;
    }
    return file->target.exists ? open_replacement(file) : open_temporary(file, DEFFILEMODE);
}

bool output_file_reserve_new(output_file *file, const char *beside) {
    *file = (output_file){.name = beside};
    return (output_target_find_folder(&file->target, beside) || output_file_fail(file)) &&
           open_temporary(file, DEFFILEMODE);
}

static void describe_stdout(output_file *file) {
    *file = (output_file){.name = "/dev/stdout"};
    file->target.exists = fstat(STDOUT_FILENO, &file->target.file) == 0;
}

bool output_file_reserve_stdout(output_file *file) {
    describe_stdout(file);
    return is_not_an_input(file) && claim(file);
}

bool output_check_stdout(void) {
    output_file file;
    describe_stdout(&file);
    return is_not_an_input(&file);
}

bool output_file_begin(output_file *file) {
    const int shared =
        file->has_temporary ? file->temporary.descriptor : output_target_stream(&file->target);
    const int descriptor =
        shared >= 0 ? fcntl(shared, F_DUPFD_CLOEXEC, 0) : open(file->name, O_WRONLY | O_CLOEXEC);
    file->stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (!check(file, file->stream != NULL) && descriptor >= 0) {
        close(descriptor);
    }
    // With stdio's own buffer, each row of a frame would take a system call or two.
    file->buffer = file->stream && file->has_temporary ? malloc(BUFFER_BYTES) : NULL;
    if (file->buffer) {
        setvbuf(file->stream, file->buffer, _IOFBF, BUFFER_BYTES);
    }
    return report(file);
}

// The disk can work while the rest is produced, and the fsync then has less to wait for. This is
// only a hint: the fsync reports any failure.
static void start_writeback(output_file *file, size_t added) {
    file->unsent_bytes += added;
#ifdef SYNC_FILE_RANGE_WRITE
    if (file->has_temporary && file->unsent_bytes >= WRITEBACK_BYTES) {
        sync_file_range(fileno(file->stream), 0, 0, SYNC_FILE_RANGE_WRITE);
        file->unsent_bytes = 0;
    }
#endif
}

static bool write_bytes(void *context, const void *bytes, size_t count) {
    output_file *file = context;
    start_writeback(file, count);
    return check(file, fwrite(bytes, 1, count, file->stream) == count);
}

cub_sink output_file_sink(output_file *file) {
    return (cub_sink){write_bytes, file};
}

bool output_file_finish(output_file *file, bool produced) {
    errno = ENOMEM;
    check(file, produced);
    check(file, fflush(file->stream) == 0);
    // Without this, a power cut just after the rename could leave an empty file.
    check(file, !file->has_temporary || fsync(fileno(file->stream)) == 0);
    check(file, fclose(file->stream) == 0);
    file->stream = NULL;
    return report(file);
}

static bool take_name(output_file *file) {
    file->is_committed = temporary_file_replace(&file->temporary, file->target.name);
    if (!file->is_committed) {
        return output_file_fail(file);
    }
    file->target.exists = fstat(file->temporary.descriptor, &file->target.file) == 0;
    return true;
}

// The name is judged again. More may have been read since it was reserved, and where letter case
// does not count, an output that has just been committed may have the name.
bool output_file_commit(output_file *file) {
    if (!file->has_temporary || file->is_committed) {
        return true;
    }
    file->target.exists = stat(file->name, &file->target.file) == 0;
    return is_not_an_input(file) && is_not_another_output(file) && take_name(file);
}

bool output_file_commit_all(output_file *const *files, size_t count) {
    const sigset_t before = signals_block();
    bool committed = true;
    for (size_t i = 0; committed && i < count; i++) {
        committed = output_file_commit(files[i]);
    }
    signals_restore(&before);
    return committed;
}

int output_file_commit_new(output_file *file, const char *name) {
    const char *slash = strrchr(name, '/');
    file->is_committed = temporary_file_create(&file->temporary, slash ? slash + 1 : name);
    return file->is_committed ? 0 : errno;
}

void output_file_close(output_file *file) {
    if (file->stream) {
        fclose(file->stream);
    }
    free(file->buffer);
    file->buffer = NULL;
    if (file->has_temporary) {
        temporary_file_close(&file->temporary);
        close(file->temporary.folder);
    }
    for (output_file **link = &open_files; *link; link = &(*link)->next) {
        if (*link == file) {
            *link = file->next;
            break;
        }
    }
}

static bool reserve_input(output_file *file, const char *name) {
    *file = (output_file){.name = name};
    if (!find_target(file)) {
        return false;
    }
    if (is_direct(&file->target)) {
        fail("cannot replace '%s': this command's own output goes there", name);
        hint("send the output to another file");
        return false;
    }
    return claim(file) && open_replacement(file);
}

bool output_file_save(const char *name, const void *bytes, size_t count) {
    output_file file;
    const bool saved = reserve_input(&file, name) && output_file_begin(&file) &&
                       output_file_finish(&file, write_bytes(&file, bytes, count)) &&
                       take_name(&file);
    output_file_close(&file);
    return saved;
}
