#include "rig/fixture_files.h"

#include "base/macros.h"
#include "support/sound_files.h"

#define CLEAR 0xFF000000

static memory_fs shelf;
static cub_reader reader;

static const struct {
    const char *path, *lines;
} texts[] = {
    {"broken.xpm", "\"1 1 1 1\",|\"a c \x1B\""},
    {"huge.xpm", "\"20000 1 1 1\""},
    {"fake.wav", "not a sound at all"},
    {"maps/good.legend", "TILE 3 wall texture=near.xpm|TILE , floor floor=red.png|"},
    {"loop.legend", "USE loop.legend|TILE 4 wal|"},
    {"walls.legend", MEMORY_FS_HEADER},
    // A weapon with an image of its own saves painting the pistol.
    {"armed.legend", MEMORY_FS_HEADER "TILE ^ item held weapon=gun view=red.png ammo=9|"},
    {"maps/next.cub", "USE armed.legend|TILE X exit next=last.cub|TILE L door key=red "
                      "texture=red.png|111111|1E0LX1|111111|"},
    {"maps/last.cub", "USE armed.legend|TILE X exit|1111|1EX1|1111|"},
    {"maps/open.cub", "USE walls.legend|111|1N0|111|"},
};

static void put_images(void) {
    static const uint32_t pixels[] = {
        0xFF0000, 0x00FF00, 0x0000FF, CLEAR,    0xFFFFFF, 0x000000, 0x808080, CLEAR,
        CLEAR,    0x123456, 0xFEDCBA, 0x00FFFF, CLEAR,    0xFF00FF, 0xFFFF00, 0x010101,
    };
    memory_fs_put_walls(&shelf);
    memory_fs_put_xpm(&shelf, "maps/near.xpm", 2, 3, pixels);
    memory_fs_put_xpm(&shelf, "near.xpm", 3, 2, pixels);
    memory_fs_put_xpm(&shelf, "strip.xpm", 8, 2, pixels);
    memory_fs_put_xpm(&shelf, "square.xpm", 4, 4, pixels);
    memory_fs_put_xpm(&shelf, "textures/Old Door.XPM", 1, 6, pixels);
    memory_fs_put_xpm(&shelf, "disguised.png", 1, 1, pixels);

    // One red pixel.
    static const char png[] = "\211PNG\15\12\32\12"
                              "\0\0\0\15IHDR\0\0\0\1\0\0\0\1\10\2\0\0\0\220\167S\336"
                              "\0\0\0\14IDAT\170\234\143\370\317\300\0\0\3\1\1\0\311\376\222\357"
                              "\0\0\0\0IEND\256B\140\202";
    memory_fs_put(&shelf, "red.png", png, sizeof png - 1);
}

cub_scene_options fixture_files_with(const char *path, const void *bytes, size_t size) {
    if (shelf.count == 0) {
        put_images();
        memory_fs_put_wav(&shelf, "a.wav", 8000, 1);
        memory_fs_put_ogg(&shelf, "b.ogg", 1);
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            memory_fs_put_lines(&shelf, texts[i].path, texts[i].lines);
        }
        reader = memory_fs_reader(&shelf);
    }
    memory_fs_put(&shelf, path, bytes, size);
    return (cub_scene_options){.reader = &reader};
}

size_t fixture_file_size(const char *path) {
    cub_file_info info = {0};
    reader.inspect(reader.context, path, &info);
    return (size_t)info.size;
}
