"""Tables as users give them, in the few forms that the compiled part reads."""

import warnings
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

Shape: TypeAlias = tuple[int, int]
Numbers: TypeAlias = NDArray[np.float32] | NDArray[np.float64]

_Array = TypeVar("_Array", bound=NDArray[Any])

WALL, FLOOR, DOOR = np.arange(3, dtype=np.uint8)


def as_array(name: str, value: object) -> NDArray[Any]:
    """A masked array stays one."""
    try:
        return np.asanyarray(value)
    except ValueError:
        raise ValueError(f"the rows of {name} are not all of one length") from None


def table(name: str, value: ArrayLike, shape: Shape | None = None) -> NDArray[Any]:
    """An array with an entry for each cell of a map, which has `shape` if that is known."""
    if isinstance(value, str | bytes) or hasattr(value, "__fspath__"):
        raise TypeError(f"{name} is an array, not a path or a text; Map.load reads files")
    array = as_array(name, value)
    if array.ndim != 2:
        raise ValueError(f"{name} must have 2 dimensions, and has the shape {array.shape}")
    if shape is not None and array.shape != shape:
        raise ValueError(f"{name} has the shape {array.shape}, but the map has {shape}")
    _native.check_size(*array.shape)
    return array


def booleans(name: str, array: NDArray[Any]) -> NDArray[np.bool_]:
    """Masked cells are False."""
    if array.dtype != np.bool_:
        wanted = "floor; for costs, write `Map(costs=array)`" if name == "floor" else "a door"
        raise TypeError(
            f"{name} must be boolean, and is {array.dtype}: write `array == 0` or `array != 0`, "
            f"whichever is True where there is {wanted}"
        )
    return filled(array, False)


def numbers(name: str, array: NDArray[Any]) -> Numbers:
    """Masked cells are NaN."""
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be real numbers, and is {array.dtype}")
    if array.dtype == np.bool_:
        warnings.warn(f"{name} is boolean, so False counts as 0 and True as 1", stacklevel=4)
    fits_single = np.can_cast(array.dtype, np.float32)
    exact = array.astype(np.float32 if fits_single else np.float64, order="C", copy=False)
    aligned: Numbers = np.require(filled(exact, np.nan), requirements=["C", "A"])
    return aligned


def filled(array: NDArray[Any], missing: object) -> NDArray[Any]:
    # Asking `numpy.ma` would import it, which takes longer than most searches.
    plain: NDArray[Any] = array.filled(missing) if hasattr(array, "filled") else array
    return plain


def level(floor: ArrayLike | None, doors: ArrayLike | None, costs: ArrayLike | None) -> _native.Level:
    """The map that these arrays describe."""
    tables = {}
    shape = None
    for name, value in {"floor": floor, "costs": costs, "doors": doors}.items():
        if value is not None:
            tables[name] = table(name, value, shape)
            shape = tables[name].shape
    if shape is None or (floor is None and costs is None):
        raise TypeError("a map needs floor, costs or both")
    codes = None
    if doors is not None:
        codes = _with_doors(tables.get("floor"), tables["doors"])
    elif floor is not None:
        is_floor = booleans("floor", tables["floor"])
        codes = (is_floor if is_floor.flags.forc else is_floor.copy()).view(np.uint8)
    cell_costs = None if costs is None else numbers("costs", tables["costs"])
    return _native.level_of_arrays(shape, codes, doors is not None, cell_costs)


def _with_doors(floor: NDArray[Any] | None, doors: NDArray[Any]) -> NDArray[np.uint8]:
    is_floor = True if floor is None else booleans("floor", floor)
    codes: NDArray[np.uint8] = np.maximum(booleans("doors", doors) * DOOR, is_floor, order="C")
    for array in (floor, doors):
        if array is not None and hasattr(array, "mask"):
            codes[np.ma.getmaskarray(array)] = WALL
    return codes


def read_only(array: _Array) -> _Array:
    array.setflags(write=False)
    return array
