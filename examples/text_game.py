"""A game in text, turn by turn, for a person or a language model.

    python examples/text_game.py [DISKS]

Each line is a turn: one or more moves in any notation, `hint` or `undo`. To let a model play, send
it what `turn` returns, and give its reply to the next call.
"""

import sys

import hanoi


def turn(game: hanoi.Game, text: str) -> str:
    """Play a turn, and say what came of it."""
    command = text.strip().lower()
    if command == "hint":
        hint = game.hint()
        said = f"Try {letter(hint.source)} to {letter(hint.target)}." if hint else "There is none."
    elif command == "undo":
        said = "Taken back." if game.undo() else "No move has been made."
    else:
        report = game.play(text)
        said = f"Made {report.valid_moves} move(s)."
        if report.fault:
            said += f" Refused: {report.fault.message}."
    return f"{said}\n{board(game)}"


def board(game: hanoi.Game) -> str:
    if game.solved:
        return f"Solved in {len(game.moves)} moves. The fewest is {game.puzzle.distance()}."
    stacks = (f"{letter(peg)}: {list(stack)}" for peg, stack in enumerate(game.state.stacks))
    return f"{'  '.join(stacks)}  ({game.distance_left()} to go)"


def letter(peg: int) -> str:
    return chr(ord("A") + peg)


def main() -> int:
    game = hanoi.Game(hanoi.Puzzle(int(sys.argv[1]) if sys.argv[1:] else 3))
    print(f"Move the tower from A to C. Type moves such as A->C, or hint, or undo.\n{board(game)}")
    while not game.solved and (line := sys.stdin.readline()):
        print(turn(game, line))
    return 0 if game.solved else 1


if __name__ == "__main__":
    sys.exit(main())
