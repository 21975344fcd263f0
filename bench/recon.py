#!/usr/bin/env python3
"""Time whole reconstructions, beside relion_reconstruct where it is installed, and beside
an older build of Trivet if one is given.

Each figure is the median wall time, and the highest peak of resident memory, of runs that follow
one untimed run, so that files and kernels are cached. RELION gets no untimed run: Trivet has just
read the same files. The commands of one comparison take turns, so that a change in the machine's
speed affects all alike.
"""

import argparse
import math
import os
import random
import re
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

PEER = "relion_reconstruct"
PIXEL_ANGSTROM = 1.2
# With a shade less, RELION keeps the samples exactly on the rim, and the maps can be compared.
RIM_KEEPING_ANGSTROM = PIXEL_ANGSTROM * (1 - 2e-7)
MRC_HEADER_BYTES = 1024
IMAGE_NAME = re.compile(r"\d+@\S+")

# What a refinement adds to the columns that a reconstruction needs.
REFINEMENT_COLUMNS = {
    "rlnCoordinateX": "2817.000000",
    "rlnCoordinateY": "1406.000000",
    "rlnAutopickFigureOfMerit": "1.204417",
    "rlnMicrographName": "MotionCorr/job002/Movies/exposure_00021.mrc",
    "rlnCtfMaxResolution": "3.412876",
    "rlnCtfFigureOfMerit": "0.131144",
    "rlnGroupNumber": "17",
    "rlnNormCorrection": "0.642117",
    "rlnLogLikeliContribution": "1.531907e+05",
    "rlnMaxValueProbDistribution": "0.218733",
    "rlnNrOfSignificantSamples": "23",
}


@dataclass(frozen=True)
class Timing:
    seconds: list[float]
    peak_bytes: int

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)


@dataclass(frozen=True)
class Table:
    """A STAR file that ends with the rows of its particles."""

    head: str
    rows: list[str]

    @staticmethod
    def read(path: Path) -> "Table":
        lines = path.read_text().splitlines()
        first = next(i for i, line in enumerate(lines) if IMAGE_NAME.search(line))
        return Table("\n".join(lines[:first]) + "\n", [row for row in lines[first:] if row.strip()])

    def write(self, path: Path, rows: Iterable[str]) -> None:
        with path.open("w") as file:
            file.write(self.head)
            file.writelines(f"{row}\n" for row in rows)


def renamed(row: str, image: int, stack: str) -> str:
    return IMAGE_NAME.sub(f"{image + 1:06d}@{stack}", row)


def map_difference(found: Path, wanted: Path) -> float:
    """Give the relative L2 norm of the difference between two float32 maps."""
    files = found.read_bytes(), wanted.read_bytes()
    ours, theirs = (memoryview(file)[MRC_HEADER_BYTES:].cast("f") for file in files)
    step = 1 << 16
    starts = range(0, len(theirs), step)
    error = math.hypot(*(math.dist(ours[i : i + step], theirs[i : i + step]) for i in starts))
    return error / math.hypot(*(math.hypot(*theirs[i : i + step]) for i in starts))


def show_ratio(label: str, ratio: float) -> None:
    print(f"  {label:<34}{ratio:9.2f} x")


@dataclass(frozen=True)
class Bench:
    trivet: Path
    older: Path | None
    backend: str
    folder: Path
    repeats: int
    peer_repeats: int
    toy: bool

    def size(self, box: int, count: int) -> tuple[int, int]:
        return (box // 8, count // 100) if self.toy else (box, count)

    def run(self, command: list[str]) -> tuple[float, int]:
        with tempfile.TemporaryFile("w+") as log:
            start = time.perf_counter()
            with subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log) as process:
                _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            if status != 0:
                log.seek(0)
                sys.exit(f"{' '.join(command)} failed:\n{log.read()}")
        return seconds, usage.ru_maxrss * 1024

    def take_turns(self, commands: dict[str, list[str]], repeats: int) -> list[Timing]:
        rounds = [[self.run(command) for command in commands.values()] for _ in range(repeats)]
        timings = [
            Timing([seconds for seconds, _ in runs], max(peak for _, peak in runs))
            for runs in zip(*rounds, strict=True)
        ]
        for label, timing in zip(commands, timings, strict=True):
            print(
                f"  {label:<34}{timing.median:9.3f} s {timing.peak_bytes / 1e9:7.2f} GB"
                f"   ({repeats} runs, {min(timing.seconds):.3f} to {max(timing.seconds):.3f} s)",
                flush=True,
            )
        return timings

    def measure(self, label: str, command: list[str], repeats: int) -> Timing:
        return self.take_turns({label: command}, repeats)[0]

    def recon(self, line: str, build: Path | None = None) -> list[str]:
        return [str(build or self.trivet), "recon", *line.split(), "--backend", self.backend]

    def time_warm(self, commands: dict[str, list[str]]) -> list[Timing]:
        for command in commands.values():
            self.run(command)
        return self.take_turns(commands, self.repeats)

    def time_trivet(self, label: str, line: str) -> Timing:
        return self.time_warm({label: self.recon(line)})[0]

    def builds(self, label: str, line: str) -> dict[str, list[str]]:
        """Give a command for this build, and then for the older one if there is one."""
        older = {f"{label}, older": self.recon(line, self.older)} if self.older else {}
        return {label: self.recon(line)} | older

    def time_map(self, label: str, table: Path) -> Timing:
        return self.time_trivet(label, f"relion --i {table.name} --o ours.mrc --ctf")

    def compare(self, table: Path, flags: str, with_halves: bool = False) -> None:
        line = f"--i {table.name} --ctf --angpix {RIM_KEEPING_ANGSTROM:.9g} {flags}"
        commands = self.builds("trivet recon relion", f"relion {line} --o ours.mrc")
        if with_halves:
            everything = f"map {table.name} -o halves.mrc --no-postprocess"
            commands["trivet recon map"] = self.recon(everything)
        ours, *others = self.time_warm(commands)
        if self.older:
            show_ratio("speed against the older build", others[0].median / ours.median)
        if with_halves:
            show_ratio("cost of halves, FSC and report", others[-1].median / ours.median)
        if self.peer_repeats == 0 or not shutil.which(PEER):
            print(f"  {PEER} was not run")
            return
        theirs = self.measure(PEER, [PEER, *line.split(), "--o", "theirs.mrc"], self.peer_repeats)
        show_ratio("speed against RELION", theirs.median / ours.median)
        self.run(commands["trivet recon relion"])  # the older build has replaced the map
        difference = map_difference(self.folder / "ours.mrc", self.folder / "theirs.mrc")
        print(f"  {'difference from its map':<34}{difference:9.1e}")

    def particles(self, box: int, count: int) -> Path:
        """Simulate a set, or find the one that an earlier scenario or run left."""
        box, count = self.size(box, count)
        print(f"  box {box}, {count} particles", flush=True)
        table = self.folder / f"box{box}x{count}.star"
        if not table.exists():
            flags = f"--box {box} --count {count} --angpix {PIXEL_ANGSTROM}"
            self.run(self.recon(f"project -o {table.name} {flags}"))
        return table

    def aliases(self, table: Path, count: int) -> list[str]:
        """Give other names to a set's stack, so that a longer job fits in the page cache."""
        names = [f"aliases/{table.stem}_{i:05d}.mrcs" for i in range(count)]
        (self.folder / "aliases").mkdir(exist_ok=True)
        for name in names:
            if not (self.folder / name).exists():
                os.link(table.with_suffix(".mrcs"), self.folder / name)
        return names


def plain(bench: Bench, box: int, count: int) -> None:
    bench.compare(bench.particles(box, count), "--skip_gridding", with_halves=True)


def symmetry(bench: Bench) -> None:
    bench.compare(bench.particles(128, 20_000), "--skip_gridding --sym I2")


def ewald(bench: Bench) -> None:
    diameter = 0.75 * bench.size(128, 0)[0] * PIXEL_ANGSTROM
    flags = f"--skip_gridding --ewald --mask_diameter {diameter:g}"
    bench.compare(bench.particles(128, 20_000), flags)


def iterative(bench: Bench) -> None:
    bench.compare(bench.particles(128, 20_000), "--dont_skip_gridding")


def parse(bench: Bench) -> None:
    seed = bench.particles(128, 1000)
    table = Table.read(seed)
    wide = Table(table.head + "".join(f"_{label}\n" for label in REFINEMENT_COLUMNS), table.rows)
    extra = " ".join(REFINEMENT_COLUMNS.values())
    stacks = bench.aliases(seed, bench.size(0, 5000)[1])
    path = bench.folder / f"rows{len(stacks) * len(table.rows)}.star"
    if not path.exists():
        rows = enumerate(table.rows)
        templates = [f"{renamed(row, i, '{}')} {extra}" for i, row in rows]
        wide.write(path, (row.format(stack) for stack in stacks for row in templates))
    print(f"  {path.name}: {path.stat().st_size / 1e9:.2f} GB over {len(stacks)} stacks")
    bench.time_trivet("trivet recon check", f"check {path.name}")


def split_stack(table: Path, each: int) -> list[str]:
    """Copy a set's images into stacks of `each`, and give the rows that name them."""
    rows = Table.read(table).rows
    folder = table.with_suffix("")
    folder.mkdir(exist_ok=True)
    with table.with_suffix(".mrcs").open("rb") as stack:
        header = bytearray(stack.read(MRC_HEADER_BYTES))
        (box,) = struct.unpack_from("<i", header)
        struct.pack_into("<i", header, 8, each)
        for number in range(len(rows) // each):
            (folder / f"{number}.mrcs").write_bytes(header + stack.read(4 * box * box * each))
    return [renamed(row, i % each, f"{folder.name}/{i // each}.mrcs") for i, row in enumerate(rows)]


def shuffled(bench: Bench) -> None:
    each = 4
    whole = bench.particles(128, 20_000)
    table, path = Table.read(whole), bench.folder / "scattered.star"
    rows = split_stack(whole, each)
    bench.time_map("one stack", whole)
    table.write(path, rows)
    in_order = bench.time_map(f"{len(rows) // each} stacks, sorted rows", path)
    random.Random(1).shuffle(rows)
    table.write(path, rows)
    at_random = bench.time_map(f"{len(rows) // each} stacks, shuffled rows", path)
    show_ratio("cost of shuffling", at_random.median / in_order.median)


def whole_job(bench: Bench) -> None:
    table = bench.particles(256, 16_384)
    bench.time_map("trivet recon relion", table)
    bench.time_trivet("trivet recon map", f"map {table.name} -o ours.mrc")


def repeated(bench: Bench, short: Path, passes: int) -> Path:
    table, long = Table.read(short), bench.folder / f"{short.stem}_{passes}_times.star"
    stacks = bench.aliases(short, passes)
    table.write(long, (renamed(row, i, s) for s in stacks for i, row in enumerate(table.rows)))
    return long


def with_aberrations(table: Path) -> Path:
    """Give a set's optics group the magnification and aberrations that CTF refinement finds."""
    columns = {
        "rlnMagMat00": "1.004",
        "rlnMagMat01": "0.002",
        "rlnMagMat10": "0.002",
        "rlnMagMat11": "0.997",
        "rlnOddZernike": "[0.5,-0.3,12,-20,9,6]",
        "rlnEvenZernike": "[0,0.4,-0.6,0.2,30,-15,40,10,-25]",
    }
    lines = table.read_text().splitlines()
    row = 1 + next(i for i in range(len(lines)) if lines[i][:1] == "_" != lines[i + 1][:1])
    lines[row] = " ".join([lines[row], *columns.values()])
    lines[row:row] = [f"_{label}" for label in columns]
    path = table.with_name(f"aberrated_{table.name}")
    path.write_text("\n".join(lines) + "\n")
    return path


def long_job(bench: Bench) -> None:
    """Give the time for each particle, from the slope between two long jobs."""
    short = bench.particles(256, 5000)
    passes = 3, 9  # the queue of samples grows once, within the first three
    extra = (passes[1] - passes[0]) * len(Table.read(short).rows)
    tables = [repeated(bench, short, n) for n in passes]
    for name, pair in ("plain", tables), ("aberrated", [with_aberrations(t) for t in tables]):
        commands: dict[str, list[str]] = {}
        for n, table in zip(passes, pair, strict=True):
            line = f"relion --i {table.name} --o ours.mrc --ctf"
            commands |= bench.builds(f"{name}, {n} times", line)
        medians = [timing.median for timing in bench.time_warm(commands)]
        half = len(medians) // 2
        slopes = [(b - a) / extra for a, b in zip(medians[:half], medians[half:], strict=True)]
        print(f"  {'for each particle':<34}{slopes[0] * 1e6:9.1f} us")
        if bench.older:
            show_ratio("speed against the older build", slopes[1] / slopes[0])


def tenfold(bench: Bench) -> None:
    short = bench.particles(128, 20_000)
    once = bench.time_map("the stack once", short)
    often = bench.time_map("the stack 10 times", repeated(bench, short, 10))
    show_ratio("time", often.median / once.median)


def boxes(bench: Bench) -> None:
    """Each set has the same number of pixels."""
    times = {
        box: bench.time_map("trivet recon relion", bench.particles(box, 5000 * 256**2 // box**2))
        for box in (256, 200, 300, 360)
    }
    for box, timing in times.items():
        show_ratio(f"box {box} against 256", timing.median / times[256].median)


def instruction_sets(bench: Bench) -> None:
    """Needs a processor with AVX-512."""
    for box, count in (128, 20_000), (256, 5000):
        line = f"relion --i {bench.particles(box, count).name} --o ours.mrc --ctf"
        narrow, wide = (
            bench.time_trivet(isa, f"{line} --set backend.cpu.isa={isa}")
            for isa in ("avx2", "avx512")
        )
        show_ratio("time with AVX2", narrow.median / wide.median)


def steady_state(bench: Bench) -> None:
    """The difference between a long job and a short one is free of start-up and finishing."""
    passes = 9
    short = bench.particles(256, 16_384)
    once = bench.time_map("the stack once", short)
    often = bench.time_map(f"the stack {passes} times", repeated(bench, short, passes))
    rate = (passes - 1) * len(Table.read(short).rows) / (often.median - once.median)
    print(f"  {'steady state':<34}{rate:9.0f} particles/s")


def launched(ranks: int, command: list[str]) -> list[str]:
    flags = "--allow-run-as-root --oversubscribe --bind-to none"
    return ["mpirun", *flags.split(), "-n", str(ranks), *command]


def time_ranks(bench: Bench, table: Path, ranks: int, threads: int) -> Timing:
    command = bench.recon(f"relion --i {table.name} --o ours.mrc --ctf --threads {threads}")
    command = launched(ranks, [f"{command[0]}-mpi", *command[1:]])
    bench.run(command)
    return bench.measure(f"{ranks} ranks of {threads} threads", command, bench.repeats)


def two_ranks(bench: Bench) -> None:
    table = bench.particles(128, 100_000)
    one, two = (time_ranks(bench, table, ranks, 1) for ranks in (1, 2))
    show_ratio("two ranks against one", one.median / two.median)


def whole_node(bench: Bench) -> None:
    table, cores = bench.particles(256, 16_384), len(os.sched_getaffinity(0))
    mixes = [bench.time_map("one process", table)]
    mixes += [time_ranks(bench, table, n, cores // n) for n in (2, 4) if n <= cores]
    if bench.peer_repeats > 0 and shutil.which(f"{PEER}_mpi"):
        line = f"{PEER}_mpi --i {table.name} --ctf --skip_gridding --o theirs.mrc"
        theirs = bench.measure(f"{PEER}_mpi", launched(cores, line.split()), bench.peer_repeats)
        show_ratio("speed against RELION", theirs.median / min(mix.median for mix in mixes))
    else:
        print(f"  {PEER}_mpi was not run")


def saving(bench: Bench) -> None:
    table = bench.particles(256, 5000)
    line = f"relion --i {table.name} --ctf"
    bench.time_trivet("a map", f"{line} --o ours.mrc")
    bench.time_trivet("a part", f"{line} --part 1/1 --o all.part")
    print(f"  the part holds {(bench.folder / 'all.part').stat().st_size / 1e9:.2f} GB")
    bench.time_trivet("its merge", "merge all.part -o ours.mrc --no-report")


def large_box(bench: Bench) -> None:
    """The grid takes 52 GB."""
    box, count = bench.size(1024, 2000)
    bench.run(bench.recon(f"project --box {box // 4} -n 1 -o one.star --true-map phantom.mrc"))
    flags = f"phantom.mrc --box {box} --image-angpix 0.5 -n {count}"
    bench.run(bench.recon(f"project {flags} -o large.star"))
    line = "map large.star -o large.mrc --no-halves --memory 24"
    bench.measure("under 24 GB", bench.recon(line), 1)


CPU_SCENARIOS: dict[str, Callable[[Bench], None]] = {
    "plain128": lambda bench: plain(bench, 128, 20_000),
    "plain256": lambda bench: plain(bench, 256, 5000),
    "plain220": lambda bench: plain(bench, 220, 5000),
    "long": long_job,
    "symmetry": symmetry,
    "ewald": ewald,
    "iterative": iterative,
    "parse": parse,
    "shuffled": shuffled,
}
GPU_SCENARIOS: dict[str, Callable[[Bench], None]] = {"whole": whole_job, "steady": steady_state}
SCALING_SCENARIOS: dict[str, Callable[[Bench], None]] = {
    "tenfold": tenfold,
    "boxes": boxes,
    "isas": instruction_sets,
    "ranks": two_ranks,
    "node": whole_node,
    "saving": saving,
    "large": large_box,
}
SCENARIOS = CPU_SCENARIOS | GPU_SCENARIOS | SCALING_SCENARIOS


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add(
        "scenarios",
        nargs="*",
        metavar="SCENARIO",
        help=f"by default {', '.join(CPU_SCENARIOS)} on cpu, else {', '.join(GPU_SCENARIOS)}; "
        f"on request {', '.join(SCALING_SCENARIOS)}",
    )
    add("--backend", default="cpu", help="default: cpu")
    add("--trivet", type=Path, default=Path(__file__).resolve().parents[1] / "build/bin/trivet")
    add("--older", type=Path, help="another build's trivet, to time beside this one")
    add("--folder", type=Path, help="keep the data sets here, for later runs")
    add("--repeats", type=int, default=5, help="timed runs of Trivet (default: 5)")
    add("--relion-repeats", type=int, default=1, help="runs of RELION (default: 1)")
    add("--toy", action="store_true", help="tiny sets, to try the script")
    arguments = parser.parse_args()
    for name in arguments.scenarios:
        if name not in SCENARIOS:
            parser.error(f"{name} is not one of {', '.join(SCENARIOS)}")
    if arguments.repeats < 1:
        parser.error("--repeats must be at least 1")
    if not arguments.trivet.is_file():
        parser.error(f"{arguments.trivet} is missing; run scripts/build, or give --trivet")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    defaults = CPU_SCENARIOS if arguments.backend == "cpu" else GPU_SCENARIOS
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(
            trivet=arguments.trivet.resolve(),
            older=arguments.older and arguments.older.resolve(),
            backend=arguments.backend,
            folder=arguments.folder or Path(scratch),
            repeats=arguments.repeats,
            peer_repeats=arguments.relion_repeats,
            toy=arguments.toy,
        )
        bench.folder.mkdir(parents=True, exist_ok=True)
        print(f"backend {bench.backend}, {len(os.sched_getaffinity(0))} cores")
        for name in arguments.scenarios or defaults:
            print(name)
            SCENARIOS[name](bench)


if __name__ == "__main__":
    main()
