// Sentences from the table of words. `{name}` is a value, and `{name|one|many}` agrees with one.

const grouped = (number) => number.toLocaleString("en");
const pegName = (peg) => element("bdi", "", record.names[peg]);

/** A count, with the middle left out if it would fill lines. */
function brief(count) {
  const [text, digits] = [grouped(count), String(count).length];
  if (digits <= 33) return text;
  const groups = text.split(",");
  return say("longNumber", { ends: `${groups.slice(0, 2)},…,${groups.slice(-3)}`, digits }).textContent;
}

/** How a number is shown, by the name of its place. Any other is a count. */
const SHOWN_AS = { peg: pegName, source: pegName, target: pegName, disk: String, below: String };

/** The words for a key, as an element. Values that are strings or elements are put in as they are. */
function say(key, values = {}) {
  const fill = (place) => {
    const [name, one, many] = place.split("|");
    const value = values[name];
    if (many) return Number(value) === 1 ? one : many;
    return ["number", "bigint"].includes(typeof value) ? (SHOWN_AS[name] ?? brief)(value) : value;
  };
  const parts = record.words[key].split(/[{}]/);
  return element("span", "", ...parts.map((part, index) => (index % 2 ? fill(part) : part)));
}

const sayText = (key, values) => say(key, values).textContent;
const arrow = ({ source, target }) => element("span", "", pegName(source), " → ", pegName(target));

/** A stack's disks, bottom first. Among many disks, a run is given by its ends: `64…9`, `4`, `3`. */
function stackItems(stack) {
  const runs = [];
  for (const disk of stack) {
    if (record.disks > record.look.mostNumbered && runs.at(-1)?.at(-1) === disk + 1) runs.at(-1).push(disk);
    else runs.push([disk]);
  }
  return runs.flatMap((run) => (run.length > 3 ? `${run[0]}…${run.at(-1)}` : run));
}

/** Where every disk is. */
function stateInWords(stacks) {
  if (record.disks === 0) return say("noDisks");
  const pegs = [...stacks.keys()].filter((peg) => stacks[peg].length);
  if (pegs.length === 1) return say("allOn", { peg: pegs[0] });
  const part = (peg) => [
    say("semicolon"),
    say("someOn", { peg, count: stacks[peg].length, disks: stackItems(stacks[peg]).join(", ") }),
  ];
  return element("span", "", ...pegs.flatMap(part).slice(1));
}
