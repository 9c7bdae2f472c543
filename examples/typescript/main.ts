/** Plays a whole game against the server's bot: REST to sit down, and the socket to play. */

import createClient from "openapi-fetch";

import type { Box, Event, Game, Problem, Turn, paths } from "#api";
import { type Command, Table } from "./table.js";

const server = (process.argv[2] ?? "http://127.0.0.1:8000").replace(/(\/v1)?\/?$/, "");
const api = createClient<paths>({ baseUrl: server });

function need<Data>({ data, error }: { data?: Data; error?: Problem }): Data {
  if (data === undefined) throw new Error(error?.detail ?? `${server} is no Yahtzee server.`);
  return data;
}

/** Chase the commonest face, then take the most points. `options` is all that it knows of the rules. */
function choose({ dice, rolls_left, options }: Turn): Command {
  if (dice === null) return { type: "roll" };
  const count = (face: number) => dice.filter((die) => die === face).length;
  const commonest = dice.reduce((one, other) => (count(other) > count(one) ? other : one));
  const [box, points] = Object.entries(options).reduce((one, other) => (other[1] > one[1] ? other : one));
  if (rolls_left > 0 && points < 25 && count(commonest) < dice.length) {
    return { type: "roll", hold: dice.map((die) => die === commonest) };
  }
  // A newer server may offer a box that these types lack, and it takes any that it offers.
  return { type: "score", box: box as Box };
}

function narrate(event: Event, game: Game) {
  const who = (seat: number) => game.players[seat].name ?? "The bot";
  if (event.type === "dice_rolled") console.log(`${who(event.seat)} rolls ${event.dice.join(" ")}`);
  if (event.type === "box_scored") console.log(`${who(event.seat)} scores ${event.points} in ${event.box}`);
}

const { player, token } = need(await api.POST("/v1/players", { body: { name: "Ada" } }));
const created = need(
  await api.POST("/v1/games", {
    headers: { Authorization: `Bearer ${token}` },
    body: { bots: ["easy"] },
  }),
);
console.log(`Watch at ${server}/#/games/${created.id}`);

const table = new Table(server, token, created, narrate);
const isMyMoveOrOver = ({ status, turn, players }: Game) =>
  status !== "playing" || (turn && players[turn.seat].player_id === player.id);

for (let turn; (turn = (await table.until(isMyMoveOrOver)).turn); ) {
  const refusal = await table.play(choose(turn));
  if (refusal && refusal.code !== "stale_seq") throw new Error(refusal.detail);
}
table.close();
console.log(`Final totals: ${table.game.players.map(({ card }) => card.total).join(" to ")}`);
