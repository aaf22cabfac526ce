// Tells the student's functions in an executable from those of the libraries that were linked into
// it: MiniLibX, MLX42, GLFW and the compiler's own.
#pragma once

#include "tester/debug/elf_functions.h"

#include <limits.h>

typedef enum code_owner {
    OWNER_STUDENT,
    OWNER_MLX,     // MiniLibX or MLX42, with its PNG decoder
    OWNER_XLIB,    // and the libraries under it
    OWNER_LIBC,    // and whatever stands in for it, or starts the program
    OWNER_FOREIGN, // any other library, such as GLFW, a driver or the dynamic loader
} code_owner;

typedef struct executable {
    char file[PATH_MAX];
    elf_functions functions;
    code_owner *owners; // of each function
} executable;

// The latest one is remembered, and the result lasts until another file is asked for.
const executable *executable_at(const char *file);

// NULL if no function is known there.
const elf_function *executable_function(const executable *e, uintptr_t address);

// Code that has no symbol is taken for the student's only if the whole file has none.
code_owner executable_owner(const executable *e, uintptr_t address);

// The owner of a function in any object that a process has loaded. Either name may be empty.
code_owner owner_of_function(const char *object, const char *function);

// A wrapper's shell, and the tools that it calls, are not under test.
bool is_system_tool(const char *file);
