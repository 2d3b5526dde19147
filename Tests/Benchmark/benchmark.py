"""Times `icon-gallery build` beside zlib and libvips on the same icons. docs/performance.md gives the method."""

import argparse
import json
import os
import random
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SIDE = 1024
ICONS = 100
SIGNATURE = b"\x89PNG\r\n\x1a\n"
HEADER_END = 33
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

# A child's peak memory starts at its parent's size, so a small parent does the measuring.
MEASURE_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""

Job = Callable[[Path], object]


def chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def grainy_icon(seed: int) -> bytes:
    """Small random steps under the Paeth filter, which decode to soft streaks and compress like shaded artwork."""
    chance = random.Random(seed)
    steps = bytes([0] * 232 + [1] * 12 + [255] * 12)
    rows = b"".join(b"\4" + chance.randbytes(SIDE * 3).translate(steps) for _ in range(SIDE))
    header = struct.pack(">IIBBBBB", SIDE, SIDE, 8, 2, 0, 0, 0)
    return SIGNATURE + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def icons_in(folder: Path) -> list[bytes]:
    start = SIGNATURE + struct.pack(">I4sII", 13, b"IHDR", SIDE, SIDE)
    files = (path.read_bytes() for path in sorted(folder.rglob("*.png")))
    return [png for png in files if png.startswith(start)]


def pixel_stream(png: bytes) -> bytes:
    bodies, offset = [], len(SIGNATURE)
    while offset + 12 <= len(png):
        length, name = struct.unpack_from(">I4s", png, offset)
        if name == b"IDAT":
            bodies.append(png[offset + 8 : offset + 8 + length])
        offset += length + 12
    return b"".join(bodies)


def write_app(folder: Path, sources: list[bytes], count: int) -> list[Path]:
    """Each icon gets a comment of its own, so that no two share a cache entry."""
    slot = {"filename": "icon.png", "idiom": "universal", "platform": "ios", "size": f"{SIDE}x{SIDE}"}
    images = []
    for number in range(count):
        icon_set = folder / "Assets.xcassets" / f"AppIcon{number or ''}.appiconset"
        icon_set.mkdir(parents=True)
        (icon_set / "Contents.json").write_text(json.dumps({"images": [slot]}))
        png = sources[number % len(sources)]
        images.append(icon_set / "icon.png")
        images[-1].write_bytes(png[:HEADER_END] + chunk(b"tEXt", b"Comment\0%d" % number) + png[HEADER_END:])
    return images


def run(*command: str | Path) -> bytes:
    return subprocess.run(command, check=True, capture_output=True).stdout


def on_all_cores(work: Callable[..., object], items: Iterable[object]) -> None:
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(work, items))


def median_seconds(jobs: dict[str, Job], rounds: int, scratch: Path) -> dict[str, float]:
    """The jobs take turns, so that a busy moment slows all alike. Each run gets an empty folder."""
    seconds: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            with tempfile.TemporaryDirectory(dir=scratch) as folder:
                start = time.perf_counter()
                job(Path(folder))
                seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(values) for name, values in seconds.items()}


def report(binary: Path, sources: list[bytes], rounds: int, scratch: Path) -> None:
    app, large_app, gallery = scratch / "app", scratch / "large", scratch / "gallery"
    images = write_app(app, sources, ICONS)
    write_app(large_app, sources, 10 * ICONS)
    streams = [pixel_stream(image.read_bytes()) for image in images]
    run(binary, "build", app, "--output", gallery)

    jobs: dict[str, Job] = {
        "Cold build": lambda output: run(binary, "build", app, "--output", output),
        "Rebuild with nothing changed": lambda _: run(binary, "build", app, "--output", gallery),
        "Cold build of 1,000 icons": lambda output: run(binary, "build", large_app, "--output", output),
        "zlib, inflating alone": lambda _: on_all_cores(
            lambda stream: len(zlib.decompress(stream, bufsize=9 * SIDE * SIDE)), streams
        ),
    }
    if shutil.which("vipsthumbnail"):
        jobs["`vipsthumbnail`, thumbnails alone"] = lambda output: on_all_cores(
            lambda core: run("vipsthumbnail", *images[core::CORES], "-s", "256", "-o", output / f"{core}-%s.png"),
            range(min(CORES, ICONS)),
        )
    seconds = median_seconds(jobs, rounds, scratch)
    peak = int(run(sys.executable, "-c", MEASURE_MEMORY, binary, "build", large_app, "--output", scratch / "memory"))

    megabytes = sum(image.stat().st_size for image in images) / 1e6
    print(f"{ICONS} icons ({megabytes:.0f} MB), {CORES} cores, median of {rounds}\n")
    print("| Job | Time | Times the cold build |\n|---|---|---|")
    for name, value in seconds.items():
        print(f"| {name} | {value * 1000:,.0f} ms | {value / seconds['Cold build']:.2f} |")
    print(f"\nPeak memory at 1,000 icons: {peak / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a release build of icon-gallery")
    parser.add_argument("--icons", type=Path, help=f"a folder to search for {SIDE} px PNGs; by default they are made")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if not arguments.binary.is_file():
        parser.error(f"{arguments.binary} is not there. Run `swift build -c release` first.")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1.")
    sources = icons_in(arguments.icons) if arguments.icons else [grainy_icon(seed) for seed in range(4)]
    if not sources:
        parser.error(f"{arguments.icons} holds no PNG of {SIDE} px.")
    with tempfile.TemporaryDirectory() as scratch:
        report(arguments.binary.resolve(), sources, arguments.rounds, Path(scratch))


if __name__ == "__main__":
    main()
