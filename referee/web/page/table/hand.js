// The player's own cards, and the ways to move: picking cards narrows the listed moves, or one is written out.

import { button, el, fill, folded, wrappingInput } from "../parts/dom.js";
import { moveWords, wordKeys, write } from "../parts/keypad.js";

const MOST_SHOWN = 8;

function codesIn(move) {
  return move.steps
    .flatMap((step) => [...step.cards, ...step.melds.flatMap((meld) => meld.cards)])
    .map((card) => card.code);
}

function uses(move, codes) {
  const copies = (list, code) => list.filter((each) => each === code).length;
  return codes.every((code) => copies(codesIn(move), code) >= copies(codes, code));
}

/** With nothing picked, a plain move of one card is left until that card is. */
function offered(moves, picked) {
  const size = (move) => codesIn(move).length;
  if (picked.length) return moves.filter((move) => uses(move, picked)).sort((a, b) => size(a) - size(b));
  const isPlain = (move) => size(move) === 1 && move.steps.length === 1 && !move.steps[0].on;
  const bare = moves.filter((move) => !size(move));
  return [...bare, ...moves.filter((move) => size(move) && !isPlain(move)).sort((a, b) => size(b) - size(a))];
}

export function playersHand(variant, pack, submit) {
  const [cards, choices] = [el(".cards.hand"), el(".choices")];
  const box = wrappingInput({ ariaLabel: "Your move", placeholder: "Type, or tap your cards", required: true });
  let [hand, moves, picked] = [[], [], new Set()];

  async function onsubmit(event) {
    event.preventDefault();
    if (await submit({ notation: box.value })) box.value = "";
  }

  const form = el(
    "form.stack",
    { onsubmit },
    el(".joined", box, el("button", "Play")),
    wordKeys(box, moveWords(variant)),
  );
  const writing = folded("Write another move", form);

  function tap(index) {
    if (writing.open) return write(box, hand[index].code);
    if (!picked.delete(index)) picked.add(index);
    cards.children[index].ariaPressed = String(picked.has(index));
    offer(MOST_SHOWN);
  }

  function offer(most) {
    const fitting = offered(
      moves,
      [...picked].map((index) => hand[index].code),
    );
    const hint = picked.size
      ? !fitting.length && "No listed move has those cards."
      : fitting.length < moves.length && "Tap cards to play them.";
    fill(
      choices,
      fitting.slice(0, most).map((move) =>
        Object.assign(
          button(pack.move(move), () => submit({ move }), "choice"),
          { ariaLabel: move.notation },
        ),
      ),
      fitting.length > most && button(`${fitting.length - most} more`, () => offer(Infinity), "link"),
      moves.length > 0 && hint && el("p.note", hint),
    );
  }

  function show(view, listed) {
    if (JSON.stringify(view.hand) !== JSON.stringify(hand)) {
      [hand, picked] = [view.hand, new Set()];
      fill(
        cards,
        hand.map((face, index) => pack.card(face, () => tap(index))),
      );
    }
    moves = listed;
    offer(MOST_SHOWN);
  }

  return { cards, controls: [choices, writing], show };
}
