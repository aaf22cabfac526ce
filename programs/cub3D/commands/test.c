// cub3D test: passes the arguments on to the tester.
#include "common/errors.h"
#include "cub3D/commands/commands.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

exit_status test_hand_over(char **argv) {
    char folder[PATH_MAX];
    if (!realpath("/proc/self/exe", folder)) {
        fail("cannot find the folder that cub3D is in: %s", strerror(errno));
        hint("run cub3D-test itself");
        return EXIT_FAILED;
    }
    *strrchr(folder, '/') = '\0';
    // Where it is built, and where it is installed.
    static const char *const places[] = {"cub3D-test", "../libexec/cub3D/cub3D-test"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char tester[2 * PATH_MAX];
        snprintf(tester, sizeof tester, "%s/%s", folder, places[i]);
        execv(tester, argv);
        if (errno != ENOENT && errno != ENOTDIR) {
            fail("cannot run '%s': %s", tester, strerror(errno));
            return EXIT_FAILED;
        }
    }
    fail("the tester, cub3D-test, is neither in '%s' nor in ../libexec/cub3D from there", folder);
    hint("it is built only where Xlib's headers are installed (libx11-dev)");
    return EXIT_FAILED;
}

const command test_command = {.name = "test", .usage = "PROGRAM|FOLDER", .summary = TEST_SUMMARY};
