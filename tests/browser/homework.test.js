import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { Classroom, PHONE, answer, asked, follow, perfect, press, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

const CANVAS = [
  "Student,ID,SIS User ID,Section,Essay (101)",
  "    Points Possible,,,,20.00",
  '"Muller, Zoe",11,s1,9B,17.50',
  '"Okoro, Imani",12,s2,9B,',
  '"Raman, Pri",13,s3,9B,EX',
  '"Reed, Sam",14,s4,9B,9.00',
];
const daysFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const table = async (page) => (await page.locator(".register tbody tr").allInnerTexts()).map((row) => row.trim().replace(/\s+/g, " "));

async function signIn(room, link, card) {
  const phone = await room.device(PHONE);
  await phone.goto(new URL(link).pathname);
  await phone.getByLabel("Type the ten letters").fill(card.toLowerCase());
  await inspect(phone, "homework-sign-in");
  await press(phone, "Sign in");
  await phone.waitForURL(/\/r\//);
  return phone;
}

// Answers perfectly until the list of goals is back.
async function work(phone) {
  await until(() => asked(phone), "a question");
  await until(async () => {
    const question = await asked(phone);
    if (question) await answer(phone, perfect(question));
    return phone.locator(".goals").isVisible();
  }, "the list of goals");
}

async function doEverything(phone) {
  await press(phone, /Play/);
  await work(phone);
  await press(phone, "Start the check");
  await work(phone);
  await follow(phone, "Invent");
  await phone.locator("[name=piles]").fill("3");
  await phone.locator("[name=take]").fill("1-3");
  await phone.locator(".button.main").click();
  await phone.locator("[name=first_wins][value=true]").check();
  await phone.locator("[name=why]").fill("Whoever starts takes all three.");
  await phone.locator(".button.main").click();
  await work(phone);
}

test("a homework is set, done across two devices, done late and left undone, and its marks go out", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher(undefined, { timezoneId: "America/Los_Angeles" });
  await follow(teacher, "Classes");
  await teacher.getByLabel("Paste the names").fill("Imani Okoro\nPriya Raman\nSam Reed\nZoë Müller");
  await press(teacher, "Check the names");
  await teacher.getByLabel("Name of the class").fill("9B");
  await press(teacher, "Save the class");
  await follow(teacher, "Sign-in cards");
  await press(teacher, "Make 4 cards");
  await sees(teacher, "Replace this card");
  await inspect(teacher, "homework-cards");
  const [imani, priya, , zoe] = await teacher.locator(".card-code").allInnerTexts();

  await follow(teacher, "Set homework");
  await sees(teacher, "cannot reach this server from home");
  await teacher.getByLabel("Pass the check").check();
  await teacher.getByLabel("Invent a game").check();
  await teacher.getByLabel("Instructions").fill("Ten minutes is enough.");
  await inspect(teacher, "homework-set");
  await press(teacher, "Set homework");
  const link = await teacher.locator(".homework code").innerText();
  await press(teacher, "Copy the link");
  await sees(teacher, "Copied");

  const phone = await signIn(room, link, imani);
  await sees(phone, "Ten minutes is enough.");
  await sees(phone, "3 things left to do");
  await sees(phone, "23:59");
  await inspect(phone, "homework-to-do");
  await doEverything(phone);
  await sees(phone, "All done. Well played!");

  const onTheBus = await signIn(room, link, priya);
  await press(onTheBus, /Play/);
  await answer(onTheBus, perfect(await until(() => asked(onTheBus), "a game")));
  const atHome = await signIn(room, link, priya);
  await work(atHome);
  await sees(onTheBus, "2 things left to do");
  await follow(atHome, "My card and my homework");
  await sees(atHome, "2 things left to do");
  await inspect(atHome, "homework-own-rooms");

  await teacher.reload();
  assert.deepEqual(await table(teacher), ["Imani Okoro ✓ Done", "Priya Raman Begun, 1 of 3", "Sam Reed Not started", "Zoë Müller Not started"]);
  await teacher.getByText("Change the date").click();
  await teacher.getByLabel("Due by the end of").fill(daysFromNow(-2));
  await press(teacher, "Save");
  await sees(teacher, "was due on");
  const late = await signIn(room, link, zoe);
  await doEverything(late);
  await sees(late, "All done, a bit late.");
  await teacher.reload();
  assert.equal((await table(teacher))[3], "Zoë Müller ✓ Done, late");
  await inspect(teacher, "homework-progress");
  await teacher.goto(`/teacher/rooms/${link.split("/").pop()}`);
  await sees(teacher, "Ten minutes is enough.");
  await inspect(teacher, "homework-room");
  await follow(teacher, "Go to the class");

  await follow(teacher, "Read 2 invented games");
  const invention = teacher.locator("li, article, section").filter({ hasText: "Imani Okoro" }).last();
  await invention.getByText("Was it right?").click();
  await sees(teacher, "The prediction is right.");
  await invention.getByLabel("Your reply").fill("What about four coins?");
  await press(invention, "Send the reply");
  await sees(phone, "What about four coins?");
  await inspect(teacher, "homework-reply");
  await inspect(phone, "homework-done");

  await follow(phone, "Not you?");
  await phone.getByLabel("Type the ten letters").fill(priya);
  await press(phone, "Sign in");
  await sees(phone, "2 things left to do");

  await teacher.goto("/teacher/settings");
  await sees(teacher, "America/Los_Angeles");
  await teacher.goto("/teacher/lists/1");
  await follow(teacher, "Marks");
  await teacher.getByLabel("Out of").fill("30");
  await teacher.getByLabel("Your gradebook").setInputFiles({ name: "grades.csv", mimeType: "text/csv", buffer: Buffer.from(CANVAS.join("\n")) });
  await inspect(teacher, "homework-marks");
  await press(teacher, "Match the names");
  await sees(teacher, "Matched 3 of 4 names");
  await sees(teacher, "Homework: 21 coins, set on");
  await teacher.getByLabel("Who Pri Raman is").selectOption("Priya Raman: 10");
  await inspect(teacher, "homework-matches");
  const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Download the gradebook")]);
  const added = ["Last Coin", 30, 30, 30, 10, 0];
  assert.equal(await readFile(await download.path(), "utf8"), CANVAS.map((line, row) => `${line},${added[row]}`).join("\n"));
});
