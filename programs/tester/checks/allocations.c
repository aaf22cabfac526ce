#include "tester/checks/checks.h"

void check_allocations(suite *s) {
    (void)s;
}
