// node boardgame.js PORT: the game on boardgame.io, in memory and without undo, which would only slow it.

import { createRequire } from "node:module";
import { BOXES } from "../script.js";
import { pointsFor } from "./points.js";

// The package's subpaths resolve only as CommonJS.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

function roll({ G, random }, hold) {
  if (G.rollsLeft === 0) return INVALID_MOVE;
  G.rollsLeft -= 1;
  G.dice = hold.map((held, position) => (held ? G.dice[position] : random.D6()));
}

function score({ G, events, playerID }, box) {
  const card = G.cards[playerID];
  if (G.rollsLeft === 3 || box in card) return INVALID_MOVE;
  card[box] = pointsFor(box, G.dice);
  G.rollsLeft = 3;
  events.endTurn();
}

const yahtzee = {
  name: "yahtzee",
  disableUndo: true,
  setup: () => ({ rollsLeft: 3, dice: [6, 6, 6, 6, 6], cards: [{}, {}] }),
  moves: { roll: { move: roll, client: false }, score: { move: score, client: false } },
  endIf: ({ G }) => BOXES.at(-1) in G.cards[1],
};

const server = Server({ games: [yahtzee], origins: [false] });
// `run` takes no host, and would listen on every interface.
const listenAnywhere = server.app.listen;
server.app.listen = (port, callback) => listenAnywhere.call(server.app, port, "127.0.0.1", callback);
await server.run(Number(process.argv[2]));
