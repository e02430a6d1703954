import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { until } from "./classroom.js";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const listens = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.destroy()))).on("error", () => resolve(false));
  });

// A real nginx with the configuration from the docs, changed only in its ports and its certificate.
export async function startNginx(test, port, upstream) {
  const folder = mkdtempSync(join(tmpdir(), "lastcoin-nginx-"));
  const certificate = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=classroom.test", "-keyout", "school.example.key", "-out", "school.example.crt"];
  execFileSync("openssl", certificate, { cwd: folder, stdio: "ignore" });
  const docs = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
  const site = /```nginx([^`]+)```/.exec(docs)[1].replace("443", `127.0.0.1:${port}`).replace("8021", upstream).replaceAll("/etc/ssl", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`).join(" ");
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${scratch} ${site} }`);
  const env = { PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) };
  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], { env, stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(nginx, "exit");
  test.after(async () => {
    nginx.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  });
  await until(() => listens(port), "nginx to listen");
}
