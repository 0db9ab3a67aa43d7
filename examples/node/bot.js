// Plays any variant to the end over the two-way stream. It knows the .proto files, and no rules.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

const USAGE = "Usage: node bot.js HOST:PORT VARIANT [OPTION=VALUE ...]";
const ME = "Node";
const TRIES = 12;
const PASSING = [grpc.status.UNAVAILABLE, grpc.status.DEADLINE_EXCEEDED, grpc.status.RESOURCE_EXHAUSTED];

const schema = loadSync(["referee/v1/game_service.proto", "referee/v1/variant_service.proto"], {
  includeDirs: [fileURLToPath(new URL("../../protos", import.meta.url))],
  defaults: true,
});
const { GameService, VariantService } = grpc.loadPackageDefinition(schema).referee.v1;

function bearer(token) {
  const metadata = new grpc.Metadata();
  if (token) metadata.set("authorization", `Bearer ${token}`);
  return metadata;
}

async function backOff(error, failures) {
  if (!PASSING.includes(error.code) || failures >= TRIES) throw error;
  await sleep(Math.min(100 * 2 ** failures, 5000));
}

// Sends the very same request until it is answered. Its requestId keeps a change from happening twice.
async function call(client, method, request, token) {
  for (let failures = 1; ; failures++) {
    try {
      return await new Promise((resolve, reject) => {
        const done = (error, response) => (error ? reject(error) : resolve(response));
        client[method](request, bearer(token), { deadline: Date.now() + 30_000 }, done);
      });
    } catch (error) {
      await backOff(error, failures);
    }
  }
}

// Any of the moves that put the most cards into melds. Your own strategy goes here.
function choose(moves) {
  const laid = (step) => (step.lifts.length ? [] : step.melds.flatMap((meld) => meld.cards));
  const melded = (move) => move.steps.flatMap((step) => (step.on ? step.cards : laid(step))).length;
  const most = Math.max(...moves.map(melded));
  const best = moves.filter((move) => melded(move) === most);
  return best[Math.floor(Math.random() * best.length)];
}

async function play(games, gameId, token, onEvent) {
  let last = 0;
  let failures = 0;
  const unanswered = [];
  for (;;) {
    const stream = games.Play(bearer(token));
    stream.write({ start: { gameId, after: last } });
    // These may or may not have been made. With the same ids, they get the same verdicts if they were.
    for (const move of unanswered) stream.write({ move });
    try {
      for await (const { events, prompt, verdict } of stream) {
        failures = 0;
        for (const event of events?.events ?? []) {
          last = event.number;
          onEvent(event);
        }
        if (prompt) {
          const { steps } = choose(prompt.moves);
          unanswered.push({ requestId: randomUUID(), sequence: prompt.view.sequence, move: { steps } });
          stream.write({ move: unanswered.at(-1) });
        }
        if (verdict) {
          unanswered.shift();
          const { accepted, refusal } = verdict;
          if (!accepted && refusal.rule !== "stale") throw new Error(`Refused by ${refusal.rule}: ${refusal.message}`);
        }
      }
      return;
    } catch (error) {
      await backOff(error, ++failures);
      console.log(`Resuming after event ${last}`);
    } finally {
      stream.end();
    }
  }
}

async function main(address, variant, ...settings) {
  if (!variant || !settings.every((setting) => setting.includes("="))) throw new Error(USAGE);
  const games = new GameService(address, grpc.credentials.createInsecure());
  const variants = new VariantService(address, grpc.credentials.createInsecure());
  const rules = { variant, options: Object.fromEntries(settings.map((setting) => setting.split(/=(.*)/, 2))) };
  const { summary } = (await call(variants, "DescribeVariant", rules)).variant;
  const bots = Array.from({ length: summary.playerCounts[0] - 1 }, (_, index) => `Bot ${index + 1}`);
  const order = { ...rules, players: [ME, ...bots], bots, requestId: randomUUID() };
  const game = await call(games, "CreateGame", order, process.env.REFEREE_OPERATOR_KEY);

  await play(games, game.gameId, game.seats[0].token, ({ sequence, moved, matchEnded }) => {
    if (moved) console.log(`${sequence}. ${moved.player}: ${moved.move.notation}`);
    if (matchEnded) console.log(`${summary.title} was won by ${matchEnded.winners.join(" and ")}`);
  });
}

main(...process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
