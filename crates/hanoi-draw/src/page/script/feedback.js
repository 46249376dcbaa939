// What the page says of a game: how it stands after a move, and its figures.

const FEWEST = BigInt(record.fewest ?? 0);

function solvedMessage({ moves }) {
  if (!moves.length) return { headline: say("startIsGoal"), tone: "good" };
  const automatic = moves.filter((move) => move.automatic).length;
  const over = BigInt(moves.length) - FEWEST;
  const [same, more] = record.proved ? ["asFewest", "overFewest"] : ["asBest", "overBest"];
  const measure = over < 0n ? say("underBest", { count: -over }) : say(over ? more : same, { count: over });
  const detail = automatic ? say("helped", { count: automatic }) : measure;
  return { headline: say("solved", { count: moves.length }), detail, tone: "good" };
}

const adviseUndo = (detail, count) =>
  element("span", "", ...(detail ? [detail, " "] : []), say("outOfReach", { count }));

/** While the goal is out of reach, every message ends by saying how far to undo. */
function withAdvice(message, { left, moves }) {
  if (left !== Infinity) return message;
  const count = moves.length - moves.findIndex(({ after }) => after === Infinity);
  return { ...message, detail: adviseUndo(message.detail, count), tone: "bad" };
}

/** The last move and what it achieved. */
function gameMessage(game) {
  const move = game.moves.at(-1);
  if (game.solved) return solvedMessage(game);
  if (!move) return { headline: say("yourMove"), detail: say("howToMove") };
  const headline = say("move", move);
  if (!Number.isFinite(move.after)) return { headline };
  if (!isWasted(move)) return { headline, detail: say("closer") };
  const count = move.after - move.before;
  return { headline, detail: say(count ? "further" : "noCloser", { count }), tone: "warning" };
}

const refusalMessage = (reason) => ({
  headline: say("refused"),
  detail: say("because", { reason }),
  tone: "bad",
});

/** Draws the figures, and returns them in words. */
function drawFigures({ moves, left }) {
  const count = moves.length;
  const known = Number.isFinite(left);
  byId("fewest-name").textContent = sayText(record.proved ? "fewest" : "bestKnown");
  byId("fewest").textContent = brief(FEWEST);
  byId("fewest").classList.toggle("long", FEWEST > 1e9);
  byId("made").textContent = grouped(count);
  byId("left").textContent = known ? grouped(left) : "–";
  byId("excess").textContent = known ? grouped(count + left - Number(FEWEST)) : "–";
  return sayText(known ? "spokenLeft" : "spokenMade", { count, left });
}
