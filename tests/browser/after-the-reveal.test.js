import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PROJECTOR, answer, asked, follow, perfect, playUntil, press, pressNextKey, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { secretsOn } from "./support/secrets.js";
import { SimulatedClass } from "./support/simulated.js";

const greedy = ({ piles }) => ({ first: true, amount: Math.min(3, piles[0]) });

async function nextSlide(projector) {
  const before = await projector.locator("#slide").innerText();
  await pressNextKey(projector);
  await until(async () => (await projector.locator("#slide").innerText()) !== before, "the next slide");
}

test("from the final, through the debrief, the podium, the check and the summary, to a student's page", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ title: "Año 9", teams: 2, pace: "instant" });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  const [amara, jonas] = phones;
  const teacher = await room.dashboard();
  const projector = await teacher.context().newPage();
  await projector.setViewportSize(PROJECTOR);
  await projector.goto(`/screen/${room.code}`);
  await room.start();
  await playUntil(phones, () => teacher.getByRole("button", { name: "Start the debrief" }).isVisible(), greedy);

  await press(teacher, "Start the debrief");
  await sees(projector, "Which is the next gold number?");
  await inspect(amara, "next-gold");
  await press(amara, "4, no mark");
  await press(jonas, "3, no mark");
  await sees(amara, "You said 4.");
  await sees(projector, "2 of 2 answered");
  await inspect(projector, "next-gold");
  await inspect(teacher, "debrief");
  for (const page of [amara, projector]) assert.deepEqual(await secretsOn(page), []);
  const slides = [];
  while (!(await projector.locator(".podium").count())) {
    await nextSlide(projector);
    slides.push(await projector.locator("#slide").innerText());
    if (slides.length === 1) await sees(amara, "Yes! 4 is gold.");
    if (slides.at(-1).includes("What would you take?")) {
      await sees(amara, "What would you take?");
      await inspect(amara, "question");
      for (const phone of phones) await answer(phone, { amount: 3 });
      await sees(projector, "2 of 2 answered");
    }
    await inspect(projector, `debrief-${slides.length}`, { quick: true });
    assert(slides.length + 1 <= 12, "the debrief takes twelve presses at most");
  }
  assert.match(slides[0], /4 is gold[^]*They take 1: you take 3\. They take 2: you take 2\. They take 3: you take 1\./);
  assert.equal(slides.filter((slide) => slide.includes("From your own games")).length, 1);
  assert.match(slides.at(-2), /backward induction/i);

  await press(projector, "Start the check");
  await sees(projector, "0 of 2 have finished");
  await sees(amara, "On your own");
  await inspect(amara, "check");
  await inspect(projector, "check");
  await answer(jonas, { amount: 1 });
  assert.deepEqual(await secretsOn(jonas), []);
  await jonas.reload();
  await sees(jonas, "question 2");
  const isOver = async () => !(await asked(amara)) && !(await asked(jonas));
  await playUntil(phones, isOver, (question, phone) => (phone === 0 ? perfect(question) : { amount: 1 }));
  await sees(amara, "You have it now!");
  await inspect(amara, "check-passed");
  await sees(projector, "2 of 2 have finished");
  await nextSlide(projector);
  await sees(projector, "1 has the strategy");
  assert.doesNotMatch(await projector.content(), /Amara|Jonas/);
  await inspect(projector, "before-and-after");
  await nextSlide(projector);
  await sees(projector, "Play Seven rows next");
  await inspect(projector, "what-next");

  await follow(teacher, "See who understood");
  await teacher.locator("#got-it").getByText("Amara").waitFor();
  assert.match(await teacher.locator("#not-yet").innerText(), /Always taking 1\.\s+Jonas/);
  await inspect(teacher, "summary");

  await jonas.goto("/");
  await follow(jonas, /Año 9/);
  await follow(jonas, "See my page");
  await sees(jonas, "backward induction");
  assert.doesNotMatch(await jonas.content(), /Amara/);
  await inspect(jonas, "take-home");
  await follow(jonas, /^Try /);
  await sees(jonas, "Last time you said 3");
  assert.deepEqual(await secretsOn(jonas), []);
  await inspect(jonas, "retry");
  const coins = Number(await jonas.locator(".count").innerText());
  await answer(jonas, { amount: coins % 4 });
  await sees(jonas, `Yes! Take ${coins % 4} is right.`);
  assert((await secretsOn(jonas)).includes("retry-right"));
  await inspect(jonas, "retried");
  await follow(jonas, "Back to my page");
  await jonas.getByText("Step through my games").click();
  await follow(jonas, /^You (beat|lost)/);
  await follow(jonas, "Next move");
  await sees(jonas, "Taking 1 would have won");
  await inspect(jonas, "own-step");
  await jonas.goto(`/r/${room.code}/2`);

  await press(teacher, "Practice for the one who needs it");
  await until(() => asked(jonas), "a level on Jonas's phone");
  assert.equal(await asked(amara), null);
});

test("a stored game goes on the projector after a restart, with no student's name", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "pairs", pace: "instant", board: { piles: [9] } });
  const students = new SimulatedClass(room);
  await students.join(2);
  await room.start();
  await students.playUntil(async () => (await room.games()).some((game) => game.winner !== null), greedy);
  await room.server.form(`/teacher/rooms/${room.code}`, { do: "end", activity: 1 });
  await room.server.kill();
  await room.server.start();

  const teacher = await room.teacher();
  const sent = [];
  teacher.context().on("response", (reply) => reply.url().includes("/screen/") && sent.push(reply.text().catch(() => "")));
  await teacher.goto(`/teacher/rooms/${room.code}/review?tab=games`);
  const button = teacher.locator("li", { has: teacher.locator('a[href*="/games/1?"]') }).locator("form[target=projector] button");
  const [projector] = await Promise.all([teacher.context().waitForEvent("page"), button.click()]);
  await projector.setViewportSize(PROJECTOR);
  await sees(projector, "Our own game: Player A v Player B");
  await nextSlide(projector);
  await sees(projector, /Player [AB] took 3/);
  await inspect(projector, "replay");

  await follow(projector, "Play on from here");
  await sees(projector, "Your turn.");
  await inspect(projector, "replay-play-on");
  await follow(projector, "Back to the game");
  await press(projector, "Ask the phones");
  await sees(projector, "0 of 2 answered");
  await students.answer(perfect);
  await sees(projector, "2 of 2 answered");
  await inspect(projector, "replay-question");
  await teacher.goto(`/teacher/rooms/${room.code}`);
  await teacher.getByRole("button", { name: "Back to the game" }).waitFor();
  await nextSlide(projector);
  await nextSlide(projector);
  await sees(projector, /Player [AB] took 3/);
  assert.deepEqual(await secretsOn(projector), []);

  await press(projector, "Reveal the verdicts");
  await press(projector, "Release it now");
  await sees(projector, "Taking 1 would have won");
  await inspect(projector, "replay-verdict");
  await press(projector, "Show the picture");
  await sees(projector, "Hide verdicts");
  await inspect(projector, "replay-picture");
  await press(projector, "Close");

  await projector.close();
  const everything = (await Promise.all(sent)).join("");
  assert.match(everything, /Player A/);
  assert.doesNotMatch(everything, /Simulated \d/);
});

test("a clicker answers a question on the wall, which stays on its slide and names no student", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "practice", pace: "instant" });
  const students = new SimulatedClass(room);
  await students.join(2);
  await room.start();
  const projector = await room.teacher();
  await projector.setViewportSize(PROJECTOR);
  await projector.goto(`/screen/${room.code}`);
  await projector.evaluate(() => (window.isFirstLoad = true));
  const card = projector.getByRole("dialog", { name: "End this activity?" });
  const isPlaying = async () => (await room.games()).every((game) => game.set_aside === null);

  await press(projector, "End the activity");
  await card.getByText("2 games are still being played").waitFor();
  assert.doesNotMatch(await projector.content(), /Simulated \d/);
  await card.locator(".main:enabled").waitFor();
  await inspect(projector, "asks-first", { quick: true });
  const { x, width } = await card.boundingBox();
  assert(Math.abs(x + width / 2 - PROJECTOR.width / 2) < 2, "it is in the middle of the wall");
  await projector.keyboard.press("PageUp");
  await card.waitFor({ state: "detached" });
  assert(await isPlaying());

  await press(projector, "End the activity");
  await card.locator(".main:enabled").waitFor();
  await projector.keyboard.press("PageDown");
  await sees(projector, "Start the debrief");
  assert(!(await isPlaying()));
  assert(await projector.evaluate(() => window.isFirstLoad));
});
