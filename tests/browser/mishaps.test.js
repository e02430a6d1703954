import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, firstAsked, follow, playUntil, press, sees } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

const QUICK = { decide: "anyone", board: { piles: [2] } };
const quick = true;
const shows = (page, button) => () => page.getByRole("button", { name: button }).isVisible();

async function visit(teacher, room, path = "") {
  await teacher.goto(`/teacher/rooms/${room.code}${path}`);
}

test("a team that leaves a round robin gives walkovers, which count for nobody", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ ...QUICK, teams: 12, format: "round_robin" });
  const phone = await room.student("Amara", { team: 0 });
  await room.server.api(`/rooms/${room.code}/seats`, { name: "Jonas", team: 1 });
  await room.start();
  const [teacher, projector] = [await room.dashboard(), await room.projector()];
  await sees(teacher, "Not in the draw");
  await teacher.getByLabel("Keep the 10 empty teams").check();
  await press(teacher, "Make the draw again");
  await sees(projector, "Round 1 of 11");

  await follow(teacher, "Owls");
  await sees(teacher, "none of its games will count");
  await press(teacher, "Withdraw this team");
  await sees(projector, "their games and walkovers count for nobody");
  assert.equal(await projector.getByText("1 walkover", { exact: true }).count(), 11);
  await sees(phone, "Your team has left the tournament");
  await inspect(projector, "walkovers", { quick });
  await inspect(teacher, "walkovers", { quick });
  await follow(teacher, "Owls");
  await sees(teacher, "It left with games to play");
  await inspect(teacher, "withdrawn", { quick });
  await press(teacher, "Bring this team back");
  await projector.getByText("count for nobody").waitFor({ state: "hidden" });
});

test("an undo takes back an award, and the projector names each game's round", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ ...QUICK, teams: 5 });
  await room.server.form(`/teacher/rooms/${room.code}`, { do: "draw", keep_empty: "on" });
  const [teacher, projector] = [await room.dashboard(), await room.projector()];
  await press(teacher, "Start round 1");
  await sees(teacher, "No phone is connected");
  await playUntil([teacher], shows(teacher, "Start the semi-finals"));
  const played = await room.games();
  const correctFirstGame = async () => {
    await follow(teacher, /^Round 1/);
    await teacher.getByText("Correct this game").click();
  };
  await correctFirstGame();
  await press(teacher, /^Award it to/);
  await sees(teacher, "awarded by the teacher");
  await correctFirstGame();
  await press(teacher, "Undo the last move");
  await sees(teacher, "won in 1 move");
  assert.deepEqual((await room.games())[0].moves, played[0].moves);
  assert.equal((await room.games())[0].winner, played[0].winner);

  await press(teacher, "Start the semi-finals");
  await sees(teacher, "2 games are being played");
  await correctFirstGame();
  await press(teacher, "Undo the last move");
  await press(teacher, "Go on");
  await sees(projector, "Games in play");
  assert.deepEqual(await projector.locator(".game .round").allInnerTexts(), ["Round 1", "Semi-final"]);
  await inspect(projector, "two-rounds", { quick });
});

test("a phone stays with its team, a lost one is signed out, and the title stays with its winners", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ ...QUICK, teams: 2 });
  const phones = [await room.student("Amara", { team: 0 }), await room.student("Jonas", { team: 1 })];
  const teacher = await room.dashboard();
  const seatCode = await phones[0].locator(".foot b").innerText();

  const [lost, found] = [phones[0], await room.device(PHONE)];
  await found.goto(`/j/${room.code}/recover?name=Amara`);
  await press(found, /ask the teacher/);
  await press(teacher, "No");
  await sees(found, "Your teacher said no");
  await inspect(found, "declined", { quick });
  await follow(found, "Try again");
  await found.getByLabel("name").fill("Amara");
  await found.getByLabel("seat code").fill(seatCode);
  await press(found, "Use my code");
  await sees(lost, "This phone is signed out");
  await inspect(lost, "signed-out", { quick });
  phones[0] = found;

  await room.start();
  const tab = await phones[1].context().newPage();
  await tab.goto(phones[1].url());
  await tab.getByLabel("My seat").click();
  await inspect(tab, "seat-menu", { quick });
  await follow(tab, "Join as someone else");
  await sees(tab, "You will be with Foxes");
  assert.equal(await tab.locator("[name=team]").count(), 0);
  await inspect(tab, "one-team", { quick });
  await tab.getByLabel("Your name").fill("Spy");
  await press(tab, "Join");
  await sees(teacher, "came after the draw");
  await sees(teacher, "same device as Jonas");
  await tab.close();
  await inspect(teacher, "latecomer", { quick });

  await press(teacher, "Start the team final");
  const winner = await firstAsked(phones);
  const loser = phones.find((phone) => phone !== winner);
  await playUntil(phones, shows(teacher, "Bring on the computer"));
  await sees(winner, "You are the champions!");
  await visit(teacher, room, `/seats/${phones.indexOf(loser) + 1}`);
  assert.match(await teacher.getByLabel("Team").innerText(), /· Out/);
  await teacher.getByLabel("Team").selectOption(String(phones.indexOf(winner)));
  await press(teacher, "Save");
  await sees(loser, "Your new team");
  await sees(loser, "You meet the computer with them");
  await inspect(loser, "new-team", { quick });
  await follow(teacher, ["Owls", "Foxes"][phones.indexOf(winner)]);
  await press(teacher, "Withdraw this team");
  await sees(teacher, "went furthest");
  await inspect(teacher, "stand-in", { quick });
});

test("a wrongly tapped name is put right on the student's page", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await teacher.goto("/teacher/lists");
  await teacher.locator("textarea").fill("Niamh Byrne\nBen Cole\nMei Tanaka");
  await teacher.locator("form:has(textarea) .button.main").click();
  await teacher.locator("input[name=name]").fill("Year 9");
  await teacher.locator("button[name=save]").click();
  await teacher.goto("/teacher/new");
  await teacher.locator("select[name=list]").selectOption({ index: 1 });
  await teacher.locator(".button.main.big").click();
  await teacher.waitForURL(/rooms/);
  room.code = teacher.url().split("/").pop();
  const phone = await room.device(PHONE);
  for (const name of ["Niamh Byrne", "Mei Tanaka"]) {
    await phone.goto(`/j/${room.code}?new`);
    await press(phone, name);
    await sees(phone, "You are in!");
  }

  await visit(teacher, room, "/seats/1");
  await teacher.getByText("This is really…", { exact: true }).click();
  await inspect(teacher, "identify");
  await teacher.getByLabel("A student on the class list").selectOption({ label: "Ben Cole" });
  await press(teacher, "It is this student");
  await sees(teacher, "On the class list, this is Ben Cole");

  await visit(teacher, room, "/seats/2");
  await teacher.getByText("This is really…", { exact: true }).click();
  await teacher.getByLabel("The student in another seat").selectOption({ label: "Ben Cole" });
  await press(teacher, "Make them one student");
  await sees(teacher, "Is Mei Tanaka really Ben Cole?");
  await press(teacher, "Yes, they are one student");
  await sees(phone, "You had two seats");
  await inspect(phone, "merged", { quick });
  await follow(phone, "Back to the room");
  await sees(phone, "Ben Cole");
});
