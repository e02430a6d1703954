import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { Classroom, PHONE, answer, firstAsked, follow, press, sees } from "./support/classroom.js";
import { inspect } from "./support/inspect.js";
import { faultsInSample, inPseudoLanguage } from "./support/pseudo.js";

const LONG = "Wolfeschlegelsteinhausenbergerdorff-Featherstoneha";
const NAMES = [LONG, "عبد الرحمن بن محمد بن عبد الله الهاشمي", "נועה בת-שבע כהן (2)", "Maria de los Ángeles Fernández de Córdoba y Aragón"];
const TEAMS = ["W".repeat(20), "فريق الصقور الذهبية"];

// Every address in the router that gives a page, so that a new one is checked without being listed.
function pageRoutes() {
  const folder = new URL("../../src/web/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".rs"));
  const source = files.map((file) => readFileSync(new URL(file, folder), "utf8")).join("");
  assert.doesNotMatch(source, /\.(nest|nest_service|merge|route_service|fallback_service)\(/, "some routes cannot be followed");
  const routes = [];
  for (const call of source.split(".route(").slice(1)) {
    const [, address, handlers] = /^\s*"(\/[^"]*)",([^;]*)/.exec(call) ?? assert.fail(`a route has no address: ${call}`);
    const givesPage = /\bget\(/.test(handlers) && !/^\/(api|static|healthz)|\{file\}/.test(address);
    if (givesPage) routes.push(address);
  }
  assert(routes.length >= 35, `only ${routes.length} pages were found`);
  return routes;
}

// A route's address in this room, with the first of everything else.
function filled(route, room) {
  const values = { code: room.code, board: "21-coins", lesson: "21-coins", level: "coins-3" };
  return route.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? 1);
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

// German has the longest words, and Arabic runs from right to left.
for (const locale of ["en", "de", "ar"]) test(`every page passes in ${locale}, with long and right-to-left names`, (t) => tour(t, locale));

async function tour(t, locale) {
  const room = await openAwkwardRoom(t, { pace: "instant", decide: "anyone", talk_seconds: 60 });
  const page = await room.teacher(undefined, { locale });
  const visit = async (route, query = "") => {
    const reply = await page.goto(filled(route, room) + query);
    assert.equal(reply.status(), 200, route);
    assert.equal(await page.locator("html").getAttribute("lang"), locale);
    await inspect(page, `tour-${locale}${route.replace(/\W+/g, "-").replace(/-$/, "")}`, { translated: locale !== "en" });
  };
  // For a visitor, these close once a student joins.
  const open = pageRoutes().filter((route) => route.startsWith("/play"));
  const routes = pageRoutes().filter((route) => !open.includes(route));
  assert.equal(open.length, 2);
  for (const route of open) await visit(route);

  await room.join(page, NAMES[0]);
  const tokens = [];
  for (const name of NAMES.slice(1)) tokens.push((await room.server.api(`/rooms/${room.code}/seats`, { name })).token);
  for (const step of ["rules", "huddle"]) await room.command({ do: step });
  await page.goto(`/r/${room.code}/1/plan?activity=1&round=0`);
  await page.getByRole("textbox").fill(`${LONG}${LONG} ${NAMES[1]}`);
  await Promise.all([page.waitForEvent("load"), page.locator("button.main").click()]);
  await inspect(page, `tour-${locale}-huddle`, { translated: locale !== "en" });
  await room.start();
  await takeOneUntilTheEnd(room, tokens);
  await room.command({ do: "reveal", activity: 1 });
  for (const [index, lesson] of ["experiment", "pairs"].entries()) {
    await room.command({ lesson, activity: index + 1 }, "/next");
    await room.command({ do: "begin" });
  }
  await page.goto(`/r/${room.code}/1/write?activity=3`);
  await page.getByRole("textbox").fill(`${LONG}${LONG}\n${NAMES[1]}`);
  await Promise.all([page.waitForEvent("load"), page.locator("button.main").click()]);
  const rows = JSON.stringify(NAMES.map((name, line) => ({ line, cells: [name] })));
  const layout = JSON.stringify({ top: { titles: 0, has_header: false }, roles: ["name"] });
  await room.server.form("/teacher/list-preview", { rows, shown_layout: layout, name: LONG, save: "yes" });
  await room.server.form("/teacher/boards", { name: LONG });
  await room.server.form("/teacher/backups", {});
  const [, token] = /token=(\w+)/.exec(await room.server.form("/teacher/colleagues", { do: "invite", name: LONG }));

  const queries = {
    "/j/{code}": "?new",
    "/r/{code}/{seat}/write": "?activity=3",
    "/r/{code}/{seat}/plan": "?activity=1&round=0",
    "/r/{code}/{seat}/robot": "?activity=3&part=0",
    "/teacher/invitation": `?token=${token}`,
  };
  for (const route of routes.filter((route) => route !== "/teacher/sign-in")) await visit(route, queries[route]);
  await page.context().clearCookies();
  await visit("/teacher/sign-in");
}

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
    await sees(phone, "Tap what you would take.");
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

test("a name that looks like markup stays text, inside messages too", async (t) => {
  const markup = (letter) => `<x>"${letter}&amp;{$x}`;
  const room = await openAwkwardRoom(t, { pace: "instant", decide: "anyone", title: markup("T"), prize: markup("P") });
  const teams = [markup("A"), markup("B")];
  for (const [team, name] of teams.entries()) await room.command({ name }, `/teams/${team}`);
  const page = await room.join(await room.teacher(), markup("S"));
  const tokens = [];
  for (const letter of "XYZ") tokens.push((await room.server.api(`/rooms/${room.code}/seats`, { name: markup(letter) })).token);

  const inMessages = new Set();
  const faults = [];
  const examineAll = async (routes) => {
    for (const route of routes) {
      const found = await inPseudoLanguage(page, filled(route, room));
      assert(!found.elements.includes("x"), `a name became an element on ${route}`);
      faults.push(...found.faults.map((fault) => `${route}: ${fault}`));
      for (const name of found.namesInMessages) inMessages.add(name);
    }
  };
  await room.start();
  await examineAll(["/r/{code}/{seat}", "/screen/{code}", "/teacher/rooms/{code}"]);
  await takeOneUntilTheEnd(room, tokens);
  await room.command({ do: "reveal", activity: 1 });
  await examineAll(pageRoutes().filter((route) => route.includes("{code}")));

  assert.deepEqual(faults, []);
  assert(teams.some((name) => inMessages.has(name)), "no message named a team as it was typed");
  const mangled = [...inMessages].filter((name) => name.includes("$x") && !/<x>"[A-Z]&amp;\{\$x\}/.test(name));
  assert.deepEqual(mangled, []);
});

test("the check of the pseudo-language notices each kind of leak", async (t) => {
  const page = await (await Classroom.open(t)).device(PHONE);
  const faults = (body) => faultsInSample(page, `<html lang="en-XA"><body>${body}`);
  const leaks = [
    "<p>ⓐ v ⓑ</p>",
    "<title>Join</title>",
    '<a aria-label="Close"></a>',
    '<input placeholder="Name">',
    '<img alt="A coin">',
    '<button data-ready="Take"></button>',
    '<a title="<bdi>1</bdi>"></a>',
    "<bdi>&lt;bdi&gt;1</bdi>",
    "<p>\u20681\u2069</p>",
  ];
  for (const leak of leaks) assert.equal((await faults(leak)).length, 1, leak);
  assert.deepEqual(await faults('<p title="ⓐ Owls">2 ⓑ A <bdi>Owls</bdi> <b translate="no">KQZTP</b></p>'), []);
});
