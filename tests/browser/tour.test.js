import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Classroom, PHONE, answer, firstAsked, follow, press, sees } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";

const LONG = "Wolfeschlegelsteinhausenbergerdorff-Featherstoneha";
const NAMES = [LONG, "عبد الرحمن بن محمد بن عبد الله الهاشمي", "נועה בת-שבע כהן (2)", "Maria de los Ángeles Fernández de Córdoba y Aragón"];
const TEAMS = ["W".repeat(20), "فريق الصقور الذهبية"];

// Every address in the router that gives a page, so that a new one is checked without being listed.
function pageRoutes() {
  const source = readFileSync(new URL("../../src/web/routes.rs", import.meta.url), "utf8");
  const routes = Array.from(source.matchAll(/"(\/[^"]*)",\s*get\(/g), (match) => match[1]);
  return routes.filter((route) => !/^\/(api|static|healthz)|\{file\}/.test(route));
}

async function openAwkwardRoom(t, settings) {
  const room = await Classroom.open(t);
  await room.openRoom({ teams: 2, title: LONG, prize: NAMES[1], board: { piles: [6] }, ...settings });
  room.command = (fields, path = "") => room.server.form(`/teacher/rooms/${room.code}${path}`, fields);
  for (const [team, name] of TEAMS.entries()) await room.command({ name }, `/teams/${team}`);
  return room;
}

async function takeOneUntilTheEnd(room, tokens) {
  for (let turns = 0; turns < 100; turns++) {
    for (const token of tokens) {
      const { game, finished } = await room.server.api(`/rooms/${room.code}/view`, undefined, token);
      if (finished) return;
      if (!game?.awaiting) continue;
      const [route, body] = game.awaiting === "order" ? ["order", { first: true }] : ["moves", { take: [1] }];
      await room.server.api(`/rooms/${room.code}/games/${game.id}/${route}`, { ply: game.ply, ...body }, token);
    }
  }
  assert.fail("the games did not end");
}

test("every page passes with long and right-to-left names", async (t) => {
  const room = await openAwkwardRoom(t, { pace: "instant", decide: "anyone" });
  const page = await room.teacher();
  const visit = async (route, query = "") => {
    const values = { code: room.code, board: "21-coins" };
    const reply = await page.goto(route.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? 1) + query);
    assert.equal(reply.status(), 200, route);
    await inspect(page, `tour${route.replace(/\W+/g, "-").replace(/-$/, "")}`);
  };
  // These close once a student joins.
  const [open, routes] = [true, false].map((free) => pageRoutes().filter((route) => route.startsWith("/play") === free));
  assert(open.length === 2 && routes.length > 30);
  for (const route of open) await visit(route);

  await room.join(page, NAMES[0]);
  const tokens = [];
  for (const name of NAMES.slice(1)) tokens.push((await room.server.api(`/rooms/${room.code}/seats`, { name })).token);
  await room.start();
  await takeOneUntilTheEnd(room, tokens);
  await room.command({ do: "reveal", activity: 1 });
  for (const [index, lesson] of ["experiment", "pairs"].entries()) {
    await room.command({ lesson, activity: index + 1 }, "/next");
    await room.command({ do: "begin" });
  }
  await page.goto(`/r/${room.code}/1/write?activity=3`);
  await page.getByRole("textbox").fill(`${LONG}${LONG}\n${NAMES[1]}`);
  await press(page, "Send it");
  const rows = JSON.stringify(NAMES.map((name, line) => ({ line, cells: [name] })));
  await room.server.form("/teacher/list-preview", { rows, name: LONG, save: "yes" });
  await room.server.form("/teacher/boards", { name: LONG });
  await room.server.form("/teacher/backups", {});
  const [, token] = /token=(\w+)/.exec(await room.server.form("/teacher/colleagues", { do: "invite", name: LONG }));

  const queries = { "/j/{code}": "?new", "/r/{code}/{seat}/write": "?activity=3", "/teacher/invitation": `?token=${token}` };
  for (const route of routes.filter((route) => route !== "/teacher/sign-in")) await visit(route, queries[route]);
  await page.context().clearCookies();
  await visit("/teacher/sign-in");
});

test("playing, paused, offline and refused pages pass, and each offers a way on", async (t) => {
  const room = await openAwkwardRoom(t, { pace: "instant", clock: { seconds: 600 } });
  const phones = [];
  for (const name of NAMES) phones.push(await room.student(name));
  const [teacher, projector] = [await room.dashboard(), await room.projector()];
  const inspectAll = async (name, phone) => {
    for (const page of [phone, projector, teacher]) await inspect(page, `state-${name}`);
  };
  await room.start();
  await room.command({ do: "play", game: 1, ply: 0, first: true });
  const [{ first }] = await room.games();
  const team = (await room.games())[0].sides[first].team;
  for (const phone of [phones[team], phones[team + 2]]) {
    await sees(phone, "How many would you take?");
    await answer(phone);
  }
  const captain = await firstAsked(phones);
  const mate = phones[(phones.indexOf(captain) + 2) % 4];
  await inspectAll("huddle", mate);

  await press(teacher, "Pause");
  await sees(captain, "Paused");
  await inspectAll("paused", captain);
  await press(teacher, "Carry on");
  for (const page of [captain, projector, teacher]) {
    await page.context().setOffline(true);
    await sees(page, "No connection");
  }
  await inspectAll("offline", captain);

  const stranger = await room.device(PHONE);
  await room.command({ do: "lock" });
  const refusals = { missing: "/nowhere", "signed-out": "/teacher", locked: `/j/${room.code}`, "not-yours": `/r/${room.code}/1` };
  for (const [name, path] of Object.entries(refusals)) {
    await stranger.goto(path);
    await inspect(stranger, `state-${name}`);
    await Promise.all([stranger.waitForEvent("load"), follow(stranger, /Go to the start|Try again|Join the room/)]);
  }
  await teacher.context().setOffline(false);
  await teacher.goto("/teacher/new");
  await teacher.getByLabel("Title").fill(LONG + LONG);
  await press(teacher, "Open the room");
  await sees(teacher, "That title is too long");
  await inspect(teacher, "state-refused");
});
