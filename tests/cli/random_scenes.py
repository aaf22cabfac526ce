"""Seeded scenes, games and demos that use only what the first release knows."""

from harness import ELEMENTS

BUTTONS = ("forward forward forward back left right turn-left turn-right run use use fire fire "
           "jump crouch next-weapon previous-weapon weapon-1 weapon-2").split()


def xpm(rng, width, height, holes=False):
    colors = [f"#{rng.randrange(1 << 24):06X}" for _ in range(7)] + ["None" if holes else "#000000"]
    lines = [f"{width} {height} 8 1"]
    lines += [f"{key} c {color}" for key, color in zip("abcdefgh", colors)]
    lines += ["".join(rng.choices("abcdefghhh", k=width)) for _ in range(height)]
    return "/* XPM */\nstatic char *t[] = {\n" + ",\n".join(f'"{line}"' for line in lines) + "};\n"


def textures(rng):
    """File names and their text: one for each wall, and holes.xpm, which has two frames."""
    files = {f"{side}.xpm": xpm(rng, rng.randint(1, 70), rng.randint(1, 70))
             for side in ("no", "so", "we", "ea")}
    return {**files, "holes.xpm": xpm(rng, 32, 16, holes=True)}


def room(rng, cells):
    """A closed map whose cells are drawn from a string."""
    width, height = rng.randint(3, 14), rng.randint(3, 14)
    rows = [rng.choices(cells, k=width) for _ in range(height)]
    rows[rng.randrange(height)][rng.randrange(width)] = rng.choice("NSEW")
    return "\n".join("1" + "".join(row) + "1" for row in ["1" * width, *rows, "1" * width]) + "\n"


def classic(rng):
    return ELEMENTS + room(rng, "00001")


def world(rng):
    """Doors, sprites, floors and the sky, but no fog, no light and no HUD."""
    return ELEMENTS + f"""SKY so.xpm
TILE 2 wall texture=holes.xpm frames=2 north=holes.xpm
TILE , floor floor=we.xpm ceiling=sky
TILE . floor floor=1,2,3 ceiling=ea.xpm
TILE G door texture=holes.xpm jamb=no.xpm opens={rng.choice(("slide", "rise", "split"))} wait=1
TILE ? door secret
TILE o sprite texture=holes.xpm frames=2 size={rng.choice((0.4, 1, 2.5))} lift=0.1
TILE p sprite texture=holes.xpm solid
""" + room(rng, "0" * 12 + ",,,,..1112DG?op")


def game(rng, next_level):
    pick = rng.choice
    held = pick(("", "TILE h item held weapon=fist cost=0 range=1 damage=9 ammo=20\n"))
    return ELEMENTS + held + f"""TILE G door texture=holes.xpm opens={pick(("rise", "split"))}
TILE ? door secret
TILE R door key=red wait={pick((0, 1))}
TILE p sprite texture=holes.xpm solid
TILE r item texture=no.xpm key=red score=5
TILE + item texture=no.xpm health=40 armour=30 ammo=25
TILE w item texture=no.xpm weapon=fan pellets={pick((1, 5))} spread=20 cost=2 impact=holes.xpm
TILE a enemy texture=no.xpm damage={pick((3, 30))} drops=r sight={pick((2, 16))} hearing=5
TILE b enemy texture=no.xpm damage=2 drops=+ missile=holes.xpm speed={pick((0, 1, 4))} size=1.5
TILE X exit next={next_level} {pick(("", "leave-keys"))}
""" + room(rng, "0" * 40 + "111111DG?Rpr++waabX")


def inputs(rng, lines):
    def line():
        axes = f"turn={rng.uniform(-4, 4):.3f} look=0.1 advance={rng.uniform(-0.3, 1):.2f}"
        return f"{rng.randint(1, 40)} {' '.join(rng.sample(BUTTONS, 3))} {rng.choice((axes, ''))}\n"
    return "".join(line() for _ in range(lines))
