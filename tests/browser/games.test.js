import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, answer, firstAsked, follow, playUntil, press, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

const LOOKS = {
  stones: [{ board: { piles: [3, 5, 7], take: "any" }, look: "stones" }, { pile: 2, amount: 3 }, "took 3 from C"],
  sticks: [{ board: { piles: [3, 3, 3, 3, 3, 3, 3] }, look: "sticks" }, { pile: 1, amount: 2 }, "took 2 from B"],
  counting: [{ board: { piles: [21], take: "1-2" }, look: "counting" }, { amount: 2 }, "counted to 2"],
  queen: [{ board: { piles: [7, 5], take: "any", reach: "equal" } }, { take: "2,2" }, "moved 2 diagonally"],
  cards: [{ board: { piles: [52], jokers: 2 } }, { amount: 3 }, "drew 3"],
  tiles: [{ board: { piles: [24], tiles: "RGBYYBRGGRYBBYGRRBGYGYRB" } }, { amount: 3 }, "took 3"],
  hundred: [{ board: { piles: [100], take: "1-30" } }, { amount: 12 }, "took 12"],
  twenty: [{ board: { piles: Array.from({ length: 20 }, (_, pile) => 1000 - 45 * pile), take: "any" } }, { pile: 19, amount: 100 }, "took 100 from T"],
  equal: [{ board: { piles: [12, 9, 20], take: "1,3,4", reach: "equal", last: "loses" } }, { pile: 0, amount: 4 }, "took 4 from A"],
};

// The biggest take on offer, so that long games end soon.
function greedy(name, { piles }) {
  const tallest = Math.max(...piles);
  const amount = { hundred: Math.min(30, tallest), counting: Math.min(2, tallest), equal: [4, 3, 1].find((n) => n <= tallest) }[name];
  return { pile: piles.indexOf(tallest), amount: amount ?? (["stones", "twenty"].includes(name) ? tallest : Math.min(3, tallest)) };
}

for (const [name, [settings, opening, told]] of Object.entries(LOOKS)) {
  test(`the ${name} board is played to the end`, async (t) => {
    const room = await Classroom.open(t);
    await room.openRoom({ ...settings, teams: 2 });
    const phones = [await room.student("Amara"), await room.student("Jonas")];
    const [teacher, projector] = [await room.dashboard(), await room.projector()];
    await press(teacher, "Show the rules");
    await sees(projector, "For example");
    if (["queen", "tiles"].includes(name)) await inspect(projector, `rules-${name}`);
    await press(teacher, "Make the draw");
    await press(teacher, "Start the team final");

    const first = await firstAsked(phones);
    await answer(first, { first: true });
    await answer(first, opening);
    await Promise.all([...phones, projector].map((page) => sees(page, told)));

    const hasChance = ["cards", "tiles"].includes(name);
    const surprised = async () => (await phones[0].locator(".turned:not(.plain)").count()) > 0;
    const over = async () => (await room.games())[0].winner !== null;
    while (hasChance && !(await surprised()) && !(await over())) await answer(await firstAsked(phones), { amount: 1 });
    if (!(await over())) {
      if (hasChance) await sees(projector, /joker|Again|Plus Two|Sweep/);
      const mover = await firstAsked(phones);
      for (const field of ["take", "pile", "amount"]) {
        const options = mover.locator(`[name=${field}]:enabled:not([inputmode])`);
        if ((await options.count()) > 0) await options.last().check();
      }
      await inspect(mover, `look-${name}`);
      await inspect(projector, `look-${name}`);
      await mover.reload();
    }

    await playUntil(phones, over, (question) => greedy(name, question));
    await sees(projector, "are the champions!");
  });
}

test("the teacher invents a game, sees who wins, saves it and plays it", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await follow(teacher, "Library");
  await follow(teacher, "Invent a game");
  await teacher.getByLabel("Piles", { exact: false }).first().fill("200; 200; 200");
  await teacher.locator("[name=reach]").selectOption("equal");
  await sees(teacher, "It would fit with no pile above 104");
  await teacher.locator("[name=piles]").fill("4 5 6");
  await teacher.locator("[name=reach]").selectOption("one");
  await teacher.locator("[name=take]").fill("ANY");
  await sees(teacher, "Take as many coins as you like from one pile. The last coin wins.");
  await teacher.getByText("Who wins?").click();
  await sees(teacher, "The side to move wins, by taking 1 from A, 3 from B or 5 from C.");
  await teacher.locator("[name=name]").fill("<b>Three</b> heaps");
  await press(teacher, "Save this game");
  await sees(teacher, "<b>Three</b> heaps");
  await inspect(teacher, "invent");

  await follow(teacher, "Play it");
  assert(await teacher.getByRole("radio", { name: "Three" }).isChecked());
  await sees(teacher, "10 games in 5 rounds");
  await teacher.getByLabel("Teams", { exact: true }).fill("16");
  await sees(teacher, "15 games in 4 rounds");
  await sees(teacher, "For 2 to 12 teams");
  await teacher.getByText("More options").click();
  await inspect(teacher, "set-up");
  await press(teacher, "Open the room");
  await sees(teacher, "<b>Three</b> heaps · 0 students");
  await until(async () => (await teacher.locator(".teams > li").count()) === 16, "sixteen teams");
});
