// The site's address, for invitations. `serve` may know a better one than this device used.

const KEY = "second-helpings:address";
const PATIENCE_MS = 3000;

export let address = new URL(".", location.href).href;

/** Never fails: a host whose server has stopped must still get back to the party. */
export async function prepare() {
  const source = document.querySelector("meta[name=relays]").dataset.address;
  if (!source) return;
  const told = await fetch(source, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  address = remembered(told) || address;
}

/** The server's last answer in this tab, so that the code is still right once it is back. */
function remembered(told) {
  try {
    if (told !== null) sessionStorage.setItem(KEY, told);
    return sessionStorage.getItem(KEY);
  } catch {
    return told;
  }
}
