import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { Classroom, PHONE, follow, perfect, press, sees } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { SimulatedClass } from "./support/simulated.js";

// In Windows-1250, which is too short a list to guess. Its header is in no known language.
const MESSY = Buffer.from(
  "Bekkur 9B\nNr;Eftirnafn;Nafn;Lid\n1;Nowak;Micha\xb3;Red\n2;Okoro;Imnai;Red\n3;Raman;Priya;Blue\n4;Reed;Sam;Blue\n5;Bell;Mr;Blue\n",
  "latin1",
);
const always = (amount) => () => ({ first: true, amount });

const reread = (page, change) => Promise.all([page.waitForEvent("load"), change()]);
const table = async (page) => (await page.locator(".register tbody tr").allInnerTexts()).map((row) => row.trim().replace(/\s+/g, " "));

// Simulated students come, make one move each against the computer, and sit the check.
async function lesson(room, teacher, board, comers) {
  await follow(teacher, "Open a room for 9B");
  await follow(teacher, "Build your own");
  await sees(teacher, "The class has 2 teams of its own");
  await follow(teacher, "Practice");
  for (const ticked of await teacher.locator(".board-choice :checked").elementHandles()) await ticked.uncheck();
  await teacher.locator(`[name=board][value="${board}"]`).check();
  await press(teacher, "Open the room");
  await teacher.waitForURL(/rooms/);
  room.code = teacher.url().split("/").pop();
  const students = new SimulatedClass(room);
  for (const name of Object.keys(comers)) students.seats.push({ ...(await students.call("/seats", { name })), choose: comers[name] });
  await room.start();
  await room.server.api(`/rooms/${room.code}/check`, {});
  for (let question = 0; question < 14; question++) await students.answer((asked, seat) => seat.choose(asked));
  await follow(teacher, "Go to the class");
}

test("a class goes from a messy file, through two lessons and a correction, to erasing a student", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await follow(teacher, "Classes");
  await teacher.getByLabel("Or choose a file").setInputFiles({ name: "9B.csv", mimeType: "text/csv", buffer: MESSY });
  await press(teacher, "Check the names");
  await sees(teacher, "so that is a guess");
  await sees(teacher, "Line 2 may be a header");
  await inspect(teacher, "class-preview");

  await reread(teacher, () => teacher.getByLabel("If letters look wrong").selectOption("windows-1250"));
  await teacher.getByLabel("Keep line 7").uncheck();
  await reread(teacher, () => teacher.getByLabel("What column 2 holds").selectOption("Last name"));
  await reread(teacher, () => teacher.getByLabel("What column 3 holds").selectOption("First name"));
  await reread(teacher, () => teacher.getByLabel("What column 4 holds").selectOption("Team"));
  await teacher.getByLabel("Name on line 6").fill("Samuel Reed");
  await teacher.getByLabel("Name of the class").fill("9B");
  await press(teacher, "Save the class");
  await sees(teacher, "will be a column here");
  assert.deepEqual(await table(teacher), ["Imnai Okoro", "Michał Nowak", "Priya Raman", "Samuel Reed"]);

  await lesson(room, teacher, "21-coins", { "Imnai Okoro": perfect, "Michał Nowak": always(1), "Priya Raman": perfect });
  await follow(teacher, "Imnai Okoro");
  await teacher.getByLabel("Name", { exact: true }).fill("Imani Okoro");
  await inspect(teacher, "class-student");
  await press(teacher, "Save");
  await inspect(teacher, "class-students");

  await teacher.getByLabel("Paste the names").fill("Imani Okoro\nMichał Nowak\nPriya Raman\nSam Reed\nTheo Lindqvist");
  await press(teacher, "Check the names");
  await press(teacher, "See what would change");
  await sees(teacher, "3 students stay as they are");
  await teacher.getByLabel("Sam Reed").first().selectOption("This is Samuel Reed (Blue)");
  await inspect(teacher, "class-newer-list");
  await press(teacher, "Make these changes");

  const phone = await room.device(PHONE);
  await phone.goto(`/j/${room.code}`);
  assert.deepEqual(await phone.locator("[name=place]").allInnerTexts(), ["Sam Reed", "Theo Lindqvist"]);

  await lesson(room, teacher, "21-coins", { "Imani Okoro": perfect, "Michał Nowak": perfect, "Theo Lindqvist": always(2) });
  assert.deepEqual(await table(teacher), [
    "Imani Okoro ✓ Has it ✓ Has it 100%",
    "Michał Nowak Not yet ✓ Has it 100%",
    "Priya Raman ✓ Has it Absent 50%",
    "Sam Reed Absent Absent 0%",
    "Theo Lindqvist – Not yet 100%",
  ]);
  await inspect(teacher, "class-progress");

  await follow(teacher, "Michał Nowak");
  await press(teacher, "Erase their name and words");
  await sees(teacher, "from the 2 rooms below");
  await inspect(teacher, "class-erase");
  await press(teacher, "Erase");
  const [download] = await Promise.all([teacher.waitForEvent("download"), follow(teacher, "Export as CSV")]);
  const exported = await readFile(await download.path(), "utf8");
  assert.match(exported, /Sam Reed,Blue,0,absent,absent/);
  assert.doesNotMatch(exported + JSON.stringify(await room.games()), /Nowak/);
  assert(!(await readFile(`${room.server.folder}/lastcoin.db`)).includes("Nowak"));
});
