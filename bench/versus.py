"""Prints how many times faster we are than the first release. `make bench` runs it."""

import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Optional

import scenes
from harness import FOV, NOW, RELEASE, ROOT, Bench, main, print_row, run_for_json
from scenes import Size

NO_HISTORY = 77  # from tools/build-release
SMALL_FRAME = (84, 84)

# A wall and a brazier, from legends that declare about ninety tiles.
TWO_TILES = """\
USE {stock}/campaign/campaign.legend
NO {stock}/citadel/wall_sandstone.png
SO {stock}/citadel/wall_sandstone.png
WE {stock}/citadel/wall_sandstone.png
EA {stock}/citadel/wall_sandstone.png
F {stock}/citadel/floor_flagstones.png
C {stock}/citadel/ceiling_beams.png

333333333
300000003
30E000f03
300000003
333333333
"""


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def program(self) -> Path:
        return self.folder / "bin/cub3D"

    @property
    def library(self) -> Path:
        return self.folder / "lib/libcub3d.so"

    @property
    def stock(self) -> Path:
        return self.folder / "share/cub3D"

    def build_engine(self) -> Path:
        build = self.folder / "wasm"
        for words in (["--preset", "wasm", "-B", build], ["--build", build, "--target", "engine"]):
            subprocess.run(["cmake", *map(str, words)], cwd=self.folder / "source", check=True,
                           stdout=subprocess.DEVNULL)
        return build / "web/engine/engine.wasm"

    def link_with_internal_calls(self, library: Path) -> Path:
        """The same objects as its shared library's, which hides the call that changes levels."""
        libpng = subprocess.check_output(["pkg-config", "--libs", "libpng"], text=True)
        subprocess.run([*shlex.split(os.environ.get("CC", "cc")), "-shared", "-o", library,
                        "-Wl,-Bsymbolic,--whole-archive", self.folder / "objects/src/libcub3d.a",
                        "-Wl,--no-whole-archive", *shlex.split(libpng), "-pthread"], check=True)
        return library


@dataclass(frozen=True)
class Row:
    case: str
    pair: list[float]  # the release's figure, and today's
    memset_ms: Optional[float] = None


def turning_rows(bench: Bench, release: Release) -> Iterator[Row]:
    def turn(case: str, paths: list[Path], frame: Size, kind: str, rounds: int) -> Row:
        report = bench.run("versus", release.library, bench.library, *frame, FOV, kind, rounds,
                           *paths)
        return Row(case, report["mean_ms"], report["memset_ms"])

    scale = bench.scale
    plain = scenes.write_six(bench.folder, [(side, side) for side in scale.textures])
    episode = sorted((release.stock / "campaign").glob("*.cub"))[:scale.levels]
    yield turn("Six plain scenes", plain, scale.frame, "mipmap", scale.rounds)
    yield turn("The same with --filter nearest", plain, scale.frame, "nearest", scale.rounds)
    yield turn("The first episode, turning at each spawn", episode, scale.frame, "mipmap",
               scale.slow_rounds)
    yield turn("The same at %dx%d" % SMALL_FRAME, episode, SMALL_FRAME, "mipmap", 3 * scale.rounds)


def demo_rows(bench: Bench, release: Release) -> Iterator[Row]:
    played = (release.stock / "campaign.demo",
              release.link_with_internal_calls(bench.folder / "release.so"))
    views = bench.walk("views", bench.scale.view_ticks, 1, *played)
    yield Row("The first episode's busiest view", views.summary()["worst frame"], views.memset_ms)
    walk = bench.walk("walk", bench.scale.walk_ticks, bench.scale.slow_rounds, *played)
    for name, pair in walk.summary().items():
        yield Row(f"Walking through it: {name}", pair, walk.memset_ms)


def browser_rows(bench: Bench, release: Release) -> Iterator[Row]:
    if not bench.engine:
        return
    plain = scenes.write_six(bench.folder, [(side, side) for side in bench.scale.textures])
    for case, paths in (("Six plain scenes, ready for a browser's canvas", plain),
                        ("The sample likewise", [release.stock / "sample/maze.cub"])):
        report = run_for_json("npm", "--prefix", ROOT / "web", "run", "--silent", "versus", "--",
                              release.build_engine(), bench.engine, *bench.scale.frame,
                              bench.scale.rounds, *paths)
        yield Row(case, report["mean_ms"])


def medians(pairs: list[list[float]]) -> list[float]:
    return [median(pair[side] for pair in pairs) for side in (RELEASE, NOW)]


def process_rows(bench: Bench, release: Release) -> Iterator[Row]:
    def time_process(program: Path, words: tuple[object, ...]) -> float:
        started = time.perf_counter()
        subprocess.run([program, *map(str, words)], check=True, stdout=subprocess.DEVNULL)
        return (time.perf_counter() - started) * 1000

    def in_turn(rounds: int, *words: object) -> list[float]:
        return medians([[time_process(program, words)
                         for program in (release.program, bench.program)] for _ in range(rounds)])

    for kind in ("ppm", "png"):
        yield Row(f"Process for the campaign's first frame, as {kind.upper()}",
                  in_turn(bench.scale.rounds, "render", release.stock / "campaign/1-gate.cub",
                          "--size", "%dx%d" % bench.scale.frame, "--threads", 1,
                          "-o", bench.folder / f"first.{kind}"))
    yield Row("Process to check a small scene",
              in_turn(5 * bench.scale.rounds, "check", release.stock / "sample/maze.cub"))


def loading_rows(bench: Bench, release: Release) -> Iterator[Row]:
    scene = bench.folder / "two-tiles.cub"
    scene.write_text(TWO_TILES.format(stock=release.stock))
    loads = [[bench.run("load", library, scene) for library in (release.library, bench.library)]
             for _ in range(bench.scale.rounds)]
    yield Row("Loading two tiles of the stock legends",
              medians([[load["ms"] for load in pair] for pair in loads]))
    yield Row("The memory that it takes, in MB",
              medians([[load["bytes"] / 1e6 for load in pair] for pair in loads]))


def print_table(bench: Bench) -> None:
    built = subprocess.run([ROOT / "tools/build-release"], stdout=subprocess.PIPE, text=True)
    if built.returncode == NO_HISTORY:
        print("So nothing is compared with the first release.")
        return
    built.check_returncode()
    release = Release(Path(built.stdout.strip()))
    print("Against the first release: in ms, at %dx%d and on one thread\n" % bench.scale.frame)
    print_row("Case", "Release", "Now", "memset", "Faster")
    for rows in (turning_rows, demo_rows, browser_rows, process_rows, loading_rows):
        for row in rows(bench, release):
            print_row(row.case, *row.pair, row.memset_ms or "",
                      f"{row.pair[RELEASE] / row.pair[NOW]:.2f}")


if __name__ == "__main__":
    main(__doc__, print_table)
