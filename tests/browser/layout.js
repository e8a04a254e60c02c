// Lists what is wrong with the layout of the screen that is in #app.
({ tablesMustFit, wholeWords }) => {
  const faults = [];
  const root = document.documentElement;
  const top = document.querySelector(".dialog") ?? document.querySelector("main");
  const signs = document.querySelector(".signs");
  const describe = (element) => `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${element.textContent.slice(0, 24)}`;

  // Only a long name or a link may have to break.
  const brokenWords = (text) =>
    [...text.data.matchAll(/(?<=^|\s)[a-z]{2,14}(?=$|\s|[.,!?:](\s|$))/gi)].flatMap(({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1 ? [`"${word}" is broken: ${describe(text.parentElement)}`] : [];
    });

  if (root.scrollWidth > root.clientWidth) faults.push("scrolls sideways");
  const mustFit = tablesMustFit && document.querySelector('#app [class^="table"]');
  if (mustFit && root.scrollHeight > innerHeight) faults.push(`is ${root.scrollHeight - innerHeight}px too tall`);

  for (const control of [top, signs].flatMap((it) => [...it.querySelectorAll("button, a, input, select, textarea")])) {
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44) faults.push(`small target: ${describe(control)}`);
  }

  // A right-to-left name must not cross to the other side of its box.
  for (const name of top.querySelectorAll(".name:dir(rtl)")) {
    const range = document.createRange();
    range.selectNodeContents(name);
    const [text, box] = [range, name].map((it) => it.getBoundingClientRect());
    const startsLeft = ["start", "left"].includes(getComputedStyle(name.parentElement).textAlign);
    if (startsLeft && getComputedStyle(name).display !== "inline" && text.left > box.left + 2) faults.push(`out of line: ${describe(name)}`);
  }

  // iOS zooms in on a field with smaller text.
  for (const field of top.querySelectorAll("input, select, textarea")) {
    if (parseFloat(getComputedStyle(field).fontSize) < 16) faults.push(`small text in a field: ${describe(field)}`);
  }

  // Text must lie inside the display, its own button, and any box that clips.
  // A name that ends in an ellipsis is shortened on purpose, but must keep some letters.
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    const holder = getComputedStyle(parent).textOverflow === "ellipsis" ? parent : parent.closest(":not(with-names, with-names > bdi)");
    if (!walker.currentNode.data.trim() || !holder.checkVisibility() || holder.closest(".sr-only, option, textarea, .badge")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    if (wholeWords && range.getClientRects().length > 1 && !holder.closest("bdi")) faults.push(...brokenWords(walker.currentNode));
    const shortened = getComputedStyle(holder).textOverflow === "ellipsis";
    const box = (shortened ? holder : range).getBoundingClientRect();
    if (shortened && holder.scrollWidth > holder.clientWidth && box.width < 40) faults.push(`name squeezed out: ${describe(holder)}`);
    const slack = box.height / 4; // a line's box is taller than its letters
    for (let around = holder; around !== document.body; around = around.parentElement) {
      if (getComputedStyle(around).overflowX === "visible" && around.localName !== "button") continue;
      const edge = around.getBoundingClientRect();
      const spills = !around.matches(".dialog") && (box.top < edge.top - slack || box.bottom > edge.bottom + slack);
      if (spills || box.left < edge.left - 1 || box.right > edge.right + 1) {
        faults.push(`clipped: ${describe(holder)}`);
        break;
      }
    }
  }
  return [...new Set(faults)];
};
