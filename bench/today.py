"""Times today's build alone, mostly on scenes that it makes. `make bench` runs it."""

from pathlib import Path
from statistics import mean
from typing import Any

import scenes
from harness import FOV, NOW, ROOT, Bench, main, print_row, run_for_json


def turn(bench: Bench, paths: list[Path], *options: object) -> Any:
    """Of two values for one option, the later counts."""
    return run_for_json(bench.program, "bench", *paths, "--json", "--fov", FOV, "--threads", 1,
                        "--size", "%dx%d" % bench.scale.frame, "--rounds", bench.scale.rounds,
                        *options)


def frame_and_memset(bench: Bench, paths: list[Path], *options: object) -> list[float]:
    timed = turn(bench, paths, *options)["scenes"]
    return [mean(scene[key] for scene in timed) for key in ("frame_ms", "memset_ms")]


def measure(bench: Bench, rounds: int, *words: object) -> Any:
    return bench.run("measure", *bench.scale.frame, FOV, rounds, *words)


def print_frames(bench: Bench, made: scenes.Scenes) -> None:
    scale = bench.scale
    large = "%dx%d" % (2 * scale.frame[0], 2 * scale.frame[1])
    print_row("Frames", "ms", "memset")
    print_row("Six plain scenes", *frame_and_memset(bench, made.plain))
    print_row("With textures of odd sizes", *frame_and_memset(bench, made.odd))
    print_row("On two threads", *frame_and_memset(bench, made.plain, "--threads", 2))
    print_row(f"At {large}",
              *frame_and_memset(bench, made.plain, "--size", large, "--rounds", scale.slow_rounds))
    textbook = [measure(bench, scale.slow_rounds, "textbook", path) for path in made.plain]
    print_row("By the textbook raycaster",
              *(mean(each[key] for each in textbook) for key in ("ms", "memset_ms")))
    print_row("With a textured floor and ceiling, and fog",
              *frame_and_memset(bench, made.textured, "--rounds", scale.slow_rounds))
    print_row("An empty map, {0}x{0}".format(scale.empty_side),
              *frame_and_memset(bench, [made.empty]))
    walk = bench.walk("walk", scale.walk_ticks, scale.slow_rounds, ROOT / "assets/aerie.demo")
    for name, pair in walk.summary().items():
        print_row(f"Walking through episode 2: {name}", pair[NOW], walk.memset_ms)


def print_halls(bench: Bench, made: scenes.Scenes) -> None:
    print_row("A hall's frames, in ms", "Textured", "Plain")
    for case, form in (("Flat", "flat"), ("With heights", "heights"), ("Of mirrors", "mirrors"),
                       ("Every cell at its own height", "rough")):
        paths = [getattr(halls, form) for halls in (made.textured_halls, made.plain_halls)]
        timed = turn(bench, paths, "--rounds", bench.scale.slow_rounds)["scenes"]
        print_row(case, *(scene["frame_ms"] for scene in timed))


def print_ticks(bench: Bench, made: scenes.Scenes) -> None:
    print_row("Playing", "us", "memset")
    for name, path in {"1,000 awake enemies": made.horde, **made.resting}.items():
        print_row(f"A tick with {name}",
                  1000 * measure(bench, bench.scale.rounds, "tick", path)["ms"])
    copy = measure(bench, bench.scale.rounds, "copy", ROOT / "assets/campaign/1-gate.cub")
    print_row("Copying a game", 1000 * copy["ms"], 1000 * copy["memset_ms"])


def print_loading(bench: Bench, made: scenes.Scenes) -> None:
    scale = bench.scale
    print_row("Loading", "ms", "MB")
    whole = measure(bench, scale.rounds, "process", bench.program, "render", made.empty, "--size",
                    "320x200", "--threads", 1, "-o", bench.folder / "empty.ppm")
    print_row("Process for one frame of the empty map", whole["ms"], whole["peak_bytes"] / 1e6)
    loads = [bench.run("load", bench.library, made.large_textures) for _ in range(scale.rounds)]
    print_row(f"Four XPM files of {scale.textures[1]} px", min(load["ms"] for load in loads),
              min(load["bytes"] for load in loads) / 1e6)


def print_sections(bench: Bench) -> None:
    scale = bench.scale
    made = scenes.write_all(bench.folder, *scale.textures, scale.empty_side, *scale.resting)
    kernel = turn(bench, made.plain[:1], "--rounds", 1)["simd"]
    print("Today's build alone: at %dx%d, on one thread and with the" % scale.frame, kernel,
          "kernel")
    for print_section in (print_frames, print_halls, print_ticks, print_loading):
        print()
        print_section(bench, made)


if __name__ == "__main__":
    main(__doc__, print_sections)
