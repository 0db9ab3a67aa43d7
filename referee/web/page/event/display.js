// Pairings and standings, large enough for a projector.

import { el, grid, listing, panel } from "../parts/dom.js";
import { link } from "../parts/links.js";

const figure = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

function score(game, entrant) {
  if (game.forfeited.includes(entrant)) return el("span", "forfeit");
  const points = Object.hasOwn(game.points, entrant) ? game.points[entrant] : game.decided ? "–" : "·";
  return el(game.winners.includes(entrant) ? "span.won" : "span", points);
}

function table({ number, entrants, games }) {
  const live = games.find((game) => game.spectatorToken && !game.decided);
  const calling = games.flatMap((game) => game.calling);
  return el(
    `.pairing.${games.every((game) => game.decided) ? "done" : ""}`,
    el(
      "h3",
      `Table ${number}`,
      live && el("a", { href: link("table", { game: live.gameId, token: live.spectatorToken }) }, "Watch"),
    ),
    entrants.map((entrant) =>
      el(
        "p",
        el("span", entrant),
        games.map((game) => score(game, entrant)),
      ),
    ),
    calling.length > 0 && el(".trouble", `${listing(calling)} called the director.`),
  );
}

function pairings({ round, format }) {
  if (!round) return panel("Pairings", el("p.note", "The first round has not been paired yet."));
  return panel(
    `Round ${round.number} · ${format.stages[round.stage - 1].kind}`,
    el(".pairings", round.tables.map(table)),
    round.byes.length > 0 && el("p", `Bye: ${listing(round.byes)}`),
  );
}

function standings({ standings: all, format, over }) {
  const row = ({ rank, entrant, withdrawn, tieBreaks }) => [
    rank,
    [entrant, withdrawn && el("small.source", "withdrawn")],
    ...tieBreaks.map((each) => (each.figure === undefined ? "" : figure.format(each.figure))),
  ];
  return panel(
    over ? "Final standings" : "Standings",
    el(".standings", grid(["", "Name", ...format.tieBreaks], all.map(row))),
  );
}

export const display = (event) => [el("h1", event.format.title), pairings(event), standings(event)];
