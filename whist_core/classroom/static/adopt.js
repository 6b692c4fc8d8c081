// Migrates what a device stored before each class had an address of its own, or at a school's bare address.
//
// That is under the base "/", whichever class it came from, so this class takes only what goes with
// a token that it knows. Each thing is stored here before it is removed there.
import { progress, storedValue } from "../device.js";
import { inSchool } from "./household.js";
import { member, memberAt, parcels, parcelsAt } from "./member.js";
import { ask } from "./requests.js";
import { fetchAgain, isVacant, resume } from "./sync.js";
import { workIn } from "./unsent.js";

const ROOT = "/";
const MOST_TOKENS = 100;
const RETRY_MS = 30_000;

const { base } = document.documentElement.dataset;
const UNKNOWN_KEY = `whist-unknown:${base}`;
const [rootMember, rootParcels] = [memberAt(ROOT), parcelsAt(ROOT)];
const rootStore = progress.recordStore(ROOT);
const rootPlace = storedValue(`whist-place:${ROOT}`, (value) => value.lessons, null);
const wasCopied = storedValue(`whist-copied:${ROOT}`, Boolean, false);

/** Null if there is none. Throws if it is damaged or from a newer version. */
function rootRecord() {
  const { value, record } = rootStore.read();
  return value && progress.accepted(progress.hasWork(record) && value.format === progress.FORMAT ? { ...value, ...record } : value);
}

/** The place belongs to a record's owner. The page may have noted a newer one here already. */
function copyPlace(record) {
  const [theirs, owner, child] = [rootPlace.read(), progress.owner(), progress.chosenChild()];
  if (theirs?.owner !== (record?.owner ?? "")) return;
  const place = storedValue(`whist-place:${progress.placeOf(base, child)}`, (value) => value.owner === owner, null);
  const ours = place.read();
  const lessons = { ...ours?.lessons, ...theirs.lessons };
  for (const [file, { step, done }] of Object.entries(ours?.lessons ?? {})) {
    lessons[file] = { step, done: [...new Set([...done, ...lessons[file].done])] };
  }
  place.write({ ...theirs, ...ours, owner, lessons });
}

/** Returns whether the browser has stored it. */
function copyRecord(record) {
  // First, since pages redraw when the record changes.
  copyPlace(record);
  if (record) progress.merge(record);
  return progress.isKept();
}

/** Returns whether the browser has stored them. */
function addParcels(more) {
  parcels.write([...parcels.read(), ...more]);
  return parcels.isKept();
}

const parcelOf = ({ token }, record) => (record ? [{ token, ...workIn(record), at: 0 }] : []);

function moveMember(card) {
  const record = rootRecord();
  // The member comes first, so that a page which dies here leaves no work that is nobody's.
  if (isVacant()) resume(card);
  const isStored = member.read()?.token === card.token ? copyRecord(record) : addParcels(parcelOf(card, record));
  if (!isStored || !member.isKept()) return;
  // The member goes last, as a record with no member could be copied into any class.
  rootStore.remove();
  for (const value of [rootPlace, rootMember]) value.write(null);
}

function moveParcels(known) {
  const all = rootParcels.read();
  const ours = all.filter(({ token }) => known.includes(token));
  if (ours.length && addParcels(ours)) rootParcels.write(all.filter((one) => !ours.includes(one)));
}

/** Work from before anyone joined is no class's. The lessons that are served with no class still use it. */
function copyUnclaimedRecord() {
  if (rootMember.read() || !rootRecord() || wasCopied.read() || !isVacant()) return;
  if (copyRecord(rootRecord())) wasCopied.write(true);
}

async function moveWhatIsKnown() {
  // A tab asks once about another class's tokens, because asking is limited.
  const unknown = JSON.parse(sessionStorage.getItem(UNKNOWN_KEY)) ?? [];
  const held = new Set([rootMember.read(), ...rootParcels.read()].map((one) => one?.token));
  const tokens = [...held].filter((token) => token && !unknown.includes(token)).slice(0, MOST_TOKENS);
  if (!tokens.length) return;
  const { known } = await ask("POST", "class/knows", { tokens });
  if (!known) return void setTimeout(adopt, RETRY_MS);
  moveParcels(known);
  fetchAgain();
  // Read again, since another tab may have moved it meanwhile.
  const card = rootMember.read();
  if (known.includes(card?.token)) moveMember(card);
  sessionStorage.setItem(UNKNOWN_KEY, JSON.stringify([...unknown, ...tokens.filter((token) => !known.includes(token))]));
}

export async function adopt() {
  if (base === ROOT) return;
  try {
    copyUnclaimedRecord();
  } catch {
    // A record that cannot be read stays where it is, and must not hold up the parcels.
  }
  // No earlier release served a school, so only work from its bare address is there.
  if (inSchool) return;
  // The same goes for a member's record, and a browser that blocks storage has nothing to move.
  await moveWhatIsKnown().catch(() => {});
}
