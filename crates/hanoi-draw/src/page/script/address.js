// Keeps the step and the game in the address, as `#step=70000&moves=ACAB&play`.

/** A page inside a sandboxed frame has no address or storage of its own, and works without them. */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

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

    // The address may lag behind when a reload comes, so the tab's storage carries the latest over.
    const key = `hanoi ${location.pathname}`;
    addEventListener("pagehide", () => ifAllowed(() => sessionStorage.setItem(key, this.latest)));
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    const carried = reloaded && ifAllowed(() => sessionStorage.getItem(key));
    if (typeof carried === "string") this.write(carried);
  }

  get latest() {
    const kept = Object.entries(this.fields()).filter(([, value]) => value);
    return kept.map(([name, value]) => (value === true ? name : `${name}=${value}`)).join("&");
  }

  read() {
    return new URLSearchParams(location.hash.slice(1));
  }

  write(hash) {
    const url = Object.assign(new URL(location.href), { hash });
    ifAllowed(() => history.replaceState(null, "", url));
  }

  update() {
    this.stale = this.allowed === 0;
    if (this.stale) return;
    this.allowed--;
    this.write(this.latest);
  }
}
