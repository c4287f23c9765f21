"""A map from arrays."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _rows
from ._arrays import DOOR, WALL, booleans, numbers
from ._grid import Grid
from ._keywords import Labels


def level(floor: ArrayLike | None, doors: ArrayLike | None, costs: ArrayLike | None) -> _native.Level:
    """The map that these arrays describe. It has the order of `floor`, or else of `costs`."""
    if floor is None and costs is None:
        raise TypeError("a map needs floor, costs or both")
    given = {"floor": floor, "costs": costs, "doors": doors}
    grid, tables = Grid.for_new_map({name: value for name, value in given.items() if value is not None})
    codes = None
    if doors is not None:
        codes = _with_doors(tables.get("floor"), tables["doors"])
    elif floor is not None:
        is_floor = booleans("floor", tables["floor"])
        codes = (is_floor if is_floor.flags.forc else is_floor.copy()).view(np.uint8)
    cell_costs = None if costs is None else numbers("costs", costs, tables["costs"])
    return _native.level_of_arrays(grid.shape, codes, doors is not None, cell_costs, grid.axes)


def with_rows(
    level: _native.Level, links: object, barriers: object, labels: Labels | None = None
) -> _native.Level:
    if links is not None:
        level = level.with_links(_rows.of("links", links, labels))
    if barriers is not None:
        level = level.with_barriers(_rows.of("barriers", barriers, labels))
    return level


def _with_doors(floor: NDArray[Any] | None, doors: NDArray[Any]) -> NDArray[np.uint8]:
    is_floor = True if floor is None else booleans("floor", floor)
    codes: NDArray[np.uint8] = np.maximum(booleans("doors", doors) * DOOR, is_floor, order="C")
    for array in (floor, doors):
        if array is not None and hasattr(array, "mask"):
            codes[np.ma.getmaskarray(array)] = WALL
    return codes
