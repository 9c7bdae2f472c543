/** A game's socket that survives a bad network: it resumes where it was, and plays each command exactly once. */

import WebSocket from "ws"; // A browser and React Native have their own: leave this line out.

import type { AckFrame, ErrorFrame, Event, Game, GameFrame, RollCommand, ScoreCommand } from "#api";
import { reduce } from "./reducer.js";

export type Command = RollCommand | ScoreCommand;

const PING_MS = 10_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;
const HOPELESS_CLOSE_CODES = [4401, 4404, 4422];
const PASSING_STATUSES = [429, 503];

export class Table {
  #socket?: WebSocket;
  #live = false;
  #failures = 0;
  #ended?: Error;
  #timer?: ReturnType<typeof setTimeout>;
  #unanswered?: Command;
  #answer?: AckFrame | ErrorFrame;
  #wake = () => {};

  constructor(
    private server: string,
    private token: string,
    public game: Game,
    private onEvent: (event: Event, game: Game) => void,
  ) {
    this.#connect();
  }

  /** Waits until the game has caught up and the condition holds. One wait at a time. */
  async until(condition: (game: Game) => unknown): Promise<Game> {
    while (!(this.#live && condition(this.game))) {
      if (this.#ended) throw this.#ended;
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return this.game;
  }

  /** Resolves once `game` shows the move, or with the refusal. */
  async play(command: Command): Promise<ErrorFrame | undefined> {
    // Both stay the same in every retry: `id` stops a second play, and `expected_seq` a late one.
    this.#unanswered = { ...command, id: crypto.randomUUID(), expected_seq: this.game.seq };
    this.#answer = undefined;
    this.#sendUnanswered();
    await this.until(() => this.#answer);
    const answer: AckFrame | ErrorFrame = this.#answer!;
    if (answer.type === "error") return answer;
    await this.until((game) => game.seq >= answer.last_seq);
  }

  close(reason = new Error("The table is closed.")) {
    this.#ended = reason;
    this.#hangUp();
    this.#wake();
  }

  #connect() {
    const url = `${this.server.replace(/^http/, "ws")}/v1/games/${this.game.id}/ws?after=${this.game.seq}`;
    const socket = (this.#socket = new WebSocket(url, ["yahtzee.v1", `bearer.${this.token}`]));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(String(data)));
    socket.onerror = () => {}; // A close always follows.
    socket.onclose = ({ code }) =>
      HOPELESS_CLOSE_CODES.includes(code) ? this.close(new Error(`Refused with ${code}.`)) : this.#reconnect();
    this.#watchSilence();
  }

  #receive(frame: GameFrame) {
    this.#watchSilence();
    if ("seq" in frame) {
      this.game = reduce(this.game, frame);
      this.onEvent(frame, this.game);
    } else if (frame.type === "snapshot") {
      this.game = frame.game;
      this.#live = true;
      this.#failures = 0;
      this.#sendUnanswered();
    } else if ((frame.type === "ack" || frame.type === "error") && frame.id === this.#unanswered?.id) {
      if (frame.type === "error" && PASSING_STATUSES.includes(frame.status)) {
        setTimeout(() => this.#sendUnanswered(), 1000);
      } else {
        this.#unanswered = undefined;
        this.#answer = frame;
      }
    }
    this.#wake();
  }

  #sendUnanswered() {
    if (this.#live && this.#unanswered) this.#socket?.send(JSON.stringify(this.#unanswered));
  }

  /** A dead connection often never closes, so ask after a silence, and give up after a second one. */
  #watchSilence() {
    this.#after(PING_MS, () => {
      if (this.#live) this.#socket?.send(JSON.stringify({ type: "ping" }));
      this.#after(PING_MS, () => this.#reconnect());
    });
  }

  #reconnect() {
    this.#hangUp();
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS);
    this.#after(pause * Math.random(), () => this.#connect());
  }

  #hangUp() {
    this.#live = false;
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
  }

  #after(milliseconds: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
