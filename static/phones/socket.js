// One attempt at one relay. When to try again is decided in game/remote/relays.py.

import mqtt from "mqtt";

const OPTIONS = {
  protocolVersion: 4,
  clean: true, // The relay keeps nothing for us.
  keepalive: 60,
  reconnectPeriod: 0,
  connectTimeout: 120_000, // Longer than any limit in relays.py.
  queueQoSZero: false,
  timerVariant: "native", // The other needs a worker, which the content security policy forbids.
};
const LINGER_MS = 1000; // Some brokers drop what a client published just before it left.

/** A login in the address is MQTT's, so it is kept out of the WebSocket's own. */
function dial(url) {
  const [username, password] = [url.username, url.password].map((it) => decodeURIComponent(it) || undefined);
  url.username = url.password = "";
  return mqtt.connect(url.href.replace(/^http/, "ws"), { ...OPTIONS, username, password });
}

/** `tell` is a Python proxy, which is freed here. It hears "opened", "heard" and "closed". */
export function connect(relay, topics, mostBytes, tell) {
  let wanted = true;
  let client;
  const say = (...event) => wanted && tell(...event);
  try {
    client = dial(new URL(relay, location.href));
    client.on("connect", () => client.subscribe(topics, (error) => say(error ? "closed" : "opened")));
    client.on("message", (_, payload) => payload.length <= mostBytes && say("heard", new Uint8Array(payload)));
    client.on("close", () => say("closed"));
    client.on("error", () => say("closed"));
  } catch {
    setTimeout(() => say("closed")); // Firefox and Safari throw on an address that is not allowed.
  }
  return {
    publish: (to, payload) => void client.publish(to, payload),
    close() {
      wanted = false;
      setTimeout(() => {
        client?.end(!client.connected);
        tell.destroy();
      }, LINGER_MS);
    },
  };
}
