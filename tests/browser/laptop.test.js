import assert from "node:assert/strict";
import test from "node:test";
import { Classroom, LAPTOP, PHONE, follow, sees, until } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { TOKEN } from "./support/server.js";

test("the projector and the room's page ask for a wake lock, and again on coming back", async (t) => {
  const room = await Classroom.open(t);
  await room.openRoom({});
  const page = await room.device(LAPTOP, { baseURL: `http://localhost:${room.server.port}` });
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    window.locks = [];
    navigator.wakeLock.request = (kind) => (window.locks.push(kind), request(kind));
  });
  const locks = () => page.evaluate(() => window.locks);
  await page.goto(`/teacher/sign-in?token=${TOKEN}`);
  assert.deepEqual(await locks(), []);
  for (const path of [`/screen/${room.code}`, `/teacher/rooms/${room.code}`]) {
    await page.goto(path);
    assert.deepEqual(await locks(), ["screen"]);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    assert.deepEqual(await locks(), ["screen", "screen"]);
  }
});

test("trying a phone leads through the causes, and turns green only for another device", async (t) => {
  const room = await Classroom.open(t);
  const teacher = await room.teacher();
  await follow(teacher, "Try a phone before the lesson");
  const { pathname } = new URL(await teacher.locator(".command code").innerText());
  for (const [index, cause] of ["same wifi?", "on a VPN", "firewall in the way?", "keep devices apart?", "at the whiteboard."].entries()) {
    assert.equal(await teacher.locator(".remedies li").count(), index);
    await follow(teacher, /^(Nothing happens|Still nothing)/);
    await sees(teacher, cause);
  }
  await teacher.getByText("not an administrator").click();
  await sees(teacher, "netsh advfirewall firewall delete rule");
  await inspect(teacher, "try-causes");

  const sameLaptop = await room.device(LAPTOP);
  await sameLaptop.goto(pathname);
  await sees(sameLaptop, "the teacher's own computer");
  await teacher.reload();
  await sees(teacher, "Waiting for a phone");

  // Every test connects over loopback, so this header is what makes the phone another device.
  const phone = await room.device(PHONE, { extraHTTPHeaders: { "x-forwarded-for": "192.0.2.9" } });
  await phone.goto(pathname);
  await sees(phone, "This phone can reach Last Coin");
  await until(() => teacher.locator(".success").isVisible(), "the page to turn green");
  await inspect(teacher, "try-worked");
});
