// Event: pairings and standings for anyone, a desk for the director, and a seat for an entrant.

import { call, pause } from "../parts/api.js";
import { button, el, field, fill, folded, input, showing, trouble } from "../parts/dom.js";
import { link } from "../parts/links.js";
import { keep, recall } from "../parts/memory.js";
import { desk } from "./desk.js";
import { display } from "./display.js";
import { planning } from "./planning.js";

const SECONDS_BETWEEN_LOOKS = 2;

function entrance(tournamentId, entrant) {
  const report = el("");
  const sit = showing(report, async () => {
    const { player, gameId, token, over } = await call("TournamentService/TakeSeat", { tournamentId }, entrant);
    if (!gameId) return el("p.note", over ? "The event is over." : `${player} has no game to play just now.`);
    location.assign(link("table", { game: gameId, token, event: tournamentId }));
  });
  return [el(".buttons", button("Go to my table", sit, "main")), report];
}

/** Rolls a long display up, and back to its top, while it has the whole screen. */
function roll(screen) {
  if (document.fullscreenElement !== screen) return;
  const isAtEnd = screen.scrollTop + screen.clientHeight >= screen.scrollHeight - 1;
  screen.scrollTo({ top: isAtEnd ? 0 : screen.scrollTop + screen.clientHeight / 8, behavior: "smooth" });
}

export async function eventRoom({ id: tournamentId, entrant }, signal) {
  if (!tournamentId) return planning();
  const [screen, side, fault] = [el(".screen"), el(".stack"), el("")];
  const key = `director:${tournamentId}`;
  let shown = "";

  // The projector shows only what anyone may see: the director's token would show a round's secret results.
  async function look() {
    const token = document.fullscreenElement ? "" : recall(key);
    const event = await call("TournamentService/GetTournament", { tournamentId }, token);
    if (token && document.fullscreenElement) return look();
    if (JSON.stringify(event) !== shown) fill(screen, display(event));
    shown = JSON.stringify(event);
    return event;
  }

  const refresh = () =>
    look().then(
      () => fill(fault),
      (error) => fill(fault, trouble(error)),
    );

  function locked() {
    const [token, report] = [input({ type: "password", required: true }), el("")];
    const onsubmit = showing(report, async () => {
      await call("TournamentService/GetTournament", { tournamentId, withLog: true }, token.value.trim());
      fill(side, desk(tournamentId, keep(key, token.value.trim()), refresh));
    });
    const form = el(
      "form.stack.narrow",
      { onsubmit },
      field("The director's token", token),
      el(".buttons", el("button", "Unlock")),
      report,
    );
    return folded("I am the director", form);
  }

  async function project() {
    shown = "";
    await fill(screen).requestFullscreen();
    await refresh();
  }

  async function keepLooking() {
    for (await pause(SECONDS_BETWEEN_LOOKS); !signal.aborted; await pause(SECONDS_BETWEEN_LOOKS)) {
      await refresh();
      roll(screen);
    }
  }

  const { format } = await look();
  keep("events", { ...recall("events"), [tournamentId]: format.title });
  keepLooking();
  fill(side, recall(key) ? desk(tournamentId, recall(key), refresh) : !entrant && locked());
  const projector = document.fullscreenEnabled && el(".buttons", button("Fill the screen", project));
  return el(".room.event", el(".stack", entrant && entrance(tournamentId, entrant), fault, screen, projector), side);
}
