// Keeps the step and the game in the address, as `#step=70000&moves=ACAB&play`.

class Address {
  // Browsers drop or refuse changes that come too fast, so only so many are made in a burst.
  static BURST = 20;
  allowed = Address.BURST;
  stale = false;

  /** `fields` gives what is to be kept. An empty or false one is left out, and a true one has no value. */
  constructor(fields) {
    this.fields = fields;
    setInterval(() => {
      this.allowed = Math.min(this.allowed + 1, Address.BURST);
      if (this.stale) this.update();
    }, 500);
  }

  read() {
    return new URLSearchParams(location.hash.slice(1));
  }

  update() {
    this.stale = this.allowed === 0;
    if (this.stale) return;
    this.allowed--;
    const kept = Object.entries(this.fields()).filter(([, value]) => value);
    const url = new URL(location.href);
    url.hash = kept.map(([name, value]) => (value === true ? name : `${name}=${value}`)).join("&");
    try {
      history.replaceState(null, "", url);
    } catch {
      // A page inside a sandboxed frame has no address of its own, and works without one.
    }
  }
}
