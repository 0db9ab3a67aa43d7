// Draws cards and tiles. A suit's sign and colour go by the name that its variant gives it.

import { el } from "./dom.js";

const SIGNS = new Map(Object.entries({ clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" }));
const AS_TEXT = "\ufe0e";

export const isNamed = (card) => card.code !== "?";
export const back = () => el("span.card.back", { role: "img", ariaLabel: "hidden card" });

export function pack(variant) {
  const suits = new Map(variant.suits.map((suit) => [suit.letter, suit.name]));
  const hasTiles = !variant.suits.some((suit) => SIGNS.has(suit.name));
  const figure = ({ rank }) => (rank === "T" ? "10" : rank);
  const sign = ({ suit }) => (SIGNS.has(suits.get(suit)) ? SIGNS.get(suits.get(suit)) + AS_TEXT : suit ? "●" : "");

  /** With `onTap` it is a button. */
  function card(face, onTap) {
    if (!isNamed(face)) return back();
    const suit = suits.get(face.suit) ?? "";
    const drawn = el(
      `${onTap ? "button" : "span"}.card.${hasTiles ? "tile" : ""}`,
      {
        dataset: { suit, code: face.code, sign: suit ? sign(face) : "★" },
        ariaLabel: suit ? `${figure(face)} ${suit}` : face.code,
      },
      el("b", suit ? figure(face) : face.code),
      el("i", suit ? sign(face) : "★"),
      face.meaning && el("small", figure(face.meaning) + sign(face.meaning)),
    );
    return Object.assign(drawn, onTap ? { type: "button", onclick: () => onTap(face) } : { role: "img" });
  }

  const row = (faces, look = "") =>
    el(
      `span.cards.${look}`,
      faces.map((face) => card(face)),
    );

  function step({ name, count, lifts, cards, melds, on, at }) {
    const words = [name, count, ...lifts, lifts.length ? "into" : ""].filter(Boolean).join(" ");
    const groups = [cards, ...melds.map((meld) => meld.cards)].filter((group) => group.length);
    return el(
      "span.step",
      words,
      groups.map((group) => row(group, "small")),
      on && `on ${on}`,
      at && `at ${at}`,
    );
  }

  return { card, row, move: (move) => el("span.move", move.steps.map(step)) };
}
