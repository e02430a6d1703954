import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import Ajv from "ajv/dist/2020.js";
import { Server, TOKEN } from "./support/server.js";

const EXAMPLE = fileURLToPath(new URL("../../examples/student.py", import.meta.url));

async function startServer(t) {
  const server = await new Server().start();
  t.after(() => server.remove());
  return server;
}

function runExample(server, room, name) {
  const options = { cwd: server.folder, env: { ...process.env, no_proxy: "*" }, timeout: 60000 };
  return promisify(execFile)("python3", [EXAMPLE, `http://127.0.0.1:${server.port}`, room, name], options);
}

test("the example program keeps its seat for a second run, and says when it cannot go on", async (t) => {
  const server = await startServer(t);
  const { code } = await server.api("/rooms", { lesson: "practice", boards: [{ piles: [3] }, { piles: [5] }] });
  const first = runExample(server, code, "Amara");
  await new Promise((joined) => first.child.stdout.once("data", joined));
  await server.api(`/rooms/${code}/start`, {});
  await assert.rejects(first, { stdout: /'take'/, stderr: /chosen on a student's page/ });
  await assert.rejects(runExample(server, code, "Amara"), { stdout: /^Joined as Amara/, stderr: /chosen on a student's page/ });
});

test("four copies of the example program play a tournament with captains to its end", async (t) => {
  const server = await startServer(t);
  const { code } = await server.api("/rooms", { teams: 2, pace: "instant" });
  const run = (room, name) => runExample(server, room, name);
  const programs = ["Amara", "Jonas", "李明", "Mei"].map((name) => run(code, name));
  await Promise.all(programs.map((program) => Promise.race([program, new Promise((joined) => program.child.stdout.once("data", joined))])));
  await server.api(`/rooms/${code}/start`, {});
  for (const { stdout } of await Promise.all(programs)) assert.match(stdout, /'take': \[1\][^]*The other side won\.\nFinished\.\n$/);
  const [match, final] = await server.api(`/rooms/${code}/games`);
  assert.deepEqual([match.moves.length, final.sides[final.winner].kind], [21, "computer"]);
  await assert.rejects(run("WRONG", "Sam"), { stderr: /^No room has that code/ });
});

test("what is sent and answered on every JSON route fits the OpenAPI description", async (t) => {
  const server = await startServer(t);
  const api = await server.api("/openapi.json");
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const unchecked = new Set(Object.keys(api.paths));
  const values = { file: "room.json" };

  function check(described, value) {
    const { schema } = described.content["application/json"];
    assert(ajv.validate({ ...schema, components: api.components }, value), `${JSON.stringify(value)}: ${ajv.errorsText()}`);
  }

  async function call(route, status, token, body) {
    const [[method, operation]] = Object.entries(api.paths[route]);
    const isJson = typeof body === "object";
    if (isJson) check(operation.requestBody, body);
    assert.equal("security" in operation, token !== "", route);
    const url = `http://127.0.0.1:${server.port}${api.servers[0].url}${route.replace(/\{(\w+)\}/g, (_, name) => values[name])}`;
    const reply = await fetch(url, { method, headers: { authorization: `Bearer ${token}` }, body: isJson ? JSON.stringify(body) : body });
    assert.equal(reply.status, status, route);
    const described = operation.responses[reply.ok ? status : "default"];
    unchecked.delete(route);
    if (status === 204) return assert(described);
    const answer = await reply.json();
    check(described, answer);
    return answer;
  }

  await call("/openapi.json", 200, "");
  await call("/rosters/preview", 200, TOKEN, "7B\nName\nAmara");
  await call("/robots/trial", 200, TOKEN, { board: { piles: [21] }, program: "def take(): return 1" });
  const settings = { lesson: "practice", pace: "instant", board: { piles: [8], tiles: "RGBYRGBY" } };
  values.code = (await call("/rooms", 201, TOKEN, settings)).code;
  const { token } = await call("/rooms/{code}/seats", 201, "", { name: "Amara" });
  await call("/rooms/{code}/view", 200, token);
  await call("/rooms/{code}/start", 204, TOKEN);
  values.game = (await call("/rooms/{code}/view", 200, token)).game.id;
  await call("/rooms/{code}/games", 200, TOKEN);
  await call("/rooms/{code}/games/{game}/order", 204, token, { first: true });
  await call("/rooms/{code}/games/{game}/proposals", 204, token, { ply: 0, take: [1] });
  for (const status of [204, 409]) await call("/rooms/{code}/games/{game}/moves", status, token, { ply: 0, take: [1] });
  await call("/rooms/{code}/games", 200, TOKEN);
  await call("/rooms/{code}/export/{file}", 200, TOKEN);
  values.code = (await call("/rooms", 201, TOKEN, { lesson: "practice" })).code;
  await call("/rooms/{code}/check", 204, TOKEN);
  await call("/rooms/{code}/gradebook", 422, TOKEN, "");
  assert.deepEqual([...unchecked], []);
  assert.throws(() => check(api.paths["/rooms"].post.requestBody, { teems: 2 }));
});
