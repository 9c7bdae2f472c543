// A table at boardgame.io. It speaks Socket.IO by hand, because the real client would cost more than the server.

import WebSocket from "ws";
import { post } from "./http.js";

const OPENED = "0";
const PING = "2";
const PONG = "3";
const JOIN = "40/yahtzee,";
const EVENT = "42/yahtzee,";

export async function overSockets(host, viewers, onMove) {
  const { matchID } = await post(host, "/games/yahtzee/create", { numPlayers: 2 });
  const players = [];
  for (let viewer = 0; viewer < viewers; viewer++) {
    const playerID = viewer < 2 ? String(viewer) : null;
    const joined = playerID && (await post(host, `/games/yahtzee/${matchID}/join`, { playerID, playerName: "Player" }));
    const credentials = joined?.playerCredentials ?? null;
    const socket = new WebSocket(`ws://${host}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event) => socket.send(EVENT + JSON.stringify(event));
    const { promise, resolve } = Promise.withResolvers();
    socket.on("message", (data) => {
      const start = data.subarray(0, 24).toString();
      if (start.startsWith(`${EVENT}["update"`)) onMove(viewer);
      else if (start.startsWith(`${EVENT}["sync"`)) resolve();
      else if (start.startsWith(JOIN)) emit("sync", matchID, playerID, credentials, 2);
      else if (start.startsWith(OPENED)) socket.send(JOIN);
      else if (start === PING) socket.send(PONG);
    });
    players.push({ emit, playerID, credentials });
    await promise;
  }
  let stateID = 0;
  return ({ player, hold, box }) => {
    const { emit, playerID, credentials } = players[player];
    const payload = { type: hold ? "roll" : "score", args: [hold ?? box], playerID, credentials };
    emit("update", { type: "MAKE_MOVE", payload }, stateID++, matchID, playerID);
  };
}
