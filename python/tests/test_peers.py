"""Random cases, held to scikit-image and SciPy."""

import gridrun
import numpy as np
import pytest
from scipy import ndimage, sparse
from scipy.sparse.csgraph import dijkstra
from skimage.graph import MCP, MCP_Geometric

SEEDS = range(60)
STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def random_costs(seed):
    rng = np.random.default_rng(seed)
    shape = tuple(rng.integers(1, 90, 2))
    costs = rng.integers(0, 5, shape).astype(float) if seed % 2 else rng.uniform(0.1, 10, shape)
    costs[rng.random(shape) < rng.choice([0, 0.1, 0.35])] = np.inf
    start, goal = (tuple(rng.integers(0, shape).tolist()) for _ in range(2))
    costs[start] = costs[goal] = 1
    return costs, start, goal


def graph(costs, directions):
    """Steps pay for the cell that they enter, and cut no corner."""
    rows, cols = costs.shape
    is_open = np.pad(np.isfinite(costs), 1)
    index = np.arange(costs.size).reshape(costs.shape)

    def beside(down, across):
        return is_open[1 + down : 1 + down + rows, 1 + across : 1 + across + cols]

    tails, heads, weights = [], [], []
    for down, across in STEPS:
        if directions == 8 or not (down and across):
            tail = index[beside(0, 0) & beside(down, across) & beside(down, 0) & beside(0, across)]
            tails.append(tail)
            heads.append(tail + down * cols + across)
            weights.append(costs.flat[heads[-1]] * np.hypot(down, across))
    ends = np.concatenate(tails), np.concatenate(heads)
    return sparse.csr_array((np.concatenate(weights), ends), shape=(costs.size, costs.size))


def least_costs(steps, shape, cell):
    return dijkstra(steps, indices=np.ravel_multi_index(cell, shape)).reshape(shape)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("directions", [4, 8])
def test_fields_agree_with_scikit_image(seed, directions):
    costs, start, _ = random_costs(seed)
    level, is_diagonal = gridrun.Map(costs=costs), directions == 8
    rules = {"start": start, "directions": directions, "corners": "cut" if is_diagonal else None}

    by_mean, _ = MCP_Geometric(costs, fully_connected=is_diagonal).find_costs([start])
    np.testing.assert_allclose(level.field("cost", charge="mean", **rules), by_mean, rtol=1e-9)

    by_cell, _ = MCP(costs, fully_connected=is_diagonal).find_costs([start])
    field = level.field("cost", diagonal=1 if is_diagonal else None, **rules)
    np.testing.assert_allclose(np.asarray(field) + costs[start], by_cell, rtol=1e-9)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("directions", [4, 8])
def test_routes_and_ways_agree_with_scipy(seed, directions):
    costs, start, goal = random_costs(seed)
    level, steps = gridrun.Map(costs=costs), graph(costs, directions)
    to_goal = least_costs(steps.T, costs.shape, goal)
    field = level.field("to-goal", goal=goal, directions=directions)
    np.testing.assert_allclose(field, to_goal, rtol=1e-9)

    route, way = level.route(start, goal, directions=directions), field.route_from(start)
    if np.isinf(to_goal[start]):
        assert route is None and way is None
        assert level.why_no_route(start, goal, directions=directions).reason == "walled-off"
        return
    assert route.cost == pytest.approx(to_goal[start], rel=1e-9)
    assert route.times[-1] == route.cost
    for cells in (route.cells, way):
        assert cells[[0, -1]].tolist() == [list(start), list(goal)]
        offsets = np.diff(cells, axis=0)
        assert (np.abs(offsets) <= 1).all()
        paid = costs[tuple(cells[1:].T)] * np.hypot(*offsets.T)
        assert paid.sum() == pytest.approx(route.cost, rel=1e-9)


@pytest.mark.parametrize("seed", SEEDS)
def test_moves_and_distances_agree_with_scipy(seed):
    costs, start, _ = random_costs(seed)
    floor = np.isfinite(costs)
    level, even = gridrun.Map(floor), np.where(floor, 1.0, np.inf)
    moves = least_costs(graph(even, 4), floor.shape, start)
    np.testing.assert_array_equal(level.field("moves", start=start), np.where(np.isinf(moves), -1, moves))

    ends = np.argwhere(np.ones(floor.shape, bool))[::7]
    pairs = np.hstack([np.tile(start, (len(ends), 1)), ends])
    np.testing.assert_array_equal(level.distances(pairs), moves[tuple(ends.T)])
    lengths = least_costs(graph(even, 8), floor.shape, start)
    np.testing.assert_allclose(level.distances(pairs, directions=8, minimize="cost"), lengths[tuple(ends.T)])


@pytest.mark.parametrize("seed", SEEDS)
def test_grown_walls_agree_with_scipy(seed):
    floor = np.isfinite(random_costs(seed)[0])
    floor[0, 0] = False
    level = gridrun.Map(floor)
    level.grow_walls(1.5)
    np.testing.assert_array_equal(level.floor, ndimage.distance_transform_edt(floor) > 1.5)
