// Starts the page, and switches between watching and playing.

const address = new Address(() => ({
  // Moves with no step would open the game.
  step: (watch.made > 0 || (mode === watch && play.game.moves.length > 0)) && String(watch.step),
  moves: play.game.letters,
  restarted: play.abandoned?.letters,
  play: mode === play,
}));
const watch = new Watch(() => address.update());
const play = new Play(() => address.update());
let mode = watch;

function fitBoards() {
  for (const each of [board, ...endBoards]) each.fit();
}

function switchTo(wanted) {
  mode.leave();
  mode = wanted;
  document.body.className = mode === play ? "playing" : "watching";
  byId("watch-mode").setAttribute("aria-pressed", mode === watch);
  byId("play-mode").setAttribute("aria-pressed", mode === play);
  fitBoards();
  mode.enter();
  address.update();
}

function followAddress() {
  const fields = address.read();
  const stepFits = watch.seekStep(fields.get("step") ?? record.skip);
  // An address that holds no game leaves the one under way as it is.
  const hasGame = fields.has("moves") || fields.has("restarted");
  const movesFit = !hasGame || play.resume(fields.get("moves") ?? "", fields.get("restarted") ?? "");
  const leadsToGame = fields.has("play") || (fields.has("moves") && !fields.has("step"));
  switchTo(leadsToGame && record.fewest ? play : watch);
  if (mode === watch && !stepFits) watch.refuseStep();
  if (mode === play && !movesFit) {
    const detail = say("badAddress", { count: play.game.moves.length + 1 });
    play.tell({ ...gameMessage(play.game), detail, tone: "warning" });
  }
}

const buttons = {
  ...watch.actions,
  ...play.actions,
  "watch-mode": () => switchTo(watch),
  "play-mode": () => switchTo(play),
};
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);

// Space and Enter press a control that the Tab key has reached. One that was only clicked does not
// take them from the board.
const CONTROLS = "button, select, summary";
let clicked = null;
addEventListener("pointerdown", (event) => (clicked = event.target.closest(CONTROLS)));
addEventListener("keydown", (event) => {
  if (event.key === "Tab") clicked = null;
  const control = event.target.closest(CONTROLS);
  const presses = control && control !== clicked && [" ", "Enter"].includes(event.key);
  const inField = event.target.matches("#step, textarea");
  if (inField && event.key === "Escape") {
    // What was typed is dropped, and the keys go back to the board.
    byId("step").value = watch.step;
    event.target.blur();
  }
  if (presses || inField || event.altKey) return;
  if (mode.press(event)) event.preventDefault();
});

addEventListener("hashchange", followAddress);
addEventListener("resize", () => {
  fitBoards();
  if (mode === watch) watch.drawPanels();
});
byId("ends").addEventListener("toggle", fitBoards);
for (const each of document.querySelectorAll("main, footer")) each.hidden = false;
byId("modes").hidden = !record.fewest;
followAddress();
