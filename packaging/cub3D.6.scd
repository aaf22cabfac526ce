cub3D(6)

# NAME

cub3D - play, check and draw .cub scenes

# SYNOPSIS

*cub3D* _SCENE.cub_|_FILE.demo_|_FILE.save_ [_options_]

*cub3D* _COMMAND_ [_operands_] [_options_]

# DESCRIPTION

A .cub file describes a maze: four wall textures, a floor and a ceiling colour,
and a map. With a scene, cub3D plays it in a window, and reloads it whenever it
is saved. W, A, S, D and the arrows move, E opens doors, F1 lists the keys, and
Esc quits. In a game, Esc opens the menu instead, F5 saves and F9 loads. With a
demo, it shows the recorded game. With a save, it plays on from there.

A texture is an XPM, XPM42, PNG, JPEG or BMP file.

*--save*
	Write the first frame to cub3D.bmp, with no window.

*--record* _FILE.demo_
	Write the game to a demo, which is kept however the program ends.

*--title*
	Open a game on its title.

*--difficulty* easy|normal|hard
	Start a new game at this difficulty.

*--sensitivity* _N_, *--mouse* capture|follow, *--mute*
	How fast the mouse turns, whether the pointer is captured, and no sound.

# COMMANDS

Each has a *--help*. *--version* shows the version.

*campaign*
	Play the game that comes with cub3D, from its title.

*check* _PATH_... [*--format* text|short|json|sarif] [*--fix*]
	Report every fault in scenes, and in the scenes of folders. *--fix* first
	mends what has only one possible meaning.

*legend* _SCENE_ [*-o* _FILE.legend_]
	Write what *--guess* makes of a scene, as a legend to correct and then give to
	*--use*. A legend that is there already is not overwritten.

*explain* [_CODE_]
	Say what a rule is for, with examples, or list the rules.

*render* _SCENE_ *-o*|*--output* _FILE_ [*--pose* _X,Y,HEADING_] [*--depth* _FILE.pfm_] [*--no-hud*]
	Draw one frame to a PNG, BMP or PPM file. *--format* chooses, if the name
	does not. *--no-hud* draws the world alone: no gauges, weapon or captions.

*replay* _DEMO_ [*--json*] [*-o* _FILE_] [*--video* _FILE.y4m_] [*--no-hud*] [*--write-save* _FILE.save_] [*--watch*]
	Run a demo, and say how it ends. *--write-save* writes the game as it ends,
	and replaces no file but a save that can be read.

*solve* _SCENE_ *-o* _FILE.demo_ [*--difficulty* _NAME_] [*--time-limit* _SECONDS_] [*--force*]
	Play a game to its end, and write the demo. If it cannot, it says how far it
	got and what stopped it, and writes the play so far. That replaces an
	existing file only with *--force*.

*bench* _SCENE_... [*--rounds* _N_] [*--json*]
	Time a scene's frames against a memset of the same pixels.

*new* _FILE.cub_ [*--kind* maze|rooms|game] [*--cells* _WxH_] [*--levels* _N_] [*--seed* _N_]
	Make up a valid scene and its textures, or a game of several levels. No file
	is overwritten.

*stock* [_FOLDER_|_LEGEND_ [_CHARACTERS_]]
	List the pictures, sounds and legends that come with cub3D, or the tiles of
	one legend. With _CHARACTERS_, print their TILE lines to copy and change.

*lsp* [*--stdio*]
	Serve an editor, by the Language Server Protocol on standard input and
	output: findings as you type, fixes, completion, hover, definitions,
	colours and highlighting for .cub, .legend and .demo files. The editor's
	setting *cub3d.rules* overrides *--rules*. A message, and an open file, may
	have 16 MiB. The status is 0 if the editor asked it to shut down, else 1.

*test* _PROGRAM_|_FOLDER_ [*--format* text|json|junit] [*--report* _DIR_]
	Run another cub3D program on generated scenes, and say what is wrong with
	its parsing, its picture and its behaviour. A project's _FOLDER_ is copied,
	and the copy is built and tested. This is no sandbox. *--report* writes
	_DIR_/index.html, and replaces only an earlier report.

	*--list* names the checks, and *--only* _NAME,..._ runs some of them.
	*--valgrind* adds leaks and invalid accesses. *--display* _NAME_ uses an
	existing X display, and not a private Xvfb. *--timeout* _SECONDS_ says when a
	program has hung. *--keep* _DIR_ leaves the scenes there. *--start* _KEY_|_X,Y_
	names the key or the click that starts the game. *--header* _LINE_ adds a
	line to every scene, and may be repeated.

	*--bonus* also tests wall collisions, the mouse, the minimap, doors and
	animated sprites, and tolerates other characters in the map. It tries the
	usual characters and keys, unless *--door* _CHARS_, *--door-key* _KEY_,
	*--sprite* _CHARS_ or *--minimap-key* _KEY_ names the program's own. Each of
	those implies *--bonus*, and a bonus that is named must work.

# READING A SCENE

*--guess*
	Make a world of a faulty scene, such as another program's bonus map. Each
	guess is a warning.

*--rules* default|subject|strict|flood
	Which answers to take where programs disagree. *subject* is the mandatory
	part of the assignment.

*--allow* _CODE_, *--warn* _CODE_, *--deny* _CODE_
	Change the level of one rule. The code *warnings* means every warning.

*--use* _FILE.legend_
	Read a file of elements. The scene's own lines replace them.

A path that begins *stock:*, here or in a scene, starts from the assets that come
with cub3D, as in *cub3D stock:showcase.cub*.

# DRAWING

*--size* _WxH_, *--fov* _DEGREES_
	The frame in pixels, 1280x720 by default, and its horizontal field of view,
	80 by default.

*--filter* mipmap|nearest
	With *nearest*, each pixel is exactly one texel.

*--faces* inward|outward
	Whether NO is what one sees looking north, or is on faces that point north.

*--threads* _N_, *--simd* _NAME_
	How many threads draw, and with which instructions. The pixels are the same.

# WRITING FILES

A file is written whole or not at all. No output replaces another, or a file that
the command has read, except under *--fix*. A replaced file keeps its owner, mode,
ACL and extended attributes. One that cannot, or that has a second hard link, is
left as it was, and the command fails.

# EXIT STATUS

0 for success. 1 for a faulty scene, a failed test, and any failure to play. 2
for a wrong call of a command. 3 from *test*, if no check failed but a whole
group of checks could not be judged. A failure writes "Error" and a newline to
standard error, and then its cause.

# ENVIRONMENT

*NO_COLOR*
	Turns colour off.

*XDG_STATE_HOME*, *XDG_CONFIG_HOME*, *XDG_CONFIG_DIRS*
	Where saves and settings are kept.

*XDG_DATA_DIRS*
	Where to look for _cub3D/_, if the stock is not near the program.

# FILES

_~/.local/state/cub3D_
	A folder of saves for each game.

_~/.config/cub3D/settings.txt_
	Bindings, volumes and the other settings of the window.

_PREFIX/share/cub3D_
	The stock: the campaign, a showcase, and pictures, sounds and legends to
	build scenes from.

_PREFIX/share/doc/cub3d/docs_
	The manual, in Markdown. To make a level, read _worlds.md_, _games.md_,
	_sound.md_ and _stock.md_. _PREFIX_ is _/usr_ for the Debian package.
