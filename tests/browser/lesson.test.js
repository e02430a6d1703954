import assert from "node:assert/strict";
import test from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { Classroom, PHONE, PROJECTOR, answer, asked, firstAsked, follow, perfect, playUntil, press, pressNextKey, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

async function scan(qr) {
  const { data, width, height } = PNG.sync.read(await qr.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

test("a teacher, a projector and five phones play the whole lesson, then replay a game", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  assert.equal(await teacher.evaluate(() => isSecureContext), false);
  await inspect(teacher, "dashboard-empty");
  await teacher.getByText("Add a title or a prize").click();
  await teacher.getByLabel("Title").fill("Year 9 maths");
  await teacher.getByLabel("Prize").fill("£5");
  await press(teacher, "Open a room");
  await teacher.waitForURL(/rooms/);
  room.code = teacher.url().split("/").pop();
  await inspect(teacher, "room-empty");

  const [projector] = await Promise.all([teacher.waitForEvent("popup"), follow(teacher, "Open the projector")]);
  await projector.setViewportSize(PROJECTOR);
  await sees(projector, room.code);
  assert.match(await scan(projector.locator(".qr")), new RegExp(`^http://[^/]+:${room.server.port}/j/${room.code}$`));

  const typist = await room.device(PHONE);
  await typist.goto("/");
  await inspect(typist, "front");
  await typist.getByRole("textbox").fill("oops");
  await press(typist, "Next");
  await sees(typist, "No room has that code");
  assert.equal(await typist.getByRole("textbox").inputValue(), "oops");
  await typist.getByRole("textbox").fill(room.code.toLowerCase());
  await press(typist, "Next");
  await sees(typist, "What is your name?");
  await inspect(typist, "join");
  await sees(projector, "0 playing");

  const phones = [await room.join(typist, "Amara")];
  for (const name of ["Jonas", "李明", "محمد", "Siobhán O'Neil"]) phones.push(await room.student(name));
  await sees(projector, "5 playing");
  await inspect(projector, "lobby");
  await inspect(phones[0], "lobby");
  await phones[0].goto(`/j/${room.code}`);
  await sees(phones[0], "Amara");

  await press(teacher, "Show the rules");
  await sees(projector, "One side takes 2. That leaves 19.");
  await inspect(projector, "rules");
  await pressNextKey(projector);
  await sees(projector, "Make a plan together");
  await pressNextKey(projector);
  await sees(projector, /^\s*The draw\s*$/);
  assert.equal(await projector.locator(".fixture.bye").count(), 3);
  await inspect(projector, "draw");
  await inspect(phones[0], "waiting");

  await press(teacher, "Start round 1");
  const inMatch = await until(async () => {
    const captions = await Promise.all(phones.map((phone) => phone.getByText(/^Round 1 · against/).count()));
    const playing = phones.filter((_, index) => captions[index] > 0);
    return playing.length === 2 && playing;
  }, "the first match");
  const chooser = await firstAsked(inMatch);
  await sees(chooser, "You won the toss");
  assert.equal(await chooser.locator(":checked").count(), 0);
  await inspect(chooser, "order");
  await answer(chooser, { first: true });
  await chooser.getByRole("radio", { name: "2 leaves 19" }).check();
  assert.equal(await chooser.locator(".piece.lifted").count(), 2);
  assert(await chooser.evaluate(() => document.documentElement.scrollHeight <= innerHeight), "a turn needs no scrolling");
  await inspect(chooser, "turn");
  await press(chooser, "Take 2");
  await Promise.all([...inMatch, projector].map((page) => sees(page, "took 2")));

  const offers = (step) => () => teacher.getByRole("button", { name: step }).isVisible();
  await playUntil(phones, offers("Start the semi-finals"));
  await inspect(projector, "between-rounds");
  await press(projector, "Start the semi-finals");
  await until(async () => (await projector.locator("#slide .game").count()) === 2, "two games side by side");
  await playUntil(phones, async () => (await room.games()).every((game) => game.stage === "friendly" || game.moves.length >= 2));
  await inspect(projector, "semi-finals");
  await inspect(teacher, "room-playing");
  await playUntil(phones, offers("Start the team final"));
  await press(teacher, "Start the team final");
  await playUntil(phones, offers("Bring on the computer"));
  await sees(projector, "are the champions!");
  await inspect(projector, "champion");

  await press(teacher, "Bring on the computer");
  // A phone may still be showing its turn in a friendly, which this game has stopped.
  for (const phone of phones) await sees(phone, /(Beat|v) the computer/);
  const champion = await firstAsked(phones);
  await answer(champion, { first: true });
  await answer(champion, perfect(await asked(champion)));
  await sees(projector, "The computer took");
  await inspect(projector, "final");
  await inspect(phones.find((phone) => phone !== champion), "watching");
  await playUntil(phones, offers("Play again"));
  await sees(projector, "beat the computer!");
  await sees(projector, "They win £5");
  await inspect(projector, "result");
  await inspect(champion, "result");
  await inspect(teacher, "room-over");
  assert.deepEqual((await room.games()).map((game) => game.stage), ["match", "friendly", "match", "match", "match", "friendly", "final"]);

  await teacher.getByRole("link", { name: /^Round 1/ }).click();
  await sees(teacher, "chose to go first");
  await teacher.keyboard.press("ArrowRight");
  await sees(teacher, "took 2");
  await follow(teacher, "Show verdicts");
  await sees(teacher, "Taking 1 would have won");
  await inspect(teacher, "replay");
  await teacher.getByRole("slider").fill("4");
  await sees(teacher, /^Move 4 of/);
  assert.match(teacher.url(), /move=4/);
  await press(teacher, "Play");
  await sees(teacher, /^Move 6 of/);
  await follow(teacher, "The move that decided it");
  await sees(teacher, /^Move 1 of/);

  await follow(teacher, "Rooms");
  // A friendly that was cut short is not counted.
  const finished = (await room.games()).filter((game) => game.winner !== null);
  await sees(teacher, `5 students · ${finished.length} games`);
  await inspect(teacher, "dashboard");
});

test("a game can be played with JavaScript off", async (t) => {
  const room = await Classroom.open(t);
  const unscripted = { javaScriptEnabled: false };
  const teacher = await room.teacher(undefined, unscripted);
  await follow(teacher, "All lessons");
  await follow(teacher, "Build your own");
  await teacher.getByText("More games").click();
  await teacher.getByRole("radio", { name: "Game of six" }).check();
  await press(teacher, "Open the room");
  await teacher.waitForURL(/rooms/);
  room.code = teacher.url().split("/").pop();
  const phones = [await room.student("Amara", unscripted), await room.student("Jonas", unscripted)];
  for (const step of ["Show the rules", "Start the huddle", "Make the draw", "Start the team final"]) await press(teacher, step);

  // Nobody touches the phones: a waiting page reloads itself.
  await Promise.all(phones.map((phone) => sees(phone, "won the toss")));
  if ((await phones[1].getByRole("radio").count()) > 0) phones.reverse();
  await phones[0].getByRole("radio", { name: "First" }).check();
  await press(phones[0], "Play");
  for (const [turn, reaches] of [2, 3, 5, 6].entries()) {
    await phones[turn % 2].getByRole("radio", { name: String(reaches) }).check();
    await press(phones[turn % 2], "Play");
  }
  await sees(phones[1], "You are the champions!");
  assert.deepEqual((await room.games())[0].moves.map((move) => move.take[0]), [2, 1, 2, 1]);
});

test("a whole game can be played by keyboard, and each move is announced", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, pace: "instant", board: { piles: [4] } });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  await room.start();
  const keys = async (page, ...pressed) => {
    const { id } = await asked(page);
    for (const key of pressed) await page.keyboard.press(key);
    await page.locator(`#${id}`).waitFor({ state: "detached" });
  };
  const first = await firstAsked(phones);
  const second = phones.find((phone) => phone !== first);
  await keys(first, "Tab", "Space", "Enter");
  await keys(first, "Tab", "ArrowRight", "Enter");
  await second.locator("#announcer", { hasText: /Your turn.*took 2\. 2 coins left/ }).waitFor();
  await keys(second, "Tab", "ArrowRight", "Enter");
  assert.deepEqual((await room.games())[0].moves.map((move) => move.take), [[2], [2]]);
});
