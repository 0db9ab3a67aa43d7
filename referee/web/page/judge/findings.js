// A verdict on a position, and the solver's advice on it.

import { board } from "../parts/board.js";
import { el, listing, panel, plural } from "../parts/dom.js";
import { dealResult, outcome, scoreSheet } from "../parts/scores.js";
import { banner, breach, irregularity, problems, refusal } from "../parts/verdicts.js";

function choice({ breach: broken, player, remedies }, pack) {
  const offered = Object.entries(remedies).map(([name, text]) => el("p", el("b", `${name}: `), text));
  return banner("odd", `Irregular: ${player} chooses the remedy`, breach(broken, pack), offered);
}

function alternative({ of, exists, move, cards }, pack) {
  const what = of === "opening" ? of : `“${of}”`;
  const using = cards.length ? ["with ", pack.row(cards, "small"), " from the hand"] : ["with those cards"];
  if (exists) return el("p.step", `A legal ${what} existed `, using, ":", pack.move(move));
  const lead = exists === false ? "No legal" : "The referee could not tell whether a legal";
  return el("p.step", `${lead} ${what} existed `, using);
}

export function verdictOn(verdict, pack, hasMove) {
  if (verdict.problems.length) return problems(verdict.problems, false);
  const view = verdict.position;
  const faults = [
    ...verdict.irregularities.map((each) => irregularity(each.irregularity, pack)),
    verdict.choice && choice(verdict.choice, pack),
    verdict.refusal && refusal(verdict.refusal, pack),
  ].filter(Boolean);
  const scores = view.results.map((result) => dealResult(result, pack));
  const doubts = verdict.queries.map(({ message }) => el("p", message));
  return [
    doubts.length > 0 && banner("odd", "Check before you rule", doubts),
    faults,
    !faults.length && hasMove && banner("good", "Legal", el("p", `The move stands under ${view.variant.title}.`)),
    verdict.alternative && panel("", alternative(verdict.alternative, pack)),
    verdict.needs.length > 0 && panel("", `To work out the points, give the cards of ${listing(verdict.needs)}.`),
    view.pointsSoFar.some(({ points }) => Number(points) !== 0) &&
      panel("Points so far", view.pointsSoFar.map(({ player, points }) => `${player} ${points ?? "?"}`).join(", ")),
    scores.length > 0 && panel("", scores, view.over && [el("h3", outcome(view)), scoreSheet(view)]),
    board(view, pack),
  ];
}

function answer(question, { possible, move }, pack) {
  const said = possible === undefined ? "The search could not tell." : possible ? "Yes:" : "No.";
  return el("p.step", el("b", question), said, move && pack.move(move));
}

export function adviceOn(solution, pack) {
  if (solution.problems.length) return problems(solution.problems, false);
  const { deadwood, melds, layoffs, leftover, opening, goingOut, most, move } = solution;
  return panel(
    deadwood === undefined ? "The least deadwood could not be worked out" : `The least deadwood is ${deadwood}`,
    melds.length > 0 &&
      el(
        "p.step",
        el("b", "Melds"),
        melds.map((meld) => pack.row(meld.cards, "small")),
      ),
    layoffs.map((off) => el("p.step", el("b", "Lay off"), pack.row(off.cards, "small"), `on meld ${off.meld}`)),
    leftover.length > 0 && el("p.step", el("b", "Left"), pack.row(leftover, "small")),
    opening && answer("Can it open?", opening, pack),
    answer("Can it end the deal?", goingOut, pack),
    most !== undefined && el("p.step", el("b", "Most playable"), plural(most, "card"), move && pack.move(move)),
    !solution.exact && el("p.note", "A search fell short, so there may be better."),
  );
}
