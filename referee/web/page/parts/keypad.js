// Keys that write notation into a box, so that a phone needs no keyboard for it.

import { button, el } from "./dom.js";

export function write(box, word) {
  box.value = `${box.value.trimEnd()}${word === ";" ? "" : " "}${word} `.trimStart();
  box.scrollTo(box.scrollWidth, box.scrollHeight);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function erase(box) {
  box.value = box.value.replace(/\S+\s*$/, "");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function wordKeys(box, words) {
  const back = Object.assign(
    button("⌫", () => erase(box), "key"),
    { ariaLabel: "Delete the last word" },
  );
  return el(
    ".keys",
    words.map((word) => button(word, () => write(box, word), "key")),
    back,
  );
}

export function moveWords(variant) {
  const parts = new Set(variant.steps.flatMap((step) => step.parts));
  const joints = [parts.has("on") && "on", parts.has("lifts") && "into", "|", ";"].filter(Boolean);
  return [...variant.steps.map((step) => step.name), ...joints];
}

export function cardKeys(box, variant, pack) {
  const key = (face) => pack.card(face, () => write(box, face.code));
  const suit = ({ letter }) => variant.ranks.map((rank) => key({ code: rank + letter, rank, suit: letter }));
  const rows = [...variant.suits.map(suit), variant.specials.map(key)].filter((row) => row.length);
  return el(
    ".keypad",
    rows.map((row) => el("", row)),
  );
}
