// The loader under `make dev`. PyScript starts by itself, and nothing is kept for offline use.

import { openShell } from "./shell.js";
import { parsed } from "./state.js";
import { finish } from "./status.js";

async function fetchData(name) {
  const response = await fetch(`game/${name}`);
  if (!response.ok) throw new Error(`game/${name}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function addIcons() {
  const [response] = await Promise.all([fetch("icons.svg"), parsed]);
  document.body.insertAdjacentHTML("beforeend", await response.text());
}

document.documentElement.dataset.loader = "loading";
const applyUpdate = () => location.reload();
openShell({ ready: finish, fetchData, applyUpdate, phones: "phones.js", scanner: "scanner.js" });
addIcons();
