import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, asked, firstAsked, follow, playUntil, press, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { secretsOn } from "./support/secrets.js";

test("members suggest in private, see the tally, and a captain plays", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 3, format: "round_robin", clock: { seconds: 600 } });
  const names = [["Amara", "Jonas", "Mei"], ["Tomás", "Zoë", "Li"], ["Sam", "Łucja", "José"]];
  const teams = [[], [], []];
  for (const [team, members] of names.entries()) {
    for (const name of members) teams[team].push(await room.student(name, { team }));
  }
  const [teacher, projector] = [await room.dashboard(), await room.projector()];
  await room.start();
  await sees(projector, "A tie goes to the games between the tied teams");
  await press(teacher, "Tell the class that a winning strategy exists");
  await press(teacher, "Tell them");
  await sees(projector, "There is a winning strategy");
  await inspect(projector, "round-robin");
  await press(teacher, "Start round 1");

  const [game] = await until(async () => (await room.games()).length > 0 && room.games(), "the first game");
  const [own, rivals] = game.sides.map((side) => teams[side.team]);
  const watcher = teams.find((team) => team !== own && team !== rivals)[0];
  for (const phone of own) {
    await sees(phone, "First or second?");
    await answer(phone, { first: true });
  }
  await sees(own[0], "You are captain");
  await answer(own[0], { first: true });

  await sees(own[2], "Tap what you would take.");
  await own[2].getByRole("radio", { name: "3 leaves 18" }).check();
  await answer(own[0], { amount: 2 });
  await answer(own[1], { amount: 2 });
  await sees(own[0], "suggested by 2");
  await sees(projector, "waiting for 1 idea");
  await sees(teacher, `waiting for ${names[game.sides[0].team][2]}`);
  for (const outsider of [own[2], rivals[0], watcher, projector]) assert.doesNotMatch(await outsider.content(), /suggested by \d/);
  await inspect(own[0], "suggested");
  await inspect(projector, "round-robin-game");
  await sees(watcher, "What would you take?");
  await inspect(watcher, "spectator");
  await answer(watcher, { amount: 1 });
  await sees(watcher, "You said 1");

  await press(teacher, "Pause");
  await sees(own[2], "Paused");
  await inspect(projector, "paused");
  await press(teacher, "Carry on");
  await sees(own[2], "leaves 18");
  await answer(own[2], { amount: 3 });
  await sees(own[1], "You are captain");
  assert(await own[1].evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  await inspect(own[1], "captain");
  await answer(own[1], { amount: 2 });
  await sees(rivals[0], "took 2");
});

test("a choice in progress survives an update", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, pace: "instant" });
  const phones = [await room.student("Amara"), await room.student("Jonas")];
  await room.start();
  const chooser = await firstAsked(phones);
  await chooser.getByRole("radio", { name: "Second" }).check();
  await room.server.api(`/rooms/${room.code}/seats`, { name: "Late", team: phones.indexOf(chooser) });
  await sees(chooser, "Suggest second to my team");
  assert(await chooser.getByRole("radio", { name: "Second" }).evaluate((radio) => radio.checked && radio === document.activeElement));
});

test("with no phones, a teacher on their own phone enters the moves and mends a result", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 3, board: { piles: [5] } });
  const laptop = await room.dashboard();
  await follow(laptop, "Settings");
  await follow(laptop, "Use my phone");
  assert.equal(await laptop.locator(".qr").count(), 0);
  await press(laptop, "Show the code");
  await inspect(laptop, "phone-code");
  const link = new URL(await laptop.getByRole("link", { name: "The sign-in link" }).getAttribute("href"));
  await follow(laptop, "Settings");
  await follow(laptop, "Network");
  await inspect(laptop, "network");

  const [teacher, copycat] = [await room.device(PHONE), await room.device(PHONE)];
  await teacher.goto(link.pathname + link.search);
  await inspect(teacher, "scanned");
  await press(teacher, "Use this phone as the remote control");
  await sees(teacher, "Today's rooms");
  await inspect(teacher, "remote");
  await copycat.goto(link.pathname + link.search);
  await sees(copycat, "no longer works");
  await inspect(copycat, "problem");
  await follow(teacher, `Room ${room.code}`);
  await press(teacher, "Show the rules");
  await press(teacher, "Make the draw");
  await press(teacher, "Start the semi-finals");
  await sees(teacher, "No phone is connected");
  await playUntil([teacher], () => teacher.getByRole("button", { name: "Start the team final" }).isVisible());
  await press(teacher, "Start the team final");
  await until(() => asked(teacher), "the team final");
  await answer(teacher, { first: true });
  await inspect(teacher, "no-phones");

  await follow(teacher, /^Semi-final/);
  await teacher.getByText("Correct this game").click();
  await press(teacher, "Undo the last move");
  await sees(teacher, "This affects another game");
  await sees(teacher, "Team final");
  await inspect(teacher, "confirm", { repost: true });
  await press(teacher, "Go on");
  await sees(teacher, "Set aside by a correction");
  await playUntil([teacher], () => teacher.getByRole("button", { name: "Play them myself" }).isVisible());
  await press(teacher, "Play them myself");
  await until(() => asked(teacher), "the final");
  await answer(teacher, { first: false });
  assert.deepEqual(await secretsOn(teacher), []);
  await follow(teacher, "Show the best moves");
  await sees(teacher, "The side to move wins, by taking 1.");
  assert((await secretsOn(teacher)).includes("outlook-won"));
  await playUntil([teacher], () => teacher.getByRole("button", { name: "Let every team try" }).isVisible());
  await sees(teacher, "The teacher wins this time");
  await press(teacher, "Let every team try");
  await sees(teacher, "3 games are being played");
});

test("a seat comes back on another phone by its code or by the teacher, never by its name", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({});
  const [old, teacher] = [await room.student("Amara"), await room.dashboard()];
  const seatCode = await old.locator(".foot b").innerText();

  const second = await room.device(PHONE);
  await second.goto(`/j/${room.code}`);
  await second.getByLabel("Your name").fill(" amara ");
  await press(second, "Join");
  await sees(second, "already has that name");
  assert.equal(await second.getByLabel("Your name").inputValue(), " amara ");
  await inspect(second, "name-taken");
  await follow(second, "Get your seat back");
  await inspect(second, "recover");
  await second.getByLabel("seat code").fill(seatCode.toLowerCase());
  await press(second, "Use my code");
  await sees(second, "You are in!");

  const third = await room.device(PHONE);
  await third.goto(`/j/${room.code}/recover?name=Amara`);
  await press(third, /ask the teacher/);
  await sees(teacher, `A phone showing ${await third.locator(".huge").innerText()} asks`);
  await inspect(teacher, "claim");
  await press(teacher, "Let them in");
  await sees(third, "You are in!");

  await follow(teacher, /^Amara/);
  await inspect(teacher, "student");
  await teacher.getByLabel("Name").fill("Amara O");
  await teacher.getByLabel("Team").selectOption("3");
  await press(teacher, "Save");
  await sees(third, "Go and find the Moths");
  for (const earlier of [old, second]) await sees(earlier, "This phone is signed out");
  await follow(teacher, /^Amara O/);
  await press(teacher, "Remove from the room");
  await press(teacher, "Remove them");
  await sees(third, "The teacher removed this seat");
});

for (const [teams, format] of [[2, "knockout"], [12, "round_robin"], [16, "knockout"], [40, "knockout"], [64, "knockout"]]) {
  test(`the projector holds a ${format} of ${teams} teams`, async (t) => {
    const room = await Classroom.open(t);
    await room.openRoom({ teams, format, title: "An end-of-term afternoon for every class in the lower school", prize: "First place in the lunch queue for a whole week" });
    for (let seat = 0; seat < teams; seat++) await room.server.api(`/rooms/${room.code}/seats`, { name: `Student ${seat}` });
    const teacher = await room.dashboard();
    await follow(teacher, "Owls");
    await teacher.getByLabel("Name").fill("Wonderful Wildebeest");
    await press(teacher, "Save");
    const projector = await teacher.context().newPage();
    await projector.goto(`/screen/${room.code}`);
    await inspect(projector, `lobby-${teams}`);
    await room.start();
    await sees(projector, "Next game");
    await inspect(projector, `draw-${teams}`);
    await press(projector, /^Start/);
    await sees(projector, "first or second");
    await inspect(projector, `games-${teams}`);
    if (teams !== 40) return;
    await follow(teacher, "Rooms");
    await follow(teacher, /end-of-term/);
    await inspect(teacher, "room-40");
    const latecomer = await room.device(PHONE);
    await latecomer.goto(`/j/${room.code}`);
    await inspect(latecomer, "join-40");
  });
}
