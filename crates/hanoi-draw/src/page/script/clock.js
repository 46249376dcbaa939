// Makes moves at a steady pace.

/** Above so many moves a second, a screen reader would fall ever further behind. */
const FASTEST_SPOKEN = 2;

class Clock {
  frame = null;

  get running() {
    return this.frame !== null;
  }

  /**
   * Calls `advance(moves, flight)` whenever moves are due, at `speed()` a second, until it is
   * stopped. A disk has `flight` milliseconds to get there. `owed` moves are due at once.
   */
  start(speed, advance, owed = 1) {
    let before = null;
    const tick = (now) => {
      this.frame = requestAnimationFrame(tick);
      // A hidden tab gets no frames, and should not leap ahead when it comes back.
      owed += (Math.min(now - (before ?? now), 250) * speed()) / 1000;
      before = now;
      if (owed >= 1) advance(Math.floor(owed), Math.min(700, 750 / speed()));
      owed %= 1;
    };
    this.stop();
    this.frame = requestAnimationFrame(tick);
  }

  stop() {
    cancelAnimationFrame(this.frame);
    this.frame = null;
  }
}
