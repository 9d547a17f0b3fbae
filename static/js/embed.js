// An embedded board until someone wants it to move. An article may hold ten, so each starts Python only then.
"use strict";

self.lifeEmbed = (() => {
  const page = document.documentElement;
  const isWanted = () => lifeSite.viewOf(location.hash) === "embed";
  const isEmbed = isWanted();
  // An embed and the whole app are set up differently from the start.
  addEventListener("hashchange", () => (isEmbed || isWanted()) && location.reload());
  if (!isEmbed) return null;

  const query = location.hash.replace(/^[^?]*\??/, "").replaceAll("&amp;", "&");
  const fields = new URLSearchParams(query);
  const isBoard = !fields.has("seed");
  const root = document.getElementById(isBoard ? "embed" : "inspector");
  const part = (name) => root.querySelector(`[data-part=${name}]`);
  const plays = () => fields.get("autoplay") === "1" && !matchMedia("(prefers-reduced-motion)").matches;
  const wanted = lifeSite.deferred();
  let presses = [], isInView = false, isLive = false, isInControl = false;
  page.dataset.embedded = isBoard ? "board" : "inspector";
  page.dataset.state = "still";

  async function showBoard() {
    root.innerHTML = await lifeDownloads.readText("static/views/embed.html");
    root.hidden = false;
    part("onward").href = `#/explore?${query}`;
    try {
      const { generation, draw } = await lifeStill.read(fields.get("pattern"));
      const zoom = Math.min(Math.max(Number(fields.get("zoom")) || 0, 0), 64);
      part("generation").textContent = generation.toLocaleString("en-US");
      new ResizeObserver(() => isLive || draw(root.querySelector("canvas"), zoom)).observe(part("stage"));
    } catch {
      part("words").textContent = "This board has no still picture; its link may be damaged. Press Run to try it.";
    }
  }

  function showInspector() {
    const [digits, cells] = [fields.get("seed").replaceAll("-", ""), []];
    part("board").querySelectorAll("button").forEach((button, index) => {
      const [row, column, isAlive] = [Math.floor(index / 5), index % 5, digits[index] === "1"];
      button.toggleAttribute("data-alive", isAlive);
      button.ariaLabel = `Row ${row}, column ${column}: ${isAlive ? "Alive" : "Dead"}`;
      if (isAlive) cells.push(`(${row}, ${column})`);
    });
    part("population").textContent = cells.length;
    part("live-cells").textContent = cells.join(", ") || "None";
    // Only a seed can be shown without running it.
    page.toggleAttribute("data-linked", fields.get("gen") !== "0");
    const link = { href: `#/inspector?${query}`, target: "_blank", rel: "noopener", className: "embed-onward" };
    root.querySelector(".messages").append(Object.assign(document.createElement("a"), link, { textContent: "Open in Life Inspector" }));
  }

  function notePress(event) {
    const isKey = event.type === "keydown";
    if (isKey ? !(event.target === part("stage") && /^(Arrow|Enter)/.test(event.key)) : !event.target.closest("button, canvas")) return;
    isInControl ||= !!event.target.closest("button");
    if (isLive) return;
    if (isBoard) presses.push(event);
    wanted.resolve();
  }

  function viewChanged(entries) {
    isInView = entries.at(-1).isIntersecting;
    if (!isInView) root.dispatchEvent(new Event("outofview"));
    else if (plays() && !isInControl) isLive ? root.dispatchEvent(new Event("autoplay")) : wanted.resolve();
  }

  return {
    /** Shows the still picture, and resolves when Python is wanted. */
    async untilWanted() {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(await lifeDownloads.readText("static/css/embed.css"));
      document.adoptedStyleSheets.push(sheet);
      await (isBoard ? showBoard() : showInspector());
      for (const kind of ["click", "keydown"]) root.addEventListener(kind, notePress, true);
      new IntersectionObserver(viewChanged).observe(root);
      await wanted.promise;
      page.dataset.state = "loading";
    },

    say(text) {
      if (isBoard) part("words").textContent = text;
    },

    /** Carries out what was pressed in the meantime. Two presses of Run still mean "run". */
    start() {
      isLive = true;
      const isRun = ({ target }) => target === part("run");
      for (const press of presses.filter((each, index) => !isRun(each) || index === presses.findIndex(isRun))) {
        press.target.dispatchEvent(new press.constructor(press.type, press));
      }
      presses = [];
      viewChanged([{ isIntersecting: isInView }]);
    },
  };
})();
