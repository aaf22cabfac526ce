"""Prints the table of docs/performance.md, from scenes that it makes. `make bench` runs it."""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any, Iterator, Optional

import scenes
from scenes import Size

CAMPAIGN = Path(__file__).resolve().parents[1] / "assets/campaign.demo"
FOV = "83.3"


@dataclass(frozen=True)
class Scale:
    frame: Size
    textures: Size  # the side of the small ones, and of the large
    empty_side: int
    resting: tuple[int, int]  # items, and sleeping enemies
    rounds: int
    slow_rounds: int  # for the baseline, the large frame and the campaign
    levels: int  # of the first episode, for versus.py


FULL = Scale((1920, 1080), (64, 1024), 4000, (400_000, 65_000), rounds=10, slow_rounds=3, levels=8)
QUICK = Scale((96, 54), (8, 32), 40, (400, 100), rounds=1, slow_rounds=1, levels=1)


@dataclass(frozen=True)
class Time:
    ms: float
    memset_ms: float

    @property
    def memsets(self) -> float:
        return self.ms / self.memset_ms


@dataclass(frozen=True)
class Row:
    case: str
    time: Optional[Time]
    result: float
    target: float
    unit: str = "memsets"
    textbook: Optional[Time] = None


def mean_time(reports: list[dict[str, float]]) -> Time:
    return Time(mean(r["frame_ms"] for r in reports), mean(r["memset_ms"] for r in reports))


def run_for_json(*command: object) -> Any:
    return json.loads(subprocess.check_output([str(word) for word in command]))


@dataclass(frozen=True)
class Programs:
    cub3d: Path
    measurer: Path
    scale: Scale

    def bench(self, paths: list[Path], *options: object) -> Any:
        """Of two values for one option, the later counts."""
        return run_for_json(self.cub3d, "bench", *paths, "--json", "--fov", FOV, "--threads", 1,
                            "--size", "%dx%d" % self.scale.frame, "--rounds", self.scale.rounds,
                            *options)

    def frames(self, paths: list[Path], *options: object) -> Time:
        return mean_time(self.bench(paths, *options)["scenes"])

    def measure(self, *words: object, frame: Optional[Size] = None, rounds: int = 0) -> Any:
        return run_for_json(self.measurer, *(frame or self.scale.frame), FOV,
                            rounds or self.scale.rounds, *words)

    def textbook(self, paths: list[Path], frame: Optional[Size] = None) -> Time:
        return mean_time([self.measure("textbook", path, frame=frame, rounds=self.scale.slow_rounds)
                          for path in paths])


def in_memsets(case: str, time: Time, target: float, textbook: Optional[Time] = None) -> Row:
    return Row(case, time, time.memsets, target, textbook=textbook)


def drawing_rows(run: Programs, made: scenes.Scenes) -> Iterator[Row]:
    baseline = run.textbook(made.plain)
    plain = run.frames(made.plain)
    yield in_memsets("Plain", plain, 2.5, baseline)
    odd = run.frames(made.odd)
    yield Row("Textures of odd sizes", odd, odd.ms / plain.ms, 1.2, "x plain")
    two = run.frames(made.plain, "--threads", 2)
    yield Row("Two threads", two, two.ms / plain.ms, 0.65, "x plain")
    yield in_memsets("Filter nearest", run.frames(made.plain, "--filter", "nearest"), 4, baseline)

    large = (2 * run.scale.frame[0], 2 * run.scale.frame[1])
    time = run.frames(made.plain, "--size", "%dx%d" % large, "--rounds", run.scale.slow_rounds)
    yield in_memsets("Plain, %dx%d" % large, time, 1.2, run.textbook(made.plain, large))
    yield in_memsets("Textured floor and ceiling, fog", run.frames(made.textured), 10,
                     run.textbook(made.textured))
    yield in_memsets("Empty map, {0}x{0}".format(run.scale.empty_side), run.frames([made.empty]),
                     4, run.textbook([made.empty]))
    views = run.measure("views", CAMPAIGN, rounds=run.scale.slow_rounds)
    yield in_memsets("The campaign's mean view", mean_time([views]), 16)
    yield in_memsets("The campaign's busiest view", Time(views["slowest_ms"], views["memset_ms"]),
                     16)
    tick = mean_time([run.measure("tick", made.horde)])
    yield in_memsets("A tick with 1,000 awake enemies", tick, 2)
    copy = mean_time([run.measure("copy", CAMPAIGN.parent / "campaign/1-gate.cub")])
    yield in_memsets("Copying a game, for its size", copy, 10)


def height_rows(run: Programs, made: scenes.Scenes) -> Iterator[Row]:
    for suffix, halls in (("", made.textured_halls), (", plain", made.plain_halls)):
        flat = run.frames([halls.flat])
        for case, path, target in (("A hall with heights", halls.heights, 1.5),
                                   ("A hall of mirrors", halls.mirrors, 5),
                                   ("Every cell at its own height", halls.rough, 5)):
            time = run.frames([path])
            yield Row(case + suffix, time, time.ms / flat.ms, target, "x flat")


def resting_rows(run: Programs, made: scenes.Scenes) -> Iterator[Row]:
    for name, path in made.resting.items():
        tick = run.measure("tick", path)
        yield Row(f"A tick with {name}", None, tick["frame_ms"] * 1000, 20, "us")


def loading_rows(run: Programs, made: scenes.Scenes) -> Iterator[Row]:
    whole = run.measure("process", run.cub3d, "render", made.empty, "--size", "320x200",
                        "--threads", 1, "-o", made.empty.with_suffix(".ppm"))
    yield in_memsets("Empty map, process for one frame", mean_time([whole]), 300)
    yield Row("Empty map, peak memory", None, whole["peak_bytes"] / run.scale.empty_side ** 2, 6,
              "bytes/cell")
    loads = [run.measure("load", made.large_textures) for _ in range(run.scale.rounds)]
    best = Time(min(load["frame_ms"] for load in loads), mean_time(loads).memset_ms)
    yield in_memsets(f"Loading four {run.scale.textures[1]} px XPM files", best, 100)


def print_line(*cells: str) -> None:
    print("{:<36} {:>6} {:>7} {:>7} {:>7} {:<10} {:<6} {:>8}".format(*cells).rstrip(), flush=True)


def print_row(row: Row) -> None:
    times = (f"{row.time.ms:.2f}", f"{row.time.memset_ms:.3f}") if row.time else ("", "")
    print_line(row.case, *times, f"{row.result:.2f}", f"{row.target:g}", row.unit,
               "met" if row.result <= row.target else "missed",
               f"{row.textbook.memsets:.1f}" if row.textbook else "")


def print_table(run: Programs, made: scenes.Scenes) -> None:
    kernel = run.bench(made.plain[:1], "--rounds", 1)["simd"]
    print("%dx%d," % run.scale.frame, kernel, "kernel, one thread unless stated\n")
    print_line("Case", "ms", "memset", "Result", "Target", "Unit", "", "Textbook")
    for rows in (drawing_rows, height_rows, resting_rows, loading_rows):
        for row in rows(run, made):
            print_row(row)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder, such as build/release")
    parser.add_argument("--quick", action="store_true", help="tiny cases, whose times mean nothing")
    options = parser.parse_args()
    build = options.build.resolve()
    scale = QUICK if options.quick else FULL
    with tempfile.TemporaryDirectory(prefix="cub3D-bench-") as folder:
        made = scenes.write_all(Path(folder), *scale.textures, scale.empty_side, *scale.resting)
        try:
            print_table(Programs(build / "cub3D", build / "bench/cub3d-measure", scale), made)
        except (OSError, subprocess.CalledProcessError) as failure:
            sys.exit(f"The benchmark stopped: {failure}")


if __name__ == "__main__":
    main()
