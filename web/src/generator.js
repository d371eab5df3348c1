// The generator's page. Its address holds every setting, by the names of `polterex-mapgen`'s flags.

/** @import { GameWorker } from "./game-worker.js" */
/** @import { Controls, FromWorker } from "./messages.js" */
import { buildDials } from "./dials.js";
import { element } from "./elements.js";
import { saveFile } from "./files.js";
import { hideProgress } from "./status.js";

const preview = element("#preview", HTMLImageElement);
const fault = element("#fault", HTMLElement);
const views = [...element("#views", HTMLElement).querySelectorAll("button")];
/** @type {Record<string, string>} */
const ENDS = { tiled: "-tiled.zip", level: "-level.json" };

/**
 * @param {GameWorker} worker
 * @param {string} link
 */
export function showGenerator(worker, link) {
  const settings = new URLSearchParams(link.replace(/^mapgen&?/, ""));
  if (!settings.has("seed")) settings.set("seed", String(Math.floor(Math.random() * 100_000)));
  const view = () => views.find((it) => it.value === settings.get("view"))?.value ?? "map";
  /** @type {((made: FromWorker & {kind: "made"}) => void)[]} */
  const waiting = [];
  let isDrawing = false;
  let isStale = false;

  /** @param {string} product */
  async function make(product) {
    worker.post({
      kind: "make",
      product,
      settings: [...settings].filter(([name]) => name !== "view"),
    });
    /** @type {FromWorker & {kind: "made"}} */
    const made = await new Promise((resolve) => waiting.push(resolve));
    hideProgress();
    fault.textContent = made.fault ?? "";
    return made.bytes && new Blob([made.bytes]);
  }

  // A dial may turn faster than cities can be drawn, and then only its last place is.
  async function redraw() {
    isStale = true;
    if (isDrawing) return;
    isDrawing = true;
    preview.classList.add("stale");
    while (isStale) {
      isStale = false;
      history.replaceState(null, "", `#mapgen&${String(settings).replaceAll("%2C", ",")}`);
      views.forEach((it) => (it.ariaPressed = String(it.value === view())));
      const picture = await make(view());
      preview.classList.toggle("stale", !picture);
      if (!picture) continue;
      URL.revokeObjectURL(preview.src);
      preview.src = URL.createObjectURL(picture);
      console.info(`mapgen=${view()}`);
    }
    isDrawing = false;
  }

  /** @param {string} what */
  async function save(what) {
    const file = await make(what in ENDS ? what : view());
    if (file) saveFile(`city-${settings.get("seed")}${ENDS[what] ?? `-${view()}.png`}`, file);
  }

  /** @param {Controls} controls */
  function open(controls) {
    buildDials(controls, settings, redraw);
    for (const button of views) {
      button.addEventListener("click", () => {
        settings.set("view", button.value);
        void redraw();
      });
    }
    for (const button of element("#saves", HTMLElement).querySelectorAll("button")) {
      button.addEventListener("click", () => save(button.value));
    }
    element("#game", HTMLElement).hidden = true;
    element("#generator", HTMLElement).hidden = false;
    void redraw();
  }

  worker.onMessage = (message) => {
    if (message.kind === "controls") open(message.controls);
    else if (message.kind === "made") waiting.shift()?.(message);
  };
}
