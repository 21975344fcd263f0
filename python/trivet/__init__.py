"""Trivet: scientific algorithms that run on a CPU or a GPU, chosen by one setting.

Each plugin is an attribute, with its commands as functions: `trivet.recon.map(...)`. The modules
`carma`, `crystal`, `optics`, `recon` and `spectral` also work on arrays in memory.
"""

import pathlib
from types import ModuleType

from . import _commands, _errors, carma, crystal, optics, recon, spectral
from ._array import AnyArray, Array, asarray, empty, from_dlpack, zeros
from ._commands import backends, plugin, plugins, progress
from ._context import Summary
from ._errors import (
    ArgumentError,
    CancelledError,
    CompileError,
    DataError,
    DeviceError,
    Error,
    FileError,
    OutOfMemoryError,
    ShapeError,
    UnavailableError,
    UnsupportedError,
)
from ._stream import Device, Plan, Stream, configure, current_stream, synchronise

__all__ = [
    "PREFIX",
    "AnyArray",
    "ArgumentError",
    "Array",
    "CancelledError",
    "CompileError",
    "DataError",
    "Device",
    "DeviceError",
    "Error",
    "FileError",
    "OutOfMemoryError",
    "Plan",
    "ShapeError",
    "Stream",
    "Summary",
    "UnavailableError",
    "UnsupportedError",
    "asarray",
    "backends",
    "carma",
    "configure",
    "crystal",
    "current_stream",
    "empty",
    "from_dlpack",
    "optics",
    "plugin",
    "plugins",
    "progress",
    "recon",
    "spectral",
    "synchronise",
    "zeros",
]

__version__ = _errors.text(_errors.lib.tv_version())

PREFIX = (pathlib.Path(__file__).parent / _errors.text(_errors.lib.prefix_from_package)).resolve()
"""The installation within the package: the CMAKE_PREFIX_PATH for building a plugin."""


def __getattr__(name: str) -> ModuleType:
    installed = {} if name.startswith("__") else _commands.plugins_by_attribute()
    if name not in installed:
        raise AttributeError(f"trivet has no attribute {name!r}, and finds no plugin of that name")
    return plugin(installed[name])


def __dir__() -> list[str]:
    return list({*__all__, *_commands.plugins_by_attribute()})
