"""Keys, links, barriers, closures, own steps, turning, a size, and the hazard's options."""

import json
import pickle
import random

import gridrun
import numpy as np
import pandas as pd
import pytest

OPEN = np.ones((3, 5), bool)
CORNERS = (0, 0), (2, 4)


def test_the_dungeon_is_the_commands(command, examples):
    path, stairs, guard = (examples / name for name in ("dungeon.txt", "stairs.csv", "guard.csv"))
    flags = "--legend", "key=a,lock=A", "--links", stairs, "--closures", guard, "--json"
    expected = json.loads(command("route", path, *flags).stdout)
    route = gridrun.Map.load(path, legend="key=a,lock=A", links=stairs).route(closures=guard)
    steps = [step._replace(to=list(step.to), keys=list(step.keys))._asdict() for step in route.steps]
    assert (steps, route.times.tolist(), route.moves) == (
        expected["steps"],
        expected["times"],
        expected["moves"],
    )


@pytest.mark.parametrize(
    ("rules", "cost"),
    [
        ({"steps": "knight"}, 2),
        ({"steps": ["knight", (2, 4)]}, 1),
        ({"steps": np.array([[1.0, 0.0], [0.0, 2.0]])}, 4),
        ({"turn_cost": 0.5}, 6.5),
        ({"closures": [(2, 4, 0, 9.5)]}, 9.5),
        ({"closures": [((2, 4), -np.inf, 7), ((1, 1), 0, np.inf)]}, 7),
        ({"closures": pd.DataFrame([{"who": "Kim, J", "until": 8, "from": 0, "x": 4, "y": 2}])}, 8),
        ({"closures": np.empty((0, 4))}, 6),
    ],
)
def test_every_form_of_a_keyword(rules, cost):
    level = gridrun.Map(OPEN)
    assert level.route(*CORNERS, **rules).cost == cost
    assert level.distances([CORNERS], **rules).tolist() == [cost]


def test_a_size_and_the_hazards_options():
    level = gridrun.Map(OPEN, doors=np.eye(3, 5, 3, bool))
    assert level.field("moves", start=(0, 0), size=2)[1].tolist() == [1, 2, 3, 4, -1]
    assert level.field("flood", hazard=(0, 0), hazard_directions=8)[2, 2] == 2
    for passes in ("doors", "doors,goals", ["goals", "doors"]):
        assert level.field("flood", hazard=(0, 0), hazard_passes=passes)[0, 4] == 4


@pytest.mark.parametrize(
    "links",
    [
        [(0, 0, 2, 3, 2.5), (1, 1, 0, 0)],
        [((0, 0), (2, 3), 2.5), ((1, 1), (0, 0), None)],
        np.array([[0, 0, 2, 3, 2.5], [1, 1, 0, 0, np.nan]]),
        pd.DataFrame([[0, 0, 2, 3, 2.5], [1, 1, 0, 0, None]]),
        pd.DataFrame(
            {"cost": [2.5, None], "from_x": [0, 1], "from_y": [0, 1], "to_x": [3, 0], "to_y": [2, 0]}
        ),
    ],
)
def test_every_form_of_links(links):
    level = gridrun.Map(OPEN, links=links)
    np.testing.assert_equal(level.links, [[0, 0, 2, 3, 2.5], [1, 1, 0, 0, np.nan]])
    route = level.route(*CORNERS)
    assert route.steps == [("link", (2, 3), 2.5, ""), ("move", (2, 4), 3.5, "")]
    assert route.waypoints.tolist() == [[0, 0], [2, 3], [2, 4]]


def test_links_and_barriers_change_in_place():
    level = gridrun.Map(OPEN[:1])
    level.add_barriers([((0, 1), (0, 2))])
    assert level.distances([[0, 0, 0, 4], [0, 4, 0, 0]]).tolist() == [np.inf, 4]
    level.add_links([[0, 1, 0, 3]])
    assert level.route((0, 0), (0, 4)).moves == 3
    level.remove_links(level.links[:, :4])
    level.remove_barriers(level.barriers)
    assert level.prepare().distance((0, 0), (0, 4)) == 4


def test_keys_have_the_names_of_the_legend(tmp_path):
    (tmp_path / "vault.txt").write_text("xSXYG\n")
    level = gridrun.Map.load(tmp_path / "vault.txt", legend="key=xy,lock=XY")
    assert (level.why_no_route().reason, level.why_no_route().locks) == ("locked", "Y")
    level.set_key((0, 1), "y")
    route = level.route()
    assert (route.keys_at_start, [step.keys for step in route.steps]) == ("y", ["x", "", "", "", ""])
    assert {name: cells.tolist() for name, cells in level.locks.items()} == {"X": [[0, 2]], "Y": [[0, 3]]}


def contents(level):
    return [level.floor, level.doors, level.costs, level.keys, level.locks, level.links, level.barriers]


def test_copies_and_pickles_keep_the_map_as_it_was():
    """The map is large enough that a change is made in place, and a copy has to undo it."""
    rng = random.Random(1)
    level = gridrun.Map(costs=np.ones((80, 80)))
    level.set((3, 3), "wall")
    level.grow_walls(1)
    changes = [
        lambda one, other: level.set(one, rng.choice(["wall", "floor", "door"])),
        lambda one, other: level.set_cost(one, rng.choice([2, np.inf])),
        lambda one, other: level.set_key(one, rng.choice("ab")),
        lambda one, other: level.set_lock(one, rng.choice("aB")),
        lambda one, other: level.remove_links([(one, other)]),
        lambda one, other: level.add_barriers([(one, other)]),
        lambda one, other: level.remove_barriers([(one, other)]),
        lambda one, other: (
            "wall" in (level.get(one), level.get(other))
            or level.add_links([(one, other, rng.choice([None, 3]))])
        ),
    ]
    kept = []
    for _ in range(200):
        row, col = rng.randrange(2, 4), rng.randrange(1, 4)
        rng.choice(changes)((row, col), (row, col + 1))
        kept.append((level.copy(), contents(level)))
    for copy, expected in kept:
        np.testing.assert_equal(contents(copy), expected)
        np.testing.assert_equal(contents(pickle.loads(pickle.dumps(copy))), expected)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (
            lambda level: level.add_links([[0, 0, 0, 1], [0, 0, 9, 9]]),
            ValueError,
            r"links\[1\]: cell 9,9 is off",
        ),
        (lambda level: level.add_links([[0, 0, 0, 1, -1]]), ValueError, r"links\[0\].*cost"),
        (lambda level: level.add_links([[0, 0, 0, 1.5]]), ValueError, r"links\[0\]"),
        (lambda level: level.add_links([0, 0, 0, 1]), ValueError, "a list of rows"),
        (lambda level: level.add_links(3), TypeError, "a list of rows"),
        (lambda level: level.add_barriers([[0, 0, 0, 1, 1]]), ValueError, "a list of rows"),
        (lambda level: level.add_barriers([[0, 0, 1, 1]]), ValueError, "share no side"),
        (lambda level: level.set_key((0, 0), "gold"), ValueError, "abc"),
        (lambda level: level.route(*CORNERS, closures=[[0, 1, 5, 2]]), ValueError, "before it begins"),
        (lambda level: level.route(*CORNERS, closures=[[0, 1, 5, np.nan]]), ValueError, r"closures\[0\]"),
        (lambda level: level.route(*CORNERS, links=[]), TypeError, "belong to the map"),
        (
            lambda level: level.route(*CORNERS, steps="knight", dash=2),
            ValueError,
            "steps does not combine with dash",
        ),
        (lambda level: level.route(*CORNERS, steps=(0, 1)), ValueError, "ROW,COL"),
        (lambda level: level.route(*CORNERS, size=2), ValueError, "top left"),
        (lambda level: level.field("spare", goal=(0, 0), turn_cost=1), ValueError, "the field 'spare'"),
        (lambda level: level.prepare(size=2), ValueError, "size does not apply to a prepared map"),
    ],
)
def test_bad_input_names_the_cause_and_changes_nothing(call, error, words):
    level = gridrun.Map(OPEN)
    with pytest.raises(error, match=words):
        call(level)
    assert level.links.size == level.barriers.size == 0


def test_a_rescue_refuses_them():
    with pytest.raises(ValueError, match="a link does not apply to a rescue"):
        gridrun.Map(OPEN, links=[CORNERS]).rescue((1, 1))


def test_a_keyword_that_changes_nothing_gives_a_warning():
    with pytest.warns(UserWarning, match="steps changes nothing in the field 'flood'") as caught:
        gridrun.Map(OPEN).field("flood", hazard=(0, 0), steps="knight")
    assert caught[0].filename == __file__


def test_an_empty_file_gives_a_warning(tmp_path):
    (tmp_path / "guard.csv").write_text("row,col,from,until\n")
    with pytest.warns(UserWarning, match="guard.csv holds no row") as caught:
        gridrun.Map(OPEN).route(*CORNERS, closures=tmp_path / "guard.csv")
    assert caught[0].filename == __file__


def test_a_picture_replaces_no_table(tmp_path):
    links, closures = tmp_path / "links.svg", tmp_path / "closures.svg"
    links.write_text("0,0,1,1\n")
    closures.write_text("1,1,0,3\n")
    route = gridrun.Map(OPEN, links=links).route(*CORNERS, closures=closures)
    for path in (links, closures):
        with pytest.raises(ValueError, match="was read from that file"):
            route.save(path)
