import { once } from "node:events";
import { createServer, request } from "node:http";

// A school filter at its worst: it holds each response until it is whole and refuses upgrades.
// When `dead`, it swallows everything without a word, as a lost connection does.
export async function startProxy(test, port) {
  const proxy = { dead: false, held: 0 };
  const server = createServer((incoming, outgoing) => {
    if (proxy.dead) return;
    const { method, url: path, headers } = incoming;
    const onward = request({ host: "127.0.0.1", port, method, path, headers }, async (answer) => {
      const body = Buffer.concat(await answer.toArray().catch(() => []));
      if (proxy.dead) return;
      delete answer.headers["transfer-encoding"];
      outgoing.writeHead(answer.statusCode, answer.headers).end(body);
    });
    proxy.held++;
    outgoing.on("close", () => {
      proxy.held--;
      onward.destroy();
    });
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  server.on("upgrade", (_, socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  proxy.baseURL = `http://classroom.test:${server.address().port}`;
  return proxy;
}
