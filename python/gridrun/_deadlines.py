"""Deadlines from an array or a file."""

from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _arrays, _native, _nodata
from ._arrays import Numbers
from ._grid import Grid


def read(value: Any, nodata: Any, labels: Any, level: _native.Level, grid: Grid) -> _native.Deadlines:
    if isinstance(value, str | PathLike):
        return _native.load_deadlines(level, value, nodata, labels)
    table = grid.table("deadlines", value)
    entries = _arrays.reals("deadlines", value, table)
    # A keyword overrules the array's own markers, which arithmetic may have left behind.
    marked = _nodata.marked_cells(value, table) if nodata is None else None
    times = _arrays.blanked(entries, marked)
    if marked is not None and marked.any():
        _refuse_stale_marker(marked, table, times)
    return _native.Deadlines(times, nodata)


def _refuse_stale_marker(marked: NDArray[np.bool_], table: NDArray[Any], times: Numbers) -> None:
    """Beside NaN or another negative time, the array has been masked or shifted since it named its marker."""
    marker = table[marked].flat[0]
    if np.isnan(table).any():
        raise ValueError(
            f"deadlines has NaN, and also {marker:g}, which it names as its value for no data; "
            f"nodata='none' says that this is a time, and nodata={marker:g} that it means never too"
        )
    others = times[times < 0]
    if marker <= 0 and others.size:
        raise ValueError(
            f"deadlines has the negative time {others[0]:g} beside {marker:g}, its own value for no data; "
            f"nodata={marker:g} says that only that means never, and nodata='none' that neither does"
        )
