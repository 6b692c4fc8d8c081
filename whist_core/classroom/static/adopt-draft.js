// Migrates a puzzle that a teacher left half made before each class had an address of its own.
//
// The board cannot use adopt.js, which would send the rest of the record to the class as a pupil's.
import { progress } from "../device.js";

const DRAFT = "puzzle:draft";

/** It goes to the first class whose board is opened, and is stored there before it is removed from "/". */
export function adoptDraft() {
  const root = progress.recordStore("/");
  const { record } = root.read();
  const { [DRAFT]: draft, ...others } = record.kept ?? {};
  if (!draft?.value) return;
  if (!progress.read().kept?.[DRAFT]) progress.keep(DRAFT, draft.value);
  if (progress.isKept()) root.replace({ ...record, kept: others });
}
