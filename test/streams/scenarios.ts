// The steps whose events are recorded beside this file. `npm run record` runs them again, after a change to the events.
import { play } from "../support/action.ts";

const failsOnce = { name: "Flaky", raw: "! mkdir once 2>/dev/null", when: "inventory_hostname == 'b'" };
const config = { name: "Config", copy: { content: "x", dest: "made-{{ inventory_hostname }}" }, notify: "Restart" };
const handlers = [{ name: "Restart", debug: {} }];
const RETRY = { retries: 1, retry_on: "failed", retry_delay: "0s" };

export const HOSTS = ["a", "b", "c"];

export const SCENARIOS = {
  "rolling-retry": [play([{ name: "Start", debug: {} }, failsOnce], { serial: 1 }), RETRY],
  "lost-handler": [play([config, failsOnce], { handlers }), RETRY],
  "rescued-include": [
    play([{ block: [{ name: "Load", include_tasks: "absent.yml" }], rescue: [{ name: "Mend", debug: {} }] }]),
    {},
  ],
  "ended-failure": [play([failsOnce, { meta: "end_play" }], { force_handlers: true }), {}],
};
