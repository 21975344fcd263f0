"""Times the operations of `trivet bench` in other libraries too, and prints a Markdown table.

    python3 bench/arrays.py --side 4096 --backend cpu numpy
    python3 bench/arrays.py --side 16384 --backend cuda cupy torch

Each peer writes into an array that already exists wherever its interface allows that.
"""

import argparse
import importlib
import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

IMAGE_SIDE = 256
SMALL_CALLS = 500

Operations = dict[str, Callable[[], object]]


@dataclass
class Peer:
    title: str
    operations: Operations
    seconds_of: Callable[[Callable[[], object]], float]


def wall_seconds(operation: Callable[[], object]) -> float:
    start = time.perf_counter()
    operation()
    return time.perf_counter() - start


def shared_operations(xp: Any, x: Any, y: Any, z: Any, indices: Any) -> Operations:
    """Those that NumPy, CuPy and PyTorch spell alike."""
    side = len(x)
    half = side // 2
    flat_x, flat_y, flat_z = x.reshape(-1), y.reshape(-1), z.reshape(-1)
    a, b, c = (flat[: half * half].reshape(half, half) for flat in (flat_x, flat_y, flat_z))
    small = flat_x[:256], flat_y[:256], flat_z[:256]

    def assign(target: Any, value: Any) -> None:
        target[...] = value

    def sample() -> Any:
        rows = 0.75 * x[:-1] + 0.25 * x[1:]
        return 0.5 * rows[:, :-1] + 0.5 * rows[:, 1:]

    def small_calls() -> None:
        for _ in range(SMALL_CALLS):
            xp.add(small[0], small[1], out=small[2])

    return {
        "copy": lambda: assign(z, x),
        "fill": lambda: assign(z, 0.5),
        "plus": lambda: xp.add(x, 0.5, out=z),
        "plus_element": lambda: xp.add(x, flat_y[:1], out=z),
        "scale": lambda: xp.multiply(x, 0.5, out=z),
        "clip": lambda: xp.clip(x, 0.25, 0.75, out=z),
        "add": lambda: xp.add(x, y, out=z),
        "multiply": lambda: xp.multiply(x, y, out=z),
        "sin_2x": lambda: xp.sin(xp.multiply(x, 2, out=z), out=z),
        "convert": lambda: assign(z.view(indices.dtype), x),
        "dgmm": lambda: xp.multiply(x, y[0][:, None], out=z),
        "transpose": lambda: assign(z, x.T),
        "fftshift": lambda: xp.fft.fftshift(x),
        "mirror": lambda: xp.triu(x) + xp.triu(x, 1).T,
        "bin": lambda: x[::2, ::2] + x[::2, 1::2] + x[1::2, ::2] + x[1::2, 1::2],
        "sample": sample,
        "gather": lambda: flat_x[indices],
        "sum": x.sum,
        "max": x.max,
        "argmax": x.argmax,
        "norm": lambda: xp.linalg.norm(flat_x),
        "dot": lambda: xp.dot(flat_x, flat_y),
        "gemv": lambda: xp.matmul(x, y[0], out=z[0]),
        "gemm": lambda: xp.matmul(a, b, out=c),
        "small_call": small_calls,
    }


def images_of(flat: Any) -> Any:
    return flat[: len(flat) // IMAGE_SIDE**2 * IMAGE_SIDE**2].reshape(-1, IMAGE_SIDE, IMAGE_SIDE)


def numpy_like(xp: Any, side: int) -> tuple[Operations, Any, Any, Any]:
    rng = xp.random.default_rng(0)
    x, y, z = (rng.random((side, side), dtype=xp.float32) for _ in range(3))
    indices = rng.integers(0, side * side, (side, side), dtype=xp.int32)
    count = side * side // 2
    amplitude, phase, power = (array.reshape(-1)[:count] for array in (x, y, z))
    field, result = (array.reshape(-1).view(xp.complex64) for array in (x, z))

    def polar() -> None:
        xp.multiply(amplitude, xp.cos(phase), out=result.real)
        xp.multiply(amplitude, xp.sin(phase), out=result.imag)

    operations = shared_operations(xp, x, y, z, indices) | {
        "polar": polar,
        "add_norm": lambda: xp.add(power, field.real**2 + field.imag**2, out=power),
        "uniform": lambda: rng.random(z.shape, dtype=xp.float32, out=z),
        "normal": lambda: rng.standard_normal(z.shape, dtype=xp.float32, out=z),
        "poisson": lambda: rng.poisson(100 * x, x.shape),
    }
    return operations, x.reshape(-1), y.reshape(-1), z.reshape(-1)


def numpy_peer(side: int) -> Peer:
    numpy, scipy = importlib.import_module("numpy"), importlib.import_module("scipy")
    blas, fft = scipy.linalg.blas, scipy.fft
    operations, x, y, z = numpy_like(numpy, side)
    workers = len(os.sched_getaffinity(0))
    operations |= {
        "axpy": lambda: blas.saxpy(x, z, a=0.5),
        "swap": lambda: blas.sswap(y, z),
        "rotate": lambda: blas.srot(y, z, 0.6, 0.8, overwrite_x=True, overwrite_y=True),
        "fft_real": lambda: fft.rfft2(images_of(x), workers=workers),
        "fft_complex": lambda: fft.fft2(images_of(x.view(numpy.complex64)), workers=workers),
    }
    return Peer(f"NumPy {numpy.__version__}, SciPy {scipy.__version__}", operations, wall_seconds)


def cupy_peer(side: int) -> Peer:
    cupy = importlib.import_module("cupy")
    operations, x, _, z = numpy_like(cupy, side)
    operations |= {
        "axpy": lambda: cupy.add(z, 0.5 * x, out=z),
        "fft_real": lambda: cupy.fft.rfft2(images_of(x)),
        "fft_complex": lambda: cupy.fft.fft2(images_of(x.view(cupy.complex64))),
    }

    def seconds_of(operation: Callable[[], object]) -> float:
        start, stop = cupy.cuda.Event(), cupy.cuda.Event()
        start.record()
        operation()
        stop.record()
        stop.synchronize()
        return float(cupy.cuda.get_elapsed_time(start, stop)) / 1e3

    return Peer(f"CuPy {cupy.__version__}", operations, seconds_of)


def torch_peer(side: int) -> Peer:
    torch = importlib.import_module("torch")
    x, y, z = (torch.rand((side, side), device="cuda") for _ in range(3))
    indices = torch.randint(side * side, (side, side), dtype=torch.int32, device="cuda")
    flat, count = x.reshape(-1), side * side // 2
    operations = shared_operations(torch, x, y, z, indices) | {
        "axpy": lambda: z.add_(x, alpha=0.5),
        "polar": lambda: torch.polar(flat[:count], y.reshape(-1)[:count]),
        "uniform": z.uniform_,
        "normal": z.normal_,
        "poisson": lambda: torch.poisson(100 * x),
        "fft_real": lambda: torch.fft.rfft2(images_of(flat)),
        "fft_complex": lambda: torch.fft.fft2(images_of(flat.view(torch.complex64))),
    }

    def seconds_of(operation: Callable[[], object]) -> float:
        start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        start.record()
        operation()
        stop.record()
        stop.synchronize()
        return float(start.elapsed_time(stop)) / 1e3

    return Peer(f"PyTorch {torch.__version__}", operations, seconds_of)


PEERS = {"numpy": numpy_peer, "cupy": cupy_peer, "torch": torch_peer}


def time_peer(peer: Peer, names: list[str], repeats: int) -> dict[str, float]:
    """Medians in the units of `trivet bench`, each after a run that is not counted."""
    times = {}
    for name in names:
        if operation := peer.operations.get(name):
            runs = [peer.seconds_of(operation) for _ in range(repeats + 1)]
            unit = 1e6 / SMALL_CALLS if name == "small_call" else 1e3
            times[name] = unit * statistics.median(runs[1:])
    return times


def time_trivet(options: argparse.Namespace) -> dict[str, tuple[float, str]]:
    command = [options.trivet, "bench", "--backend", options.backend]
    command += ["--side", str(options.side), "--repeats", str(options.repeats)]
    command += [f"--only={name}" for name in options.only]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = re.findall(r"^(\w+): +([\d.]+) [mu]s +(.*)$", output, re.MULTILINE)
    return {name: (float(value), " ".join(rate.split())) for name, value, rate in rows}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("peers", nargs="+", choices=PEERS)
    parser.add_argument("--trivet", default=Path(__file__).parents[1] / "build/bin/trivet")
    parser.add_argument("--backend", default="cpu")
    parser.add_argument("--side", type=int, default=4096, help="an even number")
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--only", action="append", default=[], metavar="NAME")
    options = parser.parse_args()

    ours = time_trivet(options)
    columns = {}
    for name in options.peers:
        peer = PEERS[name](options.side)
        columns[peer.title] = time_peer(peer, list(ours), options.repeats)

    print("| Operation | Trivet, ms | Rate | " + " | ".join(columns) + " |")
    print("|---" * (3 + len(columns)) + "|")
    for name, (value, rate) in ours.items():
        cells = [
            f"{times[name]:.3g} ({times[name] / value:.2f}x)" if name in times else ""
            for times in columns.values()
        ]
        label = "small_call, µs" if name == "small_call" else name
        print(f"| {label} | {value:.3g} | {rate} | " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
