// The form for an event's stages.

import { button, el, field, input, select } from "../parts/dom.js";

const count = (value, placeholder) => input({ type: "number", min: 1, value, placeholder });

function stageForm(isFirst) {
  const kind = select(["swiss", "round-robin", "knockout"], isFirst ? "swiss" : "knockout");
  const carry = select(["none", "half", "all"]);
  const boxes = {
    rounds: count(3, "all"),
    advance: count("", "half"),
    table: count("", "usual"),
    games: count(1, "1"),
    cut: count("", "all"),
  };
  const [rounds, advance] = [field("Rounds", boxes.rounds), field("Who go on", boxes.advance)];
  kind.onchange = () => {
    rounds.hidden = kind.value === "knockout";
    advance.hidden = !rounds.hidden;
    boxes.rounds.value = kind.value === "swiss" ? 3 : "";
    boxes.advance.value = "";
  };
  kind.onchange();
  return {
    element: el(
      ".stack",
      field(isFirst ? "Format" : "Then", kind),
      el(".across", rounds, advance, field("At a table", boxes.table), field("Games", boxes.games)),
      !isFirst && el(".across", field("Cut to", boxes.cut), field("Scores carried", carry)),
    ),
    read: () => ({
      kind: kind.value,
      carry: carry.value,
      ...Object.fromEntries(Object.entries(boxes).map(([key, box]) => [key, Number(box.value)])),
    }),
  };
}

export function stagesForm() {
  const stages = [stageForm(true)];
  const list = el(".stack", stages[0].element);

  function add() {
    stages.push(stageForm(false));
    list.append(stages.at(-1).element);
    remover.hidden = false;
  }

  function remove() {
    stages.pop().element.remove();
    remover.hidden = stages.length === 1;
  }

  const remover = Object.assign(button("Remove it", remove, "link"), { hidden: true });
  return {
    element: [list, el(".buttons", button("Add a stage", add), remover)],
    read: () => stages.map((stage) => stage.read()),
  };
}
