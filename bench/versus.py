"""Prints how many times faster frames are than the first release's. `make bench` runs it."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import scenes
from table import FOV, FULL, QUICK, Scale, run_for_json

NO_HISTORY = 77  # from tools/build-release
SMALL_FRAME = (84, 84)


def build_release() -> Path:
    built = subprocess.run([Path(__file__).resolve().parents[1] / "tools/build-release"],
                           stdout=subprocess.PIPE, text=True)
    if built.returncode == NO_HISTORY:
        sys.exit()  # it has said why
    built.check_returncode()
    return Path(built.stdout.strip())


def print_line(*cells: str) -> None:
    print("{:<36} {:>8} {:>8} {:>8} {:>7}".format(*cells), flush=True)


def print_row(case: str, times: list[float], memset_ms: float) -> None:
    old, new = times
    print_line(case, f"{old:.3f}", f"{new:.3f}", f"{memset_ms:.4f}", f"{old / new:.2f}")


def print_table(build: Path, release: Path, plain: list[Path], scale: Scale) -> None:
    command = (build / "bench/cub3d-versus", release / "lib/libcub3d.so",
               build / "packaging/libcub3d.so")
    episode = sorted((release / "share/cub3D/campaign").glob("*.cub"))[:scale.levels]
    print("Against the first release, in ms, at %dx%d and on one thread\n" % scale.frame)
    print_line("Case", "Release", "Now", "memset", "Faster")
    for case, name in (("Plain", "mipmap"), ("Filter nearest", "nearest")):
        report = run_for_json(*command, *scale.frame, FOV, name, scale.rounds, *plain)
        print_row(case, report["mean_ms"], report["memset_ms"])
    report = run_for_json(*command, *scale.frame, FOV, "mipmap", scale.rounds, *episode)
    print_row("The first episode, at each spawn", report["mean_ms"], report["memset_ms"])
    print_row("The slowest of those views", report["slowest_ms"], report["memset_ms"])
    report = run_for_json(*command, *SMALL_FRAME, FOV, "mipmap", scale.rounds ** 2, *episode)
    print_row("The same spawns at %dx%d" % SMALL_FRAME, report["mean_ms"], report["memset_ms"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder, such as build/release")
    parser.add_argument("--release", type=Path, help="where the release is installed, if it is")
    parser.add_argument("--quick", action="store_true", help="tiny cases, whose times mean nothing")
    options = parser.parse_args()
    scale = QUICK if options.quick else FULL
    with tempfile.TemporaryDirectory(prefix="cub3D-bench-") as folder:
        try:
            print_table(options.build.resolve(), (options.release or build_release()).resolve(),
                        scenes.write_six(Path(folder), [(side, side) for side in scale.textures]),
                        scale)
        except (OSError, subprocess.CalledProcessError) as failure:
            sys.exit(f"The benchmark stopped: {failure}")


if __name__ == "__main__":
    main()
