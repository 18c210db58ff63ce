"""What the plugin reads and sends. src/record/events.ts explains each field, and a test holds the two to each other."""

from __future__ import annotations

from typing import Literal, TypedDict, Union

Internal = Literal[
    "tracking",
    "vault",
    "unvault",
    "stores",
    "diffs",
    "prompts",
    "ssh",
    "inline_inventory",
    "local_python",
    "source",
    "skipping",
]
LongText = Union[str, tuple[str, str]]
CountRow = tuple[int, int, int, int, int, int, int]
Outcome = Literal["fatal", "rescued", "ignored"]
Omitted = Literal["binary", "large", "no_log"]
ReadKind = Literal["task", "keywords", "variable", "order", "hosts", "environment", "prompt", "file", "code"]
ReadOrigin = Literal["file", "vault", "inventory", "given"]
PreviewKind = Literal["change", "unchecked", "quiet", "ran", "idle"]


class InlineFile(TypedDict):
    link: str | None
    real: str
    directory: str


class RunDetails(TypedDict):
    folders: list[tuple[str, str]]
    commits: list[str]
    secrets: list[str]
    answers: dict[str, str]


class PreviewSettings(TypedDict):
    details: RunDetails
    continueOnErrors: bool
    ignoresDiffs: bool


class PlayShare(TypedDict):
    hosts: list[str]
    runs: Literal["nothing", "always", "roles"]
    skipped: list[str]
    gathers: bool


class NarrowedRun(TypedDict):
    plays: list[list[PlayShare]]
    idle: list[str]


class PluginSettings(TypedDict):
    env: dict[str, str]
    inlineFiles: list[InlineFile]
    sshWrapper: str
    pinsHostKeys: bool
    vaultFeed: str | None
    watchesStores: bool
    secretLookups: list[str]
    ownPython: bool
    playbooks: list[str]
    limit: list[str]
    leaveOut: list[str]
    sharded: bool
    required: list[Internal]
    readSource: RunDetails | None
    previews: PreviewSettings | None
    narrowed: NarrowedRun | None


class FeedEntry(TypedDict, total=False):
    values: list[str]
    file: str
    binary: str
    isExtra: Literal[True]
    tooLarge: Literal[True]
    hosts: list[str]
    diff: str


class HelloEvent(TypedDict):
    event: Literal["hello"]
    version: str
    check: bool
    diff: bool


class ProbeEvent(TypedDict):
    event: Literal["probe"]
    missing: list[Internal]


class FaultEvent(TypedDict):
    event: Literal["fault"]
    message: str


class StalledEvent(TypedDict):
    event: Literal["stalled"]
    error: str


class UpcomingPlay(TypedDict):
    name: str
    hosts: list[str]
    open: bool


class UpcomingEvent(TypedDict):
    event: Literal["upcoming"]
    plays: list[UpcomingPlay]


class PlayEvent(TypedDict):
    event: Literal["play"]
    time: float
    name: str
    written: str
    hosts: list[str]
    outsideLimit: list[str]
    passedOn: list[str]


class BatchEvent(TypedDict):
    event: Literal["batch"]
    time: float
    hosts: list[str]


class AbandonedEvent(TypedDict):
    event: Literal["abandoned"]


class HeldEvent(TypedDict):
    event: Literal["held"]
    failed: list[str]
    unreachable: list[str]


class MetaEvent(TypedDict):
    event: Literal["meta"]
    task: int
    action: str


class RescuingEvent(TypedDict):
    event: Literal["rescuing"]
    host: str | None
    blocks: list[str]


class NotifiedEvent(TypedDict):
    event: Literal["notified"]
    task: int
    host: str


class UnmatchedWord(TypedDict):
    kind: Literal["tags", "skip_tags", "limit", "hosts"]
    word: str
    path: str


class UnmatchedEvent(TypedDict):
    event: Literal["unmatched"]
    words: list[UnmatchedWord]
    start: str | None


class TaskEvent(TypedDict):
    event: Literal["task"]
    id: int
    name: str
    role: str
    path: str
    written: str
    action: str
    handler: bool
    once: bool
    pause: Literal["prompting", "timed"] | None


class OriginEvent(TypedDict):
    event: Literal["origin"]
    file: str
    via: list[str]


class BeginEvent(TypedDict):
    event: Literal["begin"]
    time: float
    task: int


class StartEvent(TypedDict):
    event: Literal["start"]
    task: int
    host: str


class _FailureExtras(TypedDict, total=False):
    stdout: LongText
    address: str


class FailureReport(_FailureExtras):
    kind: Literal["failed", "unreachable"]
    outcome: Outcome
    guarding: list[str]
    rescuing: list[str]
    items: list[int]
    noLog: bool
    message: LongText
    stderr: LongText
    rc: int | None


class _ResultExtras(TypedDict, total=False):
    skipped: Literal[True]
    changed: Literal[True]
    skippedItems: list[int]
    failure: FailureReport


class ResultEvent(_ResultExtras):
    event: Literal["result"]
    time: float
    task: int
    host: str
    counts: CountRow


class CountsEvent(TypedDict):
    event: Literal["counts"]
    host: str
    counts: CountRow


class DiffEvent(TypedDict):
    event: Literal["diff"]
    task: int
    host: str
    path: str
    text: str
    omitted: Omitted | None
    attributes: str
    isStandIn: bool


class Change(TypedDict):
    arguments: str
    lines: list[str]
    attributes: list[str]
    removed: int
    before: str
    after: str
    creates: bool
    isWhole: bool
    isItem: bool


class _PreviewExtras(TypedDict, total=False):
    match: Literal["content", "no_log", "tag"]
    shown: str
    onlyRefreshes: Literal[True]
    isGuarded: Literal[True]
    change: Change


class PreviewEvent(_PreviewExtras):
    event: Literal["preview"]
    task: int
    host: str
    kind: PreviewKind


class WarningEvent(TypedDict):
    event: Literal["warning"]
    text: LongText


class AliveEvent(TypedDict):
    event: Literal["alive"]


class VariablePromptEvent(TypedDict):
    event: Literal["prompt"]
    kind: Literal["variable"]
    name: str
    hidden: bool
    hasDefault: bool


class PausePromptEvent(TypedDict):
    event: Literal["prompt"]
    kind: Literal["pause"]
    hidden: bool
    timed: bool


class DebuggerPromptEvent(TypedDict):
    event: Literal["prompt"]
    kind: Literal["debugger"]


class CustomStatsReport(TypedDict):
    run: dict[str, object]
    hosts: dict[str, dict[str, object]]
    aggregated: list[str]
    ownShare: dict[str, object]
    hidden: dict[str, str]


class StatsEvent(TypedDict):
    event: Literal["stats"]
    hosts: list[tuple[str, CountRow]]
    custom: CustomStatsReport


class SourceRead(TypedDict):
    kind: ReadKind
    name: str
    file: str
    origin: ReadOrigin
    digest: str


class Doubt(TypedDict):
    checkMode: bool
    results: list[int]


class SourcePart(TypedDict):
    owner: str
    dependents: list[str]
    company: Literal["always", "along"] | None
    setters: list[int]
    others: int | None
    paths: list[str]


class SourceReading(TypedDict):
    part: SourcePart
    order: int
    hosts: int
    reads: list[int]
    how: list[int]
    own: list[str]
    condition: Doubt
    content: Doubt
    runsCommand: bool
    shown: str
    unknown: str


class SourcePlay(TypedDict):
    name: str
    written: str
    hosts: int
    playbook: int
    gathering: str


class SourceTask(TypedDict):
    play: int
    path: str
    action: str
    written: str
    role: str
    handler: bool
    once: bool
    delegated: bool
    changesNoHost: bool
    runsInCheck: bool
    changedWhen: Literal["never", "set"] | None
    hasFailedWhen: bool
    ends: bool
    varies: bool
    guarding: list[str]
    rescuing: list[str]
    notifiers: list[int]
    readings: list[SourceReading]
    skipped: list[SourceReading]


class SourceEvent(TypedDict):
    event: Literal["source"]
    reads: list[SourceRead]
    hostLists: list[list[str]]
    otherHosts: list[list[str]]
    inventoryFiles: list[str] | None
    own: dict[str, dict[str, int]]
    plays: list[SourcePlay]
    tasks: list[SourceTask]


AnsibleEvent = Union[
    SourceEvent,
    HelloEvent,
    ProbeEvent,
    FaultEvent,
    StalledEvent,
    UpcomingEvent,
    PlayEvent,
    BatchEvent,
    AbandonedEvent,
    HeldEvent,
    MetaEvent,
    RescuingEvent,
    NotifiedEvent,
    UnmatchedEvent,
    TaskEvent,
    OriginEvent,
    BeginEvent,
    StartEvent,
    ResultEvent,
    CountsEvent,
    DiffEvent,
    PreviewEvent,
    WarningEvent,
    AliveEvent,
    VariablePromptEvent,
    PausePromptEvent,
    DebuggerPromptEvent,
    StatsEvent,
]
