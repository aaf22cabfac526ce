// Every limit on what a file may ask for. Each is above anything found in public projects, and
// is checked before the memory is taken.
#pragma once

enum {
    LIMIT_FILE_MIB = 128,
    LIMIT_FILE_BYTES = LIMIT_FILE_MIB << 20,
    LIMIT_PATH_BYTES = 4096,
    LIMIT_MAP_SIDE = 65536,
    LIMIT_MAP_CELLS = 64000000,               // in the map's bounding box
    LIMIT_HEIGHT_CELLS = 16000000,            // the same, for a scene that is not flat
    LIMIT_GUESSED_LINES = 2 * LIMIT_MAP_SIDE, // that are not blank, in a scene that is guessed at
    LIMIT_TEXTURE_SIDE = 16384,
    LIMIT_SCENE_PIXELS = 256000000, // in all of a scene's textures
    LIMIT_JPEG_SCANS = 100,         // encoders write about 10
    LIMIT_LEGEND_DEPTH = 8,
    LIMIT_LEGENDS = 256,
    LIMIT_TITLE_BYTES = 256,
    LIMIT_STORY_BYTES = 8192, // in a scene's opening, and in its ending
    LIMIT_EPISODES = 32,
    LIMIT_LIGHTS = 4096,
    LIMIT_LIGHT_RADIUS = 16,
    LIMIT_LIGHT_DOORS = 4,        // that light passes, one behind another
    LIMIT_LIGHT_PATHS = 32,       // series of doors, by which light reaches one cell
    LIMIT_DOOR_LIGHTS = 2000000,  // cells lit through doors, for each lamp, level and series
    LIMIT_LIGHT_VOLUME = 1000000, // cubic cells within reach of each lamp, if a scene is not flat
    LIMIT_DEMO_TICKS = 5184000,   // 24 hours
    LIMIT_DEMO_SETTINGS = 1024,   // the lines of its header
    LIMIT_SETTINGS_BYTES = 1 << 20,
    LIMIT_OBJECTS = 4000000, // doors, sprites and other things
    LIMIT_ENEMIES = 65536,
    LIMIT_LIFT_CELLS = 65536,
    LIMIT_SWITCHES = 65536,
    LIMIT_AMBIENT_SOUNDS = 16384,   // sprites with a sound
    LIMIT_SOUND_MINUTES = 30,       // for any sound but the music, which is streamed
    LIMIT_SCENE_SOUND_MINUTES = 60, // for all such sounds of a scene
    LIMIT_LEVELS = 256,
    LIMIT_FRAME_SIDE = 16384,
    LIMIT_THREADS = 256,
    LIMIT_FINDINGS = 100,
    LIMIT_MENU_ITEMS = 1024, // on one page
};
