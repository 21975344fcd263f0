"""Crystal plasticity of face-centred cubic metals, by the Taylor model."""

import math
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._context import Table
from ._errors import ArgumentError, ShapeError, lib
from ._stream import Plan
from ._structs import new, pointer_to, record_dtype, records
from .spectral import Database

__all__ = ["Means", "Taylor"]

_api = Table("spectral", "crystal")

# About as many pixels' work as one step of a crystal takes.
_STEP_COST = 64

# The most |L| dt of a step, and |L| t of a load, as in the command `simulate`.
_LONGEST_STEP, _LONGEST_LOAD = 0.03, 1e6


class Means(NamedTuple):
    stress_mpa: NDArray[np.float64]
    resistance_mpa: float


class Taylor(Plan):
    """Crystals that all deform alike, solved directly unless there is a database.

    `orientations` is [count, 4] quaternions (w, x, y, z) that take crystal to sample components,
    or the number of random ones. `material` are fields of tv_crystal_material; copper's otherwise.
    """

    def __init__(
        self,
        orientations: ArrayLike | int,
        *,
        weights: ArrayLike | None = None,
        seed: int = 1,
        database: Database | None = None,
        terms: int = 0,
        **material: float,
    ) -> None:
        given = np.asarray(orientations)
        if given.ndim not in (0, 2) or (given.ndim == 0 and weights is not None):
            raise ShapeError("give [count, 4] orientations and any weights, or just a count")
        self.count = len(given) if given.ndim else int(given)
        options = new(
            "tv_taylor_options",
            count=self.count,
            weighted=weights is not None,
            material=new("tv_crystal_material", **material),
            database=database and database._pointer,
            terms=terms,
        )
        super().__init__("tv_taylor_plan", _api.create, _api.destroy, options)
        if not given.ndim:
            self.stream._call(_api.randomise, self, seed)
            return
        columns = {"orientation": given, "weight": 1 if weights is None else weights}
        table = records("tv_crystal", self.count, columns)
        self.stream._call(_api.set, self, 0, self.count, pointer_to("tv_crystal", table))

    def deform(self, gradient: ArrayLike, seconds: float, steps: int | None = None) -> Means:
        """Applies the velocity gradient L_ij = dv_i/dx_j, and gives the means at the end.

        By default there are enough `steps` for strains of about 0.02.
        """
        rows, result = np.asarray(gradient, np.float64), new("tv_taylor_result")
        if rows.shape != (3, 3) or (steps is not None and steps < 1):
            raise ArgumentError(f"wanted a 3 x 3 gradient and steps, not {rows.shape} and {steps}")
        if steps is None:
            strain = float(np.linalg.norm(rows - np.eye(3) * rows.trace() / 3)) * abs(seconds)
            if not strain <= _LONGEST_LOAD:
                raise ArgumentError(f"|L| times seconds is {strain}, not up to {_LONGEST_LOAD:g}")
            steps = max(1, math.ceil(strain / _LONGEST_STEP))
        for piece in self.stream._pieces(steps, _STEP_COST * self.count):
            taken = piece.stop - piece.start
            flat = rows.ravel().tolist()
            self.stream._call(_api.deform, self, flat, seconds * taken / steps, taken, result)
        return Means(np.array([list(row) for row in result.stress_mpa]), result.resistance_mpa)

    def crystals(self) -> NDArray[np.void]:
        """A table with the columns orientation, resistance_mpa and weight."""
        table = np.empty(self.count, record_dtype("tv_crystal"))
        self.stream._call(_api.get, self, 0, self.count, pointer_to("tv_crystal", table))
        return table

    def pole_figure(
        self,
        family: tuple[int, int, int],
        bins: int = 64,
        projection: Literal["equal_area", "stereographic"] = "equal_area",
    ) -> NDArray[np.float64]:
        """Multiples of random over [-1, 1]^2. Y rises with the row, and X with the column."""
        if not 1 <= bins <= lib.max_pole_bins:
            raise ArgumentError(f"bins is {bins}, but must be from 1 to {lib.max_pole_bins}")
        if np.shape(family) != (3,):
            raise ArgumentError(f"the family is {family}, but must be three indices")
        figure = new("tv_pole_figure", family=family, bins=bins, projection=projection)
        density = np.empty((bins, bins))
        self.stream._call(_api.pole_figure, self, figure, pointer_to("double", density))
        return density
