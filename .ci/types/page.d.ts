// What the pages' scripts may assume, beyond TypeScript's own description of a browser.

/** Only the template knows which kind of element a selector finds, so it may be used as any that we have. */
type Found = HTMLElement &
  Pick<HTMLInputElement, "value" | "checked" | "disabled" | "files" | "form" | "select"> &
  Pick<HTMLDialogElement, "open" | "showModal" | "close"> &
  Pick<HTMLFormElement, "reset"> &
  Pick<HTMLAnchorElement, "href" | "origin" | "pathname" | "hash"> &
  Pick<HTMLScriptElement, "src" | "text"> &
  Pick<HTMLTemplateElement, "content">;

interface ParentNode {
  querySelector(selectors: string): Found;
  querySelectorAll(selectors: string): NodeListOf<Found>;
}
interface Element {
  closest(selectors: string): Found;
}
interface MouseEvent {
  readonly target: Found;
}
interface Document {
  readonly activeElement: Found;
  getElementById(id: string): Found;
}
interface Navigator {
  /** Safari's word for a site opened from the home screen. */
  standalone?: boolean;
}
interface WindowEventMap {
  "whist-progress": CustomEvent;
  "whist-ask-for-work": CustomEvent<(record: unknown) => void>;
}
