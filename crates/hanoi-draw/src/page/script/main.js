// Starts the page, and switches between watching and playing.

const address = new Address(() => ({
  step: watch.made > 0 && watch.step,
  moves: play.game.letters,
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
  [play.game, play.abandoned] = [new Game(), null];
  const movesFit = play.game.replay(fields.get("moves") ?? "");
  switchTo(fields.has("play") ? play : watch);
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
  if (presses || event.altKey || event.target.matches("#step, textarea")) return;
  if (mode.press(event)) event.preventDefault();
});

addEventListener("hashchange", followAddress);
addEventListener("resize", fitBoards);
byId("ends").addEventListener("toggle", fitBoards);
for (const each of document.querySelectorAll("#modes, main, footer")) each.hidden = false;
followAddress();
