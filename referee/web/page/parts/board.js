// Draws a view as a card table.

import { back, isNamed } from "./cards.js";
import { el } from "./dom.js";

const [HAND, STOCK, DISCARD] = ["hand", "stock", "discard"];
const MOST_BACKS = 14;

const caption = (...words) => el("span.caption", words);

function seat(view, player, pack, hand) {
  const zones = view.zones.filter((zone) => zone.owner === player.name);
  const held = zones.find((zone) => zone.name === HAND) ?? { size: 0, cards: [] };
  const named = held.cards.filter(isNamed);
  const backs = Array.from({ length: Math.min(held.size - named.length, MOST_BACKS) }, back);
  const total = view.sheets[0]?.scores.find((score) => score.player === player.name)?.points ?? "?";
  const notes = [
    held.cards.length < held.size && `${held.size} in hand`,
    !player.inMatch ? "out of the match" : !player.inDeal && "out of the deal",
    player.deadline && `time runs out at ${new Date(player.deadline).toLocaleTimeString()}`,
    !player.opened && player.opening && `to open: ${player.opening}`,
    ...Object.entries(player.facts).map(([name, value]) => `${name.replaceAll("_", " ")}: ${value}`),
  ];
  return el(
    `.seat.${view.toAct.includes(player.name) ? "acting" : ""}`,
    el(".plate", el("strong", player.name), el("span.total", total), caption(notes.filter(Boolean).join(" · "))),
    hand ?? el(".held", backs.length > 0 && el("span.cards.fan", backs), pack.row(named)),
    zones.filter((zone) => zone !== held && zone.size).map((zone) => pile(zone, pack)),
  );
}

function pile({ name, size, cards }, pack) {
  const isOpen = name !== STOCK && cards.some(isNamed);
  const faces = isOpen ? pack.row(cards, "spread") : el("span.cards", size ? back() : el("span.card.gap"));
  return el(".pile", faces, caption(`${name.replaceAll("_", " ")} · ${size}`));
}

export function melds(table, pack) {
  const meld = ({ number, owner, cards }) => el(".pile", pack.row(cards, "close"), caption(el("b", number), owner));
  return table.length > 0 && el(".melds", table.map(meld));
}

/** `hand` stands in for the viewer's cards, at the near edge. */
export function board(view, pack, hand) {
  const near = view.players.find((player) => player.name === view.viewer) ?? view.players[0];
  const others = view.players.filter((player) => player !== near);
  const wilds = [...new Set(view.wilds.filter((card) => card.suit).map((card) => card.code))].join(" ");
  return el(
    ".felt",
    el(
      ".seats",
      others.map((player) => seat(view, player, pack)),
    ),
    el(
      ".piles",
      view.zones
        .filter((zone) => !zone.owner && (zone.size || [STOCK, DISCARD].includes(zone.name)))
        .map((zone) => pile(zone, pack)),
      view.indicator && el(".pile", pack.row([view.indicator]), caption("indicator")),
    ),
    melds(view.table, pack),
    seat(view, near, pack, hand),
    el("p.caption.legend", `Deal ${view.dealNumber}`, wilds && ` · wild: ${wilds}`),
  );
}
