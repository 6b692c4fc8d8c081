// A student's code for one cell, kept in their progress: what is in its box, and earlier drafts.
import { progress } from "./device.js";

const MOST_SET_ASIDE = 10;
const valueOf = (name) => progress.read().kept?.[name]?.value;
const isCode = (value) => typeof value === "string";

export class Drafts {
  /**
   * @param {{name: string, place: string, source: string}} cell Its `name` changes with its source, and its `place` does not.
   * @param {{name: string}[]} cells All those of the lesson.
   */
  constructor(cell, cells) {
    this.cell = cell;
    this.names = cells.map(({ name }) => name);
  }

  /** @returns {string} What belongs in the box. */
  current() {
    const code = valueOf(`code:${this.cell.name}`);
    return isCode(code) ? code : this.cell.source;
  }

  /** @returns {string[]} The latest is last. It may be what was in the box before a teacher changed the cell. */
  aside() {
    const { cell, aside } = valueOf(`drafts:${this.cell.place}`) ?? {};
    const outdated = this.names.includes(cell) ? null : valueOf(`code:${cell}`);
    return [...(Array.isArray(aside) ? aside : []), outdated].filter((code) => isCode(code) && code !== this.current());
  }

  /** @param {string} code What the student has typed. */
  keep(code) {
    this.#store(code, this.aside());
  }

  /** Restores the lesson's code, and sets the student's aside. */
  putBack() {
    this.#store(this.cell.source, [...this.aside(), this.current()]);
  }

  /** What was in the box goes to the back of the queue, so each draft comes round in turn. */
  bringBack() {
    const queue = [this.current(), ...this.aside()];
    this.#store(queue.at(-1), queue.slice(0, -1));
  }

  #store(code, aside) {
    const { name, place, source } = this.cell;
    const drafts = { cell: name, aside: aside.filter((draft) => draft !== source).slice(-MOST_SET_ASIDE) };
    // The box is written first: each write redraws it from the record, which must not undo a key.
    progress.keep(`code:${name}`, code === source ? null : code);
    if (JSON.stringify(drafts) !== JSON.stringify(valueOf(`drafts:${place}`))) progress.keep(`drafts:${place}`, drafts);
  }
}
