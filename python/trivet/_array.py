"""Arrays, and their exchange with other libraries."""

from __future__ import annotations

import functools
import math
import operator
import sys
import weakref
from collections.abc import Iterable, Iterator, Sequence
from types import EllipsisType, SimpleNamespace
from typing import Any, Protocol, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _dlpack
from ._context import Table
from ._errors import ShapeError, ffi, lib
from ._stream import HOST, Device, Stream, current_stream
from ._structs import NULL

carma = Table("carma")

DTYPES: dict[np.dtype[Any], int] = {
    np.dtype(name.removeprefix("TV_").lower()): value
    for name, value in ffi.typeof("tv_dtype").relements.items()
}
_DLPACK_KINDS = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex", 6: "bool"}
_DLPACK_CODES = {"i": 0, "u": 1, "f": 2, "c": 5}
# Pinned memory of CUDA and ROCm is the host's; CUDA's managed memory counts as the device's.
_HOST_TYPES = (1, 3, 11)
_DEVICE_ALIASES = {13: 2}
# Libraries whose from_dlpack names the stream that their next work will go to.
_HAVE_CURRENT_STREAM = ("torch", "cupy")


class SupportsDLPack(Protocol):
    def __dlpack__(self, *args: Any, **kwargs: Any) -> Any: ...
    def __dlpack_device__(self) -> Any: ...


AnyArray = SupportsDLPack | ArrayLike
Shape = SupportsIndex | Sequence[SupportsIndex]
Index = SupportsIndex | slice | EllipsisType


class Memory:
    """What an array and its views share.

    On a GPU, `stream` is behind all of Trivet's work on the memory, and `lender` is the other
    library's array that it came from. Work on host memory is always finished when a call returns.
    """

    def __init__(
        self,
        place: tuple[int, int],
        stream: Stream | None = None,
        *,
        owner: object = None,
        lender: SupportsDLPack | None = None,
        readonly: bool = False,
    ) -> None:
        self.place, self.stream = place, stream
        self.owner, self.lender, self.readonly = owner, lender, readonly
        self.marks: set[str] = set()


def _free(stream: Stream, pointer: Any, marks: set[str]) -> None:
    # The consumer may have queued work on any of its streams before it let go.
    if "exported" in marks:
        lib.tv_device_drain(stream.device._owned)
    lib.tv_free(stream._owned, pointer)


def _checked_dtype(dtype: DTypeLike) -> np.dtype[Any]:
    try:
        if np.dtype(dtype) in DTYPES:
            return np.dtype(dtype)
    except TypeError:
        pass
    raise ShapeError(f"the type {dtype} is not one of: {', '.join(map(str, DTYPES))}")


def as_shape(shape: Shape) -> tuple[int, ...]:
    lengths = tuple(map(operator.index, shape if isinstance(shape, Iterable) else [shape]))
    if len(lengths) > lib.max_rank:
        raise ShapeError(f"the shape {lengths} has more than {lib.max_rank} axes")
    return lengths


def _dense_strides(shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


class Array:
    """A view of memory on a device or the host. Make one with `asarray`, `empty` or `zeros`.

    `numpy.from_dlpack`, `torch.from_dlpack` and `cupy.from_dlpack` take it without a copy.
    """

    def __init__(
        self,
        memory: Memory,
        address: int,
        dtype: np.dtype[Any],
        shape: tuple[int, ...],
        strides: tuple[int, ...] | None = None,
    ) -> None:
        self._memory, self._address, self._dtype, self._shape = memory, address, dtype, shape
        self._strides = _dense_strides(shape) if strides is None else strides

    @property
    def shape(self) -> tuple[int, ...]:
        return self._shape

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._dtype

    @property
    def ndim(self) -> int:
        return len(self._shape)

    @property
    def size(self) -> int:
        return math.prod(self._shape)

    @property
    def address(self) -> int:
        """Of the first element."""
        return self._address

    @property
    def readonly(self) -> bool:
        return self._memory.readonly

    @property
    def device(self) -> Device | None:
        """The GPU that holds the array; None for host memory."""
        return self._memory.stream.device if self._memory.stream else None

    @property
    def T(self) -> Array:
        return self._view(0, self._shape[::-1], self._strides[::-1])

    def reshape(self, shape: Shape) -> Array:
        """A view of a dense array."""
        lengths, view = as_shape(shape), ffi.new("tv_array *")
        stream = self._memory.stream or current_stream()
        stream._call(carma.reshape, self._c(stream), len(lengths), lengths, view)
        return self._view(0, lengths, _dense_strides(lengths))

    def __getitem__(self, index: Index | tuple[Index, ...]) -> Array:
        """A view, by integers, slices and an ellipsis."""
        items = list(index) if isinstance(index, tuple) else [index]
        gap = next((i for i, item in enumerate(items) if item is ...), len(items))
        before, after = items[:gap], items[gap + 1 :]
        if len(before + after) > self.ndim:
            raise IndexError(f"{len(before + after)} indices are too many for {self.shape}")
        items = before + [slice(None)] * (self.ndim - len(before + after)) + after
        offset = 0
        shape: list[int] = []
        strides: list[int] = []
        for item, length, stride in zip(items, self._shape, self._strides, strict=True):
            picked = range(length)[item]  # type: ignore[index]
            if isinstance(picked, range):
                shape.append(len(picked))
                strides.append(stride * picked.step if len(picked) > 1 else stride)
                picked = picked[0] if picked else 0
            offset += picked * stride
        return self._view(offset, tuple(shape), tuple(strides))

    def __len__(self) -> int:
        if not self._shape:
            raise TypeError("an array of no axes has no length")
        return self._shape[0]

    def __iter__(self) -> Iterator[Array]:
        return (self[i] for i in range(len(self)))

    def numpy(self) -> NDArray[Any]:
        """The same memory if it is the host's. Otherwise a copy, for which this waits."""
        if self._memory.stream:
            result = np.empty(self._shape, self._dtype)
            transfer(self._memory.stream, self, view_of(result))
            return result
        if self.size == 0:
            return np.empty(self._shape, self._dtype)
        interface = {
            "version": 3,
            "data": (self._address, self.readonly),
            "typestr": self._dtype.str,
            "shape": self._shape,
            "strides": tuple(stride * self._dtype.itemsize for stride in self._strides),
        }
        return np.asarray(SimpleNamespace(__array_interface__=interface, owner=self))

    def item(self) -> Any:
        """The one element, as a Python number."""
        return self.numpy().item()

    def __bool__(self) -> bool:
        return bool(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __complex__(self) -> complex:
        return complex(self.item())

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False and (self.device or dtype not in (None, self._dtype)):
            raise ValueError(f"{self} cannot become that NumPy array without a copy")
        return self.numpy().astype(dtype or self._dtype, copy=bool(copy) and not self.device)

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._memory.place

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        array, place = self, self._memory.place
        if dl_device is not None and tuple(dl_device) != place:
            if copy is False or tuple(dl_device) != HOST:
                raise BufferError(f"{self} cannot be given on the DLPack device {dl_device}")
            array = view_of(self.numpy())
        elif copy:
            own = self._memory.stream
            array = copied(own, self) if own else view_of(self.numpy().copy())
        memory = array._memory
        is_versioned = max_version is not None and max_version[0] >= 1
        if memory.readonly and not is_versioned:
            raise BufferError("a read-only array needs a consumer that knows DLPack 1.0")
        if memory.stream:
            memory.marks.add("exported")
            if stream != -1:
                array._claim(memory.stream)
                memory.stream._precede(stream)
        dtype = (_DLPACK_CODES[array.dtype.kind], 8 * array.dtype.itemsize, 1)
        layout = (array._address, memory.place, dtype, array._shape, array._strides)
        return _dlpack.lend(array, *layout, is_versioned, memory.readonly, array is not self)

    def __reduce__(self) -> Any:
        raise TypeError("an Array cannot be copied or pickled; use carma.copy, or its .numpy()")

    def __repr__(self) -> str:
        return f"Array({self._dtype} {list(self._shape)} on {self.device or 'the host'})"

    def _view(self, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]) -> Array:
        address = self._address + offset * self._dtype.itemsize
        return Array(self._memory, address, self._dtype, shape, strides)

    def _c(self, stream: Stream) -> Any:
        """The tv_array for a call on `stream`."""
        device = self.device
        if device and device._place != stream.device._place:
            raise ShapeError(f"{self} cannot be used on {stream.device}")
        data, owner = ffi.cast("void *", self._address), stream.device._owned if device else NULL
        fields = (data, owner, DTYPES[self._dtype], self.ndim, self._shape, self._strides)
        names = ("data", "device", "dtype", "rank", "shape", "strides")
        return ffi.new("tv_array *", dict(zip(names, fields, strict=True)))

    def _claim(self, stream: Stream) -> None:
        """Makes `stream` wait for the work that others have queued on this memory."""
        memory = self._memory
        if memory.stream and memory.stream is not stream:
            memory.stream._precede(stream.native)
        if memory.lender is not None:
            _capsule_of(memory.lender, stream=stream.native)

    def _hand_back(self, stream: Stream) -> None:
        """Makes the memory's other users wait for what `stream` has queued."""
        memory = self._memory
        if memory.stream and memory.stream is not stream:
            stream._precede(memory.stream.native)
        if memory.lender is None or self.size == 0:
            return
        # DLPack orders the consumer after the producer only, so the roles are swapped for once.
        library = type(memory.lender).__module__.partition(".")[0]
        if library in _HAVE_CURRENT_STREAM:
            token = Array(Memory(memory.place, stream), self._address, self._dtype, (1,))
            sys.modules[library].from_dlpack(token)
        else:
            stream._precede(None)


def _capsule_of(x: SupportsDLPack, **stream: int) -> object:
    try:
        return x.__dlpack__(max_version=(1, 0), **stream)
    except TypeError:
        return x.__dlpack__(**stream)


def from_dlpack(x: SupportsDLPack) -> Array:
    """A view of another library's array, on the host or on the current stream's GPU."""
    kind, index = map(int, x.__dlpack_device__())
    place = HOST if kind in _HOST_TYPES else (_DEVICE_ALIASES.get(kind, kind), index)
    stream = None if place == HOST else current_stream()
    if stream and stream.device._place != place:
        raise ShapeError(
            f"the array is on {getattr(x, 'device', f'the DLPack device {place}')}, "
            f"but the stream is on {stream.device}"
        )
    capsule = _capsule_of(x, stream=stream.native) if stream else _capsule_of(x)
    owner, address, (code, bits, lanes), shape, strides, readonly = _dlpack.take(capsule)
    name = f"{_DLPACK_KINDS.get(code, 'unknown')}{bits}{f'x{lanes}' * (lanes != 1)}"
    memory = Memory(place, stream, owner=owner, lender=x if stream else None, readonly=readonly)
    return Array(memory, address, _checked_dtype(name), as_shape(shape), strides)


def view_of(x: AnyArray) -> Array:
    """The array where it is. Only what is no array, such as a list, is copied."""
    if isinstance(x, Array):
        return x
    # NumPy before 2.1 cannot give a read-only array, such as a mapped file, by DLPack.
    if not isinstance(x, np.ndarray) and hasattr(x, "__dlpack__"):
        return from_dlpack(x)  # type: ignore[arg-type]
    array = np.asarray(x)
    dtype, (address, readonly) = _checked_dtype(array.dtype), array.__array_interface__["data"]
    if any(stride % dtype.itemsize for stride in array.strides):
        raise ShapeError(f"the strides {array.strides} are no multiples of a {dtype}; copy it")
    strides = tuple(stride // dtype.itemsize for stride in array.strides)
    memory = Memory(HOST, owner=array, readonly=readonly)
    return Array(memory, address, dtype, as_shape(array.shape), strides)


def allocate(stream: Stream, shape: Shape, dtype: DTypeLike, zeroed: bool = False) -> Array:
    lengths, checked, made = as_shape(shape), _checked_dtype(dtype), ffi.new("void **")
    if min(lengths, default=0) < 0 or math.prod(filter(None, lengths)) * checked.itemsize >> 63:
        raise ShapeError(f"no array can have the shape {lengths}")
    function = lib.tv_alloc_zeroed if zeroed else lib.tv_alloc
    stream._call(function, stream, math.prod(lengths) * checked.itemsize, made)
    memory = Memory(stream.device._place, None if stream.device._is_host else stream)
    release = functools.partial(stream._turns.release, _free, stream, made[0], memory.marks)
    weakref.finalize(memory, release).atexit = False
    if stream.device._is_host:
        stream.synchronise()
    return Array(memory, int(ffi.cast("uintptr_t", made[0])), checked, lengths)


def transfer(stream: Stream, source: Array, target: Array) -> None:
    """Copies between the host and the device in either direction, and waits."""
    views = source._c(stream), target._c(stream)
    source._claim(stream)
    target._claim(stream)
    stream._call(carma.copy_and_wait, stream, *views)


def copied(stream: Stream, x: Array) -> Array:
    result = allocate(stream, x.shape, x.dtype)
    transfer(stream, x, result)
    return result


def asarray(x: AnyArray) -> Array:
    """`x` on the current stream's device: the same memory if it is there already, else a copy."""
    array, stream = view_of(x), current_stream()
    if array._memory.place == stream.device._place:
        return array
    return (
        view_of(array.numpy()) if stream.device._is_host else copied(stream, view_of(array.numpy()))
    )


def empty(shape: Shape, dtype: DTypeLike = np.float32) -> Array:
    """A dense array of undefined content, on the current stream's device."""
    return allocate(current_stream(), shape, dtype)


def zeros(shape: Shape, dtype: DTypeLike = np.float32) -> Array:
    """A dense array of zeros, on the current stream's device."""
    return allocate(current_stream(), shape, dtype, zeroed=True)
