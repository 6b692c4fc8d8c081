// The pictures on tools.

const icon = (path) =>
  '<svg viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="2" ' +
  `stroke-linecap="round" stroke-linejoin="round"><path d="${path}"/></svg>`;
const speaker = "M3 9.5v5h3.5L12 19V5L6.5 9.5z";

export const loud = icon(`${speaker}M15.5 9q2 3 0 6M18.5 6q4.5 6 0 12`);
export const quiet = icon(`${speaker}M16 9.5l5 5m0-5l-5 5`);
export const speech = icon("M5 4h14q2 0 2 2v9q0 2-2 2h-8l-5 4v-4H5q-2 0-2-2V6q0-2 2-2zM10 7.5v6l5-3z");
export const corners = icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
export const sliders = icon("M4 6h16M4 12h16M4 18h16M9 3.5v5M16 9.5v5M8 15.5v5");
