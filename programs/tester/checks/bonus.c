#include "tester/checks/checks.h"

void check_bonus(suite *s) {
    (void)s;
}
