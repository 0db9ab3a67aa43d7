// A deal's score worked out line by line, and the score sheet.

import { melds } from "./board.js";
import { el, grid, listing } from "./dom.js";
import { banner } from "./verdicts.js";

const signed = (points) => (points === undefined ? "?" : points > 0 ? `+${points}` : points);

function working(lines) {
  const rows = lines.map((line) => [line.player, [line.name, el("small.source", line.source)], signed(line.points)]);
  return lines.length > 0 && el(".figures", grid(["Player", "Rule", "Points"], rows));
}

function headline({ number, ending, finisher }) {
  const isAnyonesDoing = finisher && !["blocked", "void"].includes(ending);
  const how = ending === "out" ? `${finisher} went out` : isAnyonesDoing ? `${ending} (${finisher})` : ending;
  return `Deal ${number}: ${how}`;
}

export function dealNews(result) {
  return banner(
    "good",
    headline(result),
    el("p", listing(result.points.map((each) => `${each.player} ${each.points}`))),
  );
}

export function dealResult(result, pack) {
  const left = result.hands.filter((hand) => hand.cards.length && hand.count !== undefined);
  return el(
    ".result",
    el("h3", headline(result)),
    el(
      ".points",
      result.points.map(({ player, points }) => el("span", el("b", points ?? "?"), player)),
    ),
    result.layoffs.map((off) =>
      el("p.step", `${off.player} lays off`, pack.row(off.cards, "small"), `on meld ${off.meld}`),
    ),
    left.map((hand) =>
      el("p.step", `${hand.player} is left with`, pack.row(hand.cards, "small"), `counting ${hand.count}`),
    ),
    working(result.lines),
  );
}

/** With the melds too, for a deal whose table has been cleared. */
export function pastDeal(result, pack) {
  return [dealResult(result, pack), el(".past", melds(result.table, pack))];
}

export function scoreSheet(view) {
  const names = view.players.map((player) => player.name);
  const figures = (scores) =>
    names.map((name) => scores.find((score) => score.player === name)).map((score) => score && (score.points ?? "?"));
  const rows = [
    ...view.results.map((result) => [result.number, ...figures(result.points)]),
    ...view.sheets.map((sheet) => [el("b", sheet.name), ...figures(sheet.scores).map((points) => el("b", points))]),
  ];
  return [el(".totals", grid(["Deal", ...names], rows)), working(view.bonuses)];
}

export function outcome(view) {
  if (!view.winners.length) return "The match is over.";
  return `${listing(view.winners)} ${view.winners.length === 1 ? "wins the match" : "share first place"}.`;
}
