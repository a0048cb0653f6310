// Fits rows of panels into a space. A panel is drawn for a phone, and a zoom of 1 shows it at that size.

const ZOOM_STEP = 0.02;
const LINE_COST = 0.95; // panels give up this little of their size to save a line
const THUMBNAIL = { lowest: 32, usual: 44, alone: 64, highest: 110, caption: 60 };

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const widestOf = (panels) => Math.max(...panels.map(({ size }) => size[0]));

// The heights of a row's lines, wrapped as the browser will wrap it. It keeps room for its `places`.
function linesOf(row, zoom, width, gap) {
  const panels = [...row, ...Array(Math.max(0, row[0].places - row.length)).fill(row[0])];
  const lines = [];
  let used = Infinity;
  for (const { size } of panels) {
    used += gap + size[0] * zoom;
    if (used > width) {
      used = size[0] * zoom;
      lines.push(0);
    }
    lines.push(Math.max(lines.pop(), size[1] * zoom));
  }
  return lines;
}

// The rows one under another, as large as will fit. `spare` is negative if even the smallest is too tall.
function stacked(rows, { width, height, gap, least, most }) {
  const widest = (width - 0.1) / widestOf(rows.flat());
  const heightOf = (lines) => total(lines) + gap * (lines.length - 1);
  let best = null;
  for (let zoom = Math.min(most, widest); ; zoom = Math.max(least, zoom - ZOOM_STEP)) {
    const wrapped = rows.map((row) => linesOf(row, zoom, width - 0.05, gap));
    const [spare, worth] = [height - heightOf(wrapped.flat()), zoom * LINE_COST ** wrapped.flat().length];
    if (!best || best.spare < 0 || worth > best.worth)
      best = { spare, worth, rows: wrapped.map((lines) => ({ zoom, width, height: heightOf(lines) })) };
    if (!(zoom > least)) return best;
  }
}

// The second of two rows gets as much as it can, and the first gets what is left beside it.
function sideBySide([first, second], space) {
  const { width, gap, least } = space;
  const ways = [];
  for (const across of [1, 2]) {
    const unit = widestOf(second) * across;
    const most = Math.min(space.most, (width - 4 * gap) / (unit + widestOf(first)));
    if (most < least) continue;
    const right = stacked([second], { ...space, most, width: unit * most + 2 * gap });
    const [{ zoom }] = right.rows;
    right.rows[0].width = unit * zoom + 2 * gap;
    const room = { width: width - gap - right.rows[0].width, most: Math.min(space.most, 1.5 * zoom) };
    const left = stacked([first], { ...space, ...room });
    ways.push({
      beside: true,
      spare: Math.min(left.spare, right.spare),
      rows: [...left.rows, ...right.rows],
    });
  }
  return ways;
}

// Boards in one line are as large as the width allows, so the row above them takes the height that is left.
function withRoomyTop(way, [first], space) {
  const [, boards] = way.rows;
  const height = space.height - space.gap - boards.height;
  const top = stacked([first], { ...space, height, most: Math.min(space.most, 1.6 * boards.zoom) });
  return { spare: top.spare, rows: [...top.rows, boards] };
}

// Of the ways that fit, the one whose smallest panels are largest; or else the shortest.
function bestWay(rows, space) {
  const ways = [stacked(rows, space), ...(rows.length === 2 ? sideBySide(rows, space) : [])];
  const worth = ({ spare, rows: placed }) =>
    spare < 0
      ? spare
      : Math.min(...placed.map(({ zoom }) => zoom)) + total(placed.map(({ zoom }) => zoom)) / 5;
  return ways.reduce((best, way) => (worth(way) > worth(best) ? way : best));
}

// space is {width, height, gap, least, most}, of which the last two are zooms. If the panels cannot all fit, those
// that fold share a strip of thumbnails, but for the one called `open`.
export function arrange(rows, space, open) {
  const whole = bestWay(rows, space);
  const folds = (panel) => panel.folding && panel.name !== open;
  const folded = rows.flat().filter(folds);
  if (!folded.length) return whole;
  if (whole.spare >= 0) return rows.length === 2 && !whole.beside ? withRoomyTop(whole, rows, space) : whole;

  const at = rows.findIndex((row) => row.some(folds));
  const { alone, highest, caption } = THUMBNAIL;
  const { lowest, usual } = folded.length > 1 ? THUMBNAIL : { lowest: alone, usual: alone };
  const others = rows.map((row) => row.filter((panel) => !folds(panel)));
  const way = bestWay(others, { ...space, height: space.height - usual - space.gap });
  const [wide, tall] = folded[0].size;
  const cell = (way.rows[at].width - 0.1 - space.gap * (folded.length - 1)) / folded.length;
  const height = Math.max(lowest, Math.min(highest, usual + way.spare, ((cell - caption) * tall) / wide));
  return { ...way, thumbnail: { zoom: height / tall, cell } };
}
