// On the page of an answer: what each move came to, the list of them, and the way from mistake to mistake.

/** The list holds this many moves at a time. */
const ANSWER_ROWS = 50;
const MARKS = { w: "wasted", x: "illegal" };
/** By the reasons of `hanoi check`. The position has the words for the others. */
const REFUSALS = { no_such_peg: "noSuchPeg", no_such_disk: "noSuchDisk", same_peg: "samePeg", wrong_disk: "wrongDisk" };

/** Its moves are counted as the record's are. `goTo` takes the index of the one to show. */
class Answer {
  constructor(goTo) {
    Object.assign(this, record.answer);
    const figures = { legal: "legalMoves", wasted: "wastedMoves", illegal: "illegalMoves" };
    for (const [kind, key] of Object.entries(figures)) {
      const count = this.totals[kind];
      if (count !== null) byId("totals").append(element("li", kind, say(key, { count })));
    }
    byId("answer").hidden = byId("marks").hidden = false;
    byId("answer-moves").addEventListener("click", ({ target }) => {
      const row = target.closest("[data-index]");
      if (row) goTo(Number(row.dataset.index));
    });
    byId("earlier-mistake").addEventListener("click", () => this.earlier >= 0 && goTo(this.earlier));
    byId("later-mistake").addEventListener("click", () => this.later >= 0 && goTo(this.later));
    this.drawMarks();
  }

  /** The move with this index. An illegal one has its `reason`, and no pegs if it names none that exist. */
  move(index) {
    const pegs = { source: pegAt(record.moves, 2 * index), target: pegAt(record.moves, 2 * index + 1) };
    const legible = pegs.source >= 0 && pegs.target >= 0;
    return { ...(legible && pegs), legible, disk: this.disks[index], reason: this.reasons[index] };
  }

  /** The words for a move, as a heading or as a row of the list. */
  words(move, brief) {
    if (!move.legible) return say(move.reason === "no_such_peg" ? "offBoard" : "notAMove");
    if (move.disk === null) return brief ? arrow(move) : say("bareMove", move);
    return say(brief ? "briefMove" : "move", move);
  }

  /** What to say of the move with this index, which has left `position`. */
  message(index, position) {
    const move = this.move(index);
    const [headline, count] = [this.words(move, false), this.left[index]];
    if (move.reason) {
      const own = REFUSALS[move.reason];
      const reason = own ? say(own, move) : move.legible ? position.refusal(move.source, move.target) : say("unread");
      return { headline, remark: say("illegalBecause", { reason }), tone: "bad" };
    }
    if (this.marks[index] !== "w") return { headline, remark: count ? say("toGo", { count }) : "" };
    return { headline, remark: count === null ? say("wastedMove") : say("wastedToGo", { count }), tone: "warning" };
  }

  /** Ticks along the slider. Where many moves share a pixel, an illegal one shows. */
  drawMarks() {
    const places = { w: new Set(), x: new Set() };
    const count = this.marks.length - LEAD;
    for (let made = 1; made <= count; made++) places[this.marks[made - 1 + LEAD]]?.add(Math.round((made / count) * 400));
    for (const [mark, kind] of Object.entries(MARKS)) {
      for (const place of places[mark]) {
        const tick = element("i", kind);
        tick.style.left = `${place / 4}%`;
        byId("marks").append(tick);
      }
    }
  }

  /** Draws the list around the move with this index, which is -1 at the start. */
  draw(current) {
    const first = Math.max(0, Math.min(current - ANSWER_ROWS / 2, this.marks.length - ANSWER_ROWS));
    const rows = [...this.marks.slice(first, first + ANSWER_ROWS)].map((mark, offset) => {
      const [index, kind] = [first + offset, MARKS[mark]];
      const move = this.move(index);
      const number = element("b", "", grouped(SKIP + BigInt(index + 1 - LEAD)));
      const row = element("li", kind, number, this.words(move, true), kind ? element("small", "", say(kind)) : "");
      row.style.setProperty("--colour", move.reason ? "var(--line)" : diskColour(move.disk));
      row.setAttribute("aria-current", index === current);
      row.dataset.index = index;
      return row;
    });
    const list = byId("answer-moves");
    list.replaceChildren(...rows);
    list.scrollTop = (rows[current - first]?.offsetTop ?? 0) - list.clientHeight / 2;

    const marks = Object.keys(MARKS);
    const later = marks.map((mark) => this.marks.indexOf(mark, current + 1)).filter((index) => index >= 0);
    this.later = later.length ? Math.min(...later) : -1;
    this.earlier = current > 0 ? Math.max(...marks.map((mark) => this.marks.lastIndexOf(mark, current - 1))) : -1;
    enable({ "earlier-mistake": this.earlier >= 0, "later-mistake": this.later >= 0 });
  }
}
