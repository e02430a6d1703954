import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, asked, follow, playUntil, press, pressNextKey, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { secretsOn } from "./support/secrets.js";

const GOLD = [0, 2, 7, 9, 14, 16];
const challengeOn = (page) => page.locator("[data-challenge]").getAttribute("data-challenge");
const fitsTheScreen = (page) => page.locator("[name=challenge]").evaluate((button) => button.getBoundingClientRect().bottom <= innerHeight);

// Is led through the numbers from `first` to `last`, as a beginner is.
async function markInTurn(page, gold, last, first = 0) {
  for (let size = first; size <= last; size++) {
    await sees(page, `with ${size} left`);
    await press(page, gold.includes(size) ? "No: gold" : "Yes, I can win");
  }
}

async function claim(page, divisor, remainders) {
  await page.getByLabel("Divide the number by").fill(String(divisor));
  await page.getByLabel("It is gold if").fill(remainders);
  await press(page, "Test my pattern");
}

async function prove(page, takes) {
  await sees(page, "Prove it for every size");
  for (const [index, take] of takes.entries()) await page.locator(`[name=reply_${index}][value="${take}"]`).check();
  await press(page, "Check my proof");
}

test("take 1, 3 or 4 is mapped with a mistake, challenged, mended and proved", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.device(PHONE);
  await page.goto("/map?piles=17&take=1,3,4&last=wins");
  await markInTurn(page, [0, 2, 6], 6);
  await sees(page, "You can leave 6, 4 or 3. You have marked 6 gold.");
  assert.deepEqual(await page.locator("#map .reached").allInnerTexts(), ["3", "4", "6"]);
  assert(await fitsTheScreen(page));
  await inspect(page, "map-marking");
  await page.reload();
  await sees(page, "You can leave 6, 4 or 3. You have marked 6 gold.");

  await press(page, "Challenge my map");
  assert.equal(await challengeOn(page), "6");
  await sees(page, "I take 4, and leave you 2.");
  await inspect(page, "map-both-gold");
  await follow(page, "Mend my map");
  await markInTurn(page, [7], 17, 6);
  await press(page, "Challenge my map");
  assert.equal(await challengeOn(page), "9");
  await inspect(page, "map-show-me");
  await page.locator("[name=amount][value='1']").check();
  await press(page, "Take 1");
  await sees(page, "You left me 8.");
  await sees(page, "I take 1, and leave you 7.");
  await inspect(page, "map-refuted");
  await follow(page, "Mend my map");
  for (const size of [9, 14, 16]) {
    await press(page, `${size}, not gold`);
    await press(page, "No: gold");
  }
  await press(page, "Challenge my map");
  assert.equal(await challengeOn(page), "sound");

  await claim(page, 7, "0");
  await sees(page, "Your map says that 2 is gold");
  await inspect(page, "map-pattern");
  await claim(page, 7, "0 or 9");
  await sees(page, "cannot leave 9");
  assert.equal(await page.getByLabel("It is gold if").inputValue(), "0 or 9");
  await claim(page, 7, "0 or 2");
  await prove(page, [1, 3, 4, 1, 4]);
  await sees(page, "From 5, that move leaves 4.");
  assert.doesNotMatch(await page.locator("main").innerText(), /proved/i);
  await sees(page, "From remainder 1, such as 8");
  await inspect(page, "map-proof");
  await prove(page, [1, 3, 4, 3, 4]);
  await sees(page, "Proved.");
  await inspect(page, "map-far");
  await press(page, "Go second");
  await sees(page, "is not gold, so whoever starts can win");
  await press(page, "Take 4");
  await sees(page, "That leaves 996, which is gold.");
  await inspect(page, "map-done");
});

test("the queen is mapped by touch at 320 px, and is never called proved", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.device(PHONE, { hasTouch: true });
  await page.goto("/map?piles=7,5&take=any&reach=equal");
  for (const square of ["0-0", "1-2", "2-1", "3-5", "5-3"]) {
    await page.locator(`#map [value="${square}"]`).tap();
    await page.getByRole("button", { name: "No: gold" }).tap();
  }
  await page.locator('#map [value="4-4"]').tap();
  assert.equal(await page.locator("#map .reached").count(), 12);
  assert(await fitsTheScreen(page));
  await inspect(page, "map-queen");
  await press(page, "The rest are not gold");
  await page.locator("#map .won").first().waitFor();
  await press(page, "Challenge my map");
  assert.equal(await challengeOn(page), "7-4");
  await inspect(page, "map-queen-show-me");
  await page.locator('[name=take][value="1,1"]').check();
  await page.locator("form.turn .main").click();
  await sees(page, "You left me (6, 3).");
  await inspect(page, "map-queen-refuted");
  await follow(page, "Mend my map");
  await press(page, "No: gold");
  await press(page, "Challenge my map");
  await page.getByLabel("Something else").check();
  await press(page, "Test my pattern");
  await sees(page, "true as far as your map goes");
  assert.doesNotMatch(await page.locator("main").innerText(), /proved/i);
  await inspect(page, "map-queen-sound");
});

test("the position that is asked about is kept in sight on a big grid", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.device(PHONE);
  const isInSight = (square) => page.locator(`#map [value="${square}"]`).evaluate((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
  });
  for (const square of ["0-0", "12-0"]) {
    await page.goto(`/map?piles=12,12&take=any&at=${square}`);
    assert(await isInSight(square), square);
  }
});

test("a map is made with no script, and by keyboard alone", async (t) => {
  const room = await Classroom.open(t);
  const plain = await room.device(PHONE, { javaScriptEnabled: false });
  await plain.goto("/map?piles=4&take=1-2");
  await press(plain, "3, no mark");
  await sees(plain, "You can leave 2 or 1. You have not marked everything there yet.");
  await press(plain, "No: gold");
  await press(plain, "Challenge my map");
  await sees(plain, "That has no mark yet.");
  await follow(plain, "Carry on with my map");
  await press(plain, "0, no mark");
  await markInTurn(plain, [0], 2);
  await markInTurn(plain, [], 4, 4);
  await press(plain, "Challenge my map");
  assert.equal(await challengeOn(plain), "sound");

  const page = await room.device(PHONE);
  await page.goto("/map?piles=1,2,3&take=any");
  for (const key of ["Tab", "ArrowRight", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "1, not gold", exact: true }).waitFor();
  assert.match(await page.locator("#announcer").innerText(), /with \(2\) left/);
  await inspect(page, "map-list");
});

test("teams map two games on slow wifi, and the wall, the teacher and the review follow", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "map", by_team: true, teams: 2, boards: [{ piles: [17], take: "1,3,4" }, { piles: [3, 3] }] });
  const [amara, mei, jonas] = [await room.student("Amara", { team: 0 }), await room.student("Mei", { team: 0 }), await room.student("Jonas", { team: 1 })];
  const [teacher, wall] = [await room.dashboard(), await room.whiteboard()];
  await sees(amara, "Wait for your teacher");
  await pressNextKey(wall);

  // No mark gets through for now, and the first try at sending is lost.
  let isDown = true;
  await amara.route("**/r/**", (route) => (isDown && route.request().method() === "POST" ? route.abort() : route.continue()));
  await markInTurn(amara, GOLD, 9);
  assert.deepEqual(await amara.locator("#map .gold").allInnerTexts(), ["0", "2", "7", "9"]);
  await amara.reload();
  await amara.getByRole("button", { name: "9, gold" }).waitFor();
  assert.equal(await mei.locator("#map .gold").count(), 0);
  isDown = false;
  await mei.getByRole("button", { name: "9, gold" }).waitFor();
  await markInTurn(jonas, [0, 2, 8], 9);
  await sees(wall, "We disagree about 7, 8 and 9.");
  assert.doesNotMatch(await wall.content(), /Amara|Jonas/);
  for (const page of [wall, jonas]) assert.deepEqual(await secretsOn(page), []);
  await wall.getByRole("img", { name: "7: 1 of 2 say gold." }).waitFor();
  await inspect(wall, "maps");
  await inspect(jonas, "map-seat");

  await room.server.kill();
  await room.server.start();
  await markInTurn(amara, GOLD, 17, 10);
  await sees(amara, "Your map is full.");
  await press(amara, "Challenge my map");
  await sees(mei, "stands up to every challenge");
  await claim(mei, 7, "0, 2");
  await prove(amara, [1, 3, 4, 3, 4]);
  await press(mei, "Take 4");
  await sees(amara, "That leaves 996");
  await follow(mei, /^Next: /);
  await sees(mei, "with (0, 0) left");
  await press(jonas, "Challenge my map");
  await sees(teacher, "Proof made");
  await sees(teacher, "At 7");
  await inspect(teacher, "maps");

  await follow(teacher, /Review/);
  await sees(teacher, "Jonas (at 7)");
  await inspect(teacher, "maps-review");
  await follow(teacher, /^Jonas \(at/);
  await sees(teacher, "Their map goes wrong or stops at 7.");

  await room.server.form(`/teacher/rooms/${room.code}`, { do: "end", activity: 1, agreed: "yes" });
  await press(wall, "Start the debrief");
  await press(wall, "University wording");
  await sees(jonas, "Which is the next P-position?");
  const slides = [];
  while (!slides.at(-1)?.includes("game tree")) {
    const before = await wall.locator("#slide").innerText();
    await pressNextKey(wall);
    slides.push(await until(async () => (await wall.locator("#slide").innerText()) !== before && wall.locator("#slide").innerText(), "the next slide"));
    await inspect(wall, `formal-${slides.length}`, { quick: true });
  }
  assert.match(slides.join(), /n ≡ 0, 2 \(mod 7\)/);
});

test("a wrong prediction leads to the invention's map, which a homework can require", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await follow(teacher, "Classes");
  await teacher.getByLabel("Paste the names").fill("Imani Okoro\nSam Reed");
  await press(teacher, "Check the names");
  await teacher.getByLabel("Name of the class").fill("9B");
  await press(teacher, "Save the class");
  await follow(teacher, "Set homework");
  await teacher.locator("[name=beat]").uncheck();
  await teacher.getByLabel("Map the invented game").check();
  await teacher.locator("[name=tap_names]").check();
  await press(teacher, "Set homework");
  const phone = await room.device(PHONE);
  await phone.goto(new URL(await teacher.locator(".homework code").innerText()).pathname);
  await press(phone, "Imani Okoro");
  await follow(phone, "Invent");
  await phone.locator("[name=piles]").fill("1,000");
  await press(phone, "Next");
  await sees(phone, "up to 100,");
  await phone.locator("[name=piles]").fill("9");
  await phone.locator("[name=take]").fill("1 a 2");
  await press(phone, "Next");
  await phone.locator("[name=first_wins][value=true]").check();
  await phone.locator("[name=why]").fill("because I like going first");
  await phone.locator(".button.main").click();
  await until(() => asked(phone), "a game");
  await answer(phone, { first: true });
  await playUntil([phone], () => phone.getByText("to find out who wins").isVisible(), () => ({ amount: 1 }));
  await sees(phone, "1 thing left to do");
  await inspect(phone, "homework-wrong-prediction");

  await follow(phone, "to find out who wins");
  await markInTurn(phone, [0, 3, 6, 9], 9);
  await press(phone, "Challenge my map");
  await sees(phone, "the second player wins this game. That is not what you predicted.");
  await follow(phone, "Back to my games");
  await sees(phone, "Your map shows that your prediction was wrong");
  await follow(phone, "Map it");
  await claim(phone, 3, "0");
  await prove(phone, [1, 2]);
  await press(phone, "Take 1");
  await follow(phone, "Back to my games");
  await sees(phone, "All done.");
  await teacher.reload();
  await follow(teacher, "Read 1 invented game");
  await sees(teacher, "they proved its pattern");
});
