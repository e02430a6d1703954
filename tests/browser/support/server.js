import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const TOKEN = "browser-test-token";

// The real binary, on loopback, with a data folder of its own.
export class Server {
  folder = mkdtempSync(join(tmpdir(), "lastcoin-"));
  port = 0;

  async start(action = ["serve", "--data-dir", this.folder]) {
    this.process = spawn(process.env.LASTCOIN, [...action, "--bind", `127.0.0.1:${this.port}`, "--no-open"], {
      env: { ...process.env, LASTCOIN_TOKEN: TOKEN },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.exited = once(this.process, "exit");
    for await (const line of createInterface(this.process.stdout)) {
      const printed = /Teacher: +https?:\/\/[^:]+:(\d+)/.exec(line);
      if (printed) return Object.assign(this, { port: this.port || Number(printed[1]) });
    }
    throw new Error("the server stopped before it printed its link");
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async form(path, fields) {
    const headers = { authorization: `Bearer ${TOKEN}` };
    const response = await fetch(`http://127.0.0.1:${this.port}${path}`, { method: "POST", headers, body: new URLSearchParams({ agreed: "yes", ...fields }) });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.text();
  }

  async api(path, body, token = TOKEN) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.status === 204 ? null : response.json();
  }
}
