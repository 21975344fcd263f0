"""Moves values between Python and C structs, by the types that the compiler reported."""

import functools
import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import ArgumentError, ShapeError, ffi, lib, text

NULL = ffi.NULL

_NUMBERS = {"float": "f4", "double": "f8", "int32_t": "i4", "int64_t": "i8", "tv_c64": "c16"}


@functools.cache
def _choices(enum: Any) -> dict[str, int]:
    """The enumerators in lower case, less the words that they all start with."""
    start = os.path.commonprefix(list(enum.relements)).rfind("_") + 1
    return {name[start:].lower(): value for name, value in enum.relements.items()}


def choice(enum: Any, name: str) -> int:
    choices = _choices(ffi.typeof(enum) if isinstance(enum, str) else enum)
    try:
        return choices[str(name).lower().replace("-", "_")]
    except KeyError:
        raise ArgumentError(f"{name!r} is not one of: {', '.join(choices)}") from None


def string(value: str | os.PathLike[str]) -> Any:
    encoded = os.fsencode(value)
    if b"\0" in encoded:
        raise ArgumentError(f"{value!r} holds a null character")
    return ffi.new("char[]", encoded)


def keeping(pointer: Any, kept: object) -> Any:
    """The same pointer, which also keeps alive what it points into."""
    return ffi.gc(pointer, lambda _: kept)


def pointer_to(item: str, array: NDArray[Any]) -> Any:
    return ffi.from_buffer(f"{item}[]", array)


def c_array(item: str, pointers: list[Any]) -> Any:
    """Copies of the structs that `new` made, side by side."""
    return keeping(ffi.new(f"{item}[]", [each[0] for each in pointers]), pointers)


def _to_c(kind: Any, value: Any) -> Any:
    if isinstance(value, ffi.CData):
        return value
    if kind.kind == "enum":
        return choice(kind, value)
    if kind.kind == "array":
        return np.asarray(value).tolist()
    if kind.kind != "pointer":
        return value
    item = kind.item.cname
    if item == "char":
        return string(value)
    if item == "char *":
        strings = [string(each) for each in ([value] if isinstance(value, str) else value)]
        return keeping(ffi.new("char *[]", [*strings, NULL]), strings)
    return pointer_to(item, np.ascontiguousarray(value, _NUMBERS[item]))


@functools.cache
def _fields(struct: str) -> dict[str, Any]:
    return {name: field.type for name, field in ffi.typeof(struct).fields}


def new(struct: str, /, **values: Any) -> Any:
    """A pointer to a struct with its defaults and these fields. None leaves a field as it is."""
    made = ffi.new(f"{struct} *", getattr(lib, f"{struct}_defaults", None))
    fields, kept = _fields(struct), []
    for name, value in values.items():
        if name not in fields:
            raise TypeError(f"{name!r} is not one of the options: {', '.join(fields)}")
        if value is None:
            continue
        try:
            kept.append(_to_c(fields[name], value))
            setattr(made, name, kept[-1])
        except (IndexError, OverflowError, TypeError, ValueError) as error:
            raise ArgumentError(f"{name}: {error}") from None
    if "struct_size" in fields:
        made.struct_size = ffi.sizeof(struct)
    return keeping(made, kept)


def _from_c(kind: Any, value: Any) -> Any:
    if kind.kind == "enum":
        return {number: name for name, number in _choices(kind).items()}.get(value, value)
    if kind.kind == "array":
        is_text = kind.item.cname == "char"
        return text(value) if is_text else tuple(_from_c(kind.item, each) for each in value)
    return value


def unpack(pointer: Any, into: Any) -> Any:
    """A named tuple of the struct's fields of the same names."""
    fields = dict(ffi.typeof(pointer).item.fields)
    return into(*(_from_c(fields[name].type, getattr(pointer, name)) for name in into._fields))


def _dtype_of(kind: Any) -> np.dtype[Any]:
    if kind.kind == "array":
        return np.dtype((_dtype_of(kind.item), (kind.length,)))
    return np.dtype(_NUMBERS[kind.cname])


@functools.cache
def record_dtype(struct: str) -> np.dtype[np.void]:
    fields = dict(ffi.typeof(struct).fields)
    layout: Any = {
        "names": list(fields),
        "formats": [_dtype_of(field.type) for field in fields.values()],
        "offsets": [field.offset for field in fields.values()],
        "itemsize": ffi.sizeof(struct),
    }
    dtype: np.dtype[np.void] = np.dtype(layout)
    return dtype


def records(struct: str, count: int, columns: dict[str, ArrayLike]) -> NDArray[np.void]:
    """A structured array of `count` structs, with their defaults and these columns."""
    dtype, start = record_dtype(struct), new(struct)
    table: NDArray[np.void] = np.frombuffer(bytearray(ffi.buffer(start)) * count, dtype)
    for name, column in columns.items():
        if name not in _fields(struct):
            raise TypeError(f"{name!r} is not one of the columns: {', '.join(_fields(struct))}")
        values, wanted = np.asarray(column), table[name]
        # Broadcasting would read one number per row as one row of numbers, if the counts agreed.
        if values.shape not in ((), wanted.shape[1:], wanted.shape):
            raise ShapeError(f"{name} has the shape {values.shape}, not {wanted.shape}")
        if not np.can_cast(values.dtype, wanted.dtype, "same_kind"):
            raise ShapeError(f"{name} is {values.dtype}, but must be {wanted.dtype}")
        wanted[...] = values
        if wanted.dtype.kind == "i" and (wanted != values).any():
            raise ArgumentError(f"{name} has values that do not fit {wanted.dtype}")
    return table


def check_records(struct: str, table: NDArray[np.void], name: str) -> NDArray[np.void]:
    """The table in C's layout. NumPy drops a struct's padding in some of its operations."""
    dtype = record_dtype(struct)
    if not isinstance(table, np.ndarray) or table.dtype.names != dtype.names or table.ndim != 1:
        raise ShapeError(f"the {name} must be a one-dimensional table made by {name}()")
    return np.ascontiguousarray(table, dtype)
