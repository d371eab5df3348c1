// The generator's controls. A setting that is empty is left to the plan and the style.

/** @import { Controls, Dial } from "./messages.js" */
import { element } from "./elements.js";

const form = element("#dials", HTMLFormElement);
/** A slider stops here, where it still redraws as it turns. The box beside it takes any number. */
const FARTHEST = 200;

/** @typedef {(name: string, value: string) => void} Change */

/**
 * @param {Controls} controls
 * @param {URLSearchParams} settings
 * @param {() => void} onChange
 */
export function buildDials({ plans, styles, dials, monuments }, settings, onChange) {
  /** @type {Change} */
  const change = (name, value) => {
    if (value) settings.set(name, value);
    else settings.delete(name);
    onChange();
  };
  const given = (/** @type {string} */ name) => settings.get(name) ?? "";
  form.addEventListener("submit", (event) => event.preventDefault());
  form.append(
    seedRow(given("seed"), change),
    choiceRow("plan", plans, given("plan"), change),
    choiceRow("style", styles, given("style"), change),
    ...dials.map((dial) => dialRow(dial, given(dial.name), change)),
    monumentRows(monuments, given("monuments").split(","), change),
  );
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function holding(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {Record<string, string | boolean>} properties
 * @returns {HTMLInputElement}
 */
function input(properties) {
  return Object.assign(document.createElement("input"), properties);
}

/**
 * @param {string} value
 * @param {Change} change
 */
function seedRow(value, change) {
  const box = input({ name: "seed", value, inputMode: "numeric" });
  const another = input({ type: "button", value: "New" });
  box.oninput = () => box.value && change("seed", box.value);
  another.onclick = () => change("seed", (box.value = String(Math.floor(Math.random() * 100_000))));
  return holding("label", "seed", box, another);
}

/**
 * @param {string} name
 * @param {[string, string][]} choices
 * @param {string} value
 * @param {Change} change
 */
function choiceRow(name, choices, value, change) {
  const options = choices.map(
    ([key, words]) => new Option(words, key, false, key === value.toLowerCase()),
  );
  const list = document.createElement("select");
  list.append(...options);
  list.oninput = () => change(name, list.value);
  return holding("label", name, list);
}

/**
 * @param {Dial} dial
 * @param {string} value
 * @param {Change} change
 */
function dialRow({ name, least, most, usual }, value, change) {
  const [min, max] = [least, Math.min(most, FARTHEST)].map(String);
  const slider = input({
    type: "range",
    name,
    min,
    max,
    value: value || String(usual ?? least),
  });
  const box = input({
    type: "number",
    min,
    value,
    placeholder: String(usual ?? "usual"),
    ariaLabel: name,
  });
  slider.oninput = () => change(name, (box.value = slider.value));
  box.oninput = () => {
    slider.value = box.value || String(usual ?? least);
    change(name, box.value);
  };
  return holding("label", name, slider, box);
}

/**
 * @param {[string, string][]} monuments
 * @param {string[]} chosen
 * @param {Change} change
 */
function monumentRows(monuments, chosen, change) {
  const boxes = monuments.map(([value]) =>
    input({ type: "checkbox", value, checked: chosen.includes(value) }),
  );
  const rows = boxes.map((box, index) => holding("label", box, monuments[index][1]));
  const group = holding("fieldset", holding("legend", "monuments, for any plan but grid"), ...rows);
  group.oninput = () =>
    change("monuments", boxes.flatMap((box) => (box.checked ? box.value : [])).join());
  return group;
}
