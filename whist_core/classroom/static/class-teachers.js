// Draws who teaches a school's class, and who else could.
import { part } from "./class-cards.js";

/**
 * @typedef {{ id: number, name: string }} Teacher
 * @typedef {{ you: number, teachers: Teacher[], others: Teacher[] }} Sharing
 */

/** @type {(sharing: Sharing, add: (teacher: Teacher) => void, remove: (teacher: Teacher) => void) => void} */
export function drawTeachers({ you, teachers, others }, add, remove) {
  const element = (tag, fields) => Object.assign(document.createElement(tag), fields);
  part("teachers").replaceChildren(...teachers.map((teacher) => {
    const [row, isYou] = [element("li"), teacher.id === you];
    const button = element("button", { textContent: isYou ? "Leave" : "Remove", className: "site-button", onclick: () => remove(teacher) });
    button.setAttribute("aria-label", isYou ? "Leave this class" : `Remove ${teacher.name}`);
    row.append(element("span", { textContent: teacher.name + (isYou ? " (you)" : ""), dir: "auto" }), teachers.length > 1 ? button : "");
    return row;
  }));
  part("colleague").replaceChildren(new Option("Choose…", ""), ...others.map(({ name }, n) => new Option(name, String(n))));
  part("share").hidden = !others.length;
  part("nobody").hidden = Boolean(others.length);
  part("share").onsubmit = (event) => {
    event.preventDefault();
    add(others[part("colleague").value]);
  };
}
