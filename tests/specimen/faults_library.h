// Stand-ins for MLX42 and GLFW, linked into the executable as the real ones often are. Their faults
// are not the student's.
#pragma once

void mlx_init(void);
void glfwPollEvents(void (*hook)(void));
