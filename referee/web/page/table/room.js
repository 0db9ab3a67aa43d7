// A live game, for a seat or a spectator.

import { call, follow, randomId } from "../parts/api.js";
import { board } from "../parts/board.js";
import { pack } from "../parts/cards.js";
import { button, download, el, fill, listing, panel, showing, trouble } from "../parts/dom.js";
import { linkToShare, reachNote } from "../parts/links.js";
import { keep, recall } from "../parts/memory.js";
import { dealNews, outcome, pastDeal, scoreSheet } from "../parts/scores.js";
import { irregularity, refusal } from "../parts/verdicts.js";
import { playersHand } from "./hand.js";
import { narrate } from "./narration.js";
import { seatLink, takeSeat, tokenFor } from "./seats.js";

const MOST_TOLD = 60;

export async function tableRoom({ game: gameId, invitation, event, token = tokenFor(invitation) }, signal) {
  if (token) return table(gameId, token, signal, Boolean(event));
  // Sitting down takes a tap, so that an app's preview of the link does not use it up.
  const room = el("");
  const sit = showing(room, async () => table(gameId, await takeSeat(gameId, invitation).catch(explained), signal));
  return fill(
    room,
    el(".narrow", panel("A seat is waiting for you", el(".buttons", button("Take my seat", sit, "main")))),
  );
}

function explained(error) {
  throw error.code === "unauthenticated" ? new Error("This seat has been taken already, in another browser.") : error;
}

function lobby(gameId, view) {
  const absent = view.players.filter((player) => !player.joined).map((player) => player.name);
  const invited = (recall(`invitations:${gameId}`) ?? []).filter((seat) => absent.includes(seat.player));
  const links = invited.map((seat) => linkToShare(`Link for ${seat.player}`, seatLink(gameId, seat.invitation)));
  return panel(`Waiting for ${listing(absent)}`, links, links.length > 0 && reachNote());
}

function standing(view) {
  if (view.over) return outcome(view);
  if (view.divergence) return `${view.divergence.message} The game is waiting for its director.`;
  if (view.stalled) return "The rules broke down, and the bots have stopped.";
  if (!view.toAct.includes(view.viewer)) return `Waiting for ${listing(view.toAct)}`;
  const claims = view.claims.filter((claim) => claim.waiting.includes(view.viewer));
  return claims.length ? `Do you want to ${claims.map((claim) => claim.step).join(" or ")}?` : "Your turn";
}

async function table(gameId, token, signal, isInEvent = false) {
  const ask = (method, request) => call(`GameService/${method}`, { gameId, ...request }, token);
  const { variant } = await ask("GetVariant");
  const cards = pack(variant);
  const [felt, heading, news, report, extras] = [el(""), el("h2", { role: "status" }), el(""), el(""), el("")];
  const [scores, log, lastDeal] = [el(".stack"), el("ol.log"), el("")];
  let [shown, after, isSending] = [null, 0, false];

  /** A move names the sequence on show, so that it cannot land on a table that the player has not seen. */
  async function submit(given) {
    if (isSending) return false;
    isSending = true;
    fill(news);
    try {
      const verdict = await ask("SubmitMove", { sequence: shown.sequence, ...given, requestId: randomId() });
      fill(
        report,
        verdict.refusal && refusal(verdict.refusal, cards),
        verdict.irregularities.map((each) => irregularity(each, cards)),
      );
      return verdict.accepted;
    } catch (error) {
      fill(report, trouble(error));
      return false;
    } finally {
      isSending = false;
    }
  }

  const hand = playersHand(variant, cards, submit);
  const summon = () => submit({ notation: "call director", sequence: undefined });
  const controls = el(".stack", hand.controls, isInEvent && el(".buttons", button("Call the director", summon)));
  const prompt = panel("", heading, news, report, controls, extras);

  function withRecord(use) {
    return showing(report, async () => void use((await ask("GetRecord")).record));
  }

  function replay(record) {
    keep("record", record);
    location.assign("#replay");
  }

  async function refresh() {
    const { view } = await ask("GetView");
    const listed = view.toAct.includes(view.viewer) ? await ask("ListMoves") : { moves: [] };
    // The next deal follows at once, so the end of one has to be pointed out.
    if (shown && view.results.length > shown.results.length) fill(news, dealNews(view.results.at(-1)));
    shown = view;
    prompt.hidden = !view.started;
    if (!view.started) return fill(felt, lobby(gameId, view));
    hand.show(view, listed.sequence === view.sequence ? listed.moves : []);
    controls.hidden = !view.viewer || view.over;
    fill(felt, board(view, cards, view.viewer ? hand.cards : undefined));
    fill(heading, standing(view));
    const save = (record) => download("record.yaml", record);
    const onward = isInEvent && button("Back to the event", () => history.back());
    fill(
      extras,
      view.over &&
        el(
          ".buttons",
          button("Replay it", withRecord(replay), "main"),
          button("Download the record", withRecord(save)),
          onward,
        ),
    );
    const { seedChosen, stacked } = view.shuffle;
    const warning = (seedChosen || stacked) && el("p.note", "Whoever set up this game chose its cards.");
    fill(scores, warning, scoreSheet(view));
    fill(lastDeal, view.results.length > 0 && panel("", pastDeal(view.results.at(-1), cards)));
  }

  async function hear({ events }) {
    // If this fails, the stream resumes before these events, and so it is tried again.
    if (events.at(-1).number > shown.lastEvent) await refresh();
    for (const line of events.map((event) => narrate(event, cards)).filter(Boolean)) log.prepend(line);
    while (log.children.length > MOST_TOLD) log.lastChild.remove();
    after = events.at(-1).number;
  }

  await refresh();
  follow("GameService/WatchEvents", () => ({ gameId, after }), token, signal, hear).catch((error) =>
    fill(heading, trouble(error)),
  );
  return el(
    ".room.playing",
    el(".stack", felt, prompt),
    el(".stack", panel(variant.summary.title, scores), panel("Moves", log), lastDeal),
  );
}
