// Whether a running program draws through OpenGL, as those on MLX42 do.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

// False if it cannot be known, as where there is no /proc.
bool process_uses_opengl(pid_t pid);
