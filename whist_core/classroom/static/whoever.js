// Tells a page when the device has passed to another pupil, or its pupil has signed in or out.
import { identity } from "./line.js";

export function onChangeOfPupil(listener) {
  let known = JSON.stringify(identity());
  function look() {
    const before = known;
    known = JSON.stringify(identity());
    if (known !== before) listener();
  }
  // After the other listeners, one of which signs the pupil out when the record is cleared.
  for (const type of ["whist-member", "whist-progress", "storage"]) addEventListener(type, () => setTimeout(look));
}
