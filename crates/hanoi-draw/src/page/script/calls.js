// The recursion's call stack, outermost call first.

const MOST_CALLS = record.threeStacks ? 7 : 14;
const [FEWEST_CALLS, OUTER_CALLS] = [3, 2];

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

const innermostCalls = readCalls(record.calls ?? "");
const pip = (className) => element("i", `pip ${className}`);

byId("recursion").hidden = !record.calls;
byId("calls").style.setProperty("--calls", Math.min(record.disks, MOST_CALLS) + 1);
// The panel is as wide as a call between the two longest names needs.
const [longest, second] = record.names.map((name) => name.length).sort((a, b) => b - a);
byId("methods").style.setProperty("--letters", longest + second);
byId("legend").append(say("legend", { call: pip(""), own: pip("round"), now: pip("now") }));

function callRow(call, disks) {
  const pips = element("span", "pips");
  pips.title = sayText("statement", call);
  for (let each = 1; each <= call.of; each++) {
    const progress = each < call.at ? "done" : each === call.at ? "now" : "";
    // A call for one disk makes no smaller calls.
    const shape = each % 2 === 0 ? "round" : disks === 1 ? "none" : "";
    pips.append(pip(`${shape} ${progress}`));
  }
  const row = element("li", "call", element("span", "", `hanoi(${disks}, `, arrow(call), ")"), pips);
  row.style.setProperty("--colour", diskColour(disks));
  return row;
}

/** Draws the calls that are open at the recorded move with this index. At the start there is no move. */
function drawCalls(index, move) {
  const calls = [];
  for (let call = innermostCalls[index]; call; call = call.caller) calls.push(call);
  calls.reverse();
  const rows = (depths) => depths.map((depth) => callRow(calls[depth], record.disks - depth));
  const depths = [...calls.keys()];
  const own = move ? element("li", "own", say("briefMove", move)) : element("li", "note", say("noCall"));
  const list = byId("calls");

  // Where there is no room for all, those in the middle give way: the outermost and innermost stay.
  for (let most = Math.min(calls.length, MOST_CALLS); ; most--) {
    const outer = most > 2 * OUTER_CALLS ? OUTER_CALLS : 1;
    const hidden = calls.length - most + 1;
    const note = element("li", "note", say("moreCalls", { count: hidden }));
    if (hidden <= 1) list.replaceChildren(...rows(depths), own);
    else list.replaceChildren(...rows(depths.slice(0, outer)), note, ...rows(depths.slice(outer + hidden)), own);
    if (most <= FEWEST_CALLS || list.scrollHeight <= list.clientHeight) break;
  }
  byId("depth").replaceChildren(move ? say("depth", { count: calls.length }) : "");
}
