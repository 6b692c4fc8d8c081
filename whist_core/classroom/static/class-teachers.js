// Draws who teaches a school's class, and who else could.
import { make } from "../device.js";
import { part } from "./class-cards.js";

/**
 * @typedef {{ id: number, name: string }} Teacher
 * @typedef {{ you: number, teachers: Teacher[], others: Teacher[] }} Sharing
 */

/** @type {(sharing: Sharing, add: (teacher: Teacher) => void, remove: (teacher: Teacher) => void) => void} */
export function drawTeachers({ you, teachers, others }, add, remove) {
  part("teachers").replaceChildren(...teachers.map((teacher) => {
    const isYou = teacher.id === you;
    const button = make("button", { textContent: isYou ? "Leave" : "Remove", className: "site-button", onclick: () => remove(teacher) });
    button.setAttribute("aria-label", isYou ? "Leave this class" : `Remove ${teacher.name}`);
    return make("li", {}, make("span", { dir: "auto" }, teacher.name + (isYou ? " (you)" : "")), teachers.length > 1 ? button : "");
  }));
  part("colleague").replaceChildren(new Option("Choose…", ""), ...others.map(({ name }, n) => new Option(name, String(n))));
  part("share").hidden = !others.length;
  part("nobody").hidden = Boolean(others.length);
  part("share").onsubmit = (event) => {
    event.preventDefault();
    add(others[part("colleague").value]);
  };
}
