// A game by hand: the moves made from the puzzle's start, measured by the record's table of distances.

const STATES = record.names.length ** record.disks;

/** The distance of the state with this index, which is Infinity if the goal is out of reach. */
function distanceAt(index) {
  const width = record.distances.length / STATES;
  return (parseInt(record.distances.slice(index * width, (index + 1) * width), 36) || Infinity) - 1;
}

const HAS_DEAD_ENDS =
  record.distances !== null && Array.from({ length: STATES }, (_, index) => distanceAt(index)).includes(Infinity);

/** What a disk on a peg adds to the index of a state. */
const indexTerm = (disk, peg) => peg * record.names.length ** (disk - 1);

class Game {
  position = new Position(record.start);
  /** Each has `disk`, `source`, `target`, `automatic`, and the distances `before` and `after` it. */
  moves = [];

  get solved() {
    return this.position.equals(record.goal);
  }

  get index() {
    const terms = this.position.stacks.flatMap((stack, peg) => stack.map((disk) => indexTerm(disk, peg)));
    return terms.reduce((sum, term) => sum + term, 0);
  }

  /** The fewest moves to the goal, or null on a page with no table. */
  get left() {
    return record.distances && distanceAt(this.index);
  }

  /** Makes a legal move, and returns it. */
  move(source, target, automatic = false) {
    const before = this.left;
    this.moves.push({ ...this.position.move(source, target), automatic, before, after: this.left });
    return this.moves.at(-1);
  }

  /** Takes the last move back, and returns it. */
  undo() {
    const move = this.moves.pop();
    this.position.move(move.target, move.source);
    return move;
  }

  /** A legal move to a state that the table has one closer, if there is one. */
  hint() {
    const { index, left, position } = this;
    if (!Number.isFinite(left)) return null;
    for (const [source, target] of record.arcs) {
      const disk = position.top(source);
      const closer = disk && distanceAt(index + indexTerm(disk, target - source)) === left - 1;
      if (closer && !position.refusal(source, target)) return { disk, source, target };
    }
    return null;
  }

  /** Two letters for each move, which are small if the page made it. */
  get letters() {
    const pair = ({ source, target }) => letter(source) + letter(target);
    return this.moves.map((move) => (move.automatic ? pair(move).toLowerCase() : pair(move))).join("");
  }

  /** Makes the moves that `letters` gave, as far as they are legal. Returns whether all were. */
  replay(letters) {
    return (letters.match(/..?/gs) ?? []).every((pair) => {
      const [source, target] = [0, 1].map((index) => pegAt(pair.toUpperCase(), index));
      const legal = ARCS.has(`${source},${target}`) && !this.position.refusal(source, target);
      return legal && this.move(source, target, pair !== pair.toUpperCase());
    });
  }
}

const isWasted = ({ before, after }) => before !== null && (after === Infinity || after !== before - 1);
