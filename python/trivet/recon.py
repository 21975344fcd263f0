"""Cryo-EM reconstruction of arrays in memory; and the commands of the recon plugin."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _commands
from ._array import AnyArray, Array, view_of
from ._call import Call
from ._context import Table
from ._errors import DataError, ShapeError, ffi
from ._stream import Plan
from ._structs import NULL, check_records, new, pointer_to, records

__all__ = ["Optics", "Projector", "Reconstruction", "particles", "shell_correlation"]
__getattr__, __dir__ = _commands.command_hooks("recon", globals())

_api = Table("recon")
_PARTICLE = "tv_recon_particle"


def particles(count: int, **columns: ArrayLike) -> NDArray[np.void]:
    """A table of poses and CTFs, with RELION's conventions. A column is one value or one a row.

    The columns are rot_deg, tilt_deg, psi_deg, origin_angstrom (x and y), defocus_u_angstrom,
    defocus_v_angstrom, defocus_angle_deg, phase_shift_deg, ctf_bfactor, ctf_scale, weight,
    image_scale, optics (from `add_optics`) and sum.
    """
    return records(_PARTICLE, count, columns)


class Optics:
    """What the images of one optics group share. `more` are other fields of tv_recon_optics."""

    def __init__(
        self,
        box: int,
        pixel_angstrom: float,
        *,
        voltage_kv: float = 200,
        spherical_aberration_mm: float = 0,
        amplitude_contrast: float = 0,
        gain: Sequence[float] | None = None,
        **more: Any,
    ) -> None:
        self.box = box
        self._c = new(
            "tv_recon_optics",
            box=box,
            pixel_angstrom=pixel_angstrom,
            voltage_kv=voltage_kv,
            spherical_aberration_mm=spherical_aberration_mm,
            amplitude_contrast=amplitude_contrast,
            gain=gain,
            gain_count=0 if gain is None else len(gain),
            **more,
        )


class Reconstruction(Plan):
    """Sums batches of images into maps. `more` are other fields of tv_recon_options."""

    def __init__(
        self,
        box: int,
        pixel_angstrom: float,
        *,
        ctf: Literal["none", "full", "phase_flipped", "flip_only"] = "none",
        symmetry: str = "C1",
        padding: float = 2,
        sum_count: int = 1,
        method: Literal["trilinear", "blob"] = "trilinear",
        fsc: Sequence[float] | None = None,
        **more: Any,
    ) -> None:
        options = new(
            "tv_recon_options",
            box=box,
            pixel_angstrom=pixel_angstrom,
            ctf=ctf,
            symmetry=symmetry,
            padding=padding,
            sum_count=sum_count,
            method=method,
            fsc=fsc,
            fsc_count=0 if fsc is None else len(fsc),
            **more,
        )
        super().__init__("tv_recon_plan", _api.create, _api.destroy, options)
        self.box = box

    def add_optics(self, optics: Optics) -> int:
        """Gives the group's number for the particles' column `optics`. The first is 0."""
        index = ffi.new("int32_t *")
        self.stream._call(_api.add_optics, self, optics._c, index)
        return int(index[0])

    def insert(
        self,
        images: AnyArray,
        particles: NDArray[np.void],
        *,
        ctf: AnyArray | None = None,
        modulators: AnyArray | None = None,
    ) -> None:
        """Adds dense float32 [count, n, n] images, or their spectra, from the host or the device.

        `ctf` and `modulators` are as in tv_recon_batch.
        """
        table = check_records(_PARTICLE, particles, "particles")
        with self.stream:
            given = {"images": images, "ctf": ctf, "modulators": modulators}
            arrays = {name: view_of(x) for name, x in given.items() if x is not None}
        for name, array in arrays.items():
            if array.shape[:1] != table.shape:
                raise ShapeError(f"there are {len(table)} particles, but {name} is {array}")
        for piece in self.stream._pieces(len(table), self.box**2):
            call = Call(self.stream)
            batch = new(
                "tv_recon_batch",
                particles=pointer_to(_PARTICLE, table[piece]),
                particle_size=ffi.sizeof(_PARTICLE),
                **{name: call.reads(x[piece], anywhere=True) for name, x in arrays.items()},
            )
            self._run(call, _api.insert, batch)

    def flush(self) -> None:
        """Waits until every image has been added."""
        self._run(Call(self.stream), _api.flush)

    def finish(self, sums: Sequence[int] | None = None, *, out: AnyArray | None = None) -> Array:
        """The map of these sums together, or of all. Nothing can be inserted afterwards."""
        call = Call(self.stream)
        result = call.output(out, (self.box,) * 3, np.float32)
        listed = (NULL, 0) if sums is None else (list(sums), len(sums))
        self._run(call, _api.finish, *listed, call.writes(result, anywhere=True))
        return result

    def _run(self, call: Call, function: Any, *arguments: Any) -> None:
        try:
            call.run(function, self, *arguments)
        except DataError as error:
            if (number := self.stream._ask(_api.bad_image, self)) < 0:
                raise
            raise DataError(f"image {number} of those inserted is not finite") from error


class Projector(Plan):
    """Makes the noise-free images of a dense float32 map."""

    def __init__(self, map: AnyArray, pixel_angstrom: float) -> None:
        call = Call()
        volume = call.reads(map, anywhere=True)
        call.prepare()
        create, destroy = _api.projector_create, _api.projector_destroy
        super().__init__("tv_recon_projector", create, destroy, volume, pixel_angstrom)
        call.finish()

    def project(
        self,
        optics: Optics,
        particles: NDArray[np.void],
        *,
        ctf: bool = False,
        out: AnyArray | None = None,
    ) -> Array:
        """The images that `Reconstruction.insert` would take with these particles and optics."""
        table = check_records(_PARTICLE, particles, "particles")
        images = Call(self.stream).output(out, (len(table), optics.box, optics.box), np.float32)
        if images.shape[:1] != table.shape:
            raise ShapeError(f"there are {len(table)} particles, but out is {images}")
        for piece in self.stream._pieces(len(table), optics.box**2):
            call, rows = Call(self.stream), pointer_to(_PARTICLE, table[piece])
            target = call.writes(images[piece], anywhere=True)
            call.run(_api.project, self, optics._c, rows, ffi.sizeof(_PARTICLE), ctf, target)
        return images


def shell_correlation(
    a: AnyArray, b: AnyArray, mask: AnyArray | None = None
) -> NDArray[np.float64]:
    """The Fourier shell correlation of two maps, from shell 0 to Nyquist."""
    call, a = Call(), view_of(a)
    shells = np.empty(max(a.shape, default=0) // 2 + 1)
    maps = [call.reads(each, anywhere=True) for each in (a, b, mask)]
    call.run(_api.fsc, call.stream, *maps, pointer_to("double", shells))
    return shells
