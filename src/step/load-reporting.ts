/** What is needed only once a run has ended stays off the start-up path. */
export const loadReporting = (): Promise<typeof import("./reporting.ts")> => import("./reporting.ts");
