#include "common/standard_streams.h"

#include <fcntl.h>
#include <unistd.h>

// The read end of a pipe takes the lowest free number. Unlike /dev/null, it swallows no output.
void standard_streams_reserve(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        int ends[2];
        if (fcntl(descriptor, F_GETFD) < 0 && pipe(ends) == 0) {
            close(ends[1]);
        }
    }
}
