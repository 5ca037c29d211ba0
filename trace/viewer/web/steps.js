// Which records are steps, and which of those the list has rows for.

class Steps {
  // shows(at) says if the call that starts at a record is wanted.
  constructor(trace, shows, folding) {
    this.trace = trace;
    this.depth = new Int32Array(trace.length); // wanted calls that are open around a record
    this.shown = new Uint8Array(trace.length);
    this.choose(shows);
    this.folds = folding ? this.findFolds() : [];
    this.lay(-1);
    this.outline = this.rows; // with every fold closed
    this.levels = this.all.reduce((most, at) => Math.max(most, this.depth[at] + 1), 1);
  }

  choose(shows) {
    const { trace, depth, shown } = this, steps = [], hasChildren = new Uint8Array(trace.length);
    const inside = new Int32Array(trace.length); // the nearest wanted call, from a record outwards, plus 1
    for (let at = 0; at < trace.length; at++) {
      const start = trace.start(at), broken = trace.brokenAt.has(at);
      if (start === at) {
        const around = trace.parent[at] < 0 ? 0 : inside[trace.parent[at]];
        depth[at] = around && depth[around - 1] + 1;
        shown[at] = broken || shows(at);
        inside[at] = shown[at] ? at + 1 : around;
        if (shown[at] && around) hasChildren[around - 1] = 1;
      } else {
        // A return is a step only when other steps have come since the call, and it
        // has something to tell: a result, or that it was waiting for another thread.
        depth[at] = depth[start];
        shown[at] = broken || (shown[start] && steps.at(-1) !== start && (trace.args[at] > 0 || !hasChildren[start]));
      }
      if (shown[at]) steps.push(at);
    }
    this.all = Int32Array.from(steps);
  }

  // Finds the runs of frames whose steps are those of the frame before. from and to are places in this.all.
  findFolds() {
    const { all, trace } = this, folds = [], shapes = [];
    // Numbers are left out, since dt is never the same twice.
    const shape = (at) => (shapes[trace.args[at]] ??= trace.texts[trace.args[at]].replace(/=[-+.\de]+/g, "="));
    const same = (a, b) => trace.site[a] === trace.site[b] && trace.subject[a] === trace.subject[b] &&
      shape(a) === shape(b) && shape(Math.min(trace.end[a], trace.length - 1)) === shape(Math.min(trace.end[b], trace.length - 1)) &&
      !trace.brokenAt.has(b);

    for (let before = 0, from = 0, to = 0; from < all.length; before = from, from = to) {
      while (to < all.length && trace.frame[all[to]] === trace.frame[all[from]]) to++;
      if (to - from !== from - before || !all.subarray(from, to).every((at, i) => same(all[before + i], at))) continue;
      if (folds.at(-1)?.to === from) folds.at(-1).to = to;
      else folds.push({ from, to, model: trace.frame[all[before]] });
    }
    return folds;
  }

  // Lays out the rows so that one of them is the given record, even if it is folded or not wanted.
  // A fold's row is at its first record.
  lay(guest) {
    const { all, trace } = this, rows = new Int32Array(all.length + 1), frameAt = (place) => trace.frame[all[place]];
    let count = 0, next = 0;
    const copy = (to) => {
      rows.set(all.subarray(next, to), count);
      count += to - next;
      next = to;
    };
    this.foldAt = new Map();
    const hide = (fold, from, to) => {
      if (from >= to || frameAt(from) === frameAt(to - 1)) return; // one frame is not worth a fold
      copy(from + 1);
      this.foldAt.set(all[from], { fold, first: frameAt(from), last: frameAt(to - 1), end: all[to - 1] });
      next = to;
    };
    for (const fold of this.folds.filter(({ open }) => !open)) {
      let from = clamp(rank(all, guest), fold.from, fold.to), to = from;
      while (from > fold.from && frameAt(from - 1) === trace.frame[guest]) from--;
      while (to < fold.to && frameAt(to) === trace.frame[guest]) to++;
      hide(fold, fold.from, from);
      hide(fold, to, fold.to);
    }
    copy(all.length);

    if (guest >= 0 && !this.shown[guest]) {
      const place = rank(rows.subarray(0, count), guest);
      rows.copyWithin(place + 1, place, count++)[place] = guest;
    }
    this.rows = rows.subarray(0, count);
    this.guest = guest;
  }

  // Sees that a record has a row, and returns that row's place.
  reveal(at) {
    const stays = this.guest < 0 || this.shown[this.guest] || this.guest === at;
    if (!stays || this.rows[rank(this.rows, at)] !== at || this.foldAt.has(at)) this.lay(at);
    return rank(this.rows, at);
  }

  // Returns the nearest row after a record (or before it, for -1) that is no fold and passes a test.
  find(at, direction, test = () => true) {
    let place = direction > 0 ? rank(this.rows, at + 1) : rank(this.rows, at) - 1;
    for (; place >= 0 && place < this.rows.length; place += direction) {
      if (!this.foldAt.has(this.rows[place]) && test(this.rows[place])) return this.rows[place];
    }
    return undefined;
  }

  // Returns a step's name, subject, arguments and results, for display. A call
  // whose return is a step of its own keeps its results for that.
  describe(at) {
    const { trace } = this, end = trace.end[at], isReturn = trace.phase[at] === EXIT;
    const args = !isReturn && trace.texts[trace.args[at]];
    const results = (isReturn || (trace.phase[end] === EXIT && !this.shown[end])) && trace.texts[trace.args[end]];
    return [
      isReturn && "↩ ", ...trace.label(at),
      args && " ", args && element("span", "args", args),
      results && " ", results && element("span", "results", `→ ${results}`),
    ];
  }

  // Returns the first step, folded or not, from a record on.
  from(at) { return this.all[rank(this.all, at)]; }

  // Returns the last record whose effects a step shows: its own, and those of the
  // calls inside it that come before the next step.
  reach(at) { return Math.min(this.trace.end[at], (this.from(at + 1) ?? this.trace.length) - 1); }

  // Returns the last record whose effects the step before this one has shown.
  reachBefore(at) {
    const before = this.all[rank(this.all, at) - 1];
    return before === undefined ? -1 : Math.min(this.reach(before), at - 1);
  }
}
