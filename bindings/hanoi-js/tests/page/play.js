// A short game. It is a plain script, so that a page on disk can load it.
globalThis.play = ({ Game, HanoiError, Puzzle }) => {
  const game = new Game(new Puzzle({ disks: 2 }));
  const output = document.querySelector("output");
  for (const [source, target] of ["AB", "AB", "AC", "BC"]) {
    try {
      game.move(source, target);
      output.append(`${game.distanceLeft()} `);
    } catch (error) {
      output.append(`${error instanceof HanoiError && error.reason} `);
    }
  }
  output.append(game.solved ? "solved" : "unsolved");
};
