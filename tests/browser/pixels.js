// The page's half of pixels.py.
() => {
  const STRAY = 0.1; // the share of a text's pixels that may cross a line or an edge
  const LINEAR = Array.from({ length: 256 }, (_, n) => (n <= 10 ? n / 3294.6 : ((n / 255 + 0.055) / 1.055) ** 2.4));
  const luminance = ([red, green, blue]) => 0.2126 * LINEAR[red] + 0.7152 * LINEAR[green] + 0.0722 * LINEAR[blue];
  const contrast = (one, other) => {
    const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  };

  async function decode({ png, crop = [] }) {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]), ...crop);
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);
    const colour = (n) => [data[n], data[n + 1], data[n + 2]];
    return { width, height, at: (x, y) => colour(4 * (y * width + x)) };
  }

  function* points({ left, top, right, bottom }, { width, height }) {
    for (let y = Math.max(Math.ceil(top), 0); y < Math.min(bottom, height); y++) {
      for (let x = Math.max(Math.ceil(left), 0); x < Math.min(right, width); x++) yield [x, y];
    }
  }

  function inkOf(element) {
    const style = getComputedStyle(element);
    let [red, green, blue, alpha = 1] = (element instanceof SVGElement ? style.fill : style.color).match(/[\d.]+/g).map(Number);
    for (let around = element; around; around = around.parentElement) alpha *= getComputedStyle(around).opacity;
    const large = parseFloat(style.fontSize) >= (style.fontWeight >= 700 ? 18.66 : 24);
    const over = (ground) => [red, green, blue].map((part, n) => Math.round(part * alpha + ground[n] * (1 - alpha)));
    return { over, needed: large ? 3 : 4.5 };
  }

  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);

  window.pixels = {
    /** Returns the part of the display that it then takes up: x, y, width and height. */
    bringIntoView(element, margin) {
      element.scrollIntoView({ block: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x - margin, y - margin, width + 2 * margin, height + 2 * margin].map(Math.round);
    },

    async changed(before, after, least) {
      const [one, other] = await Promise.all([before, after].map(decode));
      const size = { width: Math.min(one.width, other.width), height: Math.min(one.height, other.height) };
      const all = points({ left: 0, top: 0, right: Infinity, bottom: Infinity }, size);
      return [...all].filter((point) => contrast(one.at(...point), other.at(...point)) >= least).length;
    },

    paintText(colour) {
      sheet.replaceSync(colour ? `* { -webkit-text-fill-color: ${colour} !important } text { fill: ${colour} !important }` : "");
    },

    // Letters are where a shot with marked text differs from a shot with none.
    async faintText(markedShot, bareShot) {
      const [marked, bare] = await Promise.all([markedShot, bareShot].map(decode));
      const isLetter = (point) => marked.at(...point).some((part, n) => Math.abs(part - bare.at(...point)[n]) > 48);
      const overlays = [...document.querySelectorAll(".notice")]; // their letters are not those of the text below
      const faults = new Set();
      const walker = document.createTreeWalker(document.querySelector(".dialog") ?? document.querySelector("main"), NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const { data, parentElement: holder } = walker.currentNode;
        if (!data.trim() || holder.closest('.sr-only, [aria-disabled="true"]')) continue;
        const range = document.createRange();
        range.selectNode(walker.currentNode);
        const edge = getComputedStyle(holder).overflowX === "hidden" ? holder.getBoundingClientRect() : { left: 0, right: Infinity, bottom: Infinity };
        const ink = inkOf(holder);
        const covers = overlays.filter((overlay) => !overlay.contains(holder)).map((overlay) => overlay.getBoundingClientRect());
        const uncovered = ([x, y]) => !covers.some(({ left, top, right, bottom }) => x >= left && x < right && y >= top && y < bottom);
        const ratios = [...range.getClientRects()]
          // A line's box is taller than its letters, and wider than a name that is cut short.
          .map(({ left, top, right, bottom, height }) => ({ left: Math.max(left, edge.left), right: Math.min(right, edge.right), top: top + height / 5, bottom: Math.min(bottom - height / 5, edge.bottom) }))
          .flatMap((box) => [...points(box, bare)].filter(isLetter).filter(uncovered))
          .map((point) => contrast(ink.over(bare.at(...point)), bare.at(...point)))
          .sort((one, other) => one - other);
        const ratio = ratios[Math.floor(ratios.length * STRAY)];
        if (ratio < ink.needed) faults.add(`${ratio.toFixed(1)}:1 in .${holder.closest("[class]").classList[0]}: ${data.slice(0, 24)}`);
      }
      return [...faults];
    },
  };
};
