import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, asked, follow, playUntil, press, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

async function openLesson(t, button) {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await button(teacher);
  await teacher.waitForURL(/rooms/);
  room.code = teacher.url().split("/").pop();
  return { room, teacher, projector: await room.projector() };
}

const between = (phones) => async () => {
  for (const phone of phones) if (await phone.locator("form.turn").count()) return false;
  return true;
};

async function chooseLesson(page, lesson) {
  await follow(page, "All lessons");
  await follow(page, "Build your own");
  await follow(page, lesson);
  await page.locator("[aria-current]", { hasText: lesson }).waitFor();
}

// Takes as much as is allowed, which ends a game soon.
async function playGame(phones, first = true) {
  for (const phone of phones) await phone.locator("form.turn").waitFor();
  await playUntil(phones, between(phones), () => ({ first, greedy: true }));
}

test("practice: a ladder at a student's own pace, and an invention that the class then plays", async (t) => {
  const { room, teacher, projector } = await openLesson(t, async (page) => {
    await chooseLesson(page, "Practice");
    await inspect(page, "set-up-practice");
    for (const name of [/^21 coins/, /^Seven rows/]) await page.getByRole("checkbox", { name }).uncheck();
    assert(await page.getByRole("radio", { name: "Perfect" }).isChecked());
    await press(page, "Open the room");
  });
  const phone = await room.student("Amara");
  await room.server.api(`/rooms/${room.code}/seats`, { name: "Jonas" });
  await inspect(projector, "practice-lobby");
  await press(teacher, "Start the lesson");
  await playGame([phone]);
  await sees(phone, "The computer won that one");
  await inspect(phone, "practice");
  await press(phone, "Next: Two rows");
  await playGame([phone]);
  await sees(teacher, "1 of 2 has played every game");
  await inspect(teacher, "practice");
  await inspect(projector, "practice");

  await follow(phone, "Invent a game");
  await phone.getByLabel("Coins in each pile").fill("101");
  await press(phone, "Next");
  await sees(phone, "up to 100 coins in each");
  await phone.getByLabel("Coins in each pile").fill("2");
  await inspect(phone, "invent");
  await press(phone, "Next");
  await phone.getByRole("radio", { name: "First" }).check();
  await phone.getByLabel("Why do you think so?").fill("I can take both.");
  await inspect(phone, "predict");
  await press(phone, "Change the game");
  await press(phone, "Next");
  assert.equal(await phone.getByLabel("Why do you think so?").inputValue(), "I can take both.");
  await press(phone, "Play the computer to find out");
  await playGame([phone]);
  await sees(phone, "your prediction was right");
  await press(phone, "Play my game again");
  await playGame([phone], false);
  await sees(phone, "Try the other side");

  await follow(teacher, "What they wrote");
  await inspect(teacher, "inventions");
  await press(teacher, "Show it without the name");
  await sees(projector, "2 coins. Take 1 or 2");
  await inspect(projector, "invention");
  await press(teacher, "Take it off the projector");
  await follow(teacher, "Play it with the class");
  assert(await teacher.getByRole("radio").first().isChecked());
  await press(teacher, "Start with the same teams");
  await press(teacher, "End now");
  await sees(teacher, "2 coins, take 1-2");
  await sees(phone, "Go and find the Owls");
});

test("pairs: two phones, a shared phone and an odd student, through both parts to the key", async (t) => {
  const { room, teacher, projector } = await openLesson(t, async (page) => {
    await chooseLesson(page, "Pairs");
    await press(page, "Open the room");
  });
  const [amara, jonas, shared] = [await room.student("Amara"), await room.student("Jonas"), await room.student("Mei")];
  await room.server.api(`/rooms/${room.code}/seats`, { name: "Odd" });
  await inspect(amara, "find-partner");
  await amara.getByLabel("Your partner's number").fill(await jonas.locator(".count").innerText());
  await press(amara, "Pair up");
  await sees(jonas, "You are playing with Amara");
  await shared.getByText("Share this phone").click();
  await shared.getByLabel("Their name").fill("Tomás");
  await press(shared, "Play together on this phone");
  await sees(shared, "You are playing with Tomás");
  await press(teacher, "Hold the class after part 1");
  await press(teacher, "Start the lesson");

  await sees(shared, "Mei: Your turn");
  await answer(shared, { amount: 1 });
  await sees(shared, "Tomás: Your turn");
  await inspect(shared, "shared-turn");
  await playGame([shared]);
  await shared.getByText("Has somebody left?").click();
  await press(shared, /^Mei.is leaving/);
  await follow(shared, /^Switch to.Tomás/);
  await sees(shared, "Your partner is Odd");
  const pair = [amara, jonas];
  for (const next of [15, 16, 21, null]) {
    await playGame(pair);
    if (next) await press(jonas, `Next: ${next} stones`);
  }
  await sees(amara, "Wait for your teacher to open the next part");
  await inspect(amara, "held");
  await follow(amara, "Write your rule for part 1");
  await amara.getByRole("textbox").fill("1. Count the stones.\n2. Leave four at the end.");
  await inspect(amara, "write");
  await press(amara, "Send it");
  await sees(amara, "Your teacher has your rule");
  await sees(teacher, /2 of \d have finished part 1/);
  await inspect(teacher, "pairs");
  await inspect(projector, "pairs");
  await follow(teacher, "What they wrote");
  await press(teacher, "Show it without the name");
  await sees(projector, "Leave four at the end");
  await inspect(projector, "spotlight");
  await follow(teacher, "Back to the room");
  await press(teacher, "Take it off");

  await follow(amara, "Test my rule");
  await press(amara, "Test it");
  await sees(amara, "Start with 2. Your robot goes first.");
  await press(amara, "Save and go back");

  await press(teacher, "Open part 2");
  await sees(amara, "New rules!");
  for (const next of ["3, 5, 7", "1, 3, 5", "2, 4, 6", "4, 5, 6"]) {
    await press(amara, `Next: ${next} stones`);
    await playGame(pair);
  }
  await sees(jonas, "You have played every board");
  await teacher.getByText("Release the key for part 1").click();
  await sees(teacher, "This cannot be taken back");
  await inspect(teacher, "key", { repost: true });
  await press(teacher, "Release it now");
  await follow(amara, "My sheet, with the key");
  await sees(amara, "The first mistake was at 13, when you took 3. Taking 1 would have made sure of the win.");
  await inspect(amara, "sheet");
  await follow(amara, "Test my rule for part 1");
  await sees(amara, "21 stones");
  await press(amara, "Test it");
  await sees(amara, "Where it always wins");
  await inspect(amara, "robot-strip");

  await follow(teacher, "Print for pencil play");
  assert.equal(await teacher.getByText("The key, for the teacher").isVisible(), false);
  await teacher.emulateMedia({ media: "print" });
  await inspect(teacher, "pencil", { quick: true });
  assert.equal((await teacher.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 3);
});

test("the hint experiment: one arm is told, all play and explain, and the teacher marks blind", async (t) => {
  const { room, teacher, projector } = await openLesson(t, async (page) => {
    await chooseLesson(page, "Hint experiment");
    await page.getByText("More games").click();
    await page.getByRole("radio", { name: "Game of six Count" }).check();
    await page.getByText("Edit the hint").click();
    await page.getByLabel("The hint").fill("Psst: one side can always win.");
    await page.getByLabel("Games each").fill("1");
    await inspect(page, "set-up-experiment");
    await press(page, "Open the room");
  });
  const phones = [await room.student("Amara"), await room.student("Jonas"), await room.student("Mei")];
  await press(teacher, "Start the lesson");
  const hinted = [];
  for (const phone of phones) {
    await sees(phone, "Think on your own");
    if ((await phone.content()).includes("Psst")) hinted.push(phone);
  }
  assert([1, 2].includes(hinted.length));
  await inspect(hinted[0], "thinking");
  await inspect(projector, "thinking");
  assert.doesNotMatch(await projector.content(), /Psst/);

  await press(teacher, "Start the games now");
  await until(() => asked(phones[0]), "the first game");
  await playUntil(phones, between(phones), ({ piles }, index) => ({ first: !hinted.includes(phones[index]), amount: piles[0] % 3 || 1 }));
  for (const phone of phones) {
    await follow(phone, "Explain how you played");
    await phone.getByRole("textbox").fill(hinted.includes(phone) ? "Go second and say 3." : "I guessed.");
    await press(phone, "Send it");
    await sees(phone, "Thank you for playing");
  }
  await sees(teacher, "3 have explained how");
  await press(teacher, "End the activity");
  await sees(teacher, "This activity is over");
  await inspect(teacher, "experiment-over");
  await follow(teacher, "Mark 3 explanations");
  assert.doesNotMatch(await teacher.locator("main").innerText(), /Amara|Jonas|Mei|hint/);
  for (let index = 0; index < 3; index++) {
    const card = teacher.locator(".answers li").nth(index);
    await press(card, (await card.innerText()).includes("guessed") ? "Not sound" : "Sound");
    await card.locator("[aria-pressed=true]").waitFor();
  }
  await inspect(teacher, "marking");
  await follow(teacher, "Back to the room");
  await follow(teacher, "See the results");
  await teacher.getByText("Show what the hint said").click();
  await sees(teacher, "Psst: one side can always win.");
  assert.equal(await teacher.getByText(`${hinted.length} of ${hinted.length}`, { exact: true }).count(), 5);
  await sees(teacher, "93%");
  await inspect(teacher, "results");

  assert.doesNotMatch(await projector.content(), /Psst/);
  await press(teacher, "Reveal the hint and the results");
  await sees(projector, "The hint group did better, but it could be luck");
  await sees(projector, "Psst: one side can always win.");
  await inspect(projector, "experiment-results");
});

test("a visitor plays without a room, against a gentle computer and against a friend", async (t) => {
  const room = await Classroom.open(t);
  const phone = await room.device(PHONE);
  await phone.goto("/");
  await follow(phone, "Play without a class");
  await follow(phone, "Play any game");
  await inspect(phone, "free-choose");
  await press(phone, "16");
  await sees(phone, "Warm-up");
  assert.equal(await phone.locator(".count").innerText(), "16");
  await follow(phone, "Choose another game");
  for (const [against, game, result] of [["beginner", "21 coins", "You win!"], ["friend", "Jokers", /Player [AB] wins!/]]) {
    await phone.getByLabel("Who against?").selectOption(against);
    await press(phone, game);
    await phone.locator("form.turn").waitFor();
    await playUntil([phone], () => phone.getByText(result).isVisible(), against === "friend" ? () => ({ greedy: true }) : undefined);
    await inspect(phone, `free-${against}`);
    await follow(phone, "Choose another game");
  }
});

test("the longest written answer fits the projector, whatever its shape", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "experiment", pace: "instant", games: 1, board: { piles: [3] } });
  const phone = await room.student("Amara");
  await room.start();
  const projector = await room.projector();
  await playGame([phone]);
  const fits = (frame) => frame.scrollHeight <= frame.clientHeight && frame.scrollWidth <= frame.clientWidth;
  for (const text of ["Leave four. ".repeat(50), "W".repeat(600), "a\n".repeat(44), "b\n".repeat(300), "留".repeat(600)]) {
    await follow(phone, /Explain how you played|Change my explanation/);
    await phone.getByRole("textbox").fill(text.trim());
    await press(phone, "Send it");
    await sees(phone, "Change my explanation");
    await room.server.form(`/teacher/rooms/${room.code}`, { do: "spotlight", writing: 1 });
    await projector.locator(".fitted", { hasText: text.slice(0, 2) }).waitFor();
    assert(await projector.locator(".fitted").evaluate(fits), text.slice(0, 20));
    await inspect(projector, `long-answer-${text.codePointAt(0)}`, { quick: true });
  }
});
