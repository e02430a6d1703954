import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { Classroom, PROJECTOR, answer, follow, playUntil, press, pressNextKey, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { secretsOn } from "./support/secrets.js";

const greedy = ({ piles }) => ({ first: true, amount: Math.min(3, piles[0]) });

test("from the final, through the debrief and the reveal, to a student's own review", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ title: "Año 9", teams: 2, pace: "instant" });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  const teacher = await room.dashboard();
  const projector = await teacher.context().newPage();
  await projector.setViewportSize(PROJECTOR);
  await projector.goto(`/screen/${room.code}`);
  await room.start();
  await playUntil(phones, () => teacher.getByRole("button", { name: "Start the debrief" }).isVisible(), greedy);

  await press(teacher, "Start the debrief");
  await sees(projector, "Question 1 of 3");
  await sees(phones[0], "What would you take?");
  await inspect(phones[0], "question");
  for (const phone of phones) await answer(phone, { amount: 3 });
  await sees(projector, "2 of 2 answered");
  await inspect(projector, "question");
  await inspect(teacher, "debrief");
  await pressNextKey(projector);
  await sees(projector, "What the room said");
  await inspect(projector, "votes");
  assert.equal(await projector.locator(".mark").count(), 0);
  await press(teacher, "Reveal the answer");
  await sees(projector, /Take \d, and leave/);
  await sees(phones[0], "You said 3. The answer is");
  await inspect(projector, "answer");

  await press(teacher, "Skip to the explanation");
  const steps = ["There is a winning strategy", "smallest case", "Leave 4 and", "Leave 8 and", "Leave 12 and", "Leave 16 and", "4, 8, 12, 16, 20", "5 groups of 4", "add up to 4"];
  for (const [index, words] of steps.entries()) {
    await sees(projector, words);
    if (![2, 4, 5].includes(index)) await inspect(projector, `explain-${index}`);
    await pressNextKey(projector);
  }
  await sees(teacher, "See who understood");

  const [phone] = phones;
  await phone.goto("/");
  await phone.getByText("Go back to a lesson").click();
  await follow(phone, /Año 9/);
  await follow(phone, "Look back at my games");
  assert.doesNotMatch(await phone.content(), /Jonas/);
  await inspect(phone, "own-review");
  await follow(phone, /^Try the other/);
  await sees(phone, "Last time you said 3");
  assert.deepEqual(await secretsOn(phone), []);
  await inspect(phone, "retry");
  const coins = Number(await phone.locator(".count").innerText());
  await answer(phone, { amount: coins % 4 });
  await sees(phone, `Yes! Take ${coins % 4} is right.`);
  assert((await secretsOn(phone)).includes("retry-right"));
  await inspect(phone, "retried");

  await follow(teacher, "See who understood");
  await teacher.getByLabel("Leave out names").check();
  const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "students")]);
  assert.match(await readFile(await download.path(), "utf8"), /1,Student 1,Owls/);
});

test("a simulated class can be reviewed, replayed, searched and rehearsed", async (t) => {
  const room = await Classroom.open(t, ["demo"]);
  const teacher = await room.teacher();
  await until(async () => (await teacher.reload(), teacher.getByText("Finished").isVisible()), "the simulated class to finish");
  await follow(teacher, /ready to review/);
  await follow(teacher, "Review");
  await sees(teacher, /of 25 ha(s|ve) the strategy/);
  await sees(teacher, "Simulated students");
  await inspect(teacher, "review");
  await follow(teacher, /^Simulated \d/);
  await inspect(teacher, "review-student");
  await teacher.goBack();
  await press(teacher, "Printable report");
  await teacher.emulateMedia({ media: "print" });
  await inspect(teacher, "report");
  await teacher.emulateMedia({ media: "screen" });
  await teacher.goBack();

  await teacher.locator(".strip-of-moves [aria-current]").click();
  await follow(teacher, "Groups");
  await sees(teacher, /groups? of 4/);
  await follow(teacher, "Rounds");
  await sees(teacher, "makes it up to 4");
  const decidingMove = teacher.url();
  await teacher.keyboard.press("ArrowRight");
  await teacher.waitForURL((url) => url.href !== decidingMove);
  await teacher.keyboard.press("ArrowLeft");
  await teacher.waitForURL(decidingMove);
  await sees(teacher, "would have won");
  await inspect(teacher, "replay-overlay");
  // The turning point may be the choice of order, and playing on starts from a move.
  if (decidingMove.includes("move=0")) await teacher.keyboard.press("ArrowRight");
  await follow(teacher, "Play on from here");
  await inspect(teacher, "try-moves");
  await playUntil([teacher], () => teacher.getByText("You win.").isVisible());

  await follow(teacher, "Find games");
  await teacher.getByLabel("Student", { exact: true }).fill("simulated 07");
  await press(teacher, "Find");
  await sees(teacher, "ready to review");
  await inspect(teacher, "find-games");
  await follow(teacher, "Compare rooms");
  await sees(teacher, "5 games");
  await inspect(teacher, "compare");

  await follow(teacher, "Rooms");
  await follow(teacher, /rehearse/);
  for (const step of ["Show the rules", "Make the draw", "Start round 1"]) await press(teacher, step);
  await sees(teacher, /took \d/);
});

const BOARDS = {
  counting: { board: { piles: [21], take: "1-2" }, look: "counting" },
  rows: { board: { piles: [3, 3, 3, 3, 3, 3, 3] }, look: "sticks" },
  nim: { board: { piles: [3, 5, 7], take: "any" } },
  queen: { board: { piles: [7, 5], take: "any", reach: "equal" } },
  doubling: { board: { piles: [20], take: "double" } },
  jokers: { board: { piles: [52], jokers: 2 } },
  other: { board: { piles: [4, 5, 6], take: "any", reach: "equal" } },
};

for (const [name, settings] of Object.entries(BOARDS)) {
  test(`every step of the explanation of ${name} fits the projector`, async (t) => {
    const room = await Classroom.open(t);
    await room.openRoom(settings);
    const projector = await room.dashboard();
    await press(projector, "End the activity early");
    await press(projector, "End now");
    await press(projector, "Start the debrief");
    await sees(projector, "Step 1 of the explanation");
    await projector.goto(`/screen/${room.code}`);
    for (let slide = 1; await projector.locator("[name=do][value=slide][type=hidden]").count(); slide++) {
      await pressNextKey(projector);
      await projector.locator(`[name=slide][value="${slide - 1}"] + [data-key=back]`).waitFor({ state: "attached" });
      await inspect(projector, `explain-${name}-${slide}`, { quick: true });
    }
  });
}
