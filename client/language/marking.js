// Gives `lang` and `dir` to borrowed words as they enter the page. A paragraph that is all borrowed is marked
// whole. The build does the same for its pages.

/** @import {Language} from "../types.js" */
import { LABELS, languageOfText } from "./borrowed.js";

/** Those that have their `lang` and `dir` from here. @type {WeakSet<Element>} */
const markedWhole = new WeakSet();

/** @param {Node} node */
const hasWords = (node) => /\p{L}/u.test(node.textContent ?? "");

/** @type {(node: Node) => Language | undefined} */
function languageOfNode(node) {
  if (!(node instanceof HTMLElement)) return languageOfText(node.textContent ?? "");
  return node.lang && node.dir ? { lang: node.lang, dir: node.dir } : undefined;
}

/** @param {Element} element */
function markWords(element) {
  const children = [...element.childNodes];
  // A row of buttons, or a list, goes on running the page's way.
  const isParagraph = element.matches("p, b") || children.some((child) => child instanceof Text);
  const parts = children.filter(hasWords);
  const languages = parts.map(languageOfNode);
  const [first] = languages;

  if (isParagraph && first && languages.every((language) => language?.lang === first.lang)) {
    Object.assign(element, first);
    markedWhole.add(element);
    return;
  }
  if (markedWhole.delete(element)) for (const name of ["lang", "dir"]) element.removeAttribute(name);
  parts.forEach((part, index) => {
    if (part instanceof Text && languages[index]) isolate(part, languages[index]);
  });
}

/** @type {(text: Text, language: Language) => void} */
function isolate(text, language) {
  const wrapper = Object.assign(document.createElement("bdi"), language);
  text.replaceWith(wrapper);
  wrapper.append(text);
}

/**
 * An element with words of its own stays in their language.
 * @param {Element} element
 */
function markLabel(element) {
  const label = LABELS.map((name) => element.getAttribute(name)).find(Boolean);
  if (!label || hasWords(element)) return;
  const language = languageOfText(label);
  if (language) element.setAttribute("lang", language.lang);
  else element.removeAttribute("lang");
}

/** @param {MutationRecord[]} changes */
export function markChanges(changes) {
  for (const { target, addedNodes } of changes) {
    const added = [...addedNodes].filter((node) => node instanceof Element);
    const descendants = added.flatMap((each) => [each, ...each.querySelectorAll("*")]);
    // From the inside out, since a paragraph goes by its parts.
    for (const element of [...descendants.reverse(), /** @type {Element} */ (target)]) {
      if (!element.closest("bdi")) markWords(element);
      markLabel(element);
    }
  }
}
