"""Array operations, on the current stream; and the commands of the carma plugin.

Inputs may be NumPy's, PyTorch's, CuPy's or Trivet's arrays, and those of one call have one type.
Each result is written to `out`, which may be an input, or else to a new array.
"""

import threading
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import DTypeLike

from . import _array, _commands
from ._array import DTYPES, AnyArray, Array, Shape, view_of
from ._call import Call
from ._errors import ShapeError, lib
from ._fourier import fft, fftshift, ifft
from ._linalg import add_outer, matmul, mirror, rank_update, symmetric_matmul
from ._operation import Result, operate, scalar
from ._structs import choice, new

__all__ = [
    "Random",
    "add",
    "add_norm",
    "add_outer",
    "axpby",
    "bin",
    "clip",
    "conjugate",
    "copy",
    "dot",
    "fft",
    "fftshift",
    "fill",
    "gather",
    "ifft",
    "matmul",
    "mirror",
    "multiply",
    "offset",
    "polar",
    "rank_update",
    "reduce",
    "sample",
    "scale",
    "subtract",
    "symmetric_matmul",
    "transpose",
    "window",
]
__getattr__, __dir__ = _commands.command_hooks("carma", globals())

Reduction = Literal[
    "sum",
    "sum_squares",
    "sum_abs",
    "norm",
    "min",
    "max",
    "argmin",
    "argmax",
    "argmin_abs",
    "argmax_abs",
]


def _like(x: Array, out: AnyArray | None) -> Result:
    return Result(out, x.shape, x.dtype)


def _broadcast(x: Array, y: Array, dtype: DTypeLike, out: AnyArray | None) -> Result:
    try:
        return Result(out, np.broadcast_shapes(x.shape, y.shape), dtype)
    except ValueError:
        raise ShapeError(f"the shapes {x.shape} and {y.shape} do not broadcast") from None


def _binary(
    name: str, x: AnyArray, y: AnyArray, out: AnyArray | None, dtype: DTypeLike | None = None
) -> Array:
    x, y = view_of(x), view_of(y)
    result = _broadcast(x, y, dtype or x.dtype, out)
    return operate("binary", choice("tv_carma_binary", name), x, y, result)


def copy(x: AnyArray, dtype: DTypeLike | None = None, *, out: AnyArray | None = None) -> Array:
    """`x`, converted to `dtype` or to the type of `out`."""
    x = view_of(x)
    return operate("copy", x, Result(out, x.shape, dtype or x.dtype))


def fill(value: complex, out: AnyArray) -> Array:
    return operate("fill", scalar(value), Result(out))


def add(x: AnyArray, y: AnyArray, *, out: AnyArray | None = None) -> Array:
    return _binary("add", x, y, out)


def subtract(x: AnyArray, y: AnyArray, *, out: AnyArray | None = None) -> Array:
    return _binary("subtract", x, y, out)


def multiply(x: AnyArray, y: AnyArray, *, out: AnyArray | None = None) -> Array:
    """With a complex `x`, `y` may be real."""
    return _binary("multiply", x, y, out)


def polar(amplitude: AnyArray, phase: AnyArray, *, out: AnyArray | None = None) -> Array:
    """amplitude exp(i phase)."""
    amplitude = view_of(amplitude)
    return _binary("polar", amplitude, phase, out, np.result_type(amplitude.dtype, "c8"))


def add_norm(x: AnyArray, y: AnyArray, *, out: AnyArray | None = None) -> Array:
    """|x|^2 + y, for a complex `x` and a real `y`."""
    y = view_of(y)
    return _binary("add_norm", x, y, out, y.dtype)


def conjugate(x: AnyArray, *, out: AnyArray | None = None) -> Array:
    x = view_of(x)
    return operate("unary", lib.TV_CARMA_CONJUGATE, x, _like(x, out))


def offset(alpha: complex, x: AnyArray, *, out: AnyArray | None = None) -> Array:
    """alpha + x."""
    x = view_of(x)
    return operate("offset", scalar(alpha), x, _like(x, out))


def scale(alpha: complex, x: AnyArray, *, out: AnyArray | None = None) -> Array:
    """alpha x."""
    x = view_of(x)
    return operate("scale", scalar(alpha), x, _like(x, out))


def axpby(
    alpha: complex, x: AnyArray, beta: complex, y: AnyArray, *, out: AnyArray | None = None
) -> Array:
    """alpha x + beta y."""
    x, y = view_of(x), view_of(y)
    return operate("axpby", scalar(alpha), x, scalar(beta), y, _broadcast(x, y, x.dtype, out))


def clip(x: AnyArray, low: float, high: float, *, out: AnyArray | None = None) -> Array:
    x = view_of(x)
    return operate("clip", low, high, x, _like(x, out))


def gather(x: AnyArray, indices: AnyArray, *, out: AnyArray | None = None) -> Array:
    """x[indices], for a vector `x`."""
    x, indices = view_of(x), view_of(indices)
    return operate("gather", x, indices, Result(out, indices.shape, x.dtype))


def transpose(x: AnyArray, *, out: AnyArray | None = None) -> Array:
    """A copy with the last two axes exchanged."""
    x = view_of(x)
    return operate("transpose", x, Result(out, x.shape[:-2] + x.shape[-2:][::-1], x.dtype))


def window(
    x: AnyArray,
    origin: Sequence[int],
    shape: Shape,
    *,
    border: Literal["zeros", "wrap"] = "zeros",
    out: AnyArray | None = None,
) -> Array:
    """result[i] = x[origin + i] on every axis, which crops, pads and rolls."""
    x = view_of(x)
    if len(origin) != x.ndim:
        raise ShapeError(f"the origin {origin} must have an entry for each axis of {x}")
    outside = choice("tv_carma_border", border)
    return operate("window", x, list(origin), outside, Result(out, shape, x.dtype))


def bin(x: AnyArray, shape: Shape, *, out: AnyArray | None = None) -> Array:
    """Sums blocks of the last two axes, down to `shape`."""
    x = view_of(x)
    return operate("bin", x, Result(out, shape, x.dtype))


def sample(
    x: AnyArray, row: float, column: float, shape: Shape, *, out: AnyArray | None = None
) -> Array:
    """result[i, j] = x(row + i, column + j), bilinearly."""
    x = view_of(x)
    return operate("sample", x, row, column, Result(out, shape, x.dtype))


def _reduce(name: str, x: Array, y: AnyArray | None, batched: bool, out: AnyArray | None) -> Array:
    call, how = Call(), choice("tv_reduction", name)
    wanted = lib.tv_reduce_dtype(how, DTYPES[x.dtype])
    dtype = next((dtype for dtype, code in DTYPES.items() if code == wanted), x.dtype)
    result = call.output(out, x.shape[: int(batched)], dtype)
    call.run(lib.tv_reduce, call.stream, how, call.reads(x), call.reads(y), call.writes(result))
    return result


def reduce(
    how: Reduction, x: AnyArray, *, batched: bool = False, out: AnyArray | None = None
) -> Array:
    """One value, or one for each index of the first axis. Sums have 64 bits."""
    return _reduce(how, view_of(x), None, batched, out)


def dot(
    x: AnyArray,
    y: AnyArray,
    *,
    conjugate: bool = False,
    batched: bool = False,
    out: AnyArray | None = None,
) -> Array:
    """The sum of x y, or of conj(x) y."""
    return _reduce("dot_conjugate" if conjugate else "dot", view_of(x), y, batched, out)


class Random:
    """Random numbers that are the same on every backend. `sequence` picks an independent stream."""

    def __init__(self, seed: int, sequence: int = 0) -> None:
        self._state = new("tv_rng", seed=seed, sequence=sequence)
        self._lock = threading.Lock()

    def _draw(self, distribution: int, y: Array) -> Array:
        call = Call()
        with self._lock:
            call.run(lib.tv_rng_fill, call.stream, self._state, distribution, 1, 0, call.writes(y))
        return y

    def uniform(self, shape: Shape, dtype: DTypeLike = np.float32) -> Array:
        """Between 0 and 1, which are left out."""
        return self._draw(lib.TV_RANDOM_UNIFORM, _array.empty(shape, dtype))

    def normal(self, shape: Shape, dtype: DTypeLike = np.float32) -> Array:
        return self._draw(lib.TV_RANDOM_NORMAL, _array.empty(shape, dtype))

    def poisson(self, means: AnyArray) -> Array:
        return self._draw(lib.TV_RANDOM_POISSON, copy(means))
