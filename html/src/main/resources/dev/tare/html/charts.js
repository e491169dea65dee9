// Draws each <figure> that Chart.java describes. No text of the user's passes through here but an axis's unit.
// It uses no library, because pages are committed to repositories as evidence.
(() => {
  "use strict";
  const SHAPES = [...document.querySelectorAll(".shapes path")].map(path => new Path2D(path.getAttribute("d")));
  const [RING, CROSS] = [4, 7];
  const [COLLECTION, CONTROL, BUDGET] = [-1, -2, -3];
  const DASHES = [[], [7, 4], [2, 4], [10, 4, 2, 4]];
  const PREFIXES = ["p", "n", "µ", "m", "", "k", "M", "G", "T"];
  const FONT = "11.5px " + getComputedStyle(document.body).fontFamily;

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

  const shareOf = (axis, value) =>
    axis.log ? Math.log(value / axis.low) / Math.log(axis.high / axis.low) : (value - axis.low) / (axis.high - axis.low);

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

  function evenTicks(low, high, room, isWhole) {
    const least = Math.max((high - low) / room, isWhole ? 1 : 0);
    const step = [1, 2, 5, 10].map(digit => digit * 10 ** Math.floor(Math.log10(least))).find(size => size >= least);
    const first = Math.ceil(low / step);
    return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
  }

  /** No more values than there is room for, each with its label. */
  function ticks({ low, high, log, unit, whole }, room) {
    const largest = Math.max(Math.abs(low), Math.abs(high));
    return (log ? logTicks(low, high, room) : evenTicks(low, high, room, whole))
      .map(value => [value, label(value, unit, log ? value : largest)]);
  }

  /** Draws in the chart's own coordinates, within a box of pixels. */
  function pen(ctx, chart, box) {
    const at = (x, y) => [box.left + box.width * shareOf(chart.x, x), box.top + box.height * (1 - shareOf(chart.y, y))];
    const draw = (ink, action) => {
      ctx.save();
      ctx.fillStyle = ctx.strokeStyle = ink;
      action();
      ctx.restore();
    };
    const trace = points => {
      ctx.beginPath();
      points.forEach(point => ctx.lineTo(...at(...point)));
    };
    const line = (ink, width, points, dash = []) => draw(ink, () => {
      ctx.lineWidth = width;
      ctx.setLineDash(dash);
      trace(points);
      ctx.stroke();
    });
    return {
      line,
      area(ink, floor, points) {
        draw(ink + "55", () => {
          trace([[points[0][0], floor], ...points, [points.at(-1)[0], floor]]);
          ctx.fill();
        });
        line(ink, 1, points);
      },
      mark: (ink, shape, size, x, y) => draw(ink, () => {
        ctx.translate(...at(x, y));
        ctx.scale(size, size);
        ctx.fill(SHAPES[shape]);
      }),
      text: (words, align, x, y, right, down) => draw(colour("soft"), () => {
        Object.assign(ctx, { font: FONT, textAlign: align, textBaseline: "middle" });
        ctx.translate(...at(x, y));
        ctx.fillText(words, right, down);
      }),
    };
  }

  const ink = series => colour("s" + series.index);
  const course = series => series.points.map(({ x, y }) => [x, y]);

  function marksAndRanges({ line, mark }, all, size, faint) {
    all.forEach(series => {
      const solid = ink(series);
      series.points.forEach(({ x, low, high }) => low < high && line(solid + faint, 1.5, [[x, low], [x, high]]));
      series.points.forEach(({ x, y }) => mark(solid, series.index, size, x, y));
    });
  }

  // Each kind gives its axes and its height, and paints what lies between the axes.
  const KINDS = {
    histogram(all, x) {
      const wide = padded(x, 0.03);
      return {
        x: wide, y: { low: 0, high: all.length }, lanes: true, height: Math.max(210, 30 + 52 * all.length),
        paint: ({ area, line, mark }) => all.forEach((series, lane) => {
          const { bins, points: [{ y: median, low, high }] } = series;
          const floor = all.length - lane - 0.76;
          const top = count => floor + (count && 0.03 + 0.67 * count / Math.max(...bins));
          const steps = bins.flatMap((count, i) => [i, i + 1].map(edge => [along(x, edge / bins.length), top(count)]));
          area(ink(series), floor, [[wide.low, floor], [x.low, floor], ...steps, [x.high, floor], [wide.high, floor]]);
          line(ink(series), 2, [[low, floor - 0.12], [high, floor - 0.12]]);
          mark(ink(series), series.index, 0.9, median, floor - 0.12);
        }),
      };
    },

    order(all, x, y, width) {
      const room = width / Math.max(...all.map(series => series.points.length));
      return {
        x: { ...padded(x, 0.03), whole: true }, y: padded(y, 0.06), height: Math.max(210, 30 + 52 * all.length),
        paint(pen) {
          all.forEach(series => pen.line(ink(series) + "40", 1, course(series)));
          marksAndRanges(pen, all, Math.max(0.4, Math.min(0.75, room / 12)), "30");
        },
      };
    },

    scaling(all, x, y, width) {
      return {
        x: { ...padded(x, 0.04), whole: all.every(series => series.points.every(point => Number.isInteger(point.x))) },
        y: y.log || y.low < 0 ? padded(y, 0.06) : { ...y, low: 0, high: y.high * 1.06 || 1 },
        height: width < 500 ? 240 : 320,
        paint(pen) {
          all.forEach(series => pen.line(ink(series), 1.5, course(series), DASHES[series.index % DASHES.length]));
          marksAndRanges(pen, all, 0.9, "");
        },
      };
    },

    timeline(all, x, y) {
      const [gaps] = all;
      const points = index => all.find(series => series.index === index)?.points ?? [];
      const budget = points(BUDGET)[0].y;
      const isLong = gap => gap.y > 1.5 * budget;
      return {
        x, y: { ...y, high: y.high * 1.1 }, height: 160,
        paint({ area, line, mark }) {
          const solid = ink(gaps);
          area(solid, 0, gaps.points.map(gap => [gap.x, isLong(gap) ? budget : gap.y]));
          gaps.points.filter(isLong).forEach(({ x, y }) => line(solid, 2, [[x, 0], [x, y]]));
          line(colour("ink"), 1, [[x.low, budget], [x.high, budget]], [5, 4]);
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
    const { x, y, height, lanes } = chart;
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: width + "px", height: height + "px" });
    figure.querySelector("canvas")?.remove();
    figure.append(canvas);
    figure.classList.add("drawn");

    const ctx = canvas.getContext("2d");
    ctx.scale(devicePixelRatio, devicePixelRatio);
    const left = lanes ? 18 : 66;
    const box = { left, top: 10, width: width - left - 18, height: height - 36 };
    const tools = pen(ctx, chart, box);
    for (const [value, words] of ticks(x, box.width / 70)) {
      tools.line(colour("wash"), 1, [[value, y.low], [value, y.high]]);
      tools.text(words, "center", value, y.low, 0, 12);
    }
    for (const [value, words] of lanes ? [] : ticks(y, box.height / 28)) {
      tools.line(colour("wash"), 1, [[x.low, value], [x.high, value]]);
      tools.text(words, "right", x.low, value, -6, 0);
    }
    chart.paint(tools);
  }

  const drawOpen = () => document.querySelectorAll(".card[open] figure").forEach(draw);
  let pageWidth = document.body.clientWidth;
  drawOpen();
  document.addEventListener("toggle", ({ target }) =>
    target.matches(".card[open]") && target.querySelectorAll("figure:not(.drawn)").forEach(draw), true);
  function redraw() {
    document.querySelectorAll(".drawn").forEach(figure => figure.classList.remove("drawn"));
    drawOpen();
  }
  matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", redraw);
  addEventListener("resize", () => {
    if (pageWidth !== document.body.clientWidth) redraw();
    pageWidth = document.body.clientWidth;
  });
})();
