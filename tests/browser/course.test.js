import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { Classroom, PHONE, PROJECTOR, answer, asked, follow, press, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { SimulatedClass } from "./support/simulated.js";

const LESSONS = ["21-coins", "change-the-rules", "teach-a-robot", "the-mirror", "many-piles", "invent-and-prove"];

// The biggest take from the first pile that has any, which ends a game soon.
function greedy({ piles, board }) {
  const pile = piles.findIndex((size) => size > 0);
  const allowed = board.take === "any" ? [piles[pile]] : board.take.split(/[-,]/).map(Number);
  const most = board.take.includes("-") ? Math.min(allowed[1], piles[pile]) : allowed.findLast((amount) => amount <= piles[pile]);
  return { first: true, take: piles.map((_, place) => (place === pile ? most : 0)) };
}

// What the one student with a phone does between games, once in each activity.
async function ownWork(phone, done) {
  const isDue = async (name, locator) => !done.has(name) && (await locator.first().isVisible()) && done.add(name);
  const marks = phone.locator("[data-marks][value=gold]");
  if (await isDue(`map ${await phone.locator(".rules").allInnerTexts()}`, marks)) {
    await Promise.all([phone.waitForResponse((reply) => reply.request().method() === "POST"), marks.press("Enter")]);
  } else if (await isDue("robot", phone.getByRole("link", { name: "Open my robot" }))) {
    await follow(phone, "Open my robot");
    await press(phone, "Save and go back");
    await phone.getByRole("link", { name: "Open my robot" }).waitFor();
  } else if (await isDue("invention", phone.locator("a.main[href$=invent]"))) {
    await follow(phone, "Invent a game");
    await phone.getByLabel("Coins in each pile").fill("7");
    await press(phone, "Next");
    await phone.getByRole("radio", { name: "First" }).check();
    await phone.getByLabel("Why do you think so?").fill("I tried it.");
    await press(phone, "Play the computer to find out");
    await phone.locator("form.turn").waitFor();
  }
}

async function teach(wall, students, phone, lesson) {
  const [done, seen] = [new Set(), new Set()];
  const slide = () => wall.evaluate(() => document.querySelector("#live").innerText.replace(/\d:\d\d/, ""));
  for (let rounds = 0; rounds < 1500; rounds++) {
    for (const [name, marker] of [["recap", ".recalled"], ["up-next", ".sequel"], ["closing", "#closing"]]) {
      if (!seen.has(name) && (await wall.locator(marker).isVisible()) && seen.add(name)) await inspect(wall, `${lesson}-${name}`, { quick: true });
    }
    if (seen.has("closing")) return seen;

    await phone.reload();
    const question = await asked(phone);
    if (question) await answer(phone, { first: true, greedy: true }).catch(() => {});
    await ownWork(phone, done);
    const isBusy = await students.answer(greedy);
    if (question || isBusy || !(await wall.locator("[data-key=next]:not([aria-disabled])").last().isVisible())) continue;
    const before = await slide();
    await wall.keyboard.press("PageDown");
    for (let waits = 0; waits < 20 && (await slide()) === before; waits++) await wall.waitForTimeout(25);
  }
  assert.fail(`the clicker did not get through ${lesson}: ${await slide()}`);
}

test("a simulated class goes through all six lessons with the clicker alone", { timeout: 900_000 }, async (t) => {
  const room = await Classroom.open(t);
  const [teacher, wall, phone] = [await room.teacher(), await room.teacher(PROJECTOR, { reducedMotion: "reduce" }), await room.device(PHONE)];
  await follow(teacher, "Classes");
  await teacher.getByLabel("Or choose a file").setInputFiles({ name: "7B.csv", mimeType: "text/csv", buffer: Buffer.from("Name\nAmara\nSimulated 1\n") });
  await press(teacher, "Check the names");
  await teacher.getByLabel("Name of the class").fill("7B");
  await press(teacher, "Save the class");
  await sees(teacher, "will be a column here");
  const classPage = teacher.url();

  for (const [place, lesson] of LESSONS.entries()) {
    await teacher.goto(place % 2 ? "/teacher" : classPage);
    await press(teacher, "Open this lesson");
    await teacher.waitForURL(/rooms/);
    room.code = teacher.url().split("/").pop();
    const students = new SimulatedClass(room);
    await students.join(1);
    await phone.goto(`/j/${room.code}`);
    if (!phone.url().includes("/r/")) await press(phone, /Amara/);
    await phone.waitForURL(/\/r\//);
    if (place === 1) await inspect(teacher, "lesson-room", { quick: true });
    await wall.goto(`/screen/${room.code}`);
    const seen = await teach(wall, students, phone, lesson);
    assert.deepEqual([seen.has("recap"), seen.has("up-next")], [place === 1, place > 0], lesson);
    if (place > 0) continue;

    await teacher.goto(`/teacher/rooms/${room.code}/review?tab=games`);
    await teacher.locator("h2", { hasText: "Start with" }).getByRole("link").click();
    await follow(teacher, "The move that decided it");
    await teacher.locator(".lead-strip").waitFor();
    await until(() => /move=/.test(teacher.url()), "the deciding move");
    await teacher.getByLabel("A note for the class").fill("What would you have done here?");
    await press(teacher, /Star this moment/);
    await sees(teacher, "Remove the star");
    await inspect(teacher, "replay-starred", { quick: true });
    await teacher.goto(`/teacher/rooms/${room.code}/review?tab=games`);
    // Their answers in the debrief are not counted again.
    assert.doesNotMatch(await teacher.locator(".stories").innerText(), /of [3-9]/);
    await inspect(teacher, "recorded-games");
    await phone.goto(`${phone.url()}/review`);
    await phone.locator("details:has(.own-game) summary").first().click();
    await phone.locator(".lead-strip").first().waitFor();
    await inspect(phone, "own-games", { quick: true });
  }

  await teacher.goto(classPage);
  assert.equal(await teacher.locator("#course li", { hasText: "Done" }).count(), 6);
  await inspect(teacher, "class-after-course");
  await follow(teacher, "All lessons");
  await inspect(teacher, "lessons");
});

test("each lesson's worksheet prints on one page and its key on another", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  for (const lesson of LESSONS) {
    await teacher.goto(`/teacher/lessons/${lesson}`);
    assert(!(await teacher.locator("#answer p").first().isVisible()));
    await teacher.getByText("Show the answer").click();
    await inspect(teacher, `notes-${lesson}`, { quick: lesson !== LESSONS[0] });
    await follow(teacher, "Worksheet and key");
    await inspect(teacher, `worksheet-${lesson}`, { quick: true });
    for (const format of ["Letter", "A4"]) {
      const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `worksheet-${lesson}.pdf`);
      const printed = (await teacher.pdf({ format, path })).toString("latin1");
      assert.equal(printed.match(/\/Type \/Page\b/g).length, 2, `${lesson} on ${format}`);
    }
  }
});
