import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, PHONE, answer, firstAsked, follow, press, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

const QUICK = { teams: 2, pace: "instant", decide: "anyone", board: { piles: [5] } };

const changeScript = (page, change) =>
  page.route("**/app.js", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("classroom.test", "127.0.0.1") });
    await route.fulfill({ response, body: change(await response.text()) });
  });

const BREAKAGES = {
  "fails to load": (page) => page.route("**/app.js", (route) => route.abort()),
  "cannot be parsed": (page) => changeScript(page, (script) => `${script} #`),
  "stops half way": (page) => changeScript(page, (script) => script.replace("// Lets a player tap", "missing();\n//")),
  "cannot read a form": (page) => page.addInitScript(() => delete FormData.prototype.forEach),
  "cannot update the page": (page) => page.addInitScript(() => delete window.DOMParser),
};

for (const [breakage, cause] of Object.entries(BREAKAGES)) {
  test(`a phone whose script ${breakage} leaves the lobby, and its taps count`, async (t) => {
    const room = await Classroom.open(t);
    await room.openRoom(QUICK);
    const phone = await room.device(PHONE);
    await cause(phone);
    await room.join(phone, "Amara", 0);
    await room.server.api(`/rooms/${room.code}/seats`, { name: "Jonas", team: 1 });
    await sees(phone, "You are in!");
    await room.start();
    const teacherPlays = (fields) => room.server.form(`/teacher/rooms/${room.code}`, { do: "play", game: 1, ...fields });
    await teacherPlays({ ply: 0, first: true });
    const [{ sides, first }] = await room.games();
    if (sides[first].team !== 0) await teacherPlays({ ply: 0, amount: 1 });

    await phone.locator("[name=amount][value='2']").check();
    await phone.locator("form.turn .button.main").click();
    await sees(phone, /[23] coins left/);
    room.errors.length = 0;
  });
}

test("a phone whose script works is never reloaded", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom(QUICK);
  const phone = await room.student("Amara");
  assert.match(await (await phone.reload()).text(), /http-equiv="refresh"/);
  assert.equal(await phone.locator("meta[http-equiv]").count(), 0);
  assert(await phone.locator(".without-script").isHidden());
});

test("after the address changes, students take their seats back, and a wrong tap is undone", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({ ...QUICK, board: { piles: [21] } });
  const phones = [await room.student("Amara"), await room.student("Jonas"), await room.student("Mei")];
  const [amara, jonas] = phones;
  await room.start();
  await answer(await firstAsked(phones), { first: true });
  for (const phone of [amara, jonas]) {
    await phone.goto("about:blank");
    await phone.context().clearCookies();
  }

  const teacher = await room.dashboard();
  await press(teacher, "Let students take their seats back by name");
  await sees(teacher, "2 students are not back yet");
  const projector = await room.projector();
  await sees(projector, "Scan again, and tap your name.");
  await inspect(projector, "reseating");
  await jonas.goto(`/j/${room.code}`);
  assert.deepEqual(await jonas.locator("[name=seat]").allInnerTexts(), ["Amara", "Jonas"]);
  await inspect(jonas, "take-seat-back");
  await press(jonas, "Amara");
  await sees(teacher, "Amara came back");
  await inspect(teacher, "reseating");
  await press(teacher, "Undo: that is not Amara");
  await sees(jonas, "Your teacher said no");

  await room.server.kill();
  await room.server.start();
  await follow(jonas, "Join as someone new");
  await press(jonas, "Jonas");
  await amara.goto(`/j/${room.code}`);
  await press(amara, "Amara");
  await sees(teacher, "Nobody is missing");
  await press(teacher, "Done");
  await until(() => teacher.locator("#reseating").isHidden(), "the list to go");
  await answer(await firstAsked([amara, jonas]), { amount: 2 });
  await sees(teacher, "19 coins left");
});
