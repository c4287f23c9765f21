"""Tables of cells whose columns have names, which then say which number is which."""

import re
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._coordinates import DIRECTIONS

_DIRECTIONS = DIRECTIONS | {"r": "y", "c": "x"}


def of_queries(table: object, entries: NDArray[Any]) -> NDArray[Any]:
    """The `entries` of `table` as `from_row, from_col, to_row, to_col`."""
    header = names(table)
    found = _native.query_columns(header) if header and entries.ndim == 2 else None
    if found is None:
        return entries
    fields, doubt = found
    if doubt is not None:
        warnings.warn(f"pairs: {doubt}", stacklevel=4)
    chosen = entries[:, fields]
    # A column of texts beside them has made them objects.
    return np.array(chosen.tolist()) if chosen.dtype == object else chosen


def of_cells(table: object, entries: NDArray[Any]) -> NDArray[Any]:
    """The `entries` of `table` as `row, col`."""
    directions = [_direction(name) for name in names(table)]
    return entries[..., ::-1] if directions == ["x", "y"] else entries


def names(table: Any) -> list[str]:
    """From Arrow, pandas, Polars, xarray or a named tuple. One row of a frame has them as its index."""
    kind = type(table)
    if isinstance(table, list) and table:
        # Each row may have them, as those of `itertuples` do.
        return names(table[0])
    if hasattr(kind, "_fields"):
        found = table._fields
    elif hasattr(kind, "column_names"):
        found = table.column_names
    elif hasattr(kind, "columns"):
        found = table.columns
    elif hasattr(kind, "iloc"):
        found = table.index
    elif hasattr(kind, "coords") and table.dims:
        found = table[table.dims[-1]].values
    else:
        found = []
    return [str(name) for name in found]


def _direction(name: str) -> str | None:
    words = re.findall("[A-Z]?[a-z]+|[A-Z]+", name)
    return next((_DIRECTIONS[word] for word in map(str.lower, words) if word in _DIRECTIONS), None)
