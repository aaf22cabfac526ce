#include "common/game/demo_recording.h"

#include "common/errors.h"
#include "common/game/demo_playback.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// `--record a.cub b.cub`, with the demo's name forgotten, must not overwrite a.cub.
static bool may_replace(const char *name) {
    struct stat old;
    if (playback_is_named(name) || stat(name, &old) != 0 || !S_ISREG(old.st_mode) ||
        old.st_size == 0) {
        return true;
    }
    fail("--record would overwrite '%s', which is not named like a demo", name);
    hint("give it a name that ends in .demo");
    return false;
}

static bool append_text(void *text, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, text) == count;
}

static bool write_all(int descriptor, const char *bytes, size_t count) {
    while (count > 0) {
        const ssize_t written = write(descriptor, bytes, count);
        if (written < 0) {
            return false;
        }
        bytes += written;
        count -= (size_t)written;
    }
    return true;
}

// One write adds the new lines and the new ending. That is never shorter than the old ending.
static bool update_file(recording *r, size_t final_size) {
    const int file = fileno(r->file.stream);
    if (lseek(file, r->ending_offset, SEEK_SET) >= 0 && write_all(file, r->bytes, r->size)) {
        r->ending_offset += (off_t)final_size;
        return true;
    }
    // A full disk may have taken half a line. The lines before it are still a demo.
    const int error = errno;
    if (ftruncate(file, r->ending_offset) == 0) {
        errno = error;
    }
    return false;
}

// Writes what the recorder has produced since the last call, and how the demo would end here: with
// the game's hash, unless that is NULL.
static bool save(recording *r, const cub_game *game) {
    const size_t final_size = (size_t)ftello(r->text);
    errno = ENOMEM;
    if (cub_recording_peek_ending(r->recorder, game, (cub_sink){append_text, r->text}) != CUB_OK ||
        fflush(r->text) != 0 ||
        !(r->file.has_temporary ? update_file(r, final_size)
                                : write_all(fileno(r->file.stream), r->bytes, final_size))) {
        return output_file_fail(&r->file);
    }
    r->ending_size = r->size - final_size;
    return true;
}

static bool end_pipe(recording *r) {
    const size_t size = r->ending_size;
    r->ending_size = 0;
    return size == 0 || write_all(fileno(r->file.stream), r->bytes + r->size - size, size);
}

// A reader that has stopped reading must not keep the process from dying.
static void end_pipe_if_ready(void *context) {
    recording *r = context;
    struct pollfd room = {.fd = fileno(r->file.stream), .events = POLLOUT};
    if (poll(&room, 1, 0) > 0) {
        end_pipe(r);
    }
}

static bool begin(recording *r, const loaded_game *fresh) {
    const cub_recording_options options = {
        .sink = {append_text, r->text}, .path = r->file.name, .from = fresh->save_path};
    const cub_status status = cub_recording_create(fresh->game, &options, &r->recorder);
    if (status == CUB_BAD_ARGUMENT) {
        fail("cannot find the way from '%s' to '%s'", r->file.name, fresh->path);
    } else if (status != CUB_OK) {
        fail_no_memory();
    }
    // A full disk should show before the game is played, and not after.
    return status == CUB_OK && save(r, NULL);
}

bool recording_open(recording *r, const char *name, const loaded_game *fresh) {
    *r = (recording){0};
    if (!may_replace(name) || !output_file_reserve(&r->file, name) ||
        !output_file_begin(&r->file)) {
        return false;
    }
    if (!r->file.has_temporary) {
        cleanup_add(&r->pipe_ending, end_pipe_if_ready, r);
    }
    r->text = open_memstream(&r->bytes, &r->size);
    if (!r->text) {
        fail_no_memory();
        return false;
    }
    return begin(r, fresh);
}

void recording_close(recording *r) {
    cleanup_remove(&r->pipe_ending);
    output_file_close(&r->file);
    cub_recording_destroy(r->recorder);
    if (r->text) {
        fclose(r->text);
        free(r->bytes);
    }
}

void recording_start(recording *r) {
    r->has_failed = !r->file.target.exists && !output_file_commit(&r->file);
}

bool recording_add(recording *r, const cub_input *input, const cub_game *game) {
    r->ending_size = 0;
    rewind(r->text);
    const bool has_room = cub_recording_add(r->recorder, input, game);
    r->has_failed = !save(r, NULL) || !output_file_commit(&r->file);
    return has_room && !r->has_failed;
}

bool recording_finish(recording *r, const cub_game *game) {
    r->ending_size = 0;
    rewind(r->text);
    if (r->has_failed || !save(r, game)) {
        return false;
    }
    cleanup_remove(&r->pipe_ending);
    if (!r->file.has_temporary && !end_pipe(r)) {
        return output_file_fail(&r->file);
    }
    return output_file_finish(&r->file, true) && output_file_commit(&r->file);
}
