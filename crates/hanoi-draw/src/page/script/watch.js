// Watching: replays the recorded moves, forward and back.

const [SKIP, LENGTH] = [BigInt(record.skip), BigInt(record.length)];
// After a skip, the record has one more move in front: the one that led to the first board.
const LEAD = SKIP > 0n ? 1 : 0;
const END = record.moves.length / 2 - LEAD;
const STEP_RANGE = { first: SKIP, last: SKIP + BigInt(END) };

class Watch {
  position = new Position(record.firstBoard);
  /** How many of this page's moves are made. */
  made = 0;
  clock = new Clock();

  /** A presenter's clicker sends Page Up and Page Down. */
  keys = {
    Home: "first",
    ArrowLeft: "back",
    PageUp: "back",
    " ": "play",
    ArrowRight: "next",
    PageDown: "next",
    End: "last",
  };

  /** By the id of their buttons. */
  actions = {
    first: () => this.pauseAt(0),
    back: () => this.pauseAt(this.made - 1, 400),
    play: () => this.playOrPause(),
    next: () => this.pauseAt(this.made + 1, 400),
    last: () => this.pauseAt(END),
  };

  /** `changed` is called after each change of step. */
  constructor(changed) {
    this.changed = changed;
    this.answer = record.answer && new Answer((index) => this.pauseAt(index + 1 - LEAD, 400));
    const lengthKey = this.answer ? "answerFewest" : record.proved ? "shortest" : "unproved";
    if (record.fewest) byId("length").append(say(lengthKey, { count: BigInt(record.fewest) }));
    byId("part").hidden = BigInt(END) === LENGTH;
    byId("part").append(say(END ? "part" : "noPart", { ...STEP_RANGE, first: SKIP + 1n, length: LENGTH }));
    byId("exact").hidden = brief(LENGTH) === grouped(LENGTH);
    byId("methods").hidden = !record.calls;
    byId("step").style.setProperty("--digits", String(STEP_RANGE.last).length);
    byId("slider").max = END;

    byId("slider").addEventListener("input", (event) => this.pauseAt(Number(event.target.value)));
    byId("step").addEventListener("focus", () => {
      if (this.clock.running) this.pauseAt(this.made);
      byId("step").select();
    });
    // A phone's number pad may have no Enter key, so leaving the field counts too.
    byId("step").addEventListener("change", () => this.goToTyped(byId("step").value));
    byId("seek").addEventListener("submit", (event) => {
      event.preventDefault();
      byId("slider").focus();
    });
  }

  get step() {
    return SKIP + BigInt(this.made);
  }

  get speed() {
    return Number(byId("speed").value);
  }

  enter() {
    const steps = { step: STEP_RANGE.last, length: LENGTH };
    const lastKey = STEP_RANGE.last < LENGTH ? "stepLast" : this.answer ? "stepUnsolved" : "stepSolved";
    const remarks = (move) =>
      ["wrongDisk", "larger", "forbidden"].map((key) => {
        const reason = say(key, { ...move, below: move.disk });
        return say("sentences", { first: say(lastKey, steps), rest: say("illegalBecause", { reason }) });
      });
    reserveMessages((move) => ({
      headlines: [say("move", move)],
      details: [say(lastKey, steps), say("noSuchStep", STEP_RANGE), ...(this.answer ? remarks(move) : [])],
    }));
    this.draw();
  }

  leave() {
    this.clock.stop();
    board.mark("refusing");
  }

  /** Returns whether the key means anything here. */
  press({ key, repeat, ctrlKey, metaKey }) {
    const name = !ctrlKey && !metaKey && this.keys[key];
    if (name && !(repeat && name === "play")) this.actions[name]();
    return Boolean(name);
  }

  /** The source and target of the move that brings the count to `made`, or null if no disk moved. */
  pegsOf(made) {
    const index = 2 * (made - 1 + LEAD);
    if (index < 0 || this.answer?.reasons[index / 2]) return null;
    return { source: pegAt(record.moves, index), target: pegAt(record.moves, index + 1) };
  }

  /** The move that led to the position, if one did. */
  get last() {
    const pegs = this.pegsOf(this.made);
    return pegs && { ...pegs, disk: this.position.top(pegs.target) };
  }

  /** Changes the position and draws nothing. Returns the last disk's way, if any moved. */
  seek(wanted) {
    let way = null;
    for (const goal = Math.max(0, Math.min(END, wanted)); this.made !== goal;) {
      const forward = this.made < goal;
      const pegs = this.pegsOf(forward ? ++this.made : this.made--);
      const [from, to] = forward ? ["source", "target"] : ["target", "source"];
      way = pegs && this.position.move(pegs[from], pegs[to]);
    }
    return way;
  }

  /** Seeks a step as a person writes it. Returns whether the page has it. */
  seekStep(text) {
    const digits = text.normalize("NFKC").trim();
    if (!/^(\d+|\d{1,3}([\s,.'_]\d{3})+)$/.test(digits)) return false;
    const step = BigInt(digits.replace(/\D/g, ""));
    if (step < STEP_RANGE.first || step > STEP_RANGE.last) return false;
    this.seek(Number(step - SKIP));
    return true;
  }

  goToTyped(text) {
    const found = this.seekStep(text);
    this.pauseAt(this.made);
    if (!found) this.refuseStep();
  }

  refuseStep() {
    showMessage({
      headline: byId("headline").firstChild,
      detail: say("noSuchStep", STEP_RANGE),
      tone: "warning",
    });
    speakMessage();
  }

  /** If the step is one move away, its disk flies for so many milliseconds. */
  goTo(wanted, flight) {
    const before = this.made;
    const way = this.seek(wanted);
    if (this.made === END) this.clock.stop();
    this.draw(Math.abs(this.made - before) === 1 ? { way, flight } : {});
    this.changed();
  }

  pauseAt(wanted, flight = 0) {
    this.clock.stop();
    this.goTo(wanted, flight);
  }

  playOrPause() {
    if (this.clock.running || !END) return this.pauseAt(this.made);
    // From the end, show the first board for a beat. From elsewhere, move at once.
    const again = this.made === END;
    if (again) this.seek(0);
    this.clock.start(
      () => this.speed,
      (moves, flight) => this.goTo(this.made + moves, flight),
      again ? 0 : 1,
    );
    this.draw();
  }

  drawPanels() {
    this.answer?.draw(this.made - 1 + LEAD);
    if (record.threeStacks) drawThreeStacks(this.position, this.last);
    if (record.calls) drawCalls(this.made - 1 + LEAD, this.last);
  }

  /** A step looks the same from whichever side it is reached: all of it is about the move that led there. */
  draw({ way, flight } = {}) {
    const { made, step, position, last } = this;
    if (way) board.drawMove(position.stacks, way, flight, last?.disk ?? null);
    else board.draw(position.stacks, last?.disk);
    markArc(last);
    this.drawPanels();

    const endKey = position.equals(record.goal) ? "stepSolved" : "stepUnsolved";
    const stepKey = step === LENGTH ? endKey : made === END ? "stepLast" : "step";
    const detail = say(stepKey, { step, length: LENGTH });
    const index = made - 1 + LEAD;
    if (this.answer && index >= 0) {
      const { headline, remark, tone } = this.answer.message(index, position);
      showMessage({ headline, detail: remark ? say("sentences", { first: detail, rest: remark }) : detail, tone });
    } else {
      showMessage({ headline: say(last ? "move" : "start", last), detail });
    }
    board.mark("refusing", this.answer?.reasons[index] && this.answer.move(index).target);
    if (!this.clock.running || this.speed <= FASTEST_SPOKEN) speakMessage();

    byId("exact-step").textContent = sayText("step", { step: String(step), length: record.length });
    byId("step").value = step;
    byId("slider").value = made;
    byId("slider").setAttribute("aria-valuetext", detail.textContent);
    byId("play").textContent = sayText(this.clock.running ? "pause" : "play");
    enable({ first: made, back: made, play: END, next: made < END, last: made < END });
  }
}
