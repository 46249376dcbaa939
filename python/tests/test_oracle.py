"""`Oracle`, states as numbers, and the reward: what the binding adds to the core's."""

import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hanoi

ORDER = {"disk_order": "smallest-first"}
EVERY = np.array([pegs[::-1] for pegs in itertools.product(range(3), repeat=4)])


@pytest.mark.parametrize(
    "positions",
    [
        *(EVERY.astype(kind) for kind in ("i1", "u1", "i2", ">u2", "i4", ">i8", "u8", object)),
        np.asfortranarray(EVERY),
        np.repeat(EVERY, 2, axis=1)[:, ::2],
        EVERY[::-1, ::-1].copy()[::-1, ::-1],
        EVERY.tolist(),
        np.ma.array(EVERY),
    ],
)
def test_any_integers_with_any_strides(positions):
    oracle = hanoi.Oracle(hanoi.Puzzle(4, rules="cyclic"))
    states = [hanoi.State.from_index(index, disks=4) for index in range(81)]
    distances = oracle.distances(positions, **ORDER)
    assert distances.dtype == np.int64
    assert distances.tolist() == oracle.table().tolist() == [*map(oracle.distance, states)]
    hints, legal = oracle.hint_mask(positions, **ORDER), oracle.legal_mask(positions, **ORDER)
    assert (hints.shape, hints.dtype) == (legal.shape, legal.dtype) == ((81, 3, 3), bool)
    for row, state in enumerate(states):
        for mask, moves in ((hints, oracle.hints(state)), (legal, state.legal_moves("cyclic"))):
            assert np.argwhere(mask[row]).tolist() == sorted([*move[1:]] for move in moves)


@pytest.mark.parametrize("kind", np.typecodes["AllInteger"])
def test_positions_may_be_any_kind_of_integer(kind):
    positions = np.array([[0, 0], [2, 2]], kind)
    assert hanoi.Oracle(hanoi.Puzzle(2)).distances(positions, **ORDER).tolist() == [3, 0]


@pytest.mark.parametrize("peg", [3, -1, 127, 128, 256, 258, -256, 2**32, 2**64 - 255, 2**70])
def test_a_peg_out_of_range_is_named_by_its_row(peg):
    rows = [[0, 1]] * 70_000 + [[1, peg]]
    positions = np.array(rows, np.min_scalar_type(peg))
    with pytest.raises(hanoi.InvalidPuzzleError, match="row 70000, column 1"):
        hanoi.Oracle(hanoi.Puzzle(2)).legal_mask(positions, disk_order="largest-first")


@pytest.mark.parametrize(
    ("positions", "error"),
    [
        ([[0.0, 1.0]], TypeError),
        ([[True, False]], TypeError),
        ([["A", "B"]], TypeError),
        ([[0, None]], TypeError),
        ([0, 1], hanoi.InvalidPuzzleError),
        ([[0, 1, 2]], hanoi.InvalidPuzzleError),
        ([[0, 1], [2]], hanoi.InvalidPuzzleError),
        (np.ma.masked_equal([[0, 1]], 1), hanoi.InvalidPuzzleError),
        (np.broadcast_to(np.uint8(0), (10**12, 2)), hanoi.LimitExceededError),
    ],
)
def test_what_is_no_array_of_states_is_refused(positions, error):
    with pytest.raises(error):
        hanoi.Oracle(hanoi.Puzzle(2)).distances(positions, **ORDER)


@pytest.mark.parametrize("pegs", [3, 4])
def test_no_rows_and_no_disks(pegs):
    assert hanoi.Oracle(hanoi.Puzzle(2, pegs=pegs)).hint_mask([], **ORDER).shape == (0, pegs, pegs)
    nothing = hanoi.Oracle(hanoi.Puzzle(0, pegs=pegs))
    assert nothing.distances([[], []], **ORDER).tolist() == [0, 0]
    assert not nothing.hint_mask([[]], **ORDER).any()
    assert (nothing.table().tolist(), nothing.layers()) == ([0], [1])


@pytest.mark.parametrize("pegs", [3, 4])
def test_a_table_is_only_as_wide_as_it_must_be(pegs):
    for disks, kind in ((9, np.int16), (10, np.int32)):
        puzzle = hanoi.Puzzle(disks, pegs=pegs, rules="AB,BA,BC,CB", goal="C")
        table = hanoi.Oracle(puzzle).table()
        assert (table.dtype, table[0], (table < 0).sum()) == (
            kind,
            3**disks - 1,
            pegs**disks - 3**disks,
        )


def test_the_limit_holds_for_results_and_survives_pickling():
    oracle = pickle.loads(pickle.dumps(hanoi.Oracle(hanoi.Puzzle(4), max_memory=161)))
    for call in (oracle.table, lambda: oracle.distances(EVERY, **ORDER)):
        with pytest.raises(hanoi.LimitExceededError, match="max_memory of 161 bytes"):
            call()
    assert (oracle.distance("A"), repr(oracle)) == (15, "Oracle(Puzzle(4))")


def test_states_as_numbers_and_as_pegs():
    state = hanoi.State.parse("3/2,1//")
    assert (state.index, hanoi.State.from_index(5, disks=3, pegs=4)) == (5, state)
    assert state.to_pegs(disk_order="largest-first") == (0, 1, 1)
    for given in ("122", [1, 2, 2], ["A", "2", 2]):
        assert hanoi.State.from_pegs(given, disk_order="largest-first", pegs=4, peg_base=1) == state
    assert hanoi.State.from_index(3**100 - 1, disks=100) == hanoi.Puzzle(100).goal
    for index in (-1, 27, 10**10_000):
        with pytest.raises(hanoi.InvalidPuzzleError, match="index"):
            hanoi.State.from_index(index, disks=3)


def test_counts_of_ways_and_of_states():
    assert hanoi.Puzzle(11, pegs=4).count_shortest() == 74_056_628
    assert hanoi.Oracle(hanoi.Puzzle(2)).layers() == [1, 2, 2, 4]


def test_a_reward_takes_every_kind_of_answer():
    puzzle = hanoi.Puzzle(30, pegs=5)
    solution = puzzle.solve()
    text = "".join(f"{source + 1} {target + 1}\n" for _, source, target in solution)
    rewards = [puzzle.reward(answer) for answer in (solution, list(solution), solution.to_numpy())]
    assert [*rewards, puzzle.reward(text, peg_base=1), puzzle.reward("")] == [1, 1, 1, 1, 0]
    assert repr(puzzle.check(solution)) == "<Report solved: 271 valid moves, reward 1.0>"


def test_generated_puzzles_share_a_goal():
    made = hanoi.generate(3, count=5, goal="3/2//1", distance=(2, 4))
    assert {(str(puzzle.goal), puzzle.rules.pegs) for puzzle in made} == {("3/2//1", 4)}
    assert {puzzle.goal for puzzle in hanoi.generate(5, count=9, goal=0)} == {hanoi.Puzzle(5).start}


@pytest.mark.parametrize("pegs", [3, 4, 5])
def test_threads_may_share_an_oracle(pegs):
    puzzle = hanoi.Puzzle(7, pegs=pegs, rules="cyclic")
    shared, table = hanoi.Oracle(puzzle), hanoi.Oracle(puzzle).table()

    def ask(seed):
        rows = np.random.default_rng(seed).integers(pegs, size=(1 + seed, 7))
        expected = table[rows @ pegs ** np.arange(7)].tolist()
        first = hanoi.State.from_pegs(rows[0].tolist(), pegs=pegs, **ORDER)
        assert shared.distance(first) == expected[0]
        assert shared.distances(rows, **ORDER).tolist() == expected

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(ask, range(40)))
