// Plans an event, or opens one by its id.

import { checkbox, el, field, input, panel, showing, tick } from "../parts/dom.js";
import { link } from "../parts/links.js";
import { keep, recall } from "../parts/memory.js";
import { operator } from "../parts/operator.js";
import { clocksForm, variantForm, rankingForm } from "./settings.js";
import { stagesForm } from "./stages.js";

async function planForm() {
  const [title, pairs, sameDeals] = [input({ autocapitalize: "words" }), checkbox(), checkbox()];
  const [game, stages, ranking, clocks] = [await variantForm(), stagesForm(), rankingForm(), clocksForm()];
  const [key, report] = [operator(), el("")];

  const onsubmit = showing(report, async () => {
    const format = {
      title: title.value.trim(),
      stages: stages.read(),
      pairs: pairs.checked,
      sameDeals: sameDeals.checked,
      ...ranking.read(),
    };
    const made = await key.create("TournamentService/CreateTournament", { ...game.read(), ...clocks.read(), format });
    keep(`director:${made.tournamentId}`, made.directorToken);
    location.assign(link("event", { id: made.tournamentId }));
  });

  return el(
    "form.stack",
    { onsubmit },
    field("Title", title),
    game.chooser,
    stages.element,
    el("", tick("Fixed pairs, entered as Ann & Bob", pairs), tick("The same deals at every table", sameDeals)),
    el("", game.element, ranking.element, clocks.element),
    key.element,
    el(".buttons", el("button.main", "Create")),
    report,
  );
}

function finder() {
  const id = input({ required: true });

  function onsubmit(event) {
    event.preventDefault();
    location.assign(link("event", { id: id.value.trim() }));
  }

  const known = Object.entries(recall("events") ?? {}).map(([each, name]) =>
    el("a", { href: link("event", { id: each }) }, name),
  );
  return [known.reverse(), el("form.stack", { onsubmit }, field("Its id", id), el(".buttons", el("button", "Open")))];
}

export async function planning() {
  return el(".room", panel("Plan an event", await planForm()), el(".narrow", panel("Open an event", finder())));
}
