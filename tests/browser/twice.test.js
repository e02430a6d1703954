import assert from "node:assert/strict";
import { test } from "node:test";
import { Classroom, answer, asked, firstAsked, follow, press, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

// Presses a button, and then the one that takes its place, in the instant that it appears.
async function pressTwice(page, button, successor) {
  await page.evaluate((successor) => {
    document.addEventListener("replaced", () => {
      const found = document.querySelector(successor);
      if (!found || window.pressedAgain) return;
      window.pressedAgain = true;
      found.click();
    });
  }, successor);
  await button.click();
  await until(() => page.evaluate(() => window.pressedAgain), "the next button");
}

test("a double click takes one step, and a shuffle asks first", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, pace: "instant", board: { piles: [4] } });
  for (const name of ["Amara", "Jonas"]) await room.server.api(`/rooms/${room.code}/seats`, { name });
  const teacher = await room.dashboard();
  const draw = "[name=do][value=draw] ~ .main";
  await pressTwice(teacher, teacher.getByRole("button", { name: "Show the rules" }), draw);
  await teacher.locator(`${draw}:not([aria-disabled])`).waitFor();
  assert.equal(await teacher.locator("#bracket").count(), 0);
  await teacher.locator(draw).click();
  await teacher.locator("#bracket").waitFor();
  assert(await teacher.locator("#alert").isHidden());

  await teacher.locator("#running").waitFor();
  await press(teacher, "End the activity early");
  await sees(teacher, "One game is still being played");
  await inspect(teacher, "confirm-end", { repost: true });
  await follow(teacher, "Leave things as they are");
  await teacher.locator("#running").waitFor();
  await press(teacher, "End the activity early");
  await press(teacher, "End now");

  await press(teacher, "Shuffle the teams");
  await sees(teacher, "Shuffle the teams?");
  await press(teacher, "Shuffle the teams");
  await teacher.locator("#record").waitFor();
  await teacher.goBack();
  await teacher.getByText("Erase names").click();
  assert.equal(await teacher.getByText("Shuffled").count(), 1);
  await inspect(teacher, "room-controls", { quick: true });
});

test("a second tap on Suggest does not play the move", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, pace: "instant", decide: "captain" });
  const phones = [];
  for (const [index, name] of ["Amara", "Jonas", "Mei", "Omar"].entries()) phones.push(await room.student(name, { team: index % 2 }));
  await room.start();
  const team = await until(async () => {
    const questions = await Promise.all(phones.map(asked));
    const found = phones.filter((_, index) => questions[index]);
    return found.length === 2 && found;
  }, "a team to be asked");
  for (const phone of team) await answer(phone, { first: true });
  const earlier = await firstAsked(team);
  await answer(earlier, { first: true });

  // The captain's role goes round, so the other member has it next.
  const captain = team.find((phone) => phone !== earlier);
  await answer(earlier, { amount: 1 });
  await captain.locator("[name=amount][value='1']").check();
  await pressTwice(captain, captain.locator("form.turn .main"), "[name=do][value=play] ~ .controls .main");
  await captain.locator("form.turn .main:enabled:not([aria-disabled])").waitFor();
  assert.deepEqual((await room.games())[0].moves, []);
  await answer(captain, { amount: 1 });
  assert.equal((await room.games())[0].moves.length, 1);
});

test("a double click opens one room, and Back works on it and on a list's preview", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await teacher.locator(".main.big").evaluate((button) => {
    button.click();
    setTimeout(() => button.click(), 5);
  });
  await teacher.locator("#next").waitFor();
  await teacher.goBack();
  await teacher.locator(".main.big").click();
  await teacher.locator("#next").waitFor();
  await teacher.goto("/teacher");
  const codes = await teacher.locator("a[href^='/teacher/rooms/']").evaluateAll((links) => links.map((link) => link.pathname.split("/")[3]));
  assert.equal(new Set(codes).size, 2);

  await follow(teacher, "Classes");
  await teacher.getByLabel("Paste the names").fill("Amara\nJonas");
  await press(teacher, "Check the names");
  await teacher.getByLabel("Name of the class").fill("9B");
  await teacher.locator("[name=save]").click();
  await sees(teacher, "will be a column here");
  await teacher.goBack();
  await sees(teacher, "2 students");
  await teacher.reload();
  await sees(teacher, "Check the names");

  await teacher.goto("/teacher/lists");
  await follow(teacher, /^9B/);
  await inspect(teacher, "list", { quick: true });
  await follow(teacher, "Students and teams");
  await press(teacher, "Delete this class");
  await sees(teacher, "Its 2 students");
  await inspect(teacher, "confirm-list", { repost: true, quick: true });
});
