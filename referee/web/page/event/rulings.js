// Rulings: on an entrant's standing in the event, and in a game that is being played on this server.

import { call, randomId } from "../parts/api.js";
import { checkbox, el, field, fill, input, select, showing, tick } from "../parts/dom.js";
import { keep, recall } from "../parts/memory.js";
import { KINDS, rulingText } from "../parts/rulings.js";
import { banner } from "../parts/verdicts.js";

export function entrantForm({ standings, round }, send) {
  const entrant = select(standings.map((standing) => standing.entrant));
  const kind = select([
    ["adjust", "Adjust the points"],
    ["forfeit", "Forfeit the round"],
    ["withdraw", "Withdraw"],
  ]);
  const [points, why] = [input({ type: "number" }), input({ required: true })];
  const amount = field("Points to add", points);
  kind.onchange = () => (amount.hidden = kind.value !== "adjust");

  function onsubmit(event) {
    event.preventDefault();
    const orders = {
      adjust: { entrant: entrant.value, points: points.value || 0 },
      forfeit: { entrant: entrant.value, round: round?.number },
      withdraw: entrant.value,
    };
    send({ [kind.value]: orders[kind.value], why: why.value });
  }

  const buttons = el(".buttons", el("button.main", "Rule on the entrant"));
  return el(
    "form.stack",
    { onsubmit },
    field("Entrant", entrant),
    field("Decision", kind),
    amount,
    field("Reason", why),
    buttons,
  );
}

function rulingForm(gameId, view, token) {
  const kind = select(Object.entries(KINDS).map(([name, { label }]) => [name, label]));
  const player = select(view.players.map((each) => each.name));
  const [amount, supersedes, reshuffle] = [
    input({ type: "number", required: true }),
    input({ type: "number", min: 1 }),
    checkbox(),
  ];
  const [by, why] = [input({ required: true, value: recall("director") ?? "" }), input({ required: true })];
  const [parts, report] = [el(".stack"), el("")];
  kind.onchange = () => {
    const { who, figure } = KINDS[kind.value];
    fill(
      parts,
      who && field("Player", player),
      figure && field(figure, amount),
      kind.value === "undo" && tick("Reshuffle the stock", reshuffle),
    );
  };
  kind.onchange();

  const onsubmit = showing(report, async () => {
    const { who, figure } = KINDS[kind.value];
    const ruling = {
      kind: kind.value,
      by: keep("director", by.value),
      why: why.value,
      ...(who && { [who]: who === "winners" ? [player.value] : player.value }),
      amount: figure ? Number(amount.value) : 0,
      reshuffle: kind.value === "undo" && reshuffle.checked,
      supersedes: Number(supersedes.value),
    };
    const { number, seen } = await call("DirectorService/Rule", { gameId, ruling, requestId: randomId() }, token);
    why.value = supersedes.value = "";
    const glimpses = seen.map((each) =>
      el("p", `${each.player} has seen ${each.cards.map((card) => card.code).join(" ")}.`),
    );
    return banner("good", `Ruling ${number}`, el("p", rulingText(ruling)), glimpses);
  });

  return el(
    "form.stack",
    { onsubmit },
    el("p.note", `The game was at move ${view.sequence} when this form was opened.`),
    view.divergence && banner("odd", "This game is waiting for you", el("p", view.divergence.message)),
    view.rulings.map((ruling, index) => el("p.note", `${index + 1}. ${rulingText(ruling)}`)),
    field("Ruling", kind),
    parts,
    field("In place of ruling number", supersedes),
    field("Your name", by),
    field("Grounds", why),
    el(".buttons", el("button.main", "Rule in the game")),
    report,
  );
}

export function gameForm({ round }, token) {
  const games = round.tables.flatMap(({ number, games }) =>
    games.map((game, index) => [game.gameId, `Table ${number}, game ${index + 1}`]),
  );
  const served = games.filter(([gameId]) => gameId);
  if (!served.length) return el("p.note", "No game of this round is being played on this server.");
  const [which, form] = [select(served), el("")];
  which.onchange = showing(form, async () => {
    const gameId = which.value;
    return rulingForm(gameId, (await call("GameService/GetView", { gameId }, token)).view, token);
  });
  which.onchange();
  return el(".stack", field("Game", which), form);
}
