// Shows the rear camera and reads QR codes in it, for game/ui/screens/scanner.py. Fetched on demand.

import decodeQR from "qr/decode.js";

const CAMERA = { video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } } };
const PAUSE_MS = 100;

let scans = 0;

/** Tells `seen` each new code, until the video has left the page. Rejects if there is no camera. */
export async function scan(videoId, seen) {
  const thisScan = ++scans;
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  let video, stream, last;
  const stop = () => stream?.getTracks().forEach((track) => track.stop());
  try {
    while (thisScan === scans && (video = document.getElementById(videoId))) {
      if (document.hidden) {
        stop();
      } else if (!stream?.active) {
        stream = await navigator.mediaDevices.getUserMedia(CAMERA);
      } else if (video.srcObject !== stream) {
        Object.assign(video, { srcObject: stream, muted: true }).play().catch(() => {});
      } else {
        const text = read(video, canvas);
        if (text && text !== last) seen((last = text));
      }
      await pause();
    }
  } finally {
    stop();
  }
}

function read(video, canvas) {
  const { videoWidth: width, videoHeight: height } = video;
  if (!width) return null;
  Object.assign(canvas.canvas, { width, height });
  canvas.drawImage(video, 0, 0);
  try {
    return decodeQR(canvas.getImageData(0, 0, width, height));
  } catch {
    return null; // No code is in view.
  }
}

/** Cut short when the page is hidden, since a phone may then run no timers. */
const pause = () =>
  new Promise((resolve) => {
    const end = () => resolve(document.removeEventListener("visibilitychange", end));
    document.addEventListener("visibilitychange", end);
    setTimeout(end, PAUSE_MS);
  });
