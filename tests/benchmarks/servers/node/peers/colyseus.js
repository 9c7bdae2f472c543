// node colyseus.js PORT: the game on Colyseus, in memory. It sends a patch after each move instead of on a timer.

import { randomInt } from "node:crypto";
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { pointsFor } from "./points.js";

const Table = schema(
  { moves: t.number(), onTurn: t.number(), rollsLeft: t.number(), dice: t.array("number"), scores: t.map("number") },
  "Table",
);

class YahtzeeRoom extends Room {
  players = [];

  onCreate() {
    this.patchRate = null;
    this.state = new Table({ moves: 0, onTurn: 0, rollsLeft: 3, dice: [6, 6, 6, 6, 6] });
    this.onMessage("roll", (client, hold) => this.isOnTurn(client) && this.roll(hold));
    this.onMessage("score", (client, box) => this.isOnTurn(client) && this.score(box));
  }

  onJoin(client) {
    if (this.players.length < 2) this.players.push(client.sessionId);
  }

  isOnTurn(client) {
    return this.players[this.state.onTurn] === client.sessionId;
  }

  roll(hold) {
    if (this.state.rollsLeft === 0) return;
    this.state.rollsLeft -= 1;
    hold.forEach((held, position) => held || (this.state.dice[position] = randomInt(6) + 1));
    this.announce();
  }

  score(box) {
    const { state } = this;
    const entry = `${state.onTurn}:${box}`;
    if (state.rollsLeft === 3 || state.scores.has(entry)) return;
    state.scores.set(entry, pointsFor(box, Array.from(state.dice)));
    state.rollsLeft = 3;
    state.onTurn = 1 - state.onTurn;
    this.announce();
  }

  announce() {
    this.state.moves += 1;
    this.broadcastPatch();
  }
}

const server = new Server({ greet: false, transport: new WebSocketTransport({ pingInterval: 0 }) });
server.define("yahtzee", YahtzeeRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
