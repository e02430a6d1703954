import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { Classroom, follow, playUntil, press, pressNextKey, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

test("a simulated class can be reviewed, replayed, searched and rehearsed", async (t) => {
  const room = await Classroom.open(t, ["demo"]);
  const teacher = await room.teacher();
  await until(async () => (await teacher.reload(), teacher.getByText("Finished").isVisible()), "the simulated class to finish");
  await follow(teacher, /ready to review/);
  await follow(teacher, "Review");
  await until(async () => (await teacher.reload(), teacher.getByRole("heading", { name: /have it now/ }).isVisible()), "the check");
  await sees(teacher, "Simulated students");
  await teacher.setViewportSize({ width: 1366, height: 768 });
  const named = await teacher.locator(".groups a").evaluateAll((links) => links.map((link) => [link.href, link.getBoundingClientRect().bottom]));
  // One who found it in play and then failed the check is in two groups.
  assert.equal(new Map(named).size, 25);
  assert(named.every(([, bottom]) => bottom <= 768), "every student is on the first screen");
  assert.doesNotMatch(await teacher.locator("main").innerText(), /real choice|moves to win/i);
  await inspect(teacher, "review");
  await follow(teacher, /^Simulated \d/);
  await inspect(teacher, "review-student");
  await teacher.goBack();
  for (const tab of ["Games", "Students", "Statistics", "Export"]) {
    await teacher.locator(".tabs").getByRole("link", { name: tab }).click();
    await inspect(teacher, `review-${tab.toLowerCase()}`);
  }
  await teacher.getByLabel("Leave out names").check();
  await teacher.getByText("Tables for research").click();
  const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "students")]);
  assert.match(await readFile(await download.path(), "utf8"), /1,Student 1,Owls/);
  await teacher.getByLabel("Leave out names").uncheck();
  await press(teacher, "Printable report");
  await teacher.emulateMedia({ media: "print" });
  await sees(teacher, /have it now/);
  await inspect(teacher, "report");
  await teacher.emulateMedia({ media: "screen" });
  await teacher.goBack();

  await follow(teacher, "Summary");
  await follow(teacher, "Replay here");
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
  await playUntil([teacher], () => teacher.getByText("You win!").isVisible());

  await follow(teacher, "Back to the replay");
  await follow(teacher, "Library");
  await teacher.getByLabel("Student", { exact: true }).fill("simulated 07");
  await press(teacher, "Find");
  await sees(teacher, "ready to review");
  await inspect(teacher, "find-games");
  await follow(teacher, "Compare rooms");
  await sees(teacher, /\d games/);
  await inspect(teacher, "compare");

  await follow(teacher, "Rooms");
  await follow(teacher, /rehearse/);
  for (const step of ["Show the rules", "Start the huddle", "Make the draw", "Start round 1"]) await press(teacher, step);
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
    await sees(projector, "Stop the debrief");
    await projector.goto(`/screen/${room.code}`);
    const [next, further] = ["#next-step [name=do][value=slide]", "#further"].map((form) => projector.locator(form));
    for (let slide = 1; (await next.count()) + (await further.count()); slide++) {
      await ((await further.count()) ? press(projector, "More pictures") : pressNextKey(projector));
      await projector.locator(`[name=slide][value="${slide - 1}"] + [data-key=back]`).waitFor({ state: "attached" });
      await inspect(projector, `explain-${name}-${slide}`, { quick: true });
    }
  });
}
