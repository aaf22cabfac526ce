// An X server of our own, which shows nothing and admits only those who hold its cookie.
#pragma once

#include "tester/system/child_process.h"
#include "tester/system/workspace.h"

enum { XVFB_LONGEST_NAME = 16 };

typedef struct xvfb {
    child process;
    bool started;
    char name[XVFB_LONGEST_NAME]; // such as ":1"
} xvfb;

// Sets XAUTHORITY. Returns NULL, or else why there is no server.
const char *xvfb_start(xvfb *server, const workspace *w);
void xvfb_stop(xvfb *server);
