// The first word of a demo and of a save. The scene reader knows them too, to name such a file.
#pragma once

#define DEMO_SIGNATURE "cub3D-demo"
#define SAVE_SIGNATURE "cub3D-save"
