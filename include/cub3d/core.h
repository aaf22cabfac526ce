// What every part of the library shares: handles, statuses, memory and files.
#ifndef CUB3D_CORE_H
#define CUB3D_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cub_report cub_report;
typedef struct cub_scene cub_scene;
typedef struct cub_game cub_game;
typedef struct cub_renderer cub_renderer;

typedef enum cub_status {
    CUB_OK,
    CUB_INVALID,      ///< A file is faulty, and the report says how.
    CUB_BAD_ARGUMENT, ///< An argument or an option is out of its range.
    CUB_NO_MEMORY,
    CUB_WRITE_FAILED, ///< A sink returned false.
} cub_status;

/// A few words for a message, such as "out of memory". Never NULL, and they last for ever.
const char *cub_status_name(cub_status status);

/// The library's version, as "MAJOR.MINOR.PATCH".
const char *cub_version(void);

/// Stands in for malloc and free. `size` is never 0, and `block` is never NULL.
typedef struct cub_allocator {
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *block);
    void *context;
} cub_allocator;

typedef enum cub_file_kind {
    CUB_FILE_MISSING,
    CUB_FILE_REGULAR,
    CUB_FILE_FOLDER,
    CUB_FILE_SPECIAL,   ///< A pipe, a socket or a device.
    CUB_FILE_FORBIDDEN, ///< It may not be read.
} cub_file_kind;

typedef struct cub_file_info {
    cub_file_kind kind;
    uint64_t size;
    /// The same for every path to one file, and different between files. Zero if unknown.
    uint64_t identity[2];
} cub_file_info;

/// Stands in for the file system. Paths use `/`, and may hold `.` and `..`.
typedef struct cub_reader {
    /// Fills in `info`, which starts as zeros.
    void (*inspect)(void *context, const char *path, cub_file_info *info);
    /// Reads the first `size` bytes of a regular file, or returns false.
    bool (*read)(void *context, const char *path, void *bytes, size_t size);
    /// Calls `visit(visitor, name)` for each name in a folder. If NULL, misspelt paths get no help.
    void (*list)(void *context, const char *folder, void (*visit)(void *, const char *),
                 void *visitor);
    void *context;
} cub_reader;

/// The reader that is used when the options name none: the real file system. It is never NULL,
/// lasts forever, and may be shared between threads. A reader of your own can fall back on it.
const cub_reader *cub_system_reader(void);

/// Takes bytes as they are produced. Returning false stops the producer.
typedef struct cub_sink {
    bool (*write)(void *context, const void *bytes, size_t count);
    void *context;
} cub_sink;

/// Writes `count` bytes, such as a finding's `file`, so that a terminal shows them as text. Any
/// byte that is not part of printable UTF-8 becomes \xNN. Any thread may call it.
cub_status cub_write_printable(const char *bytes, size_t count, cub_sink sink);

#ifdef __cplusplus
}
#endif

#endif
