// The forms for what an event is played under: its game, its ranking and its clocks.

import { call } from "../parts/api.js";
import { checkbox, el, field, fill, folded, input, select, showing, tick } from "../parts/dom.js";
import { recall } from "../parts/memory.js";
import { optionsForm, variantChooser } from "../parts/variants.js";

const TIE_BREAKS = "wins points spread head-to-head buchholz sonneborn-berger best-game duplicate".split(" ");
const USUAL_TIE_BREAKS = 3;

export async function variantForm() {
  const [chooser, list, draft] = [await variantChooser(recall("variant")), el(""), recall("draft")];
  if (draft && draft !== recall("starter")) chooser.append(el("option", { value: "" }, "Your own, from Rules"));
  const game = () => (chooser.value ? { variant: chooser.value } : { variantText: draft });
  let options = {};
  chooser.onchange = showing(list, async () => {
    const chosen = (options = {});
    const { variant } = await call("VariantService/DescribeVariant", game());
    return optionsForm(variant.options, (name, value) => (chosen[name] = value));
  });
  await chooser.onchange();
  return {
    chooser: field("Game", chooser),
    element: folded("The game's options", list),
    read: () => ({ ...game(), options }),
  };
}

export function rankingForm() {
  const [order, byePoints] = [el(".stack"), input({ type: "number", value: 0 })];
  let tieBreaks = TIE_BREAKS.slice(0, USUAL_TIE_BREAKS);

  function place(name, index) {
    const free = TIE_BREAKS.filter((each) => each === name || !tieBreaks.includes(each));
    const box = select(index ? [["", "nothing more"], ...free] : free, name);
    box.onchange = () => {
      tieBreaks[index] = box.value;
      tieBreaks = tieBreaks.filter(Boolean);
      layOut();
      order.querySelectorAll("select")[index].focus();
    };
    return field(index ? "Then by" : "Rank by", box);
  }

  const layOut = () => fill(order, [...tieBreaks, ""].slice(0, TIE_BREAKS.length).map(place));
  layOut();
  return {
    element: folded("Ranking", el(".stack", order, field("Points for a bye", byePoints))),
    read: () => ({ tieBreaks, byePoints: Number(byePoints.value) }),
  };
}

export function clocksForm() {
  const [suggested, seconds] = [checkbox(), () => input({ type: "number", min: 1 })];
  const boxes = { turn: seconds(), claim: seconds(), bank: seconds() };
  const given = () => Object.entries(boxes).filter(([, box]) => box.value);
  return {
    element: folded(
      "Clocks",
      el(
        ".stack",
        el("p.note", "For games that are played on this server. Times are in seconds."),
        tick("Use the game's own clocks", suggested),
        el(".across", field("A turn", boxes.turn), field("A claim", boxes.claim), field("Reserve", boxes.bank)),
      ),
    ),
    read: () => ({
      variantClocks: suggested.checked,
      clocks: Object.fromEntries(given().map(([name, box]) => [name, `${Number(box.value)}s`])),
    }),
  };
}
