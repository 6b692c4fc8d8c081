// Charts that were not drawn ahead. matplotlib cannot run in the site, and a class's kernels would queue to
// load it, so Python sends `Chart.as_data()` and Chart.js draws it. Sizes are matplotlib's, in points.
/* global Chart */
import { make } from "./device.js";

const DATA = "data:application/json,";
const [WIDTH, PLOT_HEIGHT, LINE] = [302, 151, 16];
const SHARPNESS = 4;

const level = (label, y, colour, [left, right]) =>
  ({ type: "line", label, data: [{ x: left, y }, { x: right, y }], borderColor: colour, borderWidth: 1.5, borderDash: [5, 3], pointRadius: 0, pointStyle: "line" });

function bars({ series, intervals, even, labels, figures }, inks) {
  const range = [-0.6, labels.length - 0.4];
  const datasets = series.map(({ name, colour, bars, width }) => ({
    type: "bar", label: series.length > 1 ? name : "", data: bars.map(([x, y]) => ({ x, y })), grouped: false, order: 2,
    backgroundColor: colour, borderColor: inks.ink, borderWidth: 0.6, barThickness: (width * 0.82 * WIDTH) / (range[1] - range[0]), pointStyle: "rect",
  }));
  const ends = intervals.flatMap(([low, high], x) => [{ x, y: low }, { x, y: high }, { x, y: null }]);
  if (ends.length) datasets.push({ type: "line", label: "95% interval", data: ends, borderColor: inks.ink, borderWidth: 2.5, pointRadius: 0, pointStyle: "line" });
  if (even !== null) datasets.push(level("Even share", even, inks.felt, range));
  return { datasets, range, figures, type: "linear", ticks: labels.map((label, x) => [x, label.split("\n")]) };
}

function closing({ trials, rates, lows, highs, exact, tens }, inks) {
  const range = [1, tens.at(-1) * 1.5];
  const line = (ys, more) => ({ type: "line", label: "", data: ys.map((y, i) => ({ x: trials[i], y })), pointRadius: 0, borderWidth: 0, ...more });
  const datasets = [
    line(rates, { label: "Estimate", borderColor: inks.felt, borderWidth: 2, pointStyle: "line" }),
    line([], { data: [{ x: trials.at(-1), y: rates.at(-1) }], pointRadius: 3.5, backgroundColor: inks.felt, clip: false }),
    line(highs, { label: "95% interval", fill: "+1", backgroundColor: inks.pale, pointStyle: "rect", order: 2 }),
    line(lows, { order: 2 }),
  ];
  if (exact !== null) datasets.push(level("Exact", exact, inks.ink, range));
  return { datasets, range, figures: [], type: "logarithmic", ticks: tens.map((ten) => [ten, ten.toLocaleString("en")]) };
}

const only = (values) => (scale) => (scale.ticks = values.map((value) => ({ value })));

function picture(chart) {
  const { inks, title, across, up, top, marks } = chart;
  const { datasets, range, figures, type, ticks } = (chart.kind === "Bars" ? bars : closing)(chart, inks);
  const keyed = datasets.some(({ label }) => label);
  const font = { family: "system-ui", size: 11 };
  const axis = (text) => ({ title: { display: true, text, color: inks.ink, font, padding: 2 }, border: { color: inks.ink } });
  const tickLines = Math.max(...ticks.map(([, label]) => [label].flat().length));
  const height = PLOT_HEIGHT + LINE * (title.length + 1.2 * keyed + 0.85 * tickLines + 2.3);
  const canvas = make("canvas", { width: WIDTH, height });

  function writeFigures({ ctx, scales: { x, y } }) {
    Object.assign(ctx, { font: "11px system-ui", fillStyle: inks.ink, textAlign: "center", textBaseline: "bottom" });
    for (const [text, ...spot] of figures) ctx.fillText(text, x.getPixelForValue(spot[0]), y.getPixelForValue(spot[1]) - 2);
  }

  const drawn = new Chart(canvas, {
    data: { datasets },
    plugins: [{ afterDatasetsDraw: writeFigures }],
    options: {
      animation: false, responsive: false, devicePixelRatio: SHARPNESS, events: [], layout: { padding: { left: 3, right: 8 } },
      plugins: {
        title: { display: true, text: title, align: "start", color: inks.ink, font: { ...font, size: 12.5 }, padding: 3 },
        legend: { display: keyed, align: "start", labels: { color: inks.ink, font, usePointStyle: true, pointStyleWidth: 14, boxHeight: 6, padding: 8,
          filter: ({ text }) => text, sort: (a, b) => a.datasetIndex - b.datasetIndex } },
      },
      scales: {
        x: { ...axis(across), type, min: range[0], max: range[1], offset: false, grid: { display: false, drawTicks: false },
          afterBuildTicks: only(ticks.map(([value]) => value)),
          ticks: { color: inks.ink, font, autoSkip: false, maxRotation: 0, callback: (_, i) => ticks[i][1] } },
        y: { ...axis(up), min: 0, max: top, grid: { color: inks.grid, drawTicks: false },
          afterBuildTicks: only(marks), ticks: { color: inks.ink, font, padding: 4, autoSkip: false, callback: String } },
      },
    },
  });
  const source = canvas.toDataURL();
  drawn.destroy();
  return source;
}

const chartsIn = (part) =>
  part?.type === "Picture" ? [part] : Object.values(typeof part === "object" && part ? part : {}).flatMap(chartsIn);

// A chart stays in every scene until the next one is made.
let latest = new Map();

/** The reply, with a picture for each chart's data. Without the library, its words are shown. */
export async function withCharts(reply) {
  const charts = chartsIn(reply.scene).filter(({ source }) => source.startsWith(DATA));
  if (!charts.length) return reply;
  await import("./vendor/chart.umd.min.js").catch(console.warn);
  if (!globalThis.Chart) return reply;
  latest = new Map(charts.map(({ source }) => [source, latest.get(source) ?? picture(JSON.parse(source.slice(DATA.length)))]));
  for (const chart of charts) chart.source = latest.get(chart.source);
  return reply;
}
