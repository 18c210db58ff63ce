/** One place in a play's order, at which some hosts came to a task. */
export interface TrackedTurn {
  /** Rises along the order. */
  rank: number;
  next: TrackedTurn | undefined;
}

/**
 * One order of turns that holds the order of every host in a play. A host takes a turn that is already there if it
 * lies ahead, so hosts that go the same way cost nothing, and a new turn is put in only where one departs from them.
 */
export class TurnOrder {
  readonly #start: TrackedTurn = { rank: 0, next: undefined };
  /** Each host's last turn, by its number. */
  #reached: TrackedTurn[] = [];

  /** Moves the host on to the nearest of `known` that lies ahead of it, or else to a new turn. */
  advance(host: number, known: readonly TrackedTurn[]): TrackedTurn {
    const last = this.#reached[host] ?? this.#start;
    let nearest: TrackedTurn | undefined;
    for (const turn of known) if (turn.rank > last.rank && turn.rank < (nearest?.rank ?? Infinity)) nearest = turn;
    const turn = nearest ?? this.#insertAfter(last);
    this.#reached[host] = turn;
    return turn;
  }

  /** Once the play is over, only its turns are needed. */
  forgetHosts(): void {
    this.#reached = [];
  }

  /** Ranks the turns with whole numbers from `first` on, and returns the next free number. */
  renumber(first: number): number {
    let rank = first;
    this.#start.rank = first - 1;
    for (let turn = this.#start.next; turn; turn = turn.next) turn.rank = rank++;
    return rank;
  }

  #insertAfter(last: TrackedTurn): TrackedTurn {
    const { next } = last;
    const turn = { rank: next ? (last.rank + next.rank) / 2 : last.rank + 1, next };
    last.next = turn;
    // Halving has used up the numbers between the two.
    if (turn.rank === last.rank || turn.rank === next?.rank) this.renumber(0);
    return turn;
  }
}
