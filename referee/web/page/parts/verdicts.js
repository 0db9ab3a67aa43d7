// Refusals, penalties and problems, in the referee's own words.

import { el } from "./dom.js";

export const banner = (look, heading, ...children) =>
  el(`.banner.${look}`, { role: "status" }, el("h3", heading), children);

export function breach({ message, cards, rule, source }, pack) {
  return [
    el("p", message),
    cards.length > 0 && pack.row(cards, "small"),
    el("p.rule", "Rule ", el("code", rule), el("small.source", source)),
  ];
}

export const refusal = (refused, pack) => banner("bad", "Refused", breach(refused, pack));

export function irregularity({ player, breach: broken, remedy }, pack) {
  return banner("odd", `Irregular: ${player}`, breach(broken, pack), el("p", el("b", "Remedy: "), remedy));
}

export function problems(found, withPlaces = true) {
  const line = ({ message, line }) => el("p", withPlaces && line > 0 && el("b", `Line ${line}: `), message);
  return banner("odd", "This cannot be judged", found.map(line));
}
