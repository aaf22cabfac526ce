// Reads the functions from the symbol table of an executable for this machine.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct elf_function {
    uintptr_t start, end;
    const char *name;
    const char *file; // the source of a static function; NULL for any other
} elf_function;

typedef struct elf_functions {
    elf_function *all; // by address
    size_t count;      // 0 if the file is stripped, or is no such executable
    char *names;
    bool has_lines; // some part of it was built with -g
} elf_functions;

elf_functions elf_functions_read(const char *file);
void elf_functions_release(elf_functions *f);
