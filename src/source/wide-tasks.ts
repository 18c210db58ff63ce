import type { SourceEvent } from "../record/source-event.ts";
import type { WideTask } from "../result/result.ts";
import type { Project } from "../services/services.ts";

/** The reader marks no task as wide yet. */
export function wideTasksOf(_event: SourceEvent, _project: Pick<Project, "locate" | "othersHosts">): WideTask[] {
  return [];
}
