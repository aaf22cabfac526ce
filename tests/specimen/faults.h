// Faults of memory, at the moments where real programs have them.
#pragma once

#include "specimen.h"

// The linker gives `malloc` a check of its result. This is the one without.
void *unchecked_malloc(size_t size) __asm__("__real_malloc");

void faults_on_start(void);
void faults_on_bad_scene(void);
void faults_on_key(scene *s);
void faults_on_frame(scene *s);
