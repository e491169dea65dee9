// Plays one phase, by the rules of Drivers and Playing. It only records: the statistics are the JVM's.
// Times are in milliseconds. Answers are JSON text.
plan => {
  const turns = plan.drivers.map(() => 0);
  const settled = performance.now() + plan.settling;
  const read = steps => steps.map(step => step()).map(value => (typeof value === 'number' ? value : NaN));
  const state = { origin: null, next };
  let times = [];
  let began, countedBefore, ending, answer, askedAt;

  function drive(elapsed) {
    let goesOn = elapsed < plan.duration;
    for (let i = 0; i < turns.length; i++) {
      const { step, period, range, speed } = plan.drivers[i];
      if (period === 0) {
        const seconds = elapsed / 1000;
        if (elapsed < plan.duration) step(range === 0 ? seconds : range - Math.abs(((speed * seconds) % (2 * range)) - range));
        continue;
      }
      for (const due = Math.floor(Math.min(elapsed, plan.duration) / period); turns[i] < due; turns[i]++) {
        step();
        goesOn = true;
      }
    }
    return goesOn;
  }

  // The callback's own argument is the time that the frame was due, which hides how late it ran.
  function frame() {
    if (globalThis[Symbol.for('tare')] !== state) return;
    const now = performance.now();
    try {
      if (state.origin !== null) {
        times.push(now - state.origin);
      } else if (now >= settled) {
        countedBefore = read(plan.counters);
        began = Date.now();
        state.origin = now;
      }
      if (state.origin !== null && !drive(now - state.origin)) {
        const counters = read(plan.counters).map((count, i) => count - countedBefore[i]);
        ending = { began, origin: state.origin, counters, invariants: read(plan.invariants) };
      }
    } catch (error) {
      ending = { error: String(error) };
    }
    if (answer && (ending || now - askedAt >= plan.batch)) reply();
    if (!ending) requestAnimationFrame(frame);
  }

  function next() {
    return new Promise(resolve => {
      answer = resolve;
      askedAt = performance.now();
      if (ending) reply();
    });
  }

  function reply() {
    answer(JSON.stringify({ times, ...ending }));
    answer = null;
    times = [];
  }

  const style = getComputedStyle(document.body ?? document.documentElement);
  const canvas = document.createElement('canvas').getContext('2d');
  canvas.font = `${style.fontSize} ${style.fontFamily}`;
  const sample = canvas.measureText(plan.sample);

  globalThis[Symbol.for('tare')] = state;
  requestAnimationFrame(frame);
  return JSON.stringify({
    font: style.fontFamily,
    size: parseFloat(style.fontSize),
    width: sample.width,
    height: sample.fontBoundingBoxAscent + sample.fontBoundingBoxDescent,
    scale: devicePixelRatio,
    viewport: `${innerWidth}x${innerHeight}`,
  });
}
