// Playing by hand: what the pegs, the buttons and the keys do to a game.

const FLIGHT = 250;
/** "Finish from here" makes at least this many moves a second, and takes at most so many seconds. */
const [FINISH_SPEED, FINISH_SECONDS] = [2, 15];

/** The key for each peg: its name if all are keys, and otherwise its number, which always works. */
const NUMBER_KEYS = [..."123456789"].slice(0, record.names.length);
const PEG_KEYS = record.names.every((name) => /^[a-z\d]$/i.test(name)) ? record.names : NUMBER_KEYS;

class Play {
  game = new Game();
  /** The game that a restart put aside, until the next move. */
  abandoned = null;
  /** The peg whose top disk is lifted, or null. */
  lifted = null;
  /** The peg that the arrow keys are at. */
  cursor = 0;
  active = false;
  clock = new Clock();

  /** By the id of their buttons. */
  actions = {
    undo: () => this.undo(),
    restart: () => this.restart(),
    hint: () => this.hint(),
    finish: () => this.finishOrStop(),
    copy: () => {
      if (this.clock.running) this.finishOrStop();
      if (this.game.moves.length) copyMoves(this.game.moves);
    },
  };

  /** `changed` is called after each change of the moves. */
  constructor(changed) {
    this.changed = changed;
    byId("no-table").hidden = Boolean(record.distances);
    for (const each of document.querySelectorAll(".needs-table")) each.hidden = !record.distances;
    byId("peg-keys").append(element("kbd", "", PEG_KEYS[0]), "–", element("kbd", "", PEG_KEYS.at(-1)));
    board.pegs.forEach((each, peg) => each.addEventListener("focus", () => (this.cursor = peg)));
    followPointer(this);
  }

  /** Takes up a game, and one that a restart put aside, from their letters. Returns whether the first fits. */
  resume(moves, restarted) {
    const abandoned = new Game();
    abandoned.replay(restarted);
    [this.game, this.abandoned] = [new Game(), abandoned.moves.length ? abandoned : null];
    return this.game.replay(moves);
  }

  enter() {
    const count = 999;
    reserveMessages((move) => ({
      headlines: ["move", "undone", "lifted", "putBack", "hintIs", "solved"].map((key) =>
        say(key, { ...move, count }),
      ),
      details: [
        ...["howToMove", "further", "overFewest"].map((key) => say(key, { count })),
        ...["emptyPeg", "larger", ...(record.rules === "classic" ? [] : ["forbidden"])].map((key) => {
          const { detail } = refusalMessage(say(key, { ...move, below: move.disk }));
          return HAS_DEAD_ENDS ? adviseUndo(detail, count) : detail;
        }),
      ],
    }));
    this.setActive(true);
    this.draw(gameMessage(this.game));
  }

  leave() {
    this.clock.stop();
    this.hold(null);
    this.setActive(false);
  }

  setActive(active) {
    this.active = active;
    for (const each of board.pegs) {
      each.setAttribute("role", active ? "button" : "img");
      if (active) each.tabIndex = 0;
      else each.removeAttribute("tabindex");
    }
  }

  /** Returns whether the key means anything here. */
  press({ key, repeat, ctrlKey, metaKey, shiftKey }) {
    const onPeg = board.pegs.includes(document.activeElement);
    const goTo = (peg) => board.pegs.at(peg % board.pegs.length).focus();
    const choose = (peg) => {
      goTo(peg);
      if (!repeat) this.choose(peg);
    };
    const named = [PEG_KEYS, NUMBER_KEYS].map((keys) =>
      keys.findIndex((each) => each.toLowerCase() === key.toLowerCase()),
    );
    const peg = named.find((index) => index >= 0);

    if (ctrlKey || metaKey ? key.toLowerCase() === "z" && !shiftKey : key === "Backspace") this.undo();
    else if (ctrlKey || metaKey) return false;
    else if (peg !== undefined) choose(peg);
    else if (key === " " || key === "Enter") choose(this.cursor);
    else if (key === "ArrowLeft") goTo(this.cursor - onPeg);
    else if (key === "ArrowRight") goTo(this.cursor + onPeg);
    else if (key === "?" || key === "？") this.hint();
    else if (key === "Escape" && this.lifted !== null) this.drop(this.lifted);
    else if (key === "Escape" && this.clock.running) this.finishOrStop();
    else return false;
    return true;
  }

  /** A tap on a peg: the first lifts its top disk, and the second puts that down. */
  choose(peg) {
    if (this.lifted === null) this.lift(peg);
    else this.drop(peg);
  }

  lift(source) {
    const disk = this.game.position.top(source);
    if (!disk) return this.refuse(source, source);
    this.tell({ headline: say("lifted", { disk, source }), detail: say("chooseTarget") }, source);
  }

  drop(target) {
    const [source, { position }] = [this.lifted, this.game];
    if (source === target) return this.tell({ headline: say("putBack", { disk: position.top(source), source }) });
    if (position.refusal(source, target)) return this.refuse(source, target);
    this.abandoned = null;
    const move = this.game.move(source, target);
    this.draw(gameMessage(this.game), move);
  }

  refuse(source, target) {
    this.tell(refusalMessage(this.game.position.refusal(source, target)));
    board.mark("refusing", target);
  }

  refuseBuried(peg) {
    this.tell({ headline: say("refused"), detail: say("onlyTop"), tone: "bad" });
    board.mark("refusing", peg);
  }

  /** Takes back one thing that the player did: a finish, a move, or a restart. */
  undo() {
    this.clock.stop();
    const { moves } = this.game;
    const count = moves.length - 1 - moves.findLastIndex((move) => !move.automatic);
    if (count) {
      for (let undone = 0; undone < count; undone++) this.game.undo();
      return this.draw({ headline: say("ownPosition"), detail: say("finishUndone", { count }) });
    }
    if (moves.length) {
      const { disk, source, target } = this.game.undo();
      const message = { headline: say("undone", { disk, source }) };
      return this.draw(message, { disk, source: target, target: source }, FLIGHT, null);
    }
    [this.game, this.abandoned] = [this.abandoned ?? this.game, null];
    this.draw(gameMessage(this.game));
  }

  restart() {
    if (!this.game.moves.length) return;
    this.clock.stop();
    [this.game, this.abandoned] = [new Game(), this.game];
    this.draw({ headline: say("restarted"), detail: say("canRestore") });
  }

  hint() {
    const move = this.game.hint();
    if (!move) return this.tell(gameMessage(this.game));
    this.tell({ headline: say("hintIs", move), detail: say("hintWhy") });
    board.mark("hint-source", move.source);
    board.mark("hint-target", move.target);
  }

  finishOrStop() {
    if (this.clock.running || !this.game.hint()) return this.tell(gameMessage(this.game));
    this.abandoned = null;
    this.speed = Math.max(FINISH_SPEED, this.game.left / FINISH_SECONDS);
    this.clock.start(
      () => this.speed,
      (due, flight) => {
        const count = Math.min(due, this.game.left);
        for (let made = 0; made < count; made++) {
          const { source, target } = this.game.hint();
          this.game.move(source, target, true);
        }
        if (this.game.solved) this.clock.stop();
        this.draw(gameMessage(this.game), this.game.moves.at(-1), count === 1 ? flight : 0);
      },
    );
    this.drawButtons();
  }

  /** Lifts the top disk of a peg, or none, and clears the other marks. */
  hold(source) {
    this.lifted = source;
    const open = (target) => source !== null && !this.game.position.refusal(source, target);
    board.mark("lifted", source);
    board.mark("open", ...[...board.pegs.keys()].filter(open));
    for (const className of ["refusing", "hint-source", "hint-target"]) board.mark(className);
  }

  /** Says something that changes no move, and stops any finishing. */
  tell(message, lifted = null) {
    this.clock.stop();
    this.hold(lifted);
    this.drawButtons();
    showMessage(withAdvice(message, this.game));
    speakMessage();
  }

  /** Draws all after the moves have changed. A disk flies its `way`, and `arc` is the rule to mark. */
  draw(message, way = null, flight = FLIGHT, arc = way) {
    const { position, moves } = this.game;
    if (way) board.drawMove(position.stacks, way, flight);
    else board.draw(position.stacks, moves.at(-1)?.disk);
    this.hold(null);
    markArc(arc);
    drawLog(moves);
    this.drawButtons();
    showMessage(withAdvice(message, this.game));
    const figures = drawFigures(this.game);
    if (!this.clock.running || this.speed <= FASTEST_SPOKEN) speakMessage(figures);
    this.changed();
  }

  drawButtons() {
    const [made, way] = [this.game.moves.length, this.game.hint()];
    enable({ undo: made || this.abandoned, restart: made, copy: made, hint: way, finish: way });
    byId("finish").classList.toggle("running", this.clock.running);
  }
}
