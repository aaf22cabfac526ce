// cub3D test: passes the arguments on to the tester.
#include "common/errors.h"
#include "common/required_part.h"
#include "cub3D/commands/commands.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define WHERE_BUILT "it is built only where Xlib's headers are installed (libx11-dev)"

exit_status test_hand_over(char **argv) {
    cub_part tester;
    if (!required_part_find("the tester", "cub3D-test", &tester)) {
        hint("%s", tester.folder[0] ? WHERE_BUILT : "run cub3D-test itself");
        return EXIT_FAILED;
    }
    execv(tester.path, argv);
    fail("cannot run '%s': %s", tester.path, strerror(errno));
    return EXIT_FAILED;
}

const command test_command = {.name = "test", .usage = "PROGRAM|FOLDER", .summary = TEST_SUMMARY};
