// Plans an event, or opens one by its id.

import { button, el, field, input, panel, select, showing } from "../parts/dom.js";
import { link } from "../parts/links.js";
import { keep, recall } from "../parts/memory.js";
import { operator } from "../parts/operator.js";
import { variantChooser } from "../parts/variants.js";

function stageForm(isFirst) {
  const kind = select(["swiss", "round-robin", "knockout"], isFirst ? "swiss" : "knockout");
  const count = (value, placeholder) => input({ type: "number", min: 1, value, placeholder });
  const boxes = { rounds: count(3, "all"), table: count("", "usual"), games: count(1, "1"), cut: count("", "all") };
  const rounds = field("Rounds", boxes.rounds);
  kind.onchange = () => {
    rounds.hidden = kind.value === "knockout";
    boxes.rounds.value = kind.value === "swiss" ? 3 : "";
  };
  kind.onchange();
  const figures = [
    rounds,
    field("At a table", boxes.table),
    field("Games", boxes.games),
    !isFirst && field("Cut to", boxes.cut),
  ];
  return {
    element: el(".stack", field(isFirst ? "Format" : "Then", kind), el(".across", figures)),
    read: () => ({
      kind: kind.value,
      ...Object.fromEntries(Object.entries(boxes).map(([key, box]) => [key, Number(box.value)])),
    }),
  };
}

export async function planning() {
  const [title, chooser, stages] = [
    input({ autocapitalize: "words" }),
    await variantChooser(recall("variant")),
    [stageForm(true)],
  ];
  const [key, list, report, id] = [operator(), el(".stack", stages[0].element), el(""), input({ required: true })];

  const onsubmit = showing(report, async () => {
    const format = { title: title.value.trim(), stages: stages.map((stage) => stage.read()) };
    const made = await key.create("TournamentService/CreateTournament", { variant: chooser.value, format });
    keep(`director:${made.tournamentId}`, made.directorToken);
    location.assign(link("event", { id: made.tournamentId }));
  });

  function addStage() {
    stages.push(stageForm(false));
    list.append(stages.at(-1).element);
  }

  function open(event) {
    event.preventDefault();
    location.assign(link("event", { id: id.value.trim() }));
  }

  const buttons = el(".buttons", el("button.main", "Create"), button("Add a stage", addStage));
  const known = Object.entries(recall("events") ?? {}).map(([each, name]) =>
    el("a", { href: link("event", { id: each }) }, name),
  );
  return el(
    ".room",
    panel(
      "Plan an event",
      el("form.stack", { onsubmit }, field("Title", title), field("Game", chooser), list, key.element, buttons, report),
    ),
    el(
      ".narrow",
      panel(
        "Open an event",
        known.reverse(),
        el("form.stack", { onsubmit: open }, field("Its id", id), el(".buttons", el("button", "Open"))),
      ),
    ),
  );
}
