// The rule sheet, fit to print.

import { button, el } from "../parts/dom.js";

function section({ heading, clauses }) {
  const clause = ({ label, text, source }) => [el("dt", label), el("dd", text, el("small.source", source))];
  return [el("h3", heading), el("dl", clauses.map(clause))];
}

export function ruleSheet({ title, about, sections }) {
  return el(
    "article.sheet",
    button("Print", () => print()),
    el("h2", title),
    el("p", about),
    sections.map(section),
  );
}
