// Draws pegs and disks.

/** In pixels: the narrowest peg that a finger can hit, the smallest name, and a name's margins. */
const [LEAST_PEG, LEAST_NAME, NAME_MARGINS] = [44, 12, 8];

const diskColour = (disk) => record.look.colours[(disk - 1) % record.look.colours.length];

class Board {
  /** With `outlined`, those stacks are drawn as dashed outlines, each with its number. */
  constructor(root, stacks, outlined = null) {
    Object.assign(this, { root, stacks, outlined });
    this.pegs = record.names.map((_, peg) => {
      const stack = element("div", "stack", element("div", "disks"), element("div", "outlines"));
      const label = element("div", "label", pegName(peg), element("small"));
      const made = element("div", "peg", stack, label);
      made.setAttribute("role", "img");
      return made;
    });
    root.append(...this.pegs);
    root.style.setProperty("--digits", String(record.disks).length);
    // The layout gives the stacks their room, and the disks are sized to fill it.
    new ResizeObserver(([{ contentRect }]) => {
      for (const side of ["width", "height"]) root.style.setProperty(`--${side}`, `${contentRect[side]}px`);
    }).observe(this.part(0, ".stack"));
  }

  /** Chooses the rows for the width that there is, so that no word of a name need be broken. */
  fit() {
    const { root, pegs } = this;
    if (!root.clientWidth) return;
    const probe = element("div", "probe", record.names.join(" "));
    root.append(probe);
    const longestWord = probe.offsetWidth / parseFloat(getComputedStyle(probe).fontSize);
    probe.remove();

    const forNumbers = record.disks > record.look.mostNumbered ? 72 : LEAST_PEG;
    const least = Math.max(forNumbers, longestWord * LEAST_NAME + NAME_MARGINS);
    const rows = Math.ceil(pegs.length / Math.max(3, Math.floor(root.clientWidth / least)));
    // Rows of pegs share the height of the screen, so each shows less of a stack.
    const { keptOnTop, keptAtBottom, mostNumbered } = record.look;
    const abridged = record.disks > (rows > 1 ? mostNumbered / 2 : mostNumbered);
    this.kept = abridged && (rows > 1 ? { top: 4, bottom: 1 } : { top: keptOnTop, bottom: keptAtBottom });

    const layers = abridged ? this.kept.top + this.kept.bottom + 1 : Math.max(record.disks, 1);
    const columns = Math.ceil(pegs.length / rows);
    const name = `${Math.max(LEAST_NAME, (root.clientWidth / columns - NAME_MARGINS) / (longestWord || 1))}px`;
    for (const [key, value] of Object.entries({ rows, columns, layers, name })) {
      root.parentNode.style.setProperty(`--${key}`, value);
    }
    root.classList.toggle("wrapped", rows > 1);
    this.draw(this.stacks, this.moved);
  }

  part(peg, selector) {
    return this.pegs[peg].querySelector(selector);
  }

  topDisk(peg) {
    return this.part(peg, ".disks").lastElementChild;
  }

  /** The peg at a point of the window, or null. */
  pegAtPoint(x, y) {
    const holds = ({ left, right, top, bottom }) =>
      left <= x && x < right && top - LEAST_PEG <= y && y < bottom;
    const peg = this.pegs.findIndex((each) => holds(each.getBoundingClientRect()));
    return peg < 0 ? null : peg;
  }

  /** A stack's elements, bottom first. */
  layers(stack) {
    const disk = (number) => {
      const made = element("div", "disk", number);
      // Among many disks the small ones do nearly all the moving, so they get most of the widths.
      const size = this.kept
        ? Math.log(number) / Math.log(record.disks)
        : (number - 1) / (record.disks - 1 || 1);
      made.style.setProperty("--size", size);
      made.style.setProperty("--colour", diskColour(number));
      return made;
    };
    const count = this.kept ? stack.length - this.kept.top - this.kept.bottom : 0;
    if (count <= 1) return stack.map(disk);
    const gap = element("div", "gap", say("moreDisks", { count }));
    return [...stack.slice(0, this.kept.bottom).map(disk), gap, ...stack.slice(-this.kept.top).map(disk)];
  }

  /** Draws the stacks, and rings the disk that has `moved`. */
  draw(stacks, moved) {
    Object.assign(this, { stacks, moved });
    stacks.forEach((stack, peg) => {
      const layers = this.layers(stack);
      if (moved && stack.at(-1) === moved) layers.at(-1).classList.add("moved");
      this.part(peg, ".disks").replaceChildren(...layers);
      if (this.outlined) this.drawOutlines(peg, layers);
      this.pegs[peg].style.setProperty("--held", layers.length);
      const count = stack.length ? sayText("diskCount", { count: stack.length }) : "\u00a0";
      this.part(peg, "small").textContent = this.kept ? count : "";
      const disks = stackItems(stack).join(", ");
      this.pegs[peg].setAttribute(
        "aria-label",
        sayText(disks ? "pegHolds" : "emptyPeg", { peg, source: peg, disks }),
      );
    });
  }

  /** An outline is `filled` by its own disk, or `covered` by another, or open. */
  drawOutlines(peg, disks) {
    const outlines = this.layers(this.outlined[peg]);
    outlines.forEach((outline, level) => {
      const number = outline.textContent;
      outline.replaceChildren(element("b", "", number));
      if (disks[level]) outline.classList.add(disks[level].textContent === number ? "filled" : "covered");
    });
    this.part(peg, ".outlines").replaceChildren(...outlines);
  }

  /** Gives a class to these pegs, and to no others. */
  mark(className, ...pegs) {
    this.pegs.forEach((each, peg) => each.classList.toggle(className, pegs.includes(peg)));
  }

  /** Draws the stacks after a move. Its disk flies from where it was seen: up, across and down. */
  drawMove(stacks, { disk, source, target }, milliseconds, ringed = disk) {
    const flies = milliseconds >= 100 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const from = flies && this.topDisk(source).getBoundingClientRect();
    const dragged = flies && this.topDisk(source).classList.contains("dragged");
    this.draw(stacks, ringed);
    if (!flies) return;
    const at = this.topDisk(target).getBoundingClientRect();
    const rodTop = (peg) => this.part(peg, ".disks").getBoundingClientRect().top;
    const over = dragged
      ? []
      : [
          { left: from.left, top: rodTop(source) },
          { left: at.left, top: rodTop(target) },
        ];
    const frames = [from, ...over, at].map(({ left, top }) => ({
      transform: `translate(${left - at.left}px, ${top - at.top}px)`,
    }));
    this.topDisk(target).classList.add("flown");
    this.topDisk(target).animate(frames, { duration: dragged ? 120 : milliseconds, easing: "ease-in-out" });
  }
}

const board = new Board(byId("board"), record.start, record.goal);
