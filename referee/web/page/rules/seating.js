// Starts a game under the file: the author, any friends by seat links, and bots in the other seats.

import { el, field, fill, input, select, showing } from "../parts/dom.js";
import { keep, recall } from "../parts/memory.js";
import { operator } from "../parts/operator.js";
import { seatLink, takeSeat } from "../table/seats.js";

export function seating(variantText, playerCounts) {
  const count = select(playerCounts);
  const me = input({ value: recall("name") ?? "Host", required: true, autocapitalize: "words" });
  const friends = Array.from({ length: Math.max(...playerCounts) - 1 }, () => input({ placeholder: "A bot" }));
  const key = operator();
  const [others, report] = [el(".stack"), el("")];
  const seated = () => friends.slice(0, count.value - 1);
  count.onchange = () =>
    fill(
      others,
      seated().map((box, index) => field(`Seat ${index + 2}`, box)),
    );
  count.onchange();

  const onsubmit = showing(report, async () => {
    const names = seated().map((box, index) => box.value.trim() || `Bot ${index + 1}`);
    const bots = names.filter((_, index) => !friends[index].value.trim());
    const players = [keep("name", me.value.trim()), ...names];
    // The director's token shows every hand, so a player's page does not keep it.
    const { gameId, seats } = await key.create("GameService/CreateGame", { variantText, players, bots, invite: true });
    keep(
      `invitations:${gameId}`,
      seats.slice(1).filter((seat) => seat.invitation),
    );
    await takeSeat(gameId, seats[0].invitation);
    location.assign(seatLink(gameId, seats[0].invitation));
  });

  return el(
    "form.stack.narrow",
    { onsubmit },
    el(".pair", field("Your name", me), field("Players", count)),
    others,
    el("p.note", "Name a friend in a seat to get a link for them. Bots take the other seats."),
    key.element,
    el(".buttons", el("button.main", "Deal")),
    report,
  );
}
