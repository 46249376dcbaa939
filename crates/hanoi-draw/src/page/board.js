// The pegs and disks. This file and page.js stand in one script, this one first.

/** A new element. Children that are strings stay text, whatever they hold. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

const grouped = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${grouped(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;

class Board {
  constructor(root, { names, disks, look }) {
    const perRow = (most) => Math.ceil(names.length / Math.ceil(names.length / most));
    const wrapped = names.length > look.mostInARow;
    // Rows of pegs share the height of the screen, so each shows less of a stack.
    const [top, bottom] = wrapped ? [4, 1] : [look.keptOnTop, look.keptAtBottom];
    const abridged = disks > (wrapped ? top + bottom + 1 : look.mostNumbered);
    Object.assign(this, { disks, colours: look.colours, top, bottom, abridged });

    root.classList.toggle("wrapped", wrapped);
    const layers = abridged ? top + bottom + 1 : Math.max(disks, 1);
    root.style.setProperty("--layers", layers);
    root.style.setProperty("--digits", String(disks).length);
    root.style.setProperty("--wide", perRow(wrapped ? 13 : look.mostInARow));
    root.style.setProperty("--narrow", perRow(disks >= 100 ? 4 : 5));

    this.stacks = names.map(() => element("div", "stack"));
    this.counts = names.map(() => element("small"));
    names.forEach((name, peg) => {
      const label = element("div", "label", element("bdi", "", name), this.counts[peg]);
      root.append(element("div", "peg", this.stacks[peg], label));
    });
  }

  colour(disk) {
    return this.colours[(disk - 1) % this.colours.length];
  }

  /** Draws the stacks, and marks the disk that moved last. */
  draw(stacks, moved) {
    const { top, bottom } = this;
    const disk = (number) => {
      const made = element("div", number === moved ? "disk moved" : "disk", number);
      // Among many disks the small ones do nearly all the moving, so they get most of the widths.
      const size = this.abridged
        ? Math.log(number) / Math.log(this.disks)
        : (number - 1) / Math.max(this.disks - 1, 1);
      made.style.setProperty("--size", size);
      made.style.background = this.colour(number);
      return made;
    };
    stacks.forEach((stack, peg) => {
      const hidden = stack.length - top - bottom;
      const layers = this.abridged && hidden > 1
        ? [
            ...stack.slice(0, bottom).map(disk),
            element("div", "gap", `${grouped(hidden)} more`),
            ...stack.slice(-top).map(disk),
          ]
        : stack.map(disk);
      this.stacks[peg].replaceChildren(...layers);
      if (this.abridged) this.counts[peg].textContent = stack.length ? counted(stack.length, "disk") : " ";
    });
  }

  /** Shows how the disk now on top of `target` came from `source`: up, across and down. */
  fly(source, target, milliseconds) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const disk = this.stacks[target].lastElementChild;
    const below = this.stacks[source].lastElementChild;
    const [at, from, to] = [disk, this.stacks[source], this.stacks[target]].map((each) =>
      each.getBoundingClientRect(),
    );
    const across = from.left - to.left;
    const path = [
      [across, below ? below.getBoundingClientRect().top : from.bottom],
      [across, from.top],
      [0, to.top],
      [0, at.bottom],
    ];
    const frames = path.map(([x, bottom]) => ({ transform: `translate(${x}px, ${bottom - at.bottom}px)` }));
    disk.animate(frames, { duration: milliseconds, easing: "ease-in-out" });
  }
}

