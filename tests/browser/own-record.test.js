import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, follow, playUntil, press, pressNextKey, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

const quick = { quick: true };
const words = (page) => page.locator("main").innerText();

async function playGame(phones, first) {
  for (const phone of phones) await phone.locator("form.turn").waitFor();
  const isOver = async () => !(await Promise.all(phones.map((phone) => phone.locator("form.turn").count()))).some(Boolean);
  await playUntil(phones, isOver, () => ({ first, greedy: true }));
}

// Sends one of the teacher's forms, without leaving the page that they are on.
async function command(room, teacher, fields) {
  const post = async ([url, fields]) => (await fetch(url, { method: "POST", body: new URLSearchParams({ ...fields, agreed: "yes" }) })).status;
  assert.equal(await teacher.evaluate(post, [`/teacher/rooms/${room.code}`, fields]), 200);
}

async function write(phone, link, text) {
  await follow(phone, link);
  await phone.getByRole("textbox").fill(text);
  await press(phone, "Send it");
  await phone.waitForURL(/\/r\/\w+\/\d+$/);
}

test("the odd student chooses the order, stays present, and has an honest sheet and rule", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "pairs" });
  const teacher = await room.dashboard();
  const phone = await room.device(PHONE);
  await phone.clock.install();
  await room.join(phone, "Amara");
  await room.start();
  await sees(phone, "You choose. First or second?");
  await playGame([phone], false);
  await press(phone, "Next: 15 stones");
  await sees(phone, "You choose. First or second?");
  await answer(phone, { first: true });
  await answer(phone, { amount: 3 });
  await command(room, teacher, { do: "award", game: 2, side: 0 });
  await sees(phone, "Your teacher awarded that game to you.");
  assert.doesNotMatch(await words(phone), /to end the game/);
  await inspect(phone, "awarded-pairs", quick);
  await sees(teacher, "1 awarded");
  await inspect(teacher, "awarded-grid", quick);

  const beats = [];
  phone.on("response", (reply) => reply.url().includes("?heartbeat") && beats.push(reply.status()));
  await follow(phone, "Test my rule");
  for (let count = 1; count <= 5; count++) {
    await until(() => beats.length === count, "a heartbeat");
    if (count < 5) await phone.clock.fastForward(5000);
  }
  assert.deepEqual(beats, [204, 204, 204, 204, 204]);
  await press(phone, "Save and go back");

  await command(room, teacher, { do: "reveal", activity: 1, part: 0 });
  await follow(phone, "See my page");
  await inspect(phone, "pairs-own-page", quick);
  assert.equal(await phone.locator(".seat-bar").innerText(), "Amara");
  await phone.goBack();
  await follow(phone, "My sheet, with the key");
  await sees(phone, "The first mistake was choosing the other side.");
  await sees(phone, "It left");
  await sees(phone, "awarded that game to you");
  assert.doesNotMatch(await words(phone), /partner|Nobody made a mistake|You won/);
  await inspect(phone, "odd-sheet", quick);

  await write(phone, "Write my rule for part 1", "Leave four.");
  await follow(teacher, "What they wrote");
  await sees(teacher, "Leave four.");
  await follow(phone, "My sheet");
  await write(phone, "Change my rule for part 1", "Something rude.");
  await press(teacher, "Show it without the name");
  await sees(teacher, "The student has rewritten that answer");
  await sees(teacher, "Something rude.");
  await inspect(teacher, "rewritten", quick);
  const projector = await room.projector();
  assert.doesNotMatch(await projector.content(), /Something rude/);
  await press(teacher, "Show it without the name");
  await sees(projector, "Something rude.");
});

test("the projector releases a key, points to it, and then shows the next part's rules", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "pairs" });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  await press(await room.dashboard(), "Hold the class after part 1");
  const projector = await room.whiteboard();
  await press(projector, "Start the lesson");
  for (const next of [15, 16, 21, null]) {
    await playGame(phones);
    if (next) await press(phones[0], `Next: ${next} stones`);
  }
  await sees(projector, "Release the key for part 1");
  await inspect(projector, "key-due");
  await phones[0].goto(`${phones[0].url()}/sheet`);
  assert.equal(await phones[0].getByText("With best play").count(), 0);
  await pressNextKey(projector);
  await press(projector, "Release it now");
  await sees(phones[0], "With best play");
  await sees(projector, "The key is on your sheet");
  await inspect(projector, "key-out", quick);
  await press(projector, "Open part 2");
  await sees(projector, "from one pile");
  await inspect(projector, "second-part", quick);
});

test("an awarded invention says nothing about the prediction", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "practice", board: { piles: [4] } });
  const teacher = await room.dashboard();
  const phone = await room.student("Amara");
  await room.start();
  await command(room, teacher, { do: "award", game: 1, side: 1 });
  await sees(phone, "awarded that game to the computer");
  await follow(phone, "Invent a game");
  await phone.getByLabel("Coins in each pile").fill("3");
  await press(phone, "Next");
  await phone.getByRole("radio", { name: "First" }).check();
  await phone.getByLabel("Why do you think so?").fill("A guess.");
  await press(phone, "Play the computer to find out");
  await sees(phone, "First or second?");
  await answer(phone, { first: true });
  await command(room, teacher, { do: "award", game: 2, side: 0 });
  await sees(phone, "awarded that game to you");
  assert.doesNotMatch(await words(phone), /prediction was/);
  await inspect(phone, "awarded-invention", quick);
});

test("a latecomer thinks alone, and a pool counts each student once", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "experiment", games: 1, board: { piles: [3] } });
  const teacher = await room.dashboard();
  const projector = await room.projector();
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  await room.start();
  await press(teacher, "Start the games now");
  await playGame(phones, true);
  await room.server.api(`/rooms/${room.code}/seats`, { name: "Late" });
  await sees(teacher, "1 latecomer is still thinking.");
  await sees(projector, "2 of 3 have finished");
  await inspect(teacher, "latecomer", quick);

  await command(room, teacher, { do: "again", activity: 1 });
  await room.start();
  await command(room, teacher, { do: "end_thinking" });
  await playGame(phones, true);
  await teacher.goto(`/teacher/rooms/${room.code}/results`);
  await sees(teacher, "2 of these students had already been in an experiment");
  await follow(teacher, "Pool all 2 runs");
  await sees(teacher, "2 students took part more than once");
  await sees(teacher, /1 run pooled\s+·\s+1 against 1/);
  await sees(teacher, "1 student finished no game");
  await inspect(teacher, "pooled", quick);
});
