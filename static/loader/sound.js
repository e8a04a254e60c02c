// Starts the browser's sound. It is in the loader because Safari allows that only just after a
// gesture, and a guest may make none between Python's arrival and her turn.

let wanted = false;
let context = null;

export function wantSound(on) {
  wanted = on;
}

/** Returns the AudioContext, and asks it to run. */
export function startSound() {
  if (!context || context.state === "closed") context = new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

export function startSoundAtGestures() {
  for (const type of ["click", "keydown"]) addEventListener(type, () => wanted && window.AudioContext && startSound(), true);
}
