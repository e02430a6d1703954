import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, LAPTOP, PHONE, answer, follow, press, pressNextKey, sees, uncovered } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { secretsOn } from "./support/secrets.js";

async function choose(page, chips) {
  for (const [name, value] of Object.entries(chips)) await page.locator(`[name="${name}"]`).selectOption(value);
}

// A key skips the games that the wall is playing out.
async function skipGames(wall) {
  await wall.locator(".robot-league[data-playing]").waitFor();
  await wall.keyboard.press("n");
  await uncovered(wall);
}

test("a wrong robot is built from steps at 320 px, debugged, and wins a league", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await teacher.goto("/teacher/new");
  await follow(teacher, "Robot league");
  await teacher.getByLabel("Each team enters one robot").check();
  await inspect(teacher, "robots-set-up", { quick: true });
  await press(teacher, "Open the room");
  await teacher.waitForURL(/rooms/);
  room.code = teacher.url().split("/").pop();
  const [imani, mei, jonas] = [await room.student("Imani", { team: 0 }), await room.student("Mei", { team: 0 }), await room.student("Jonas", { team: 1 })];
  await room.student("Sam", { team: 2 });
  const wall = await room.whiteboard();
  await sees(imani, "Wait for your teacher");
  await pressNextKey(wall);
  for (const phone of [mei, jonas]) {
    await follow(phone, "Open my robot");
    await press(phone, "Save and go back");
  }
  await sees(wall, "Robots written: 2 of 3");
  await inspect(wall, "robots-writing");

  await follow(imani, "Open my robot");
  await inspect(imani, "robot-new");
  await press(imani, "+ A step");
  await choose(imani, { "0_is": "less", "0_right_0": "4", "0_take_0": "coins" });
  await press(imani, "+ A step");
  await choose(imani, { "1_left_0": "they_took", "1_is": "more", "1_right_0": "0", "1_take_0": "4", "1_take_sign_1": "minus", "1_take_1": "they_took" });
  await imani.reload();
  assert.match(await imani.locator("#last-step").innerText(), /what they took/);
  assert.equal(await imani.locator('[name="1_take_sign_1"]').inputValue(), "minus");
  await press(imani, "Test it");
  await sees(imani, "Start with 6. Your robot goes first.");
  await sees(imani, "No step fitted");
  await follow(imani, "Next move");
  await sees(imani, "They take 1.");
  await choose(imani, { otherwise_take_0: "coins", otherwise_take_sign_1: "remainder", otherwise_take_1: "4" });
  await follow(imani, "Next move");
  await sees(imani, "It used step 2.");
  await sees(imani, "what they took = 1");
  assert.equal(await imani.locator('[name="otherwise_take_1"]').inputValue(), "4", "a step through the game keeps the draft");
  await inspect(imani, "robot-debugging");
  assert.deepEqual(await secretsOn(imani), []);

  await pressNextKey(wall);
  await sees(wall, /took 1\./);
  if (process.env.SCREENSHOTS) await wall.screenshot({ path: `${process.env.SCREENSHOTS}/screen-robots-playing-1024.png` });
  await sees(imani, "Your class has moved on");
  await skipGames(wall);
  await sees(wall, "Now mend your robots!");

  await press(imani, "Play against it");
  await imani.getByLabel("Start with").fill("16");
  await press(imani, "It goes first");
  await sees(imani, "With 16 left, it took 0.");
  await inspect(imani, "robot-illegal");
  await press(imani, "Remove step 2");
  await choose(imani, { "0_left_sign_1": "remainder", "0_left_1": "4", "0_is": "equal", "0_right_0": "0", "0_take_0": "1" });
  await press(imani, "Play against it");
  await answer(imani, { amount: 2 });
  await sees(imani, "Your robot took 3.");
  await inspect(imani, "robot-playing");
  await press(imani, "Test it");
  await sees(imani, "It never loses!");
  await press(imani, "See as Python");
  assert.equal(await imani.locator("textarea").inputValue(), "def take(coins, they_took):\n    if coins % 4 == 0:\n        return 1\n    return coins % 4");
  await press(imani, "Save and go back");
  await sees(imani, "Your team has entered the robot by Mei.");
  await inspect(imani, "league-seat");
  await press(imani, "Enter mine instead");
  await sees(mei, "Your team has entered the robot by Imani.");
  assert.doesNotMatch(await jonas.content(), /keep the remainder|Imani/);

  await room.server.kill();
  await room.server.start();
  await press(teacher, "Run heat 2");
  await skipGames(wall);
  await sees(imani, "Place 1 of 3");
  await sees(imani, "better than last time");
  assert.match(await wall.locator(".league-table li").first().innerText(), /Owls[^]*▲/);
  await inspect(wall, "robots-heat");
  await inspect(teacher, "robots-room");
  await follow(jonas, "See a game that it lost");
  await sees(jonas, "even a good robot loses some");
  await inspect(jonas, "robot-heat", { quick: true });

  await press(wall, "The winner meets the computer");
  await skipGames(wall);
  await sees(wall, "A win over the computer: Owls");
  await sees(imani, "Your robot beat the computer!");
  await inspect(wall, "robots-final");
  assert.doesNotMatch(await wall.content(), /Imani|Mei|Jonas/);

  await follow(teacher, /^Robots/);
  await sees(teacher, "Robots that never lose: 1 of 3. No robot yet: Sam.");
  await sees(teacher, "Its smallest failure is going first from 2. The game goes 2, 1, 0.");
  await inspect(teacher, "robots-list");
  for (const name of ["Imani", "Jonas"]) await teacher.getByLabel(name).check();
  await press(teacher, "Show the ticked robots on the projector");
  await press(teacher, "Reveal it");
  await sees(wall, "The shortest that never loses");
  await inspect(wall, "robots-shown");
  await pressNextKey(wall);
  await press(wall, "Start the debrief");
  await sees(imani, "Which is the next gold number?");
  await follow(teacher, /^Review/);
  await inspect(teacher, "robots-review", { quick: true });
});

test("a nim-sum is typed in Python, in Arabic, mended line by line, and wins a league", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ lesson: "robots", board: { piles: [3, 5, 7], take: "any" } });
  const layla = await room.join(await room.device(LAPTOP, { locale: "ar" }), "ليلى");
  const plain = await room.join(await room.device(PHONE, { javaScriptEnabled: false }), "Jonas");
  const wall = await room.whiteboard({ locale: "ar" });
  await room.start();

  await plain.reload();
  await follow(plain, "Open my robot");
  await press(plain, "See as Python");
  await plain.locator("textarea").fill("def take(piles):\n\tfor i in range(3):\n\t\tif piles[i]: return i, 1");
  await press(plain, "Test it");
  await follow(plain, "Next move");
  await sees(plain, "They take");

  const then = (what) => layla.locator(`[name=then][value=${what}]`).click();
  const marked = () => layla.locator(".code-box .ran").evaluate((line) => [...line.parentNode.children].indexOf(line) + 1);
  await layla.locator("a.main").click();
  await inspect(layla, "robot-steps-ar", { translated: true });
  await then("python");
  const box = layla.locator("textarea");
  await box.fill("");
  await box.pressSequentially("def take(piles):\nمجموع = piles[0] ^ piles[1] ^ piles[2]\nFor i in range(3):\nif piles[i] ^ مجموع < piles[i]:\nreturn i, piles[i] ^ مجموع");
  const typed = await box.inputValue();
  assert.match(typed, /\n {12}return i/);
  await layla.reload();
  assert.equal(await box.inputValue(), typed);
  await then("test");
  await layla.locator("#run code", { hasText: "For" }).first().waitFor();
  assert.deepEqual([await marked(), await box.inputValue()], [3, typed]);
  assert.doesNotMatch(await layla.locator("#run").innerText(), /Line|Write/);

  await box.fill(typed.replace("For", "for"));
  await then("test");
  await layla.locator("#run .values").waitFor();
  assert.equal(await marked(), 5);
  assert.equal(await box.evaluate((own) => getComputedStyle(own).direction), "ltr");
  await inspect(layla, "robot-python-ar", { translated: true });
  if (process.env.SCREENSHOTS) await layla.screenshot({ path: `${process.env.SCREENSHOTS}/phone-robot-python-ar-1280.png` });
  const fallBack = "\n    for i in range(3):\n        if piles[i]:\n            return i, 1";
  await box.fill(typed.replace("For", "for").replace("return i, piles[i] ^ مجموع", "return i, piles[i] - (piles[i] ^ مجموع)") + fallBack);
  await then("test");
  await sees(layla, "105");
  await then("done");

  for (let presses = 0; presses < 4; presses++) {
    await pressNextKey(wall);
    await skipGames(wall);
  }
  assert.match(await wall.locator(".conclusion").innerText(), /1/);
  await inspect(wall, "robots-final-ar", { translated: true });
  await inspect(layla, "league-seat-ar", { translated: true });
  const teacher = await room.dashboard();
  await follow(teacher, /^Robots/);
  await sees(teacher, "Place in the last heat: 1");
  await teacher.getByLabel("ليلى").check();
  await press(teacher, "Show the ticked robots on the projector");
  await press(teacher, "Reveal it");
  await sees(wall, "def take(piles):");
  await inspect(wall, "robots-shown-ar", { translated: true });
});

test("a robot that never loses meets a homework's goal", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await follow(teacher, "Classes");
  await teacher.getByLabel("Paste the names").fill("Imani Okoro\nSam Reed");
  await press(teacher, "Check the names");
  await teacher.getByLabel("Name of the class").fill("9B");
  await press(teacher, "Save the class");
  await follow(teacher, "Set homework");
  await teacher.locator("[name=beat]").uncheck();
  await teacher.getByLabel("Write a robot that never loses").check();
  await teacher.locator("[name=tap_names]").check();
  await press(teacher, "Set homework");

  const phone = await room.device(PHONE);
  await phone.goto(new URL(await teacher.locator(".homework code").innerText()).pathname);
  await press(phone, "Imani Okoro");
  await follow(phone, "Open my robot");
  await press(phone, "See as Python");
  await phone.locator("textarea").fill("def take(coins):\n    return coins % 4 if coins != 9 else 2");
  await press(phone, "Test it");
  await sees(phone, "Start with 9.");
  await phone.getByText("What a robot can do").click();
  await inspect(phone, "robot-python");
  await phone.locator("textarea").fill("def take(coins):\n    return coins % 4");
  await press(phone, "Save and go back");
  await sees(phone, "All done.");
});
