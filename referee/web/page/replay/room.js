// Replay: step through a record, rulings included.

import { call } from "../parts/api.js";
import { board } from "../parts/board.js";
import { pack } from "../parts/cards.js";
import { button, el, field, fill, opener, panel, showing } from "../parts/dom.js";
import { keep, recall } from "../parts/memory.js";
import { dealResult, outcome, scoreSheet } from "../parts/scores.js";
import { banner, irregularity, refusal } from "../parts/verdicts.js";

const KEYS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

function happening(frame, cards) {
  if (frame.ruling) return banner("odd", "Ruling", el("p", frame.ruling));
  if (!frame.move) return el("p.step", el("b", `Deal ${frame.position.dealNumber}`), "as the record starts it");
  return [
    el("p.step", el("b", frame.player), cards.move(frame.move)),
    frame.irregularities.map((each) => irregularity(each, cards)),
    frame.refusal && refusal(frame.refusal, cards),
  ];
}

async function viewer(record, signal) {
  const frames = [];

  async function fetchFrom(skip) {
    const page = await call("AnalysisService/Replay", { record, skip });
    page.frames.forEach((frame, index) => (frames[skip + index] = frame));
    return page;
  }

  const { variant, frameCount } = await fetchFrom(0);
  const [cards, stage, counter] = [pack(variant), el(".stack"), el("output")];
  const slider = el("input", {
    type: "range",
    min: 0,
    max: frameCount - 1,
    value: 0,
    ariaLabel: "Place in the record",
  });

  const draw = showing(stage, async () => {
    const at = slider.valueAsNumber;
    // A few frames back too, so that stepping backwards does not ask for each one.
    if (!frames[at]) await fetchFrom(Math.max(at - 25, 0));
    const view = frames[at].position;
    fill(counter, `${at + 1} of ${frameCount}`);
    return [
      panel("", happening(frames[at], cards)),
      board(view, cards),
      view.dealOver && panel(view.over && outcome(view), dealResult(view.results.at(-1), cards), scoreSheet(view)),
    ];
  });

  function step(by) {
    slider.valueAsNumber += by;
    draw();
  }

  slider.onchange = draw;
  slider.oninput = () => frames[slider.valueAsNumber] && draw();
  const onKey = ({ key, target }) => KEYS.has(key) && !target.matches("input, textarea") && step(KEYS.get(key));
  addEventListener("keydown", onKey, { signal });
  await draw();
  return [
    el(
      ".panel.transport",
      button("Back", () => step(-1)),
      slider,
      counter,
      button("Next", () => step(1), "main"),
    ),
    stage,
  ];
}

export async function replayRoom(_, signal) {
  const box = el("textarea.record", { value: recall("record") ?? "", required: true, spellcheck: false, rows: 9 });
  const vacant = el(
    ".felt.vacant",
    el("h2", "Step through a game"),
    el("p", "Open or paste a record to see every move and ruling, with all the cards face up."),
  );
  const screen = el(".stack", vacant);
  let showingNow = new AbortController();
  signal.addEventListener("abort", () => showingNow.abort());

  const onsubmit = showing(screen, () => {
    showingNow.abort();
    showingNow = new AbortController();
    return viewer(keep("record", box.value), showingNow.signal);
  });

  function load(text) {
    box.value = text;
    onsubmit();
  }

  if (box.value) onsubmit();
  const buttons = el(".buttons", el("button.main", "Replay"), opener("Open a file", load));
  return el(".room", panel("Replay a record", el("form.stack", { onsubmit }, field("Record", box), buttons)), screen);
}
