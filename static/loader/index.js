// The loader of a release: what happens before Python runs.
// The build inlines this in <head>, and defines RELEASE: its id, and the addresses of its files.

import { downloadBytes, fetchData, forgetBrokenDownloads } from "./download.js";
import { applyUpdate, keepOffline } from "./offline.js";
import { openShell } from "./shell.js";
import { startPython } from "./start.js";
import { fail, finish, onRetry } from "./status.js";

function ready() {
  finish();
  // Only now, so that the service worker finds the large files in the browser's own cache.
  keepOffline();
}

let mounted = false;

async function fetchPhonesPython() {
  if (mounted) return;
  await forgetBrokenDownloads();
  boot.mountOwnPhones(await downloadBytes(RELEASE.phonesPython));
  mounted = true;
}

openShell({ ready, fetchData, applyUpdate, fetchPhonesPython, phones: RELEASE.phones, scanner: RELEASE.scanner });
onRetry(() => forgetBrokenDownloads().then(applyUpdate));
startPython().catch((error) => {
  fail(error);
  // A release that cannot run must still be replaced by one that can.
  if (navigator.serviceWorker?.controller) keepOffline();
});
