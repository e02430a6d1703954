import { until } from "./classroom.js";

// Simulated students who use the API, so that a full class needs no browser each.
export class SimulatedClass {
  seats = [];

  constructor(room) {
    this.room = room;
  }

  call(path, body, seat) {
    return this.room.server.api(`/rooms/${this.room.code}${path}`, body, seat?.token);
  }

  async join(count) {
    for (let joined = 0; joined < count; joined++) {
      this.seats.push(await this.call("/seats", { name: `Simulated ${this.seats.length + 1}` }));
    }
  }

  // Everybody who is asked answers once. Those who only watch go first, or they would be too late.
  // `choose` is given the piles and the seat, and returns `{ first, amount }` or `{ first, take }`.
  // It says whether anybody was asked.
  async answer(choose, { plays = true } = {}) {
    let wasAsked = false;
    for (const part of ["watching", "game"]) {
      for (const seat of this.seats) {
        const asked = (await this.call("/view", undefined, seat))[part];
        if (!asked?.awaiting) continue;
        wasAsked = true;
        const { first, amount, take = [amount] } = choose(asked, seat);
        const isProposal = part === "watching" || asked.awaiting === "proposal";
        if (!isProposal && !plays && asked.awaiting === "move") continue;
        const route = isProposal ? "proposals" : { order: "order", move: "moves" }[asked.awaiting];
        const choice = asked.awaiting === "order" ? { first } : { take };
        await this.call(`/games/${asked.id}/${route}`, { ply: asked.ply, ...choice }, seat);
        if (route === "moves") return true;
      }
    }
    return wasAsked;
  }

  playUntil(done, choose) {
    return until(async () => (await done()) || void (await this.answer(choose)), "the simulated class");
  }
}
