// Replays the record that mod.rs describes. Nothing here chooses or judges a move.

const byId = (id) => document.getElementById(id);
const record = JSON.parse(byId("record").textContent);
const { stacks, names } = record;
const [skip, length] = [BigInt(record.skip), BigInt(record.length)];

// A position counts the moves made on this page. After a skip, the record has one more in front.
const lead = skip > 0n ? 1 : 0;
const end = record.moves.length / 2 - lead;
let position = 0;

const pegAt = (text, index) => text.charCodeAt(index) - 65;
const pegName = (peg) => element("bdi", "name", names[peg]);

/** The source and target of the move that leads to a position, or null at the very start. */
function moveTo(position) {
  const index = 2 * (position - 1 + lead);
  return index < 0 ? null : [pegAt(record.moves, index), pegAt(record.moves, index + 1)];
}

/** For each recorded move, the call that makes it, which links to its caller. */
function readCalls(text) {
  const innermost = [];
  let call = null;
  for (let i = 0; i < text.length; i++) {
    if (text[i] === ".") innermost.push(call);
    else if (text[i] === "<") call = call.caller;
    else {
      const [source, target] = [pegAt(text, i), pegAt(text, i + 1)];
      call = { caller: call, source, target, at: Number(text[i + 2]), of: Number(text[i + 3]) };
      i += 3;
    }
  }
  return innermost;
}

/** A count, with the middle left out if it would fill lines. The footer has it in full. */
function brief(count) {
  const [text, digits] = [grouped(count), String(count).length];
  if (digits <= 33) return text;
  const groups = text.split(",");
  return `${groups.slice(0, 2)},…,${groups.slice(-3)} (${grouped(digits)} digits)`;
}

// What never changes

const board = new Board(byId("board"), record);
const innermost = record.calls ? readCalls(record.calls) : null;
const MOST_CALLS = 14;
const OUTER_CALLS = 2;

const RULES = {
  classic: "classic: from any peg to any other",
  adjacent: "adjacent: only between neighbours",
  cyclic: "cyclic: one way round",
};
const arcs = new Map();
// For the classic rules on many pegs, the words say it better than a list.
if (record.rules !== "classic" || names.length <= 4) {
  for (const [source, target] of record.arcs) {
    arcs.set(`${source},${target}`, element("li", "", pegName(source), " → ", pegName(target)));
  }
}
byId("arcs").append(...arcs.values());
byId("rule").textContent = RULES[record.rules] ?? (arcs.size ? "only these" : "none");
byId("length").textContent = `${brief(length)} ${length === 1n ? "move" : "moves"}, ${record.quality}`;
byId("exact").hidden = brief(length) === grouped(length);
byId("slider").max = end;
byId("recursion").hidden = !innermost;
byId("calls").style.setProperty("--rows", Math.min(record.disks, MOST_CALLS) + 1);
document.querySelector("main").classList.toggle("recursive", Boolean(innermost));
document.querySelector("main").hidden = false;

if (BigInt(end) < length) {
  const held = end ? `moves ${brief(skip + 1n)} to ${brief(skip + BigInt(end))}` : "none of the moves";
  byId("part").hidden = false;
  byId("part").append(
    `This page holds ${held}. A page holds at most ${grouped(record.mostMoves)}; choose others with `,
    element("code", "", "--skip"),
    " and ",
    element("code", "", "--limit"),
    ".",
  );
}

// What changes with each step

function drawCalls(move, disk) {
  const calls = [];
  for (let call = innermost[position - 1 + lead]; call; call = call.caller) calls.push(call);
  calls.reverse();
  const row = (depth) => {
    const { source, target, at, of } = calls[depth];
    const disks = record.disks - depth;
    const pips = element("span", "pips");
    pips.title = `Statement ${at} of ${of}`;
    for (let each = 1; each <= of; each++) {
      const progress = each < at ? "done" : each === at ? "now" : "";
      // A call for one disk makes no smaller calls.
      const shape = each % 2 === 0 ? "round" : disks === 1 ? "none" : "";
      pips.append(element("i", `pip ${shape} ${progress}`));
    }
    const text = element("span", "", `hanoi(${disks}, `, pegName(source), " → ", pegName(target), ")");
    const made = element("li", "call", text, pips);
    made.style.setProperty("--colour", board.colour(disks));
    return made;
  };
  const depths = [...calls.keys()];
  const hidden = calls.length - MOST_CALLS + 1;
  const rows = hidden > 1
    ? [
        ...depths.slice(0, OUTER_CALLS).map(row),
        element("li", "note", `${grouped(hidden)} more calls`),
        ...depths.slice(OUTER_CALLS + hidden).map(row),
      ]
    : depths.map(row);
  const own = move && element("span", "", `move disk ${disk}, `, pegName(move[0]), " → ", pegName(move[1]));
  rows.push(own ? element("li", "own", own) : element("li", "note", "No call has begun."));
  byId("calls").replaceChildren(...rows);
  byId("depth").textContent = move ? `${grouped(calls.length)} deep` : "";
}

function draw() {
  const move = moveTo(position);
  const disk = move && stacks[move[1]].at(-1);
  const step = skip + BigInt(position);
  board.draw(stacks, disk);
  if (innermost) drawCalls(move, disk);
  for (const [arc, item] of arcs) item.setAttribute("aria-current", arc === String(move));

  const words = move ? [`Move disk ${disk} from `, pegName(move[0]), " to ", pegName(move[1])] : ["Start"];
  byId("move").replaceChildren(...words);
  const remark = step === length ? ": solved" : position === end ? ": the last on this page" : "";
  byId("step").textContent = `Step ${brief(step)} of ${brief(length)}${remark}`;
  // The heading never gives a line back, so that the buttons stay under the finger.
  byId("now").style.minHeight = `${byId("now").offsetHeight}px`;
  byId("exact-step").textContent = `Step ${step} of ${length}`;
  byId("slider").value = position;
  byId("slider").setAttribute("aria-valuetext", byId("step").textContent);
  const spent = { first: !position, back: !position, play: !end, next: position === end, last: position === end };
  for (const [id, value] of Object.entries(spent)) byId(id).setAttribute("aria-disabled", value);
}

/** Goes to a position. If that is one move away, the disk flies there in so many milliseconds. */
function goTo(wanted, flight = 0) {
  const goal = Math.max(0, Math.min(end, wanted));
  const distance = Math.abs(goal - position);
  let source, target;
  while (position !== goal) {
    if (position < goal) [source, target] = moveTo(++position);
    else [target, source] = moveTo(position--);
    stacks[target].push(stacks[source].pop());
  }
  if (distance > 0) draw();
  if (distance === 1 && flight >= 100) board.fly(source, target, flight);
}

// The controls

let playing = null;

function setPlaying(frame) {
  cancelAnimationFrame(playing);
  playing = frame && requestAnimationFrame(frame);
  byId("play").textContent = playing ? "Pause" : "Play";
  // A screen reader cannot keep up with play.
  byId("now").setAttribute("aria-live", playing ? "off" : "polite");
}

function playOrPause() {
  if (playing || !end) return setPlaying(null);
  // From the end, show the first board for a beat. From elsewhere, move at once.
  let owed = position === end ? 0 : 1;
  if (position === end) goTo(0);
  let before = null;
  setPlaying(function frame(now) {
    const speed = Number(byId("speed").value);
    // A hidden tab gets no frames, and should not leap ahead when it comes back.
    owed += (Math.min(now - (before ?? now), 250) * speed) / 1000;
    before = now;
    goTo(position + Math.floor(owed), Math.min(700, 750 / speed));
    owed %= 1;
    if (position === end) setPlaying(null);
    else playing = requestAnimationFrame(frame);
  });
}

function pauseAt(wanted, flight) {
  setPlaying(null);
  goTo(wanted, flight);
}

const actions = {
  first: () => pauseAt(0),
  back: () => pauseAt(position - 1, 400),
  play: playOrPause,
  next: () => pauseAt(position + 1, 400),
  last: () => pauseAt(end),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("slider").addEventListener("input", (event) => pauseAt(Number(event.target.value)));

// A presenter's clicker sends Page Up and Page Down.
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  PageUp: "back",
  " ": "play",
  ArrowRight: "next",
  PageDown: "next",
  End: "last",
};
document.addEventListener("keydown", (event) => {
  const action = actions[KEYS[event.key]];
  const pressesFocus = event.key === " " && event.target.closest?.("button, summary");
  if (!action || pressesFocus || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!(event.repeat && action === playOrPause)) action();
});

addEventListener("resize", () => byId("now").style.removeProperty("min-height"));
draw();
