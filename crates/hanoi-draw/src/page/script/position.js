// Disks on pegs, and whether a move is legal. The record lists the pairs of pegs that the rules join.

const ARCS = new Set(record.arcs.map(String));

class Position {
  constructor(stacks) {
    this.stacks = stacks.map((stack) => [...stack]);
  }

  top(peg) {
    return this.stacks[peg].at(-1);
  }

  /** Why the move is illegal, in words, or null. Reasons come in the order of `hanoi check`. */
  refusal(source, target) {
    const [disk, below] = [this.top(source), this.top(target)];
    if (!disk) return say("emptyPeg", { source });
    if (!ARCS.has(`${source},${target}`)) return say("forbidden", { source, target });
    return below < disk ? say("larger", { disk, below }) : null;
  }

  /** Carries the top disk over, legal or not, and returns the move. */
  move(source, target) {
    this.stacks[target].push(this.stacks[source].pop());
    return { disk: this.top(target), source, target };
  }

  equals(stacks) {
    return this.stacks.join("/") === stacks.join("/");
  }
}
