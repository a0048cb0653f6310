// Downloads a file that Python has made. Python draws only SVG here, so the browser turns that into PNG or PDF.
import { element } from "../board/elements.js";
import { save } from "../board/files.js";

const POINTS_A_PIXEL = 0.75;

async function rasterise(svg, scale, type) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = Object.assign(element("canvas"), {
    width: image.width * scale,
    height: image.height * scale,
  });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.95));
  return { blob, width: canvas.width, height: canvas.height };
}

// Makes a PDF of one page, which a JPEG fills. A PDF library would add far more to every visitor's download.
async function pdf(svg, scale = 3) {
  const { blob, width, height } = await rasterise(svg, scale, "image/jpeg");
  const [across, down] = [width, height].map((pixels) => (pixels / scale) * POINTS_A_PIXEL);
  const stream = (entries, data) => [`<<${entries}/Length ${data.size}>>\nstream\n`, data, "\nendstream"];
  const image = `/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceRGB/BitsPerComponent 8`;
  const objects = [
    ["<</Type/Catalog/Pages 2 0 R>>"],
    ["<</Type/Pages/Kids[3 0 R]/Count 1>>"],
    [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${across} ${down}]`,
      "/Contents 4 0 R/Resources<</XObject<</I 5 0 R>>>>>>",
    ],
    stream("", new Blob([`${across} 0 0 ${down} 0 0 cm /I Do`])),
    stream(`${image}/Filter/DCTDecode`, blob),
  ];
  let file = new Blob(["%PDF-1.4\n"]);
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [number, parts] of objects.entries()) {
    index += `${String(file.size).padStart(10, "0")} 00000 n \n`;
    file = new Blob([file, `${number + 1} 0 obj\n`, ...parts, "\nendobj\n"]);
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.size}\n%%EOF\n`;
  return new Blob([file, index, trailer]);
}

export async function download({ name, mime, content }) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const isSvg = mime === "image/svg+xml";
  if (isSvg && name.endsWith(".png")) save(name, "image/png", (await rasterise(bytes, 2, "image/png")).blob);
  else if (isSvg && name.endsWith(".pdf")) save(name, "application/pdf", await pdf(bytes));
  else save(name, mime, bytes);
}
