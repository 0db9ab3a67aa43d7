// Enters or corrects one game's result, as points or as the cards left over.

import { checkbox, el, field, fill, input, select, tick } from "../parts/dom.js";

/** `send` takes a ChangeTournamentRequest's order. The round and game go with it, so it cannot land on another. */
export function resultForm({ round, format }, send) {
  const slips = round.tables.flatMap((table) => table.games.map((game, index) => ({ table, game, number: index + 1 })));
  const label = ({ table, game, number }) => `Table ${table.number}, game ${number}${game.decided ? " (entered)" : ""}`;
  const next = Math.max(
    slips.findIndex((slip) => !slip.game.decided),
    0,
  );
  const which = select(
    slips.map((slip, index) => [index, label(slip)]),
    next,
  );
  const form = select([
    ["points", "Points"],
    ["racks", "Cards left"],
  ]);
  const [lines, confirmed, why, submit] = [el(".stack"), checkbox(), input(), el("button.main")];
  const reason = field("Why", why);
  let rows = [];

  function layOut() {
    const { table, game } = slips[which.value];
    const isRacks = form.value === "racks";
    const entrants = table.entrants.filter((entrant) => game.decided || !game.forfeited.includes(entrant));
    const names = isRacks && format.pairs ? entrants.flatMap((pair) => pair.split(" & ")) : entrants;
    const before = (name) => (Object.hasOwn(game.points, name) ? game.points[name] : "");
    const box = (name) => input(isRacks ? { placeholder: "None: went out" } : { type: "number", value: before(name) });
    rows = names.map((name) => ({ name, box: box(name), unopened: checkbox() }));
    fill(
      lines,
      rows.map((row) => el("", field(row.name, row.box), isRacks && tick("Never opened", row.unopened))),
    );
    fill(submit, game.decided ? "Correct the result" : "Enter the result");
    reason.hidden = !game.decided;
  }

  function onsubmit(event) {
    event.preventDefault();
    const { game, number } = slips[which.value];
    const given = rows.filter((row) => row.box.value || form.value === "racks");
    const result = {
      [form.value]: Object.fromEntries(given.map((row) => [row.name, row.box.value])),
      unopened: rows.filter((row) => row.unopened.checked).map((row) => row.name),
      round: round.number,
      game: number,
      correction: game.decided,
      confirmed: confirmed.checked,
    };
    send({ result, why: why.value });
  }

  which.onchange = form.onchange = layOut;
  layOut();
  return el(
    "form.stack",
    { onsubmit },
    field("Slip", which),
    field("Given as", form),
    lines,
    reason,
    tick("Accept it even if it is queried", confirmed),
    el(".buttons", submit),
  );
}
