// Shows the room that the address names. Tokens ride after the "#", which a browser sends to no server.

import { fill, trouble } from "./parts/dom.js";
import { eventRoom } from "./event/room.js";
import { judgeRoom } from "./judge/room.js";
import { replayRoom } from "./replay/room.js";
import { rulesRoom } from "./rules/room.js";
import { tableRoom } from "./table/room.js";

const ROOMS = new Map([
  ["judge", judgeRoom],
  ["rules", rulesRoom],
  ["table", tableRoom],
  ["replay", replayRoom],
  ["event", eventRoom],
]);
const main = document.querySelector("main");
let visit = new AbortController();

async function enter() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [asked, query] = location.hash.slice(1).split("?");
  const name = ROOMS.has(asked) ? asked : "judge";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  fill(main);
  const room = await ROOMS.get(name)(Object.fromEntries(new URLSearchParams(query)), signal).catch(trouble);
  if (!signal.aborted) fill(main, room);
}

addEventListener("hashchange", enter);
enter();
