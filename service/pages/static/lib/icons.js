import { svg } from "./dom.js";

// Strokes on a 24-unit grid.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  arrow: "M4 12h15M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10a5.75 5.75 0 010 11.5h-4",
  edit: "M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5",
  more: "M4 7h16M4 12h16M4 17h16",
  cards: "M10 3.5h9a1 1 0 011 1v13a1 1 0 01-1 1h-9a1 1 0 01-1-1v-13a1 1 0 011-1zM6 6.5l-2.5.7 3.6 13.6 4-1",
  sheet: "M5 3.5h14v17H5zM5 8.5h14M12 3.5v17",
  coins: "M4 7a8 3 0 1016 0A8 3 0 104 7v10a8 3 0 0016 0V7M4 12a8 3 0 0016 0",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.3 3.3 0 006 0zM19 7l-3 7a3.3 3.3 0 006 0z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.5a3.3 3.3 0 010 6.3M18 14.5a6 6 0 013.5 5.5",
  person: "M12 11.5a4 4 0 100-8 4 4 0 000 8zM4.5 20.5a7.5 7.5 0 0115 0",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v2M20 20h-2.5M14 20v-.1",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.1",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3.5 2",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  question: "M8.5 9a3.5 3.5 0 115.3 3c-1.2.7-1.8 1.4-1.8 2.8M12 19v.1",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
