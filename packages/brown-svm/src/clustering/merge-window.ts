const TABLE_SIZE = 1 << 16;
const X_LOG_X = Float64Array.from({ length: TABLE_SIZE }, (_, x) => (x === 0 ? 0 : x * Math.log(x)));

function xLogX(x: number): number {
  return x < TABLE_SIZE ? X_LOG_X[x]! : x * Math.log(x);
}

function nonZero(counts: Int32Array): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < counts.length; slot++) if (counts[slot] !== 0) slots.push(slot);
  return slots;
}

/** Bigram counts by cluster, one way round: `[cluster][neighbour]`. */
type Counts = readonly Int32Array[];

/**
 * The clusters that may merge next, and what each merge would cost in average mutual information.
 *
 * With n(a) a cluster's count, n(a, b) a bigram count, m(a) the bigram ends of a inside the window and f(x) = x log x,
 * the mutual information is, up to constants, Σ f(n(a, b)) − Σ m(a) log n(a). A merge gains in the first sum
 * (`overlap`) and loses more in the second. A change to one bigram count alters two rows of `overlap`, so adding or
 * merging a cluster with k distinct neighbours takes k passes over the window, not a pass over all pairs.
 */
export class MergeWindow {
  private readonly following: Counts;
  private readonly preceding: Counts;
  private readonly overlap: readonly Float64Array[];
  /** log(n(a) + n(b)) */
  private readonly logJointCount: readonly Float64Array[];
  private readonly count: Float64Array;
  private readonly ends: Float64Array;
  /** m(a) log n(a); minus infinity in a free slot, which makes merging with it infinitely costly. */
  private readonly marginal: Float64Array;
  /** No pair costs less than the smaller of its two floors. A floor is made exact only when it is the lowest. */
  private readonly floor: Float64Array;

  constructor(private readonly size: number) {
    const rows = <Row>(make: () => Row): Row[] => Array.from({ length: size }, make);
    this.following = rows(() => new Int32Array(size));
    this.preceding = rows(() => new Int32Array(size));
    this.overlap = rows(() => new Float64Array(size));
    this.logJointCount = rows(() => new Float64Array(size));
    this.count = new Float64Array(size);
    this.ends = new Float64Array(size);
    this.marginal = new Float64Array(size).fill(-Infinity);
    this.floor = new Float64Array(size).fill(Infinity);
  }

  /** Puts a word in a free slot, given how often each slot's cluster follows and precedes it (itself: in `following` only). */
  add(slot: number, count: number, following: Int32Array, preceding: Int32Array): void {
    this.overlap[slot]!.fill(0);
    this.count[slot] = count;
    this.ends[slot] = 0;
    for (const neighbour of this.absorb(slot, following, preceding)) {
      const bigrams = following[neighbour]! + preceding[neighbour]!;
      this.ends[slot]! += bigrams;
      this.ends[neighbour]! += bigrams;
      this.updateMarginal(neighbour);
    }
    // A further context can only tell two clusters apart (the log sum inequality), so the other floors still hold.
    this.finishRow(slot);
  }

  /** The two slots whose merge loses least, the larger cluster first. */
  cheapestPair(): [number, number] {
    for (;;) {
      let slot = 0;
      for (let other = 1; other < this.size; other++) if (this.floor[other]! < this.floor[slot]!) slot = other;
      const floor = this.floor[slot]!;
      const partner = this.raiseFloor(slot);
      if (this.floor[slot]! > floor) continue;
      return this.count[slot]! >= this.count[partner]! ? [slot, partner] : [partner, slot];
    }
  }

  /** Moves the cluster in `freed` into the one in `kept`. */
  merge(kept: number, freed: number): void {
    this.addCorners(kept, -1);
    const following = this.following[freed]!.slice();
    const preceding = this.preceding[freed]!.slice();
    this.remove(freed);
    following[kept]! += following[freed]! + preceding[kept]!;
    following[freed] = preceding[freed] = preceding[kept] = 0;
    const neighbours = this.absorb(kept, following, preceding);
    this.count[kept]! += this.count[freed]!;
    this.ends[kept]! += this.ends[freed]!;
    this.finishRow(kept);
    for (const neighbour of neighbours) if (neighbour !== kept) this.raiseFloor(neighbour);
  }

  private remove(freed: number): void {
    for (const [counts, transposed] of this.bothWays()) {
      const context = counts[freed]!;
      const slots = nonZero(context);
      for (let slot = slots.pop(); slot !== undefined; slot = slots.pop()) {
        this.changeCount(slot, context, -context[slot]!, slots);
        transposed[slot]![freed] = 0;
      }
    }
    this.marginal[freed] = -Infinity;
    this.floor[freed] = Infinity;
  }

  /** Adds bigrams to a cluster and gives the neighbours in them. The cluster's own column of `overlap` is left stale. */
  private absorb(slot: number, following: Int32Array, preceding: Int32Array): Set<number> {
    const neighbours = new Set<number>();
    for (const [counts, transposed] of this.bothWays()) {
      const added = counts === this.following ? following : preceding;
      const context = counts[slot]!;
      const slots = nonZero(context);
      for (const neighbour of nonZero(added)) {
        neighbours.add(neighbour);
        if (context[neighbour] === 0) slots.push(neighbour);
        this.changeCount(neighbour, context, added[neighbour]!, slots);
        this.changeOwnCount(slot, transposed[neighbour]!, added[neighbour]!);
      }
    }
    return neighbours;
  }

  private bothWays(): [Counts, Counts][] {
    return [
      [this.following, this.preceding],
      [this.preceding, this.following],
    ];
  }

  /** Changes how often `slot` stands in a context, and its overlap with the `others` that stand there. */
  private changeCount(slot: number, context: Int32Array, change: number, others: readonly number[]): void {
    const before = context[slot]!;
    const after = before + change;
    const alone = xLogX(after) - xLogX(before);
    const row = this.overlap[slot]!;
    for (const other of others) {
      const count = context[other]!;
      const gain = xLogX(after + count) - xLogX(before + count) - alone;
      row[other]! += gain;
      this.overlap[other]![slot]! += gain;
    }
    context[slot] = after;
  }

  /** As `changeCount`, for the cluster that is being built: it writes the row alone, as writing a column is slow. */
  private changeOwnCount(slot: number, context: Int32Array, change: number): void {
    const before = context[slot]!;
    const after = before + change;
    const alone = xLogX(after) - xLogX(before);
    const row = this.overlap[slot]!;
    for (let other = 0; other < context.length; other++) {
      const count = context[other]!;
      row[other]! += xLogX(after + count) - xLogX(before + count) - alone;
    }
    context[slot] = after;
  }

  /** The four bigram counts within a pair become one, whereas the updates above treat them as two rows and two columns. */
  private addCorners(slot: number, sign: 1 | -1): void {
    const [row, following, preceding] = [this.overlap[slot]!, this.following[slot]!, this.preceding[slot]!];
    const aa = following[slot]!;
    for (let other = 0; other < this.size; other++) {
      const ab = following[other]!;
      const ba = preceding[other]!;
      if (aa + ab + ba === 0) continue;
      const bb = this.following[other]![other]!;
      const inTwos = xLogX(aa + ab) + xLogX(ba + bb) + xLogX(aa + ba) + xLogX(ab + bb);
      row[other]! += sign * (xLogX(aa + ab + ba + bb) - inTwos + xLogX(aa) + xLogX(ab) + xLogX(ba) + xLogX(bb));
    }
  }

  private finishRow(slot: number): void {
    this.addCorners(slot, 1);
    this.updateMarginal(slot);
    const [row, logJointCount] = [this.overlap[slot]!, this.logJointCount[slot]!];
    row[slot] = -Infinity;
    for (let other = 0; other < this.size; other++) {
      this.overlap[other]![slot] = row[other]!;
      this.logJointCount[other]![slot] = logJointCount[other] = Math.log(this.count[slot]! + this.count[other]!);
    }
    this.raiseFloor(slot);
  }

  private updateMarginal(slot: number): void {
    this.marginal[slot] = this.ends[slot]! * Math.log(this.count[slot]!);
  }

  /** Sets a slot's floor to the cost of its cheapest merge, and gives the partner in it. */
  private raiseFloor(slot: number): number {
    const { ends, marginal, size } = this;
    const [overlap, logJointCount, ownEnds] = [this.overlap[slot]!, this.logJointCount[slot]!, ends[slot]!];
    let least = Infinity;
    let partner = -1;
    for (let other = 0; other < size; other++) {
      const cost = (ownEnds + ends[other]!) * logJointCount[other]! - marginal[other]! - overlap[other]!;
      if (cost < least) {
        least = cost;
        partner = other;
      }
    }
    this.floor[slot] = least - marginal[slot]!;
    return partner;
  }
}
