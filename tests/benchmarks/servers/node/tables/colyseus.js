// A table at Colyseus, through its own client.

import { Client } from "@colyseus/sdk";

export async function overSockets(host, viewers, onMove) {
  const client = new Client(`ws://${host}`);
  const rooms = [];
  for (let viewer = 0; viewer < viewers; viewer++) {
    const room = await (viewer === 0 ? client.create("yahtzee") : client.joinById(rooms[0].roomId));
    let movesSeen = 0;
    room.onStateChange(({ moves }) => {
      for (; movesSeen < moves; movesSeen++) onMove(viewer);
    });
    rooms.push(room);
  }
  return ({ player, hold, box }) => rooms[player].send(hold ? "roll" : "score", hold ?? box);
}
