// The director's desk. Each form is made from the event as it stands when the form is opened.

import { call, randomId } from "../parts/api.js";
import { button, download, el, field, fill, folded, opener, panel, select, showing } from "../parts/dom.js";
import { link, linkToShare, reachNote } from "../parts/links.js";
import { keep, recall } from "../parts/memory.js";
import { banner } from "../parts/verdicts.js";
import { resultForm } from "./results.js";
import { entrantForm, gameForm } from "./rulings.js";

const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export function desk(tournamentId, token, onChange) {
  const read = (request) => call("TournamentService/GetTournament", { tournamentId, ...request }, token);
  const [page, report] = [el(".stack"), el("")];
  const tokensKey = `entrants:${tournamentId}`;
  let [current, round] = ["Entries", 0];

  async function carryOut(order) {
    const { summary, tokens } = await call(
      "TournamentService/ChangeTournament",
      { tournamentId, requestId: randomId(), ...order },
      token,
    );
    keep(tokensKey, { ...recall(tokensKey), ...tokens });
    onChange();
    if (order.pair || order.unpair) [current, round] = ["Results", 0];
    await open(current);
    return banner("good", "Done", el("p", summary));
  }

  // Until the answer comes, a second tap must not send a second order.
  const send = showing(report, (order) => {
    element.inert = true;
    return carryOut(order).finally(() => (element.inert = false));
  });

  function entries() {
    const names = el("textarea", { rows: 5, required: true });
    const onsubmit = (event) => {
      event.preventDefault();
      send({
        enter: {
          names: names.value
            .split("\n")
            .map((name) => name.trim())
            .filter(Boolean),
        },
      });
    };
    const file = opener("Open a CSV", (_, bytes) => send({ enter: { csv: base64(bytes) } }));
    return el(
      "form.stack",
      { onsubmit },
      field("Names, one to a line", names),
      el(".buttons", el("button.main", "Enter them"), file),
    );
  }

  async function inRound(forms) {
    const event = await read({ round });
    if (!event.round) return el("p.note", "Pair a round first.");
    const chooser = select(
      Array.from({ length: event.rounds }, (_, index) => index + 1),
      event.round.number,
    );
    chooser.onchange = () => {
      round = Number(chooser.value);
      open(current);
    };
    return [event.rounds > 1 && field("Round", chooser), forms(event)];
  }

  function links() {
    const seats = Object.entries(recall(tokensKey) ?? {}).map(([name, entrant]) =>
      linkToShare(`Link for ${name}`, link("event", { id: tournamentId, entrant })),
    );
    const saveLog = async () => download("event.jsonl", (await read({ withLog: true })).log);
    return [
      linkToShare("For the projector, and anyone", link("event", { id: tournamentId })),
      seats.length > 0 && folded("To play on this server", seats),
      folded("For another director", linkToShare("The director's token", token)),
      reachNote(),
      el(".buttons", button("Download the log", showing(report, saveLog))),
    ];
  }

  function turnTo(name) {
    fill(report);
    open(name);
  }

  const pages = {
    Entries: entries,
    Results: () => inRound((event) => resultForm(event, send)),
    Rulings: () => inRound((event) => [gameForm(event, token), el("hr"), entrantForm(event, send)]),
    Links: links,
  };
  const tabs = Object.keys(pages).map((name) => button(name, () => turnTo(name), "tab"));
  const open = showing(page, async (name) => {
    current = name;
    for (const tab of tabs) tab.ariaPressed = String(tab.textContent === name);
    return pages[name]();
  });
  open(current);
  const rounds = el(
    ".buttons",
    button("Pair the next round", () => send({ pair: true })),
    button("Take it back", () => send({ unpair: true }), "link"),
  );
  const element = panel("Director", rounds, el(".tabs", tabs), report, page);
  return element;
}
