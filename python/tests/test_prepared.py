"""A prepared map gives what its map does, and never an old answer."""

from concurrent.futures import ThreadPoolExecutor

import gridrun
import numpy as np
import pytest

TRUE_DISTANCE = {"directions": 8, "minimize": "cost"}


def level_and_pairs(count):
    random = np.random.default_rng(1)
    floor = random.random((60, 70)) < 0.65
    return gridrun.Map(floor), random.choice(np.argwhere(floor), (count, 2))


@pytest.mark.parametrize("rules", [{}, {"directions": 8}, TRUE_DISTANCE, {**TRUE_DISTANCE, "corners": "cut"}])
def test_it_agrees_with_the_map(rules):
    level, pairs = level_and_pairs(200)
    prepared = level.prepare(**rules)
    routes = [level.route(start, goal, **rules) for start, goal in pairs]
    expected = pytest.approx([np.inf if route is None else route.cost for route in routes], rel=1e-12)
    assert prepared.distances(pairs).tolist() == expected
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(prepared.distance, pairs[:, 0], pairs[:, 1])) == expected
    for (start, goal), route in zip(pairs, routes, strict=True):
        found = prepared.route(start, goal)
        assert (found is None) == (route is None)
        assert found is None or found.cells[[0, -1]].tolist() == [start.tolist(), goal.tolist()]


def test_a_long_batch_gives_the_digits_of_short_ones():
    level, pairs = level_and_pairs(20_000)
    short = [level.distances(part, **TRUE_DISTANCE) for part in np.split(pairs, 1000)]
    np.testing.assert_array_equal(level.distances(pairs, **TRUE_DISTANCE), np.concatenate(short))


def test_a_change_makes_it_stale_and_a_change_to_a_copy_does_not():
    level = gridrun.Map(np.ones((3, 3), bool))
    prepared = level.prepare()
    level.copy().set((1, 1), "wall")
    assert prepared.route((0, 0), (2, 2))._repr_png_().startswith(b"\x89PNG")
    level.set((1, 1), "wall")
    assert prepared.is_stale
    with pytest.raises(ValueError, match="has changed"):
        prepared.distance((0, 0), (2, 2))
    with pytest.raises(ValueError, match="has changed"):
        prepared.distances([[0, 0, 2, 2]])


def test_what_is_not_plain_is_refused():
    with pytest.raises(ValueError, match="plain routes"):
        gridrun.Map(costs=[[1, 2]]).prepare()
    with pytest.raises(ValueError, match="dash does not apply to a prepared map"):
        gridrun.Map([[True, True]]).prepare(dash=2)
    with pytest.raises(ValueError, match="on a wall"):
        gridrun.Map([[True, False]]).prepare().distance((0, 0), (0, 1))
