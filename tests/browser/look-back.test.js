import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PROJECTOR, answer, follow, perfect, playUntil, press, pressNextKey, sees } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { secretsOn } from "./support/secrets.js";

const goingSecond = (question) => ({ ...perfect(question), first: false });

test("a wrong choice of order is asked about, and the record keeps who played", async (t) => {
  const room = await Classroom.open(t);
  const code = await room.openRoom({ teams: 2, pace: "instant", board: { piles: [5] } });
  const phones = [await room.student("Ann"), await room.student("Hannah")];
  const [ann] = phones;
  const teacher = await room.dashboard();
  const projector = await teacher.context().newPage();
  await projector.setViewportSize(PROJECTOR);
  await projector.goto(`/screen/${code}`);
  await room.start();
  await playUntil(phones, () => teacher.getByRole("button", { name: "Start the debrief" }).isVisible(), goingSecond);

  await teacher.getByRole("link", { name: /^Team final/ }).click();
  await follow(teacher, "Show verdicts");
  await press(teacher, "Ask the class");
  await sees(ann, "Would you go first or second?");
  await inspect(ann, "order-question", { quick: true });
  await answer(ann, { first: false });
  await answer(phones[1], { first: true });
  await sees(projector, "2 of 2 answered");

  await pressNextKey(projector);
  await sees(projector, "What the room said");
  await teacher.getByRole("button", { name: /Back/ }).click();
  await sees(projector, "Would you go first or second?");
  await inspect(projector, "order-question", { quick: true });
  for (const page of [projector, ann]) assert.deepEqual(await secretsOn(page), []);
  const review = await teacher.context().newPage();
  await review.goto(`/teacher/rooms/${code}/review?tab=reveal`);
  await sees(review, "Still secret");

  await pressNextKey(projector);
  await sees(projector, "What the room said");
  await press(teacher, "Reveal the answer");
  await sees(projector, "Go first, and you can always win");
  await sees(ann, "You said second. The answer is first.");
  await inspect(projector, "order-answer", { quick: true });

  await room.server.form(`/teacher/rooms/${code}/seats/1`, { name: "Ann", team: "1" });
  await room.server.form(`/teacher/rooms/${code}`, { do: "remove", seat: "2" });
  await room.server.api(`/rooms/${code}/seats`, { name: "Annë" });
  await room.server.form(`/teacher/rooms/${code}`, { do: "close_debrief" });
  await ann.goto(`${new URL(ann.url()).pathname}/review`);
  await ann.getByText("Step through my games").click();
  await sees(ann, "You played for Owls in this game.");
  await inspect(ann, "look-back-moved", { quick: true });

  await review.reload();
  await sees(review, "There are too few answers to say who has the strategy.");
  await follow(review, "Students");
  await inspect(review, "review-removed");
  await review.locator("#removed").getByRole("link", { name: "Removed seat (joined as Hannah)" }).click();
  await sees(review, "This seat was removed");
  await inspect(review, "review-removed-seat", { quick: true });

  await follow(review, "Library");
  await review.getByLabel("Student", { exact: true }).fill("ann");
  await press(review, "Find");
  await sees(review, "Played by Ann, Removed seat (joined as Hannah)");
  await inspect(review, "find-several");
  await review.getByRole("link", { name: "Ann", exact: true }).click();
  await review.waitForURL(/exact/);
  assert.deepEqual([...new Set(await review.locator(".matched").allInnerTexts())], ["Played by Ann"]);

  await review.locator(".rows a").last().click();
  await sees(review, "Going first would have won");
  await sees(review, "Who played");
  await inspect(review, "replay-order");
});
