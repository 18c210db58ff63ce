// Says from the marks alone whether a host did its work. It knows the playbook, and nothing of the action.
import { HOSTS } from "./playbooks.ts";

const isFailure = ({ outcome }) => outcome === "failed" || outcome === "unreachable";
const nodesIn = (nodes) =>
  (nodes ?? []).flatMap((node) => [node, ...[node.body, node.rescue, node.always].flatMap(nodesIn)]);

export function readMarks(text) {
  return [...text.matchAll(/^(\d+) (\w+) (\d+) (\w+)$/gm)].map(([, run, host, id, outcome]) => ({
    run,
    host,
    id: Number(id),
    outcome,
  }));
}

/** What a host has not done: nothing if it did it all. `cleared` holds what clear_host_errors may have forgiven. */
export function workLeft(plays, marks, host) {
  const reached = (id) => marks.some((mark) => mark.id === id);
  const has = (play, test) => nodesIn(play.body).some((node) => reached(node.id) && test(node));
  const lastClearing = plays.findLastIndex((play) => has(play, ({ action }) => action === "clear_host_errors"));
  const left = plays.map((play, position) => {
    const isAdded = plays
      .slice(0, position)
      .some((each) => has(each, (node) => node.type === "add" && node.host === host));
    const isTargeted = play.hosts === "todo" ? isAdded : play.hosts.includes(host) && HOSTS.includes(host);
    return isTargeted ? leftInPlay(play, marks, host) : [];
  });
  return { cleared: left.slice(0, lastClearing + 1).flat(), left: left.slice(lastClearing + 1).flat() };
}

function leftInPlay(play, marks, host) {
  const nodes = nodesIn(play.body);
  const own = marks.filter((mark) => mark.host === host);
  const did = (id, among = own) => among.some((mark) => mark.id === id && !isFailure(mark));
  const endings = nodes.filter(({ id, action, host: only }) =>
    action === "end_host" ? only === host && did(id) : /^end_/.test(action ?? "") && did(id, marks),
  );
  const endsForAll = endings.some(({ action }) => action !== "end_host");
  // A later batch never starts, and under the free strategy a slow host is ended wherever it is.
  const endsAnywhere = endsForAll && (!play.isLinear || !did(nodes[0].id));
  const endsAfter = endsAnywhere ? -1 : Math.min(...endings.map(({ id }) => id));

  function leftOfBlock({ body, rescue, always }) {
    const left = body.flatMap(leftOf);
    const isRescued = left.length > 0 && rescue && did(rescue[0].id);
    return [...(isRescued ? rescue.flatMap(leftOf) : left), ...(always ?? []).flatMap(leftOf)];
  }

  const leftOf = (node) => (node.body ? leftOfBlock(node) : leftOfTask(node));

  function leftOfTask(node) {
    if (node.type === "missing" && node.host === host && did(node.id)) return [`failed at ${node.id}`];
    if (did(node.id, node.runOnce ? marks : own)) return [];
    if (own.some(({ id }) => id === node.id)) return node.ignored ? [] : [`failed at ${node.id}`];
    return node.id > endsAfter ? [] : [`never ran ${node.id}`];
  }

  const rescues = nodes.flatMap(({ rescue }) => (rescue ? [rescue[0].id] : []));
  const handlerIds = play.handlers.map(({ id }) => id);
  const failedFlush = own.findIndex((mark) => handlerIds.includes(mark.id) && isFailure(mark));
  const isRescuedFlush = failedFlush >= 0 && own.slice(failedFlush).some(({ id }) => rescues.includes(id));
  const handlersLeft = play.handlers.flatMap(({ id }) => {
    const notifiers = nodes.filter(({ notifies }) => notifies === id).map((node) => node.id);
    const notified = own.findLastIndex((mark) => notifiers.includes(mark.id) && mark.outcome === "changed");
    if (notified < 0 || did(id, own.slice(notified)) || isRescuedFlush) return [];
    if (own.slice(notified).some((mark) => mark.id === id)) return [`failed at the handler ${id}`];
    return endings.length > 0 ? [] : [`never ran the handler ${id}`];
  });
  return [...play.body.flatMap(leftOf), ...handlersLeft];
}

/** Every way in which a result contradicts the marks. */
export function contradictions(plays, marks, result) {
  const states = new Map(result.hosts.map(({ name, state }) => [name, state]));
  return [...HOSTS, "x"].flatMap((host) => {
    const state = states.get(host);
    const { left, cleared } = workLeft(plays, marks, host);
    const seemsFine = state === "ok" || (state === undefined && result.status === "success");
    if (seemsFine && left.length > 0) return [`${host} is ${state ?? "not reported"}, but ${left.join(", ")}`];
    const lastRun = marks.findLast((mark) => mark.host === host)?.run;
    const lately = workLeft(
      plays,
      marks.filter((mark) => mark.host !== host || mark.run === lastRun),
      host,
    );
    const didAll = [left, cleared, lately.left, lately.cleared].flat().length === 0;
    return didAll && (state === "failed" || state === "unreachable")
      ? [`${host} is ${state}, but did all its work`]
      : [];
  });
}
