// The recursion's call stack, outermost call first.

const MOST_CALLS = record.threeStacks ? 7 : 14;
const OUTER_CALLS = 2;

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
  const row = (depth) => callRow(calls[depth], record.disks - depth);
  const depths = [...calls.keys()];
  const hidden = calls.length - MOST_CALLS + 1;
  const rows =
    hidden > 1
      ? [
          ...depths.slice(0, OUTER_CALLS).map(row),
          element("li", "note", say("moreCalls", { count: hidden })),
          ...depths.slice(OUTER_CALLS + hidden).map(row),
        ]
      : depths.map(row);
  rows.push(move ? element("li", "own", say("briefMove", move)) : element("li", "note", say("noCall")));
  byId("calls").replaceChildren(...rows);
  byId("calls").scrollTop = byId("calls").scrollHeight;
  byId("depth").replaceChildren(move ? say("depth", { count: calls.length }) : "");
}
