// Loads `visit.page` in a frame of `visit.width`, does each of `visit.actions`, and replaces this
// document with what was to be seen at first and after each, as JSON.

function look(page) {
  const all = (selector, root = page) => [...root.querySelectorAll(selector)];
  const texts = (selector, root) =>
    all(selector, root).filter((each) => each.checkVisibility()).map((each) => each.textContent);
  const sight = Object.fromEntries(
    ["move", "step", "play", "part", "length"].map((id) => [id, texts(`#${id}`)[0] ?? null]),
  );
  return {
    ...sight,
    exact: page.getElementById("exact-step").textContent,
    slider: Number(page.getElementById("slider").value),
    stacks: all(".stack").map((stack) => texts(".disk, .gap", stack)),
    names: texts(".label bdi"),
    calls: texts("#calls .call"),
    statements: all("#calls .pips").map((pips) => all(".pip.done, .pip.now", pips).length),
    arcs: texts("#arcs li"),
    arc: texts("#arcs [aria-current=true]")[0] ?? null,
    flying: page.getAnimations().length,
    overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
    background: page.defaultView.getComputedStyle(page.body).backgroundColor,
    foreign: all("img, [onerror], [src], [href]").length,
  };
}

function drive(window) {
  const page = window.document;
  const errors = [];
  window.addEventListener("error", (event) => errors.push(event.message));

  // Frames come from a clock of our own, so that no test depends on the machine's speed.
  let [now, pending] = [0, null];
  window.requestAnimationFrame = (callback) => ((pending = callback), 1);
  window.cancelAnimationFrame = () => (pending = null);
  const set = (id, value) => {
    page.getElementById(id).value = value;
    page.getElementById(id).dispatchEvent(new window.Event("input"));
  };
  const verbs = {
    click: (id) => page.getElementById(id).click(),
    key: (name) => {
      const key = name === "Space" ? " " : name;
      page.body.dispatchEvent(new window.KeyboardEvent("keydown", { key, bubbles: true }));
    },
    slide: (value) => set("slider", value),
    speed: (value) => set("speed", value),
    wait: (milliseconds) => {
      for (const until = now + Number(milliseconds); now < until; now += 20) {
        const callback = pending;
        pending = null;
        callback?.(now);
      }
    },
  };

  const sights = [look(page)];
  for (const action of visit.actions) {
    const [verb, argument] = action.split(" ");
    verbs[verb](argument);
    sights.push(look(page));
  }
  return { sights, errors };
}

const frame = document.createElement("iframe");
frame.style = `width: ${visit.width}px; height: 700px; border: 0`;
frame.srcdoc = visit.page;
frame.onload = () => {
  let result;
  try {
    result = drive(frame.contentWindow);
  } catch (error) {
    result = { errors: [String(error)] };
  }
  const json = JSON.stringify(result).replace(/[<>&\u00a0]/g, (letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  document.body.innerHTML = `<output>${json}</output>`;
};
document.body.append(frame);
