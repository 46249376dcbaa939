// Turns a mouse or a finger on the board into a player's `choose`, `lift`, `drop` and `refuseBuried`.

/** A press that strays fewer pixels than this is a tap. One on a buried disk has the benefit of more doubt. */
const [DRAG_DISTANCE, BURIED_DRAG_DISTANCE] = [8, 20];

function followPointer(player) {
  /** The press under way: its pointer's `id`, its `peg`, where it began, and the `disk` that it drags. */
  let press = null;
  let dragged = false;

  board.pegs.forEach((each, own) => {
    // A disk in flight belongs to its new peg while it still lies over the others.
    const pegOf = (event) => board.pegAtPoint(event.clientX, event.clientY) ?? own;
    each.addEventListener("pointerdown", (event) => {
      if (!player.active || !event.isPrimary || event.button !== 0) return;
      const mayScroll = event.pointerType !== "mouse" && !event.target.closest(".disks > *");
      const buried = event.target.matches(".disks > :not(:last-child)");
      press = { id: event.pointerId, peg: pegOf(event), x: event.pageX, y: event.pageY, mayScroll, buried };
      dragged = false;
    });
    // A screen reader clicks with no pointer, and then `detail` is 0.
    each.addEventListener("click", (event) => {
      if (player.active && !(dragged && event.detail)) player.choose(event.detail ? pegOf(event) : own);
    });
  });

  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const [x, y] = [event.pageX - press.x, event.pageY - press.y];
    const over = board.pegAtPoint(event.clientX, event.clientY);
    if (!dragged) {
      // With a disk lifted elsewhere, a press that stays on its peg is a tap, however unsteady.
      const aiming = player.lifted !== null && player.lifted !== press.peg && over === press.peg;
      if (aiming || Math.hypot(x, y) < (press.buried ? BURIED_DRAG_DISTANCE : DRAG_DISTANCE)) return;
      if (press.mayScroll && Math.abs(y) > Math.abs(x)) return void (press = null);
      dragged = true;
      if (press.buried) {
        player.refuseBuried(press.peg);
        return void (press = null);
      }
      press.wasLifted = player.lifted === press.peg;
      player.lift(press.peg);
      press.disk = board.topDisk(press.peg);
      if (!press.disk) return void (press = null);
      // The disk hangs from the pointer, wherever on the peg the press began.
      press.disk.getAnimations().forEach((flight) => flight.finish());
      press.disk.classList.add("dragged");
      const { left, top, width, height } = press.disk.getBoundingClientRect();
      [press.x, press.y] = [scrollX + left + width / 2, scrollY + top + height / 2];
    }
    press.disk.style.translate = `${event.pageX - press.x}px ${event.pageY - press.y}px`;
    board.mark("over", over);
  });

  // Chromium would take a quick drag for a fling, and swallow the next tap as the one that stops it.
  board.root.addEventListener("touchmove", (event) => dragged && event.cancelable && event.preventDefault());

  const release = (event) => {
    if (press?.id !== event.pointerId) return;
    const { disk, peg, wasLifted } = press;
    press = null;
    if (!disk) return;
    const over = event.type === "pointerup" ? board.pegAtPoint(event.clientX, event.clientY) : null;
    // A drag that ends on its own peg was an unsteady tap. A key may have put the disk down already.
    if (player.lifted === peg && (over !== peg || wasLifted)) player.drop(over ?? peg);
    disk.classList.remove("dragged");
    disk.style.translate = "";
    board.mark("over");
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}
