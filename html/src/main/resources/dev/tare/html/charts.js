// Draws each <figure> that Chart.java describes. No text of the user's passes through here but an axis's unit.
(() => {
  "use strict";
  const SHAPES = [...document.querySelectorAll(".shapes path")].map(path => new Path2D(path.getAttribute("d")));
  const [RING, CROSS] = [4, 7];
  const [COLLECTION, CONTROL, BUDGET] = [-1, -2, -3];
  const DASHES = [[], [7, 4], [2, 4], [10, 4, 2, 4]];
  const PREFIXES = ["p", "n", "µ", "m", "", "k", "M", "G", "T"];
  const FONT = "11.5px " + getComputedStyle(document.body).fontFamily;
  const plots = new Map();

  const colour = name => {
    const hex = getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();
    return hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  };
  const numbers = text => text.split(" ").map(Number);

  function readAxis(text) {
    const [low, high, scale, ...unit] = text.split(" ");
    return { low: +low, high: +high, log: scale === "log", unit: unit.join(" ") };
  }

  function readSeries(data) {
    const points = data.dataset.points.split(",").map(numbers).map(([x, y, low = y, high = y]) => ({ x, y, low, high }));
    return { index: +data.value, points, bins: data.dataset.bins && numbers(data.dataset.bins) };
  }

  /** The value at this share of an axis. */
  const along = (axis, share) =>
    axis.log ? axis.low * (axis.high / axis.low) ** share : axis.low + share * (axis.high - axis.low);

  function padded(axis, share) {
    const pad = Math.abs(axis.low) / 100 || 1;
    return axis.low === axis.high
      ? { ...axis, low: axis.low - pad, high: axis.high + pad }
      : { ...axis, low: along(axis, -share), high: along(axis, 1 + share) };
  }

  /** Seconds and bytes take any prefix that suits them; other units only the large ones. */
  function label(value, unit, reference) {
    const [least, most] = unit === "s" ? [-4, 0] : [0, unit !== "" || Math.abs(reference) >= 1e4 ? 4 : 0];
    const power = Math.max(least, Math.min(most, Math.floor(Math.log10(Math.abs(reference)) / 3 + 1e-9)));
    const number = +(value / 1000 ** power).toPrecision(7);
    const isSymbol = /^(s|B|B\/s)$/.test(unit);
    return value === 0 ? "0" : number + (isSymbol ? " " : "") + PREFIXES[power + 4] + (isSymbol ? unit : "");
  }

  /** Ones, twos and fives, or as few powers of ten as fit. */
  function logTicks(low, high, room) {
    const powers = [];
    for (let power = Math.floor(Math.log10(low)); power <= Math.log10(high); power++) powers.push(power);
    const within = steps => powers.flatMap(power => steps.map(step => step * 10 ** power)).filter(v => v >= low && v <= high);
    const fine = within([1, 2, 5]);
    const coarse = within([1]);
    return fine.length <= room || coarse.length < 2 ? fine : coarse.filter((_, i) => i % Math.ceil(coarse.length / room) === 0);
  }

  function axisOptions(axis, pixels, space) {
    const largest = Math.max(Math.abs(axis.low), Math.abs(axis.high));
    return {
      font: FONT, space, stroke: colour("soft"), gap: 4,
      grid: { stroke: colour("wash"), width: 1 }, ticks: { show: false },
      values: (_, ticks) => ticks.map(tick => label(tick, axis.unit, axis.log ? tick : largest)),
      ...(axis.log && { splits: () => logTicks(axis.low, axis.high, pixels / space), filter: (_, ticks) => ticks }),
    };
  }

  /** Draws in the chart's own coordinates, over what uPlot drew. */
  function pen(plot) {
    const { ctx } = plot;
    const at = (x, y) => [plot.valToPos(x, "x", true), plot.valToPos(y, "y", true)];
    const draw = (ink, action) => {
      ctx.save();
      ctx.fillStyle = ctx.strokeStyle = ink;
      action();
      ctx.restore();
    };
    return {
      line: (ink, width, x0, y0, x1, y1, dash = []) => draw(ink, () => {
        ctx.lineWidth = width * devicePixelRatio;
        ctx.setLineDash(dash.map(length => length * devicePixelRatio));
        ctx.beginPath();
        ctx.moveTo(...at(x0, y0));
        ctx.lineTo(...at(x1, y1));
        ctx.stroke();
      }),
      mark: (ink, shape, size, x, y) => draw(ink, () => {
        ctx.translate(...at(x, y));
        ctx.scale(size * devicePixelRatio, size * devicePixelRatio);
        ctx.fill(SHAPES[shape]);
      }),
    };
  }

  const ink = series => colour("s" + series.index);
  const table = series => [series.points.map(point => point.x), series.points.map(point => point.y)];

  function marksAndRanges(all, size, faint) {
    return ({ line, mark }) => all.forEach(series => {
      const solid = ink(series);
      series.points.forEach(({ x, low, high }) => low < high && line(solid + faint, 1.5, x, low, x, high));
      series.points.forEach(({ x, y }) => mark(solid, series.index, size, x, y));
    });
  }

  // Each kind gives uPlot's data and series, its axes, and what to draw on top.
  const KINDS = {
    histogram(all, x, y) {
      const floor = lane => all.length - lane - 0.76;
      const bins = all[0].bins.length;
      const heights = ({ bins }, lane) => [0, ...bins, 0].map(count =>
        floor(lane) + (count && 0.03 + 0.67 * count / Math.max(...bins)));
      const wide = padded(x, 0.03);
      const edges = Array.from({ length: bins + 1 }, (_, i) => along(x, i / bins));
      return {
        x: wide, y, lanes: true, height: Math.max(210, 30 + 52 * all.length),
        data: [[wide.low, ...edges, wide.high], ...all.map((series, lane) => [...heights(series, lane), floor(lane)])],
        series: all.map((series, lane) => ({
          stroke: ink(series), fill: ink(series) + "55", width: 1, fillTo: floor(lane), paths: uPlot.paths.stepped({ align: 1 }),
        })),
        over: ({ line, mark }) => all.forEach((series, lane) => {
          const [{ y: median, low, high }] = series.points;
          line(ink(series), 2, low, floor(lane) - 0.12, high, floor(lane) - 0.12);
          mark(ink(series), series.index, 0.9, median, floor(lane) - 0.12);
        }),
      };
    },

    order(all, x, y, width) {
      const room = width / Math.max(...all.map(series => series.points.length));
      return {
        x: padded(x, 0.03), y: padded(y, 0.06), whole: true, height: Math.max(210, 30 + 52 * all.length),
        data: uPlot.join(all.map(table)),
        series: all.map(series => ({ stroke: ink(series) + "40", width: 1 })),
        over: marksAndRanges(all, Math.max(0.4, Math.min(0.75, room / 12)), "30"),
      };
    },

    scaling(all, x, y, width) {
      const values = [...new Set(all.flatMap(series => table(series)[0]))].sort((a, b) => a - b);
      return {
        x: padded(x, 0.04), y: y.log || y.low < 0 ? padded(y, 0.06) : { ...y, low: 0, high: y.high * 1.06 || 1 },
        whole: values.every(Number.isInteger), height: width < 500 ? 240 : 320,
        data: uPlot.join(all.map(table)),
        series: all.map(series => ({
          stroke: ink(series), width: 1.5, dash: DASHES[series.index % DASHES.length].map(length => length * devicePixelRatio),
        })),
        over: marksAndRanges(all, 0.9, ""),
      };
    },

    timeline(all, x, y) {
      const [gaps] = all;
      const points = index => all.find(series => series.index === index)?.points ?? [];
      const budget = points(BUDGET)[0].y;
      const isLong = gap => gap.y > 1.5 * budget;
      return {
        x, y: { ...y, high: y.high * 1.1 }, height: 160,
        data: [table(gaps)[0], gaps.points.map(gap => isLong(gap) ? budget : gap.y)],
        series: [{ stroke: ink(gaps), fill: ink(gaps) + "55", width: 1 }],
        over({ line, mark }) {
          const solid = ink(gaps);
          gaps.points.filter(isLong).forEach(({ x, y }) => line(solid, 2, x, 0, x, y));
          line(colour("ink"), 1, x.low, budget, x.high, budget, [5, 4]);
          points(COLLECTION).forEach(({ x, y }) => mark(colour("ink"), RING, 0.9, x, y));
          points(CONTROL).forEach(({ x, y }) => mark(colour("ink"), CROSS, 0.8, x, y));
        },
      };
    },
  };

  function draw(figure) {
    const width = figure.clientWidth;
    const all = [...figure.querySelectorAll("data")].map(readSeries);
    const chart = KINDS[figure.classList[0]](all, readAxis(figure.dataset.x), readAxis(figure.dataset.y), width);
    const scale = axis => ({ time: false, distr: axis.log ? 3 : 1, range: () => [axis.low, axis.high] });
    const wholeSteps = Array.from({ length: 16 }, (_, power) => [1, 2, 5].map(step => step * 10 ** power)).flat();
    plots.get(figure)?.destroy();
    figure.classList.add("drawn");
    plots.set(figure, new uPlot({
      width, height: chart.height, padding: [10, 18, 0, chart.lanes ? 18 : 0],
      legend: { show: false }, cursor: { show: false },
      scales: { x: scale(chart.x), y: scale(chart.y) },
      axes: [
        { ...axisOptions(chart.x, width, 80), size: 26, ...(chart.whole && { incrs: wholeSteps }) },
        { ...axisOptions(chart.y, chart.height, 32), size: 66, show: !chart.lanes },
      ],
      series: [{}, ...chart.series.map(series => ({ points: { show: false }, spanGaps: true, ...series }))],
      hooks: { draw: [plot => chart.over(pen(plot))] },
    }, chart.data, figure));
  }

  const drawOpen = () => document.querySelectorAll(".card[open] figure").forEach(draw);
  let pageWidth = document.body.clientWidth;
  drawOpen();
  document.addEventListener("toggle", ({ target }) => target.matches(".card[open]") && target.querySelectorAll("figure").forEach(figure => {
    if (plots.get(figure)?.width !== figure.clientWidth || !figure.classList.contains("drawn")) draw(figure);
  }), true);
  function redraw() {
    plots.forEach((_, figure) => figure.classList.remove("drawn"));
    drawOpen();
  }
  matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", redraw);
  addEventListener("resize", () => {
    if (pageWidth !== document.body.clientWidth) redraw();
    pageWidth = document.body.clientWidth;
  });
})();
