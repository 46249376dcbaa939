"""`Game`: what the binding adds to the core's."""

import copy
import pickle
import threading

import pytest

import hanoi


def test_a_game_from_start_to_goal():
    game = hanoi.Game(puzzle := hanoi.Puzzle(2))
    assert (game.puzzle, game.state, game.moves, game.undo()) == (puzzle, puzzle.start, [], None)
    assert game.legal_moves() == [(1, 0, 1), (1, 0, 2)]
    assert game.move("left", "C") == hanoi.Move(1, 0, 2)
    assert (game.distance_left(), game.hints(), game.undo()) == (3, [(1, 2, 1)], (1, 0, 2))
    while hint := game.hint():
        assert game.move(hint.source, hint.target) == hint
    assert (game.solved, game.moves, game.hints()) == (True, list(puzzle.solve()), [])
    assert repr(game) == "<Game of Puzzle(2): 3 moves, at //2,1>"
    game.moves.clear()
    assert len(game.moves) == 3


@pytest.mark.parametrize(
    ("pair", "reason"),
    [
        ((0, 1), "larger_on_smaller"),
        ((2, 1), "empty_peg"),
        ((0, 0), "same_peg"),
        ((0, 2), "forbidden_by_rules"),
        ((0, 258), "no_such_peg"),
        (("Q", -1), "no_such_peg"),
    ],
)
def test_an_illegal_move_has_its_reason_and_changes_nothing(pair, reason):
    game = hanoi.Game(hanoi.Puzzle(start="2/1/", rules="adjacent"))
    for call in (lambda: game.move(*pair), lambda: game.state.apply(pair, "adjacent")):
        with pytest.raises(hanoi.IllegalMoveError) as refusal:
            call()
        assert refusal.value.reason == pickle.loads(pickle.dumps(refusal.value)).reason == reason
    assert (str(game.state), game.moves) == ("2/1/", [])


def test_bad_arguments_are_named():
    game = hanoi.Game(hanoi.Puzzle(2))
    with pytest.raises(TypeError, match="a peg must be"):
        game.move(0.5, 1)
    with pytest.raises(TypeError, match=r"move\(m.source, m.target\)"):
        game.move(game.hint())
    for call in (game.reset, hanoi.Puzzle(2).hints, hanoi.Oracle(game.puzzle).distance):
        for state in ("1//", "2,1///", "2,2//", "Q"):
            with pytest.raises(hanoi.InvalidPuzzleError, match=r"^(the state|state:)"):
                call(state)


def test_a_goal_out_of_reach_is_no_error():
    game = hanoi.Game(hanoi.Puzzle(1, rules="AB,AC"))
    game.move(0, 1)
    assert (game.distance_left(), game.hints(), game.hint()) == (None, [], None)


def test_text_is_played_from_the_board_as_it_stands():
    game = hanoi.Game(hanoi.Puzzle(2))
    assert game.play("1 2\n1 2", peg_base=1).fault.reason == "larger_on_smaller"
    report = game.play("x->z, y->z", names="x,y,z")
    assert (report.optimal, report.distance, game.solved, len(game.moves)) == (True, 2, True, 3)


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_has_the_history_the_limit_and_the_course(twin):
    game = hanoi.Game(hanoi.Puzzle(30, pegs=5), max_memory=0)
    game.reset("B")
    for _ in range(9):
        game.move(*game.hint()[1:])
    other = twin(game)
    assert (other.state, other.moves, other.hint()) == (game.state, game.moves, game.hint())
    with pytest.raises(hanoi.LimitExceededError):
        other.distance_left()
    while other.undo():
        pass
    assert (other.state, len(game.moves)) == (hanoi.Puzzle(30, pegs=5, start="B").start, 9)


def test_distances_have_any_size():
    game = hanoi.Game(hanoi.Puzzle(1000))
    game.move(*game.hint()[1:])
    assert game.distance_left() == 2**1000 - 2


@pytest.mark.parametrize("pegs", [3, 4])
def test_threads_may_share_a_game(pegs):
    game, made = hanoi.Game(hanoi.Puzzle(9, pegs=pegs, rules="cyclic")), []

    def play():
        for _ in range(300):
            try:
                made.append(game.move(*game.legal_moves()[-1][1:]))
            except hanoi.IllegalMoveError:
                continue
            game.distance_left()

    threads = [threading.Thread(target=play) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    report = game.puzzle.check(game.moves)
    assert sorted(game.moves) == sorted(made) and len(made) >= 300
    assert (report.fault, report.state) == (None, game.state)
    assert game.distance_left() == report.distance_left
