// The labels of the language files. A template may hold {name}, and in English {count:card/cards}.

import { page } from "./page.js";

let labels = {};

// Both languages come at once, so the page needs no server after this. Returns the games' names.
export async function loadWording() {
  const wording = await (await fetch("/wording")).json();
  labels = wording.labels;
  return wording.games;
}

// A computer player's name, or a person's as it stands.
export const called = (seat, language = page.state.language) => labels[language][`web.called.${seat}`] ?? seat;

export function t(key, values = {}, language = page.state.language) {
  const template = labels[language][key];
  if (template === undefined) throw new Error(`There is no label ${key}`);
  const all = { host: labels[language]["web.host_name"], ...values };
  return template.replace(/\{(\w+)(?::([^/}]*)\/([^}]*))?\}/g, (_, name, one, many) => {
    const named = (each) => (name === "name" || name === "names" ? called(each, language) : each);
    const value = Array.isArray(all[name]) ? all[name].map(named) : named(all[name]);
    const text = Array.isArray(value) ? value.join(", ") : typeof value === "number" ? signed(value) : value;
    return one === undefined ? text : `${text} ${Math.abs(value) === 1 ? one : many}`;
  });
}

// With a true minus, which screen readers do not drop.
export const signed = (number) => String(number).replace("-", "−");

export const languageCodes = () => Object.keys(labels);
