#include "tester/checks/checks.h"

void check_live(suite *s) {
    (void)s;
}
