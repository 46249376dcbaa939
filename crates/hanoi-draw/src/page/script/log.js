// The list of a game's moves, and copying them to hand in.

const MOST_LOGGED = 100;

function logRow(move, number) {
  const tagKey = isWasted(move) ? "wasted" : move.automatic ? "automatic" : null;
  const tag = tagKey ? element("small", "", say(tagKey)) : "";
  const row = element("li", tagKey, element("b", "", number), say("briefMove", move), tag);
  row.style.setProperty("--colour", diskColour(move.disk));
  return row;
}

function drawLog(moves) {
  const earlier = Math.max(0, moves.length - MOST_LOGGED);
  const rows = moves.slice(earlier).map((move, index) => logRow(move, earlier + index + 1));
  if (earlier) rows.unshift(element("li", "note", say("earlierMoves", { count: earlier })));
  if (!moves.length) rows.push(element("li", "note", say("noMoves")));
  byId("copy-note").replaceChildren();
  byId("copy-text").hidden = true;
  byId("moves").replaceChildren(...rows);
  byId("moves").scrollTop = byId("moves").scrollHeight;
}

/** Pegs are letters here whatever their names, since `hanoi check` reads letters with no option. */
async function copyMoves(moves) {
  const line = ({ disk, source, target }) =>
    sayText("move", { disk, source: letter(source), target: letter(target) });
  const field = byId("copy-text");
  field.value = moves.map((move) => `${line(move)}\n`).join("");
  field.hidden = false;
  let outcome = "copied";
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Over plain HTTP, or inside another program, a page may have no clipboard.
    outcome = "copyByHand";
    field.focus();
    field.select();
  }
  const named = record.names.some((name, peg) => name !== letter(peg));
  if (!field.hidden) byId("copy-note").replaceChildren(say(outcome), " ", named ? say("lettered") : "");
}
