// Answers a table from the replies that prepared_replies.py worked out, until Python has caught up.

/** A lesson's prepared tables, by cell and place, from the text that its page holds. */
export function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Gives the function from a message to its reply, or to nothing if that was not prepared.
 * It numbers scenes as `Presenter` does, and a test holds the two equal.
 */
function lookUpIn({ id, fields, first, openings, states, parts }) {
  let [shown, turn, firstTurn] = [first, 0, 0];
  let place;

  function reply({ number }, effects = [], always = false) {
    if (place == null) return undefined;
    const answer = { number, error: null, effects };
    const [scene] = states[place];
    if (scene === shown && !always) return answer;
    [shown, turn] = [scene, turn + 1];
    return { ...answer, scene: { ...Object.fromEntries(parts[scene].map((part, i) => [fields[i], parts[part]])), turn } };
  }

  return (message) => {
    if (message.progress) {
      const { attempts } = message.progress;
      const again = place !== undefined;
      if (again) firstTurn = turn + 1;
      place = openings[Number(again)][Number(Object.hasOwn(attempts, id) && attempts[id].length > 0)];
      return reply(message, [], again);
    }
    if (place == null) return undefined;
    const [, controls, effects, steps] = states[place];
    const chosen = parts[controls].findIndex(([key]) => key === message.key);
    const once = parts[controls][chosen]?.[1];
    if (chosen < 0 || message.turn < (once ? turn : firstTurn)) return reply(message);
    place = steps[chosen] === null ? null : place + steps[chosen];
    return reply(message, parts[effects][chosen], once);
  };
}

const gist = ({ scene, effects }) => JSON.stringify([scene, effects]);

/**
 * Gives the function from a table's message to the promise of its reply.
 * Python is asked everything, so it comes to the same place. It takes over for good once it is
 * idle, or at the first message that was not prepared.
 * @param {Promise<object | undefined>} prepared
 * @param {object} python
 * @param {(message: object) => Promise<object>} python.ask
 * @param {() => boolean} python.isIdle
 * @param {(message: object) => void} python.onWait Told of each message that only Python can answer.
 * @param {() => void} python.onDiffer Told once if Python disagrees, as when a cell deals at random.
 */
export function answerAhead(prepared, { ask, isIdle, onWait, onDiffer }) {
  let lookUp;
  let differed = false;
  const loaded = prepared.then((table) => (lookUp = table && lookUpIn(table)));

  return async (message) => {
    const idle = isIdle();
    const live = ask(message);
    await loaded;
    const ahead = !idle && !differed && lookUp?.(message);
    if (!ahead) {
      lookUp = null;
      onWait(message);
      return live;
    }
    live.then((reply) => {
      if (differed || gist(reply) === gist(ahead)) return;
      differed = true;
      onDiffer();
    });
    return ahead;
  };
}
