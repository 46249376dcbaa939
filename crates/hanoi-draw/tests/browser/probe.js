// What the tests ask of a page. This only looks: all input comes through the browser.

const errors = [];
let [clicks, releases] = [0, 0];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("click", () => clicks++);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => releases++);

const shown = (selector, root = document) =>
  [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
const texts = (selector, root) => shown(selector, root).map((each) => each.textContent);
const box = (element) => element.getBoundingClientRect();

const realFrame = requestAnimationFrame.bind(window);
const drawn = () => new Promise((done) => realFrame(() => realFrame(done)));

async function middle(selector) {
  const [element] = shown(selector);
  element.scrollIntoView({ block: "nearest" });
  // A disk that is on its way is not where the finger will find it.
  document.getAnimations().forEach((animation) => animation.finish());
  await drawn();
  const { left, top, width, height } = box(element);
  return [left + width / 2, top + height / 2];
}

function look() {
  const ids = ["headline", "detail", "spoken", "play", "part", "length", "made", "fewest", "left", "excess"];
  return {
    ...Object.fromEntries(ids.map((id) => [id, texts(`#${id}`)[0] ?? null])),
    errors,
    slider: Number(document.getElementById("slider").value),
    stacks: shown("#board .disks").map((stack) => texts(".disk, .gap", stack)),
    calls: texts("#calls .call"),
    statements: shown("#calls .pips").map((pips) => pips.querySelectorAll(".done, .now").length),
    arcs: texts("#arcs li"),
    arc: texts("#arcs [aria-current=true]")[0] ?? null,
    flying: document
      .getAnimations()
      .filter(({ transitionProperty }) => !transitionProperty)
      .map(({ effect }) => effect.target.textContent),
    firstWasted: texts("#moves .wasted b")[0] ?? null,
  };
}

/** From now on frames come only from `pass`, so that no test depends on the machine's speed. */
function stopTime() {
  let [now, pending] = [0, null];
  window.requestAnimationFrame = (callback) => ((pending = callback), 1);
  window.cancelAnimationFrame = () => (pending = null);
  window.pass = (milliseconds) => {
    for (const until = now + milliseconds; now < until; now += 100) {
      const callback = pending;
      pending = null;
      callback?.(now);
    }
  };
}

// Each of these returns a list of what is wrong.

const named = (element) => element.id || `${element.className} ${element.textContent}`;
const overflowing = () =>
  document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["page"] : [];

const smallTargets = () =>
  shown("button, input, select, summary, [role=button]")
    .filter((each) => Math.min(box(each).width, box(each).height) < 43.99)
    .map(named);

const smallText = () =>
  shown(".disks .disk, .gap, .label bdi")
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 12 || box(each).height < 11)
    .map(named);

/** Those that are not whole on the first screen, or that something else lies over. */
const outOfSight = (selector) =>
  shown(selector)
    .filter((each) => {
      const { left, right, top, bottom } = box(each);
      const inside =
        left >= 0 && right <= innerWidth && top + scrollY >= 0 && bottom + scrollY <= innerHeight;
      const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return !inside || !(each.closest(".peg") ?? each).contains(front);
    })
    .map(named);

/** Words that are broken over lines, or cut off by an element around them. */
function brokenWords(selector) {
  return shown(selector).flatMap((each) =>
    [...each.firstChild.data.matchAll(/\S+/g)]
      .filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(each.firstChild, index);
        range.setEnd(each.firstChild, index + word.length);
        const around = [each, each.closest("section, .label")];
        return range.getClientRects().length > 1 || around.some((it) => box(range).right > box(it).right + 1);
      })
      .map(([word]) => word),
  );
}
