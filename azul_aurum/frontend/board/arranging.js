// Fits rows of panels into a space. A panel is drawn for a phone, and a zoom of 1 shows it at that size.

const ZOOM_STEP = 0.02;
const LINE_COST = 0.95; // panels give up this little of their size to save a line
// In pixels: a thumbnail's height, and the least width of its caption. One that is alone gets more of both.
const THUMBNAIL = { lowest: 36, usual: 56, highest: 130, caption: 38 };
const LONE_THUMBNAIL = { ...THUMBNAIL, lowest: 60, usual: 100, caption: 130 };
const LEAST_WIDTH_ABREAST = 500; // in pixels. On a phone, two rows side by side look like a mistake.
const LEAST_SHAPE_ABREAST = 1.25; // width divided by height. A space that is nearly square keeps one column.
const READABLE = 0.75; // the least zoom at which a rival's board keeps its own lettering
const RIVAL_SHARE = { least: 0.62, most: 0.8 }; // of the zoom of the viewer's own board

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const smallestZoom = (way) => Math.min(...way.rows.map(({ zoom }) => zoom));
const widestOf = (panels) => Math.max(...panels.map(({ size }) => size[0]));

// Returns the height of each line of a row, wrapped as the browser will wrap it, with room for all its `places`.
function lineHeights(row, zoom, width, gap) {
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

// Puts the rows one under another, as large as will fit. `spare` is the height that is left, and may be negative.
function stacked(rows, { width, height, gap, least, most }) {
  const widest = (width - 0.1) / widestOf(rows.flat());
  const heightOf = (lines) => total(lines) + gap * (lines.length - 1);
  let best = null;
  for (let zoom = Math.min(most, widest); ; zoom = Math.max(least, zoom > 1 ? 1 : 0, zoom - ZOOM_STEP)) {
    const wrapped = rows.map((row) => lineHeights(row, zoom, width - 0.05, gap));
    const [spare, worth] = [height - heightOf(wrapped.flat()), zoom * LINE_COST ** wrapped.flat().length];
    if (!best || best.spare < 0 || worth > best.worth)
      best = { spare, worth, rows: wrapped.map((lines) => ({ zoom, width, height: heightOf(lines) })) };
    // Panels are made smaller than they were drawn only to fit, and never to save a line.
    if (!(zoom > least) || (zoom <= 1 && best.spare >= 0)) return best;
  }
}

// Returns ways to put two rows side by side. The second gets as much as it can, and the first gets the rest.
function sideBySide([first, second], space) {
  const { width, gap, least } = space;
  const ways = [];
  for (const across of [1, 2]) {
    const unit = widestOf(second) * across;
    const most = Math.min(space.most, (width - 4 * gap) / (unit + widestOf(first)));
    if (most < least) continue;
    const [{ zoom }] = stacked([second], { ...space, most, width: unit * most + 2 * gap }).rows;
    // Smaller panels need less width, in which they may wrap differently.
    const right = stacked([second], { ...space, least: zoom, most: zoom, width: unit * zoom + 2 * gap });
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

// Returns the way that fits with the largest panels. If none fits, returns the shortest.
function bestWay(rows, space) {
  const isWide = space.width >= Math.max(LEAST_WIDTH_ABREAST, LEAST_SHAPE_ABREAST * space.height);
  const mayStandAbreast = rows.length === 2 && isWide;
  const ways = [stacked(rows, space), ...(mayStandAbreast ? sideBySide(rows, space) : [])];
  const worth = ({ spare, rows: placed }) =>
    spare < 0
      ? spare
      : Math.min(...placed.map(({ zoom }) => zoom)) + total(placed.map(({ zoom }) => zoom)) / 5;
  return ways.reduce((best, way) => (worth(way) > worth(best) ? way : best));
}

// As bestWay, but panels that do not fit at their least size may shrink further, as far as `lastResort`.
function squeezed(rows, space) {
  const way = bestWay(rows, space);
  if (way.spare >= 0 || !space.lastResort) return way;
  return bestWay(rows, { ...space, least: space.lastResort, most: space.least });
}

// Puts the rivals' boards in a column to the right of the rest. Returns null if they would be too small to read.
function rivalsBeside(others, rivals, space) {
  const { width, height, gap } = space;
  const [wide, tall] = rivals[0].size;
  const apart = 3 * gap;
  const tallest = (height - apart * (rivals.length - 1)) / rivals.length / tall;
  for (let zoom = space.most; zoom >= 1; zoom -= ZOOM_STEP) {
    const mainWidth = wide * zoom + 3 * gap;
    const way = stacked(others, { ...space, width: mainWidth, least: zoom, most: zoom });
    const small = Math.min(RIVAL_SHARE.most * zoom, tallest, (width - mainWidth - apart) / wide);
    const wanted = Math.max(READABLE, Math.min(tallest, RIVAL_SHARE.least * zoom));
    const step = tall * small + apart;
    const columnHeight = step * rivals.length - apart;
    if (way.spare < 0 || small < wanted) continue;
    const right = wide * small + apart;
    const x = (width - right + mainWidth) / 2 + apart;
    const top = (height - way.spare - columnHeight) / 2;
    const places = new Map(rivals.map(({ name }, at) => [name, { x, y: Math.max(0, top) + at * step }]));
    return { ...way, aside: { zoom: small, places, right, height: columnHeight } };
  }
  return null;
}

// Folds the rivals' boards into a strip of thumbnails above the rest.
function rivalsAbove(others, rivals, space) {
  const { lowest, usual, highest, caption } = rivals.length > 1 ? THUMBNAIL : LONE_THUMBNAIL;
  const [wide, tall] = rivals[0].size;
  const gap = 2 * space.gap;
  // The thumbnails give up height before the large board is made smaller than it was drawn.
  const atFullSize = bestWay(others, { ...space, least: 1, most: 1 });
  const kept = space.least < READABLE ? Math.max(lowest, Math.min(usual, atFullSize.spare - gap)) : usual;
  let way = bestWay(others, { ...space, height: space.height - kept - gap });
  let room = kept + way.spare;
  if (room < lowest) {
    way = squeezed(others, { ...space, height: space.height - lowest - gap });
    room = lowest + way.spare;
  }
  const largest = Math.max(...way.rows.map(({ zoom }) => zoom));
  const stripWidth = way.beside || rivals.length > 1 ? space.width : Math.min(space.width, wide * largest);
  const cell = Math.min((stripWidth - gap * (rivals.length - 1)) / rivals.length, wide * largest);
  const height = Math.max(lowest, Math.min(highest, room, ((cell - caption) * tall) / wide));
  const left = (space.width - (cell + gap) * rivals.length + gap) / 2;
  const places = new Map(rivals.map(({ name }, at) => [name, { x: left + at * (cell + gap), y: 0 }]));
  return { ...way, aside: { zoom: height / tall, places, top: height + gap, cell } };
}

// Returns a zoom, width and height for each row, and whether the rows go `beside` each other.
// space is {width, height, gap, least, most, lastResort}, of which the last three are zooms.
// Panels that can fold are players' boards. The one called `open` stays large, and the others may be set `aside`:
// {zoom, places, top, right, height}, with the width of a `cell` if they are folded into thumbnails.
export function arrange(rows, space, open) {
  const isRival = (panel) => panel.folding && panel.name !== open;
  const rivals = rows.flat().filter(isRival);
  if (!rivals.length) return squeezed(rows, space);
  const others = rows.map((row) => row.filter((panel) => !isRival(panel)));
  // Where several people share a screen, equal boards stay in their places from turn to turn.
  const hasOwnBoard = rows.flat().some(({ folding }) => folding?.is_own);
  const beside = hasOwnBoard && rivalsBeside(others, rivals, space);
  if (beside) return beside;
  const whole = bestWay(rows, space);
  // On a phone, a board that is played on keeps its full size, so that a finger can hit its lines.
  const leastZoom = hasOwnBoard && space.width < LEAST_WIDTH_ABREAST ? 1 : READABLE;
  if (whole.spare < 0 || smallestZoom(whole) < leastZoom) return rivalsAbove(others, rivals, space);
  return rows.length === 2 && !whole.beside ? withRoomyTop(whole, rows, space) : whole;
}
