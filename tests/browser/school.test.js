import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, LAPTOP, PHONE, follow, playUntil, press, sees } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { freePort, startCaddy, startNginx } from "./support/hosting.js";
import { Server, TOKEN } from "./support/server.js";

test("behind nginx, with https and a sub-path, an invited teacher runs a lesson from a class list", async (t) => {
  const server = Object.assign(new Server(), { port: await freePort() });
  const port = await freePort();
  const site = `https://classroom.test:${port}/nim`;
  const room = await Classroom.open(t, ["serve", "--data-dir", server.folder, "--public-url", site], server);
  await startNginx(t, port, server.port);
  const strays = [];
  const visit = async (size, url) => {
    const page = await room.device(size, { ignoreHTTPSErrors: true });
    page.on("request", (request) => request.url().startsWith(`${site}/`) || strays.push(request.url()));
    await page.goto(url);
    return page;
  };

  const owner = await visit(LAPTOP, `${site}/teacher/sign-in?token=${TOKEN}`);
  await follow(owner, "Settings");
  await follow(owner, "Other teachers");
  await owner.getByLabel("The name that they will sign in with").fill("Ms Berg");
  await press(owner, "Make a link");
  await inspect(owner, "colleagues");
  const teacher = await visit(LAPTOP, await owner.locator("#invitation").innerText());
  await inspect(teacher, "invitation");
  await teacher.getByLabel("Password").fill("three plain words");
  await press(teacher, "Save it, and sign in");
  await follow(teacher, "Settings");
  await press(teacher, "Sign out of this browser");
  await follow(teacher, "I am the teacher");
  await follow(teacher, "have a password");
  await teacher.getByLabel("Name").fill("ms berg");
  await teacher.getByLabel("Password").fill("three plain words");
  await press(teacher, "Sign in");
  assert((await teacher.context().cookies()).every((cookie) => cookie.secure && cookie.httpOnly && cookie.path === "/nim"));

  await follow(teacher, "Classes");
  await inspect(teacher, "lists");
  const buffer = Buffer.from("Year 9\n\nAmara,Okafor,Reds\nJonas,Berg,Blues\n");
  await teacher.getByLabel("Or choose a file").setInputFiles({ name: "class.xls", mimeType: "text/plain", buffer });
  await press(teacher, "Check the names");
  await Promise.all([teacher.waitForEvent("load"), teacher.getByLabel("What column 3 holds").selectOption("Team")]);
  await sees(teacher, "2 students");
  await teacher.getByLabel("Name of the class").fill("9B");
  await inspect(teacher, "list-preview");
  await press(teacher, "Save the class");
  await sees(teacher, "will be a column here");
  await inspect(teacher, "list");
  await follow(teacher, "Open a room for 9B");
  await follow(teacher, "Build your own");
  await teacher.getByText("More games").click();
  await teacher.getByRole("radio", { name: /^Game of six/ }).check();
  await press(teacher, "Open the room");
  await teacher.waitForURL(/rooms/);

  const phones = [];
  for (const name of ["Amara Okafor", "Jonas Berg"]) {
    const phone = await visit(PHONE, `${site}/j/${teacher.url().split("/").pop()}`);
    if (phones.push(phone) === 1) await inspect(phone, "tap-name");
    await press(phone, name);
    await sees(phone, /find the (Reds|Blues)/);
  }
  for (const step of ["Show the rules", "Start the huddle", "Make the draw", "Start the team final"]) await press(teacher, step);
  await playUntil(phones, () => teacher.getByRole("button", { name: "Bring on the computer" }).isVisible(), () => ({ first: true, greedy: true }));
  await follow(teacher, "Classes");
  await follow(teacher, /^9B/);
  await follow(teacher, /^Amara/);
  await sees(teacher, "Game of six");
  await inspect(teacher, "pupil");
  await teacher.getByText("Erase their name").click();
  await press(teacher, "Erase");
  await sees(phones[0], "The teacher removed this seat");

  await follow(owner, "Rooms");
  await sees(owner, "None yet");
  await inspect(owner, "dashboard-owner");
  await follow(owner, "Settings");
  await follow(owner, "Backups");
  await press(owner, "Make a backup now");
  await inspect(owner, "backups");
  const [download] = await Promise.all([owner.waitForEvent("download"), follow(owner, /backup\.db/)]);
  assert.equal(await download.failure(), null);
  assert.deepEqual(strays, []);
});

test("behind Caddy, the owner chooses a password, a game is played, and a lost device is signed out", async (t) => {
  const server = Object.assign(new Server(), { port: await freePort() });
  const port = await freePort();
  const hosted = { baseURL: `https://classroom.test:${port}`, ignoreHTTPSErrors: true };
  const room = await Classroom.open(t, ["serve", "--data-dir", server.folder, "--public-url", hosted.baseURL], server);
  await startCaddy(t, port, server.port);

  const lost = await room.teacher(LAPTOP, hosted);
  await follow(lost, "Settings");
  await follow(lost, /^Password/);
  await lost.getByLabel("You will sign in as").fill("Head");
  await lost.getByLabel("Password").fill("three plain words");
  await press(lost, "Save it");
  await sees(lost, "You can sign in as Head");

  const owner = await room.device(LAPTOP, hosted);
  await owner.goto("/teacher/sign-in");
  await owner.getByLabel("Name").fill("head");
  await owner.getByLabel("Password").fill("three plain words");
  await press(owner, "Sign in");
  await follow(owner, "Settings");
  await follow(owner, /^Signed-in devices/);
  await inspect(owner, "devices");
  await press(owner, "Sign out");
  await owner.getByRole("button", { name: "Sign out" }).waitFor({ state: "detached" });
  assert.equal((await lost.reload()).status(), 401);

  await room.openRoom({ teams: 2, pace: "instant", decide: "anyone", board: { piles: [5] } });
  const phones = [await room.student("Amara", hosted), await room.student("Jonas", hosted)];
  await room.start();
  await playUntil(phones, async () => (await room.games())[0].winner !== null);
});
