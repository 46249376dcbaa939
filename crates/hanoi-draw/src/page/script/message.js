// The two lines above the board, and what a screen reader hears.

/** Shows a message. Its `tone` is "good", "warning", "bad" or nothing. */
function showMessage({ headline, detail = "", tone = "" }) {
  byId("headline").replaceChildren(headline);
  byId("detail").replaceChildren(detail);
  byId("message").className = tone;
}

/** Has a screen reader say the message that is shown, and then `more`. */
function speakMessage(more = "") {
  const rest = `${byId("detail").textContent} ${more}`.trim();
  byId("spoken").replaceChildren(say("sentences", { first: byId("headline").textContent, rest }));
}

/**
 * Keeps room for the longest message, so that the board and the buttons stay under the finger.
 * `lines` takes a move, and gives the `headlines` and `details` that may come. They lie unseen
 * behind the message, with the largest disk and the longest names.
 */
function reserveMessages(lines) {
  const ruler = document.createElement("canvas").getContext("2d");
  const widths = record.names.map((name) => ruler.measureText(name).width);
  const [one, other] = [...widths.keys()].sort((a, b) => widths[b] - widths[a]);
  const samples = [
    [one, other],
    [other, one],
  ].map(([source, target]) => lines({ disk: record.disks, source, target }));
  const pile = (kind) => element("div", kind, ...samples.flatMap((sample) => sample[`${kind}s`]));
  byId("now").replaceChildren(byId("message"), element("div", "reserve", pile("headline"), pile("detail")));
}
