"""One call of C with arrays from anywhere."""

from collections.abc import Callable
from typing import Any

from numpy.typing import DTypeLike

from ._array import AnyArray, Array, Memory, Shape, allocate, copied, transfer, view_of
from ._errors import ShapeError
from ._stream import Stream, current_stream
from ._structs import NULL


class Call:
    """Gathers the arrays of one call, then runs it in order with their other users' work.

    A host array that a GPU's kernels must address goes through a copy on the device.
    `anywhere` is for functions that take host memory themselves.
    """

    def __init__(self, stream: Stream | None = None) -> None:
        self.stream = stream or current_stream()
        self._used: dict[Memory, Array] = {}
        self._downloads: list[tuple[Array, Array]] = []

    def view(self, x: AnyArray) -> Array:
        if isinstance(x, Array):
            return x
        with self.stream:
            return view_of(x)

    def output(self, out: AnyArray | None, shape: Shape, dtype: DTypeLike) -> Array:
        """`out`, or else a new array."""
        if out is None:
            return allocate(self.stream, shape, dtype)
        if not hasattr(out, "__dlpack__"):
            raise TypeError(f"results cannot be written to a {type(out).__name__}")
        return self.view(out)

    def reads(self, x: AnyArray | None, *, anywhere: bool = False) -> Any:
        return NULL if x is None else self._use(self._reachable(self.view(x), anywhere))

    def writes(self, x: AnyArray | None, *, anywhere: bool = False) -> Any:
        if x is None:
            return NULL
        array = self.output(x, (), float)
        if array.readonly:
            raise ShapeError(f"{array} is read-only, and cannot take a result")
        reachable = self._reachable(array, anywhere)
        if reachable is not array:
            self._downloads.append((reachable, array))
        return self._use(reachable)

    def _reachable(self, array: Array, anywhere: bool) -> Array:
        is_reached = anywhere or array.device or self.stream.device._is_host
        return array if is_reached else copied(self.stream, array)

    def _use(self, array: Array) -> Any:
        self._used[array._memory] = array
        return array._c(self.stream)

    def prepare(self) -> None:
        for array in self._used.values():
            array._claim(self.stream)

    def run(self, function: Callable[..., int], *arguments: Any) -> None:
        self.prepare()
        try:
            self.stream._call(function, *arguments)
        finally:
            self.finish()

    def finish(self) -> None:
        for array in self._used.values():
            array._hand_back(self.stream)
        if self.stream.device._is_host:
            self.stream.synchronise()
        for source, target in self._downloads:
            transfer(self.stream, source, target)
