import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { connect } from "node:tls";
import { until } from "./classroom.js";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const speaksHttps = (port) =>
  new Promise((resolve) => {
    const options = { port, host: "127.0.0.1", servername: "classroom.test", rejectUnauthorized: false };
    const socket = connect(options, () => resolve(Boolean(socket.destroy()))).on("error", () => resolve(false));
  });

// A real nginx with the configuration from the docs, changed only in its ports and its certificate.
export async function startNginx(test, port, upstream) {
  const folder = mkdtempSync(join(tmpdir(), "lastcoin-nginx-"));
  const certificate = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=classroom.test", "-keyout", "school.example.key", "-out", "school.example.crt"];
  execFileSync("openssl", certificate, { cwd: folder, stdio: "ignore" });
  const docs = readFileSync(new URL("../../../docs/it/hosting.md", import.meta.url), "utf8");
  const site = /```nginx([^`]+)```/.exec(docs)[1].replace("443", `127.0.0.1:${port}`).replace("8021", upstream).replaceAll("/etc/ssl", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`).join(" ");
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${scratch} ${site} }`);
  const env = { PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) };
  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], { env, stdio: ["ignore", "ignore", "inherit"] });
  await serveUntilTheEnd(test, nginx, folder, port);
}

// A real Caddy with the shipped Caddyfile. It makes its own certificate, and keeps to loopback.
export async function startCaddy(test, port, upstream) {
  const folder = mkdtempSync(join(tmpdir(), "lastcoin-caddy-"));
  const options = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects", "default_bind 127.0.0.1"];
  const site = readFileSync(new URL("../../../deploy/Caddyfile", import.meta.url), "utf8");
  writeFileSync(join(folder, "Caddyfile"), `{\n${options.join("\n")}\n}\n${site}`);
  const env = { PATH: process.env.PATH, HOME: folder, LASTCOIN_DOMAIN: `classroom.test:${port}`, LASTCOIN_UPSTREAM: `127.0.0.1:${upstream}` };
  await serveUntilTheEnd(test, spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" }), folder, port);
}

async function serveUntilTheEnd(test, proxy, folder, port) {
  const exited = once(proxy, "exit");
  test.after(async () => {
    proxy.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true });
  });
  await until(() => speaksHttps(port), `${proxy.spawnfile} to listen`);
}
