// node icons.js SVG OUT SIZE...: draws the picture as OUT/icon-SIZE.png for each size.

import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

const [svg, out, ...sizes] = process.argv.slice(2);

for (const size of sizes) {
  const options = { fitTo: { mode: "width", value: +size }, font: { loadSystemFonts: false } };
  writeFileSync(`${out}/icon-${size}.png`, new Resvg(readFileSync(svg), options).render().asPng());
}
