// Every kernel against the scalar one, on random input. The tests are in kernel/. They make one
// program, so that a port to another processor has only one to run.
#include "unit/kernel/suites.h"

int main(void) {
    int failed = 0;
    failed += test_strips();
    failed += test_faces();
    failed += test_walls();
    failed += test_spans();
    failed += test_paint();
    failed += test_sky();
    return failed;
}
