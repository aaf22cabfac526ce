// Records how a Makefile compiles each source file. Makefiles hide their commands, so scripts with
// the compilers' names come first in PATH, write down their arguments, and run the real compiler.
#pragma once

#include "tester/system/workspace.h"

// One of the student's own source files, and the call that compiled it. Everything is owned.
typedef struct compilation {
    char *source;     // its real path
    char *folder;     // where the compiler ran
    char **arguments; // the compiler's name first, and NULL last
} compilation;

typedef struct compiler_log {
    compilation *items;
    size_t count;
} compiler_log;

// Writes the scripts in the workspace's `bin`. They need these variables:
//
//     CUB3D_PATH    where the real compilers are
//     CUB3D_CALLS   a folder for the records
//     CUB3D_FLAGS   added to every call
void compiler_scripts_write(const workspace *w);

// Reads the records in a folder. Each source comes once, in order of name.
bool compiler_log_read(compiler_log *log, const char *records, const char *project_root);
void compiler_log_release(compiler_log *log);

bool compilation_has(const compilation *c, const char *argument);
