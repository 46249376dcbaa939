// Shows what never changes: the size, the goal and the rules, and the start and goal side by side.

/** A goal that takes more numbers than this to write is left to its outlines and the footer. */
const MOST_GOAL_ITEMS = 16;

const size = sayText("size", { disks: record.disks, pegs: record.names.length });
byId("size").textContent = size;
document.title = sayText("fullTitle", { title: sayText("title"), size });

const goalIsBrief = record.goal.flatMap(stackItems).length <= MOST_GOAL_ITEMS;
byId("goal").append(say("goalIs", { state: goalIsBrief ? stateInWords(record.goal) : say("outlined") }));

const endBoards = ["start", "goal"].map((end) => {
  byId(`${end}-words`).append(stateInWords(record[end]));
  return new Board(byId(`${end}-board`), record[end]);
});

const ruleKey = ["classic", "adjacent", "cyclic"].find((name) => name === record.rules);
byId("rule").append(say("oneAtATime", { where: say(ruleKey ?? (record.arcs.length ? "listed" : "noArcs")) }));

// For the classic rules, the words say it better than a list.
const arcItems = (ruleKey === "classic" ? [] : record.arcs).map(([source, target]) => {
  return { source, target, item: element("li", "", arrow({ source, target })) };
});
byId("arcs").append(...arcItems.map(({ item }) => item));

/** Marks the rule that a move has used, if there is a move. */
function markArc(move) {
  for (const { source, target, item } of arcItems) {
    item.setAttribute("aria-current", source === move?.source && target === move?.target);
  }
}
