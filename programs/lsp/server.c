#include "lsp/server.h"

exit_status lsp_serve(const invocation *c) {
    (void)c;
    return EXIT_FAILED;
}
