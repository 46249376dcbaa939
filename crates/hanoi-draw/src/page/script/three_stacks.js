// The three-stack method, as `hanoi trace` shows it: the stacks, and the four candidates for the next move.

byId("three-stacks").hidden = !record.threeStacks;

/** `last` is the move that led to the position, if one did. */
function drawThreeStacks(position, last) {
  const stackRow = (stack, peg) => element("li", "", pegName(peg), `: [${stackItems(stack).join(", ")}]`);
  byId("stacks").replaceChildren(...position.stacks.map(stackRow));

  const rows = record.arcs.map(([source, target]) => {
    const undoes = source === last?.target && target === last?.source;
    const reason = undoes ? say("undoesLast") : position.refusal(source, target);
    const verdict = element("i", "verdict");
    verdict.setAttribute("role", "img");
    verdict.setAttribute("aria-label", sayText(reason ? "no" : "yes"));
    const why = reason ?? say("chosen", { disk: position.top(source) });
    return element(
      "li",
      reason ? "out" : "chosen",
      verdict,
      element("p", "", arrow({ source, target }), " ", why),
    );
  });
  byId("candidates").replaceChildren(...rows);
  byId("candidates-lead").replaceChildren(say(position.equals(record.goal) ? "noCandidate" : "candidates"));
}
