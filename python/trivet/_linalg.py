"""The linear algebra of `trivet.carma`. A transposed matrix is a view, such as `a.T`."""

from typing import Literal

from ._array import AnyArray, Array, view_of
from ._errors import ArgumentError, lib
from ._operation import Result, operate, scalar
from ._structs import choice

Triangle = Literal["upper", "lower"]
Side = Literal["left", "right"]


def _old(beta: complex, out: AnyArray | None) -> dict[str, float]:
    if beta != 0 and out is None:
        raise ArgumentError("beta scales what is in `out`, so that must be given")
    return scalar(beta)


def matmul(
    a: AnyArray, b: AnyArray, *, alpha: complex = 1, beta: complex = 0, out: AnyArray | None = None
) -> Array:
    """alpha a b + beta out, for a matrix `a` and a matrix or vector `b`."""
    a, b = view_of(a), view_of(b)
    result = Result(out, a.shape[:1] + b.shape[1:], a.dtype)
    if b.ndim == 1:
        return operate("gemv", scalar(alpha), lib.TV_AS_IS, a, b, _old(beta, out), result)
    return operate("gemm", scalar(alpha), lib.TV_AS_IS, a, lib.TV_AS_IS, b, _old(beta, out), result)


def symmetric_matmul(
    s: AnyArray,
    b: AnyArray,
    triangle: Triangle,
    *,
    side: Side = "left",
    alpha: complex = 1,
    beta: complex = 0,
    out: AnyArray | None = None,
) -> Array:
    """alpha s b + beta out, or b s on the right side. Only that triangle of `s` is read."""
    s, b = view_of(s), view_of(b)
    rest = choice("tv_triangle", triangle), s, b, _old(beta, out), Result(out, b.shape, b.dtype)
    if b.ndim == 1:
        return operate("symv", scalar(alpha), *rest)
    return operate("symm", scalar(alpha), choice("tv_side", side), *rest)


def add_outer(x: AnyArray, y: AnyArray, out: AnyArray, *, alpha: complex = 1) -> Array:
    """out += alpha x y^T."""
    return operate("ger", scalar(alpha), view_of(x), view_of(y), Result(out))


def rank_update(
    a: AnyArray, triangle: Triangle, out: AnyArray, *, alpha: complex = 1, beta: complex = 0
) -> Array:
    """Sets one triangle of `out` to alpha a a^T + beta out."""
    a, half = view_of(a), choice("tv_triangle", triangle)
    result = Result(out)
    return operate("syrk", scalar(alpha), lib.TV_AS_IS, a, a, scalar(beta), half, result)


def mirror(a: AnyArray, source: Triangle) -> Array:
    """Makes a square matrix symmetric, in place, from one of its triangles."""
    return operate("mirror", choice("tv_triangle", source), Result(a))
