// The form for a position, and the record that it stands for.

import { button, checkbox, el, field, fill, folded, input, select, tick, wrappingInput } from "../parts/dom.js";
import { cardKeys, moveWords, wordKeys } from "../parts/keypad.js";
import { optionsForm } from "../parts/variants.js";

const MOMENTS = [
  ["start", "At the start of the turn"],
  ["stock", "After drawing from the stock"],
  ["discard", "After taking a discard"],
  ["claim", "Out of turn, to claim the top discard"],
  ["out", "Deal over: a hand is empty"],
  ["shown", "Deal over: the player showed the hand"],
  ["blocked", "Deal over: no play is left"],
];
const UNNAMED = "?";

const given = (pairs) => Object.fromEntries(pairs.filter(([, value]) => value !== ""));
const text = (box) => box.value.replace(/\s+/g, " ").trim();

function variablesOf(players) {
  const found = new Map();
  for (const { name: player, variables } of players) {
    for (const setting of text(variables).split(",").filter(Boolean)) {
      const [name, value] = setting.split("=").map((part) => part.trim());
      if (!value) throw new Error(`Write a variable as name=value, unlike "${setting}".`);
      found.set(name, { ...found.get(name), [player]: value });
    }
  }
  return Object.fromEntries(found);
}

export function positionForm(variant, pack, count) {
  const keys = el(".tray");

  /** A box with a button that brings the keypad under it. */
  function cardBox(label, placeholder, words = []) {
    const box = wrappingInput({ placeholder, ariaLabel: label });
    const open = () => {
      if (keys.parentNode === row) return keys.remove();
      row.append(fill(keys, cardKeys(box, variant, pack), wordKeys(box, words)));
    };
    const toggle = Object.assign(button("Tap", open), { ariaLabel: `Tap cards: ${label}` });
    const row = el(".field", el("span", label), el(".joined", box, toggle));
    return Object.assign(box, { row });
  }

  const names = Array.from({ length: count }, (_, seat) =>
    !seat ? "Player" : count > 2 ? `Player ${seat + 1}` : "Opponent",
  );
  const players = names.map((name, seat) => ({
    name,
    hand: seat ? cardBox(`${name}'s hand`, "Needed only for the score") : cardBox("Hand", "With any card just drawn"),
    melds: cardBox(`${name}'s melds`, "With | between them", ["|"]),
    opened: checkbox(),
    total: input({ type: "number", placeholder: "0" }),
    shown: cardBox(`${name} showed`, "Melds and lay-offs really made, if not the best", ["|", ";", "layoff", "on"]),
    variables: input({ placeholder: "name=value, name=value" }),
  }));
  const [player, ...others] = players;
  const moment = select(MOMENTS.filter(([name]) => name !== "claim" || count > 2));
  const taken = cardBox("The discard taken", "");
  const move = cardBox("Move", "What the player did", moveWords(variant));
  const piles = {
    discard: cardBox("Discards", "From bottom to top"),
    stock: cardBox("Stock", "Top first, ending in ... for the rest", ["..."]),
    indicator: cardBox("Indicator", "A card cut to choose the wilds"),
    upcard: cardBox("First upcard", "If it is not the bottom discard"),
  };
  const number = input({ type: "number", min: 1, placeholder: "1" });
  const options = {};

  const isOver = () => ["out", "shown", "blocked"].includes(moment.value);
  moment.onchange = () => {
    taken.row.hidden = moment.value !== "discard";
    move.row.hidden = isOver();
  };
  moment.onchange();

  function record(withMove) {
    if (moment.value === "discard" && !text(taken)) throw new Error("Say which discard was taken.");
    if (moment.value === "claim" && !text(piles.discard)) throw new Error("Give the discards.");
    const each = (value) => given(players.map((one) => [one.name, value(one)]));
    const when = {
      start: { turn: player.name },
      stock: { turn: player.name, drawn: "stock" },
      discard: { turn: player.name, drawn: text(taken) },
      claim: { discarded_by: names[1], turn: names[2] },
      out: { ended: "out" },
      shown: { ended: "out", finisher: player.name },
      blocked: { ended: "blocked" },
    };
    return JSON.stringify({
      variant: variant.summary.name,
      options,
      players: names,
      totals: each((one) => text(one.total)),
      hands: { ...each(() => UNNAMED), [player.name]: "", ...each((one) => text(one.hand)) },
      table: each((one) => text(one.melds)),
      shown: others.some((one) => text(one.shown)) ? each((one) => text(one.shown)) : undefined,
      variables: variablesOf(players),
      opened: players.filter((one) => one.opened.checked).map((one) => one.name),
      ...given(Object.entries({ ...piles, number }).map(([key, box]) => [key, text(box)])),
      ...when[moment.value],
      moves: withMove && !isOver() && text(move) ? [`${player.name} ${text(move)}`] : [],
    });
  }

  const meldFields = (one) => [one.melds.row, tick(`${one.name} has opened`, one.opened)];
  const matchFields = (one) => [
    field(`${one.name}'s total`, one.total),
    field(`${one.name}'s variables`, one.variables),
  ];
  const element = el(
    ".stack",
    player.hand.row,
    field("When", moment),
    taken.row,
    move.row,
    others.map((one) => one.hand.row),
    el(
      "",
      folded(
        "Melds on the table",
        players.map(meldFields),
        others.map((one) => one.shown.row),
      ),
      folded(
        "Discards and stock",
        Object.values(piles).map((box) => box.row),
      ),
      folded("The match so far", field("Deal number", number), players.map(matchFields)),
      folded(
        "Options",
        optionsForm(variant.options, (name, value) => (options[name] = value)),
      ),
    ),
  );
  return { element, record };
}
