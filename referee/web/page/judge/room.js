// Judge: set up a position and a move, and get the verdict.

import { call } from "../parts/api.js";
import { pack } from "../parts/cards.js";
import { button, el, field, fill, panel, select, showing } from "../parts/dom.js";
import { keep, recall } from "../parts/memory.js";
import { variantChooser } from "../parts/variants.js";
import { adviceOn, verdictOn } from "./findings.js";
import { positionForm } from "./position.js";

const invitation = () =>
  el(
    ".felt.vacant",
    el("h2", "What happened at the table?"),
    el(
      "p",
      "Give only the cards that can be seen. The referee says whether the move stands, by which rule, and what it scores.",
    ),
  );

export async function judgeRoom() {
  const chooser = await variantChooser(recall("variant"));
  const [seats, form, findings] = [el(""), el(""), el(".stack.findings")];
  const find = showing(findings, (work) => work());
  // A verdict, even one still on its way, must not be read as one on cards that were changed after it.
  const forget = () => find(async () => invitation());

  function setUp(variant, count) {
    const cards = pack(variant);
    const position = positionForm(variant, cards, count);

    async function judge() {
      const records = position.record(true);
      const { verdicts } = await call("RecordService/Adjudicate", { records });
      return verdictOn(verdicts[0], cards, JSON.parse(records).moves.length > 0);
    }

    async function solve() {
      const { solutions } = await call("AnalysisService/Solve", { records: position.record(false) });
      return adviceOn(solutions[0], cards);
    }

    const asking = (work) => async (event) => {
      event.preventDefault();
      await find(work);
      findings.firstChild.scrollIntoView({ block: "nearest" });
    };
    forget();
    const buttons = el(".buttons", el("button.main", "Judge"), button("Best play", asking(solve)));
    return el("form.stack", { onsubmit: asking(judge), oninput: forget }, position.element, buttons);
  }

  chooser.onchange = showing(form, async () => {
    const { variant } = await call("VariantService/DescribeVariant", { variant: keep("variant", chooser.value) });
    variant.summary.name = chooser.value;
    const count = select(variant.summary.playerCounts);
    count.onchange = () => fill(form, setUp(variant, Number(count.value)));
    fill(seats, field("Players", count));
    return setUp(variant, Number(count.value));
  });
  await chooser.onchange();
  return el(".room", panel("Judge a move", el(".pair", field("Game", chooser), seats), form), findings);
}
