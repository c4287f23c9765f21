from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _stored
from ._arrays import Shape
from ._cells import Cell


@dataclass(frozen=True)
class Frame:
    """Where the cells of a ROS map lie in metres. In a point, x runs to the right and y up."""

    shape: Shape
    """The map's rows and columns."""
    resolution: float
    """The side of a cell. As `cell_size`, it makes costs metres."""
    origin: tuple[float, float]
    """The map's bottom left corner."""

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell that holds a point. One that is off the map raises `ValueError`."""
        return _native.Frame(self.shape, self.resolution, self.origin).cell_at(x, y)

    def centres(self, cells: ArrayLike) -> NDArray[np.float64]:
        """The (x, y) of a cell's centre, or of each in an array of the shape (n, 2)."""
        pairs = np.asarray(cells) if np.size(cells) else np.empty((0, 2))
        rows, cols = np.moveaxis(pairs, -1, 0)
        from_origin = np.stack([cols + 0.5, self.shape[0] - rows - 0.5], axis=-1)
        points: NDArray[np.float64] = self.origin + from_origin * self.resolution
        return points

    def __reduce__(self) -> tuple[Any, ...]:
        return _stored.pickled("Frame", self.shape, self.resolution, self.origin)
